"""Places and ticks along a logarithmic axis."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.ui.plotting.axis import Ticks
from regviz.ui.widgets.text import number


def logs(values: ArrayLike) -> Floats:
    """0 falls off the bottom."""
    return np.asarray(np.log10(np.maximum(values, 1e-300)))


def fine_ticks(low: float, high: float, digits: tuple[int, ...]) -> Ticks | None:
    """At these multiples of each power of ten, where the powers alone would be too few."""
    if high - low > 2.5:
        return None
    powers = range(math.floor(low), math.ceil(high))
    ticks = [(power + math.log10(each), number(each * 10.0**power)) for power in powers for each in digits]
    return tuple(tick for tick in ticks if low <= tick[0] <= high)
