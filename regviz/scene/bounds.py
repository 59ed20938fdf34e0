"""A rectangle of a plane."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.scene.points import MAX_COORDINATE

Size = tuple[int, int]

# No edge of a view is further from 0 than this, so its width is always a finite number.
_FARTHEST_EDGE = 2 * MAX_COORDINATE
# In a narrower view, absolutely or beside its distance from 0, float64 could not tell the pixels apart.
_LEAST_EXTENT = 1e-300
_LEAST_RELATIVE_EXTENT = 1e-11


@dataclass(frozen=True)
class Frame:
    left: float
    right: float
    bottom: float
    top: float

    @staticmethod
    def spanning(low: Floats, high: Floats) -> Frame:
        return Frame(float(low[0]), float(high[0]), float(low[1]), float(high[1]))

    @staticmethod
    def around(xy: Floats, margin: float = 0.0) -> Frame:
        """Returns the least frame that holds these points, grown on each side by a share of its extent.

        A point beyond `MAX_COORDINATE` is left outside.
        """
        low, high = np.clip([xy.min(axis=0), xy.max(axis=0)], -MAX_COORDINATE, MAX_COORDINATE)
        return Frame.spanning(low - margin * (high - low), high + margin * (high - low))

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

    def drawable(self, limit: float = _FARTHEST_EDGE) -> Frame:
        """Returns the nearest frame that float64 can map to pixels.

        Its edges are within ±`limit`, and it is no narrower than about 1/`limit`.
        """
        across, up = (self.left, self.right), (self.bottom, self.top)
        return Frame(*_drawable_range(*across, limit), *_drawable_range(*up, limit))

    def contains(self, xy: Floats) -> Mask:
        return np.asarray(((xy >= self.low) & (xy <= self.high)).all(axis=-1))

    def shifted(self, offset: Floats) -> Frame:
        """Returns it moved by this offset, but no further than its edges may go."""
        offset = np.clip(offset, -_FARTHEST_EDGE - self.low, _FARTHEST_EDGE - self.high)
        return Frame.spanning(self.low + offset, self.high + offset).drawable()

    def zoomed(self, factor: float, about: Floats) -> Frame:
        """Returns it scaled about a point, or unchanged if it could then no longer be drawn."""
        with np.errstate(over="ignore"):
            zoomed = Frame.spanning(about + factor * (self.low - about), about + factor * (self.high - about))
        return zoomed if zoomed == zoomed.drawable() else self

    def filling(self, size: Size) -> Frame:
        """Returns it widened about its centre to the shape of a canvas, so that both axes have one scale."""
        frame = self.drawable()
        unit = max((frame.right - frame.left) / size[0], (frame.top - frame.bottom) / size[1])
        x, y = (frame.left + frame.right) / 2, (frame.bottom + frame.top) / 2
        across, up = unit * size[0] / 2, unit * size[1] / 2
        return Frame(x - across, x + across, y - up, y + up).drawable()


def _drawable_range(low: float, high: float, limit: float) -> tuple[float, float]:
    low, high = (min(max(float(edge), -limit), limit) for edge in (low, high))
    least = max(_LEAST_EXTENT, 1 / limit, _LEAST_RELATIVE_EXTENT * max(abs(low), abs(high)))
    if high - low < least:
        return max(low - 2 * least, -limit), min(high + 2 * least, limit)
    return low, high
