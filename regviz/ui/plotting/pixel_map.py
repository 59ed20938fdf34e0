"""Conversion between a plot's coordinates and its pixels, for whole arrays at once."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds

# Qt's rasteriser works in fixed point, so it cannot draw to places further away than this many pixels.
_FARTHEST = 1e6
# This is outside every view, and its distance from one does not overflow.
_LARGEST_VALUE = 1e308


class PixelMap:
    """A snapshot of a view: `bounds`, in plot coordinates, fill `area`, in pixels.

    `scale` is the pixels per unit along x and y. It is negative for y, since pixels count downward.
    """

    def __init__(self, area: QRectF, bounds: Bounds) -> None:
        self.area, self.bounds = area, bounds
        self.scale: Floats = np.array(
            [area.width() / (bounds.right - bounds.left), -area.height() / (bounds.top - bounds.bottom)]
        )
        self._origin = np.array([bounds.left, bounds.bottom])
        self._corner = np.array([area.left(), area.bottom()])
        with np.errstate(over="ignore"):
            reach = _FARTHEST / np.abs(self.scale)
            self._lowest = np.maximum(self._origin - reach, -_LARGEST_VALUE)
            self._highest = np.minimum(self._origin + reach, _LARGEST_VALUE)

    def pixels(self, xy: ArrayLike) -> Floats:
        """Map (..., 2) plot coordinates to pixels. Far and infinite ones are brought near enough to draw."""
        offsets: Floats = np.maximum(np.minimum(xy, self._highest), self._lowest) - self._origin
        offsets *= self.scale
        offsets += self._corner
        return offsets

    def point(self, xy: ArrayLike) -> QPointF:
        return QPointF(*self.pixels(xy).tolist())

    def rectangle(self, bounds: Bounds) -> QRectF:
        first, last = self.pixels([[bounds.left, bounds.top], [bounds.right, bounds.bottom]]).tolist()
        return QRectF(QPointF(*first), QPointF(*last))

    def value_at(self, point: QPointF) -> Floats:
        """Map a pixel position back to plot coordinates."""
        with np.errstate(over="ignore"):
            value = (np.array(point.toTuple()) - self._corner) / self.scale + self._origin
        return np.asarray(value.clip(-_LARGEST_VALUE, _LARGEST_VALUE))
