"""Dragging a probe that lies on a curve, by either of its coordinates."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from regviz.core.arrays import Floats
from regviz.ui.plotting.chart import Chart

# A hand that clicks may slip by this many pixels.
_SLIP = 4


class ProbeDrag:
    """Sends each position of a gesture to `set_x` or to `set_y`, whichever way the pointer has moved further.

    A click and an arrow key set x. `set_y` also gets the position at which the gesture began.
    """

    def __init__(
        self, chart: Chart, set_x: Callable[[float], None], set_y: Callable[[float, Floats], None]
    ) -> None:
        self._chart, self._set_x, self._set_y = chart, set_x, set_y
        self._start: Floats | None = None

    def move(self, at: Floats) -> None:
        if self._start is None:
            self._start = at
        start, now = self._chart.pixel_map().pixels(np.array([self._start, at]))
        across, up = np.abs(now - start)
        if up > max(across, _SLIP):
            self._set_y(float(at[1]), self._start)
        else:
            self._set_x(float(at[0]))

    def end(self) -> None:
        self._start = None
