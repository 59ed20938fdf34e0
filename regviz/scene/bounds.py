"""An axis-aligned rectangle in data coordinates, such as the part of the plane that a plot shows."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.scene.points import MAX_COORDINATE

# A width and a height, in pixels.
Size = tuple[int, int]

# No edge of a view is further from 0 than this, so its width is always a finite number.
_FARTHEST_EDGE = 2 * MAX_COORDINATE
# In a narrower view, in absolute terms or relative to its distance from 0,
# float64 could not tell the pixels apart.
_LEAST_EXTENT = 1e-300
_LEAST_RELATIVE_EXTENT = 1e-11


@dataclass(frozen=True)
class Bounds:
    """The four edges of a rectangle. `low`, `high`, `centre` and `extent` are (x, y) arrays."""

    left: float
    right: float
    bottom: float
    top: float

    @staticmethod
    def spanning(low: Floats, high: Floats) -> Bounds:
        """Return the rectangle with these lower-left and upper-right corners."""
        return Bounds(float(low[0]), float(high[0]), float(low[1]), float(high[1]))

    @staticmethod
    def around(xy: Floats, margin: float = 0.0) -> Bounds:
        """Return the smallest rectangle around (N, 2) points, with `margin` times its extent on each side.

        A point beyond `MAX_COORDINATE` is left outside.
        """
        low, high = np.clip([xy.min(axis=0), xy.max(axis=0)], -MAX_COORDINATE, MAX_COORDINATE)
        return Bounds.spanning(low - margin * (high - low), high + margin * (high - low))

    @property
    def low(self) -> Floats:
        return np.array([self.left, self.bottom])

    @property
    def high(self) -> Floats:
        return np.array([self.right, self.top])

    @property
    def centre(self) -> Floats:
        return (self.low + self.high) / 2

    @property
    def extent(self) -> Floats:
        return self.high - self.low

    @property
    def is_proper(self) -> bool:
        """Whether its edges are finite and in order."""
        return -math.inf < self.left < self.right < math.inf and -math.inf < self.bottom < self.top < math.inf

    def drawable(self, limit: float = _FARTHEST_EDGE) -> Bounds:
        """Return the nearest rectangle that float64 can map to pixels.

        Its edges are within ±`limit`, and it is no narrower than about 1/`limit`.
        """
        left, right = _drawable_range(self.left, self.right, limit)
        bottom, top = _drawable_range(self.bottom, self.top, limit)
        return Bounds(left, right, bottom, top)

    def contains(self, xy: Floats) -> Mask:
        """Return whether each of (..., 2) points lies inside the rectangle or on its edge."""
        return np.asarray(((xy >= self.low) & (xy <= self.high)).all(axis=-1))

    def filling(self, size: Size) -> Bounds:
        """Return the rectangle widened about its centre to fill this size with one scale on both axes."""
        bounds = self.drawable()
        pixel = max((bounds.right - bounds.left) / size[0], (bounds.top - bounds.bottom) / size[1])
        x = (bounds.left + bounds.right) / 2
        y = (bounds.bottom + bounds.top) / 2
        half_width = pixel * size[0] / 2
        half_height = pixel * size[1] / 2
        return Bounds(x - half_width, x + half_width, y - half_height, y + half_height).drawable()


def _drawable_range(low: float, high: float, limit: float) -> tuple[float, float]:
    low, high = (min(max(float(edge), -limit), limit) for edge in (low, high))
    least = max(_LEAST_EXTENT, 1 / limit, _LEAST_RELATIVE_EXTENT * max(abs(low), abs(high)))
    if high - low < least:
        return max(low - 2 * least, -limit), min(high + 2 * least, limit)
    return low, high
