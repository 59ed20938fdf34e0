"""The map from a plot's numbers to its pixels, and the ticks along it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF

from regviz.core.arrays import Floats
from regviz.scene.bounds import Frame
from regviz.ui.widgets.text import number

Ticks = tuple[tuple[float, str], ...]

# Qt's rasteriser works in fixed point.
_FARTHEST = 1e6
# This is outside every frame, and its distance from one does not overflow.
_LARGEST_VALUE = 1e308


@dataclass(frozen=True)
class Axis:
    """On a `log` axis, frames and marks are given as powers of ten. `ticks` replaces the usual ones."""

    title: str = ""
    log: bool = False
    ticks: Ticks | None = None


class Axes:
    def __init__(self, canvas: QRectF, frame: Frame) -> None:
        self.canvas, self.frame = canvas, frame
        across, up = canvas.width() / (frame.right - frame.left), canvas.height() / (frame.top - frame.bottom)
        self.scale, self._origin, self._corner = np.array(
            [(across, -up), (frame.left, frame.bottom), (canvas.left(), canvas.bottom())]
        )
        # Clamping before scaling keeps far points from overflowing.
        with np.errstate(over="ignore"):
            reach = _FARTHEST / np.abs(self.scale)
            self._lowest = np.maximum(self._origin - reach, -_LARGEST_VALUE)
            self._highest = np.minimum(self._origin + reach, _LARGEST_VALUE)

    def pixels(self, xy: ArrayLike) -> Floats:
        offsets: Floats = np.maximum(np.minimum(xy, self._highest), self._lowest) - self._origin
        offsets *= self.scale
        offsets += self._corner
        return offsets

    def point(self, xy: ArrayLike) -> QPointF:
        return QPointF(*self.pixels(xy).tolist())

    def rectangle(self, frame: Frame) -> QRectF:
        return QRectF(self.point([frame.left, frame.top]), self.point([frame.right, frame.bottom]))

    def value_at(self, point: QPointF) -> Floats:
        with np.errstate(over="ignore"):
            value = (np.array(point.toTuple()) - self._corner) / self.scale + self._origin
        return np.asarray(value.clip(-_LARGEST_VALUE, _LARGEST_VALUE))


@lru_cache(maxsize=64)
def ticks_along(axis: Axis, low: float, high: float, most: int) -> Ticks:
    """At most about `most` round values between low and high, with their labels."""
    if axis.ticks is not None:
        return axis.ticks
    rough = (high - low) / max(most, 2)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= rough * (1 - 1e-9))
    if axis.log:
        step = max(1, math.ceil(rough))
    values = [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]
    if axis.log:
        return tuple((value, number(10.0**value)) for value in values)
    digits = max(3, 1 + math.ceil(math.log10(max(abs(low), abs(high)) / step)))
    return tuple((value, number(value, digits)) for value in values)
