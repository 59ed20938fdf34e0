"""For charts that stand several in a row."""

from __future__ import annotations

from PySide6.QtWidgets import QBoxLayout

from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.log_axis import ticks_along
from regviz.ui.widgets.layout import LayoutItem, row


def beside_axis(part: LayoutItem, chart: Chart) -> QBoxLayout:
    """Lined up with the chart's canvas."""
    box = row(part)
    box.setContentsMargins(chart.area().left(), 0, 0, 0)
    return box


def small_axes(chart: Chart, across: str, up: str) -> tuple[Axis, Axis]:
    """With a few ticks, where a chart so small would choose only one.

    A chart with a `margin` shares the vertical axis of the one on its left.
    """
    bounds, (width, height) = chart.bounds(), chart.area_size()
    xs = ticks_along(Axis(), bounds.left, bounds.right, max(4, width // 70))
    ys = ticks_along(Axis(), bounds.bottom, bounds.top, max(4, height // 44))
    if chart.left_margin is not None:
        return Axis(across, ticks=xs), Axis(ticks=tuple((value, "") for value, _ in ys))
    return Axis(across, ticks=xs), Axis(up, ticks=ys)
