"""The one layer over pyqtgraph. Nothing here knows the model or regularization.

`Plot` is a themed `PlotWidget`, and `Chart` adds curves, bars and draggable cursors. Marks that pyqtgraph has
no item for, such as labelled arrows and very many points, are painted on a `Canvas`.
"""

# pyqtgraph binds to whichever Qt is already loaded, and would otherwise prefer an installed PyQt.
import PySide6  # noqa: F401

# isort: split
import pyqtgraph as pg

# By default pyqtgraph drops mouse moves beyond 100 a second, which can lose the last one of a drag.
pg.setConfigOptions(mouseRateLimit=0)
