"""Fast drawing of many segments or pixmaps from an array. This is the only use of pyqtgraph's internals."""

from __future__ import annotations

from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from regviz.core.arrays import Floats

# Reused between calls, so that a frame allocates no Qt objects.
_SEGMENTS = PrimitiveArray(QLineF, 4)
_FRAGMENTS = PrimitiveArray(QPainter.PixmapFragment, 10)


def polygon(pixels: Floats) -> QPolygonF:
    """Return the (N, 2) pixel positions as a polygon."""
    result: QPolygonF = create_qpolygonf(len(pixels))
    ndarray_from_qpolygonf(result)[:] = pixels
    return result


def draw_segments(painter: QPainter, ends: Floats) -> None:
    """Draw one line for each row (x₁, y₁, x₂, y₂)."""
    if len(ends):
        _SEGMENTS.resize(len(ends))
        _SEGMENTS.ndarray()[:] = ends
        painter.drawLines(*_SEGMENTS.drawargs())


def draw_copies(painter: QPainter, centres: Floats, pixmap: QPixmap, scale: float) -> None:
    """Draw the pixmap, at this scale, around each of the (N, 2) centres."""
    _FRAGMENTS.resize(len(centres))
    rows = _FRAGMENTS.ndarray()
    rows[:, :2] = centres
    # The source rectangle, the scale along x and y, the rotation and the opacity.
    rows[:, 2:] = (0, 0, pixmap.width(), pixmap.height(), scale, scale, 0, 1)
    fragments, count = _FRAGMENTS.drawargs()
    painter.drawPixmapFragments(fragments, count, pixmap)
