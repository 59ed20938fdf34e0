"""A scale that is linear near 0 and logarithmic beyond, for numbers that start at exactly 0 and grow vast."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.ui.plotting.axis import Ticks
from regviz.ui.plotting.chart import Interval
from regviz.ui.widgets.text import number

_MOST_TICKS = 11


@dataclass(frozen=True)
class SignedLog:
    """It turns from linear to logarithmic at about half of `unit`."""

    unit: float = 1.0

    @staticmethod
    def suiting(sizes: Floats) -> SignedLog:
        """With a unit a decade or two below the typical size."""
        sizes = sizes[(sizes > 1e-250) & (sizes < 1e250)]
        return SignedLog(10.0 ** math.floor(math.log10(np.median(sizes)) - 1)) if len(sizes) else SignedLog()

    def place(self, values: ArrayLike) -> Floats:
        with np.errstate(over="ignore"):
            return np.asarray(np.arcsinh(2 * np.asarray(values, dtype=float) / self.unit).clip(-690, 690))

    def value(self, place: float) -> float:
        return self.unit * math.sinh(min(place, 690)) / 2

    def ticks(self, span: Interval) -> Ticks:
        decades = [max(0, math.floor((abs(end) - math.log(4)) / math.log(10)) + 1) for end in span]
        stride = 1 + sum(decades) // _MOST_TICKS
        sizes = [self.unit * 10.0**power for power in range(0, min(max(decades), 300), stride)]
        values = np.array([*(-size for size in reversed(sizes)), 0.0, *sizes])
        found = zip(self.place(values).tolist(), values.tolist(), strict=True)
        return tuple((place, number(value)) for place, value in found if span[0] <= place <= span[1])
