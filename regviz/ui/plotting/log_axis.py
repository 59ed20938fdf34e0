"""Places and ticks along a logarithmic axis."""

from __future__ import annotations

import math

from regviz.ui.plotting.axis import Axis, Ticks
from regviz.ui.widgets.text import number


def fine_ticks(low: float, high: float, digits: tuple[int, ...]) -> Ticks | None:
    """At these multiples of each power of ten, where the powers alone would be too few."""
    if high - low > 2.5:
        return None
    powers = range(math.floor(low), math.ceil(high))
    ticks = [(power + math.log10(each), number(each * 10.0**power)) for power in powers for each in digits]
    return tuple(tick for tick in ticks if low <= tick[0] <= high)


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
