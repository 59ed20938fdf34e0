"""A cached image of many points, of which only the part that has changed is drawn again."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from regviz.core.arrays import Floats, Mask
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.plotting.symbols import Symbol, stamp_symbols

# Pairs of a symbol and the (N, 2) positions at which it is drawn, from back to front.
Marks = Iterable[tuple[Symbol, Floats]]

# Fewer points than this are drawn faster directly.
FEWEST = 1500
# In a plot with that many points, no symbol reaches further from its centre, in pixels.
_SYMBOL_REACH = 12


class PointLayer:
    """Draws one set of points at every repaint. Dragging one of 100,000 redraws only those near it."""

    def __init__(self) -> None:
        self._image = QImage()
        self._cache_key: object = None
        self._xy: Floats = np.empty((0, 2))
        self._tags: Floats | Mask = np.empty(0)

    def draw(
        self,
        canvas: Canvas,
        xy: Floats,
        tags: Floats | Mask,
        style: object,
        marks: Callable[[Mask | None], Marks],
    ) -> None:
        """Draw the points at the (N, 2) positions `xy`.

        `marks(mask)` returns the marks of the points in the mask, or of all points for None. A point's mark
        may depend only on its index, on its entry in `tags` (such as its label), and on `style`. The arrays
        are kept for comparison with the next ones, so they must not be changed in place.
        """
        if canvas.theme.is_figure or len(xy) < FEWEST:
            for symbol, positions in marks(None):
                canvas.symbols(positions, symbol)
            return
        painter, pixel_map = canvas.painter, canvas.map
        to_device = painter.deviceTransform()
        ratio = round(to_device.m11(), 4)
        cache_key = style, canvas.theme, pixel_map.bounds, pixel_map.area, ratio
        if cache_key == self._cache_key:
            dirty = pixel_map.area.intersected(self._changed_area(pixel_map, xy, tags))
        else:
            dirty = pixel_map.area
            size = QRectF(QPointF(), pixel_map.area.bottomRight()).size() * ratio
            self._image = QImage(size.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
            self._image.fill(Qt.GlobalColor.transparent)
        if not dirty.isEmpty():
            self._redraw(dirty, pixel_map, ratio, xy, marks)
        self._cache_key = cache_key
        self._xy, self._tags = xy, tags
        painter.save()
        # The image is in device pixels, so any magnification is undone while it is copied.
        painter.setWorldTransform(to_device.inverted()[0] * painter.worldTransform())
        painter.drawImage(to_device.map(QPointF()).toPoint(), self._image)
        painter.restore()

    def _changed_area(self, pixel_map: PixelMap, xy: Floats, tags: Floats | Mask) -> QRectF:
        """Return a pixel rectangle around every point that was moved, retagged, added or removed."""
        if xy is self._xy and tags is self._tags:
            return QRectF()
        common = min(len(xy), len(self._xy))
        moved = xy[:common] != self._xy[:common]
        changed = np.flatnonzero(moved[:, 0] | moved[:, 1] | (tags[:common] != self._tags[:common]))
        if len(changed) > FEWEST:
            return pixel_map.area
        positions = np.vstack([xy[changed], self._xy[changed], xy[common:], self._xy[common:]])
        if not len(positions):
            return QRectF()
        x, y = pixel_map.pixels(positions).T
        return _with_symbol_reach(QRectF(QPointF(x.min(), y.min()), QPointF(x.max(), y.max())))

    def _redraw(
        self,
        dirty: QRectF,
        pixel_map: PixelMap,
        ratio: float,
        xy: Floats,
        marks: Callable[[Mask | None], Marks],
    ) -> None:
        """Clear a rectangle of the image, and draw every point whose symbol reaches into it."""
        around = _with_symbol_reach(dirty)
        left, bottom = pixel_map.value_at(around.bottomLeft())
        right, top = pixel_map.value_at(around.topRight())
        x, y = xy.T
        near = (x >= left) & (x <= right) & (y >= bottom) & (y <= top)
        cleared = QRectF(dirty.topLeft() * ratio, dirty.size() * ratio).toAlignedRect()
        with QPainter(self._image) as painter:
            painter.setClipRect(cleared)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(cleared, Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.scale(ratio, ratio)
            for symbol, positions in marks(near):
                if len(positions):
                    stamp_symbols(painter, pixel_map.pixels(positions), symbol)


def _with_symbol_reach(box: QRectF) -> QRectF:
    return box.adjusted(-_SYMBOL_REACH, -_SYMBOL_REACH, _SYMBOL_REACH, _SYMBOL_REACH)
