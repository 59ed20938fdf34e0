"""A rectangle of a plane."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Mask

Size = tuple[int, int]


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
        """The least frame that holds these points, grown on each side by a share of its extent."""
        low, high = xy.min(axis=0), xy.max(axis=0)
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
        return 1e-300 < self.right - self.left < 1e300 and 1e-300 < self.top - self.bottom < 1e300

    def contains(self, xy: Floats) -> Mask:
        return np.asarray(((xy >= self.low) & (xy <= self.high)).all(axis=-1))

    def shifted(self, offset: Floats) -> Frame:
        return Frame.spanning(self.low + offset, self.high + offset)

    def zoomed(self, factor: float, about: Floats) -> Frame:
        """Scaled about a point. It stays as it is where float64 could no longer tell its pixels apart."""
        low, high = about + factor * (self.low - about), about + factor * (self.high - about)
        reach = np.maximum(np.abs(low), np.abs(high))
        resolvable = (high - low > 1e-11 * reach).all() and reach.min() > 1e-300 and reach.max() < 1e300
        return Frame.spanning(low, high) if resolvable else self

    def filling(self, size: Size) -> Frame:
        """Widened about its centre to the shape of a canvas, so that both axes have one scale."""
        unit = max((self.right - self.left) / size[0], (self.top - self.bottom) / size[1])
        x, y = (self.left + self.right) / 2, (self.bottom + self.top) / 2
        across, up = unit * size[0] / 2, unit * size[1] / 2
        return Frame(x - across, x + across, y - up, y + up)
