"""For charts that stand several in a row."""

from __future__ import annotations

from PySide6.QtWidgets import QBoxLayout

from regviz.ui.plotting.axis import Axis, ticks_along
from regviz.ui.plotting.chart import Chart
from regviz.ui.widgets.layout import Part, row


def beside_axis(part: Part, chart: Chart) -> QBoxLayout:
    """Lined up with the chart's canvas."""
    box = row(part)
    box.setContentsMargins(chart.canvas().left(), 0, 0, 0)
    return box


def small_axes(chart: Chart, across: str, up: str) -> tuple[Axis, Axis]:
    """With a few ticks, where a chart so small would choose only one.

    A chart with a `margin` shares the vertical axis of the one on its left.
    """
    frame, (width, height) = chart.frame(), chart.canvas_size()
    xs = ticks_along(Axis(), frame.left, frame.right, max(4, width // 70))
    ys = ticks_along(Axis(), frame.bottom, frame.top, max(4, height // 44))
    if chart.margin is not None:
        return Axis(across, ticks=xs), Axis(ticks=tuple((value, "") for value, _ in ys))
    return Axis(across, ticks=xs), Axis(up, ticks=ys)
