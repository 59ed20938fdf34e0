"""The parts that panels are made of. None of them knows the model."""

# pyqtgraph binds to whichever Qt is already loaded, and would otherwise prefer an installed PyQt.
import PySide6  # noqa: F401
