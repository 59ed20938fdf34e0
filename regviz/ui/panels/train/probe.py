"""A handle that lies on a curve, and that can be dragged along it sideways or vertically."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from regviz.core.arrays import Floats
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.theme import Theme


def probe_symbol(theme: Theme) -> Symbol:
    """Return the ring that marks a handle."""
    return Symbol("circle", 8, None, theme.other, 2.6)


class CurveProbe:
    """Adds a handle at `position()` to the chart.

    A drag calls `set_x` or `set_y`, for whichever way the pointer has moved further since the drag began.
    A click on the chart and the arrow keys call `set_x`. The caller keeps the handle on its curve: either
    setter must change what `position()` returns.
    """

    def __init__(
        self,
        chart: Chart,
        position: Callable[[], Floats],
        set_x: Callable[[float], None],
        set_y: Callable[[float], None],
    ) -> None:
        self._chart = chart
        self._position = position
        self._set_x = set_x
        self._set_y = set_y
        self._drag_start: Floats | None = None
        self._handle = chart.add_point_handle(probe_symbol(chart.theme), position, self._move, self._end)

    def _move(self, pointer: Floats) -> None:
        if self._drag_start is None:
            # `moving` is true only in a drag. A click or a key counts as no movement, and so sets x.
            self._drag_start = self._position() if self._handle.item.moving else pointer
        sideways, vertical = np.abs((pointer - self._drag_start) * self._chart.pixel_map().scale)
        if vertical > sideways:
            self._set_y(float(pointer[1]))
        else:
            self._set_x(float(pointer[0]))

    def _end(self) -> None:
        self._drag_start = None
