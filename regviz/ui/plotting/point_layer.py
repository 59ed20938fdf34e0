"""Many symbols kept as one picture, of which only the part that has changed is drawn again."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from regviz.core.arrays import Floats, Mask
from regviz.ui.plotting.axis import Axes
from regviz.ui.plotting.canvas import Ink
from regviz.ui.plotting.symbols import Symbol, stamp_symbols

# Each symbol with the places that get it, in the order of drawing.
Marks = Iterable[tuple[Symbol, Floats]]

# Fewer points are stamped faster than a picture is kept up.
FEWEST = 1500
# No symbol of so many points reaches further from its centre, in pixels.
_REACH = 12


class Layer:
    def __init__(self) -> None:
        self._picture = QImage()
        self._made_for: object = None
        self._xy: Floats = np.empty((0, 2))
        self._tags: Floats | Mask = np.empty(0)

    def draw(
        self, ink: Ink, xy: Floats, tags: Floats | Mask, style: object, marks: Callable[[Mask | None], Marks]
    ) -> None:
        """`marks` gives those of the chosen points, or of all. How a point is marked may depend only on its
        number, its tag and the `style`. The arrays are kept, and so must not be changed."""
        if ink.theme.is_figure or len(xy) < FEWEST:
            for symbol, places in marks(None):
                ink.symbols(places, symbol)
            return
        painter, axes = ink.painter, ink.axes
        to_device = painter.deviceTransform()
        ratio = round(to_device.m11(), 4)
        made_for, stale = (style, ink.theme, axes.frame, axes.canvas, ratio), axes.canvas
        if made_for == self._made_for:
            stale = stale.intersected(self._changed(axes, xy, tags))
        else:
            size = (QRectF(QPointF(), axes.canvas.bottomRight()).size() * ratio).toSize()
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

    def _changed(self, axes: Axes, xy: Floats, tags: Floats | Mask) -> QRectF:
        """A box around all points that have moved, changed, come or gone."""
        if xy is self._xy and tags is self._tags:
            return QRectF()
        both = min(len(xy), len(self._xy))
        moved = xy[:both] != self._xy[:both]
        changed = np.flatnonzero(moved[:, 0] | moved[:, 1] | (tags[:both] != self._tags[:both]))
        if len(changed) > FEWEST:
            return axes.canvas
        places = np.vstack([xy[changed], self._xy[changed], xy[both:], self._xy[both:]])
        if not len(places):
            return QRectF()
        x, y = axes.pixels(places).T
        return _widened(QRectF(QPointF(x.min(), y.min()), QPointF(x.max(), y.max())))

    def _redraw(
        self, box: QRectF, axes: Axes, ratio: float, xy: Floats, marks: Callable[[Mask | None], Marks]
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
