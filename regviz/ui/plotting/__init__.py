"""The plotting layer."""

import PySide6  # noqa: F401
