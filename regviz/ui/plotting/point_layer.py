"""Many symbols kept as one picture, of which only the part that has changed is drawn again."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from regviz.core.arrays import Floats, Mask
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.plotting.symbols import Symbol, stamp_symbols

# Each symbol with the places that get it, in the order of drawing.
Marks = Iterable[tuple[Symbol, Floats]]

# Fewer points are stamped faster than a picture is kept up.
FEWEST = 1500
# No symbol of so many points reaches further from its centre, in pixels.
_REACH = 12


class PointLayer:
    def __init__(self) -> None:
        self._picture = QImage()
        self._made_for: object = None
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
        """`marks` gives those of the chosen points, or of all. How a point is marked may depend only on its
        number, its tag and the `style`. The arrays are kept, and so must not be changed."""
        if canvas.theme.is_figure or len(xy) < FEWEST:
            for symbol, places in marks(None):
                canvas.symbols(places, symbol)
            return
        painter, axes = canvas.painter, canvas.map
        to_device = painter.deviceTransform()
        ratio = round(to_device.m11(), 4)
        made_for, stale = (style, canvas.theme, axes.bounds, axes.area, ratio), axes.area
        if made_for == self._made_for:
            stale = stale.intersected(self._changed(axes, xy, tags))
        else:
            size = (QRectF(QPointF(), axes.area.bottomRight()).size() * ratio).toSize()
            self._picture = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            self._picture.fill(Qt.GlobalColor.transparent)
        if not stale.isEmpty():
            self._redraw(stale, axes, ratio, xy, marks)
        self._made_for, self._xy, self._tags = made_for, xy, tags
        painter.save()
        # Pixel for pixel, at any magnification.
        painter.setWorldTransform(to_device.inverted()[0] * painter.worldTransform())
        painter.drawImage(to_device.map(QPointF()).toPoint(), self._picture)
        painter.restore()

    def _changed(self, axes: PixelMap, xy: Floats, tags: Floats | Mask) -> QRectF:
        """A box around all points that have moved, changed, come or gone."""
        if xy is self._xy and tags is self._tags:
            return QRectF()
        both = min(len(xy), len(self._xy))
        moved = xy[:both] != self._xy[:both]
        changed = np.flatnonzero(moved[:, 0] | moved[:, 1] | (tags[:both] != self._tags[:both]))
        if len(changed) > FEWEST:
            return axes.area
        places = np.vstack([xy[changed], self._xy[changed], xy[both:], self._xy[both:]])
        if not len(places):
            return QRectF()
        x, y = axes.pixels(places).T
        return _widened(QRectF(QPointF(x.min(), y.min()), QPointF(x.max(), y.max())))

    def _redraw(
        self, box: QRectF, axes: PixelMap, ratio: float, xy: Floats, marks: Callable[[Mask | None], Marks]
    ) -> None:
        around = _widened(box)
        (left, bottom), (right, top) = map(axes.value_at, (around.bottomLeft(), around.topRight()))
        x, y = xy.T
        near = (x >= left) & (x <= right) & (y >= bottom) & (y <= top)
        cleared = QRectF(box.topLeft() * ratio, box.size() * ratio).toAlignedRect()
        with QPainter(self._picture) as painter:
            painter.setClipRect(cleared)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(cleared, Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.scale(ratio, ratio)
            for symbol, places in marks(near):
                if len(places):
                    stamp_symbols(painter, axes.pixels(places), symbol)


def _widened(box: QRectF) -> QRectF:
    return box.adjusted(-_REACH, -_REACH, _REACH, _REACH)
