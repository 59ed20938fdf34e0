"""Choosing when a chart's visible range follows its data, and when it stays still."""

from __future__ import annotations

from regviz.ui.plotting.chart import Chart, Interval, still_suits


class AxisHold:
    """Sets the range of one chart so that it shows its data, but does not jump at every small change.

    - When an axis changes its title or its scale, the chart shows the new range at once.
    - Otherwise the range stays while the user drags.
    - It also stays for an unfinished result, if the x range is that of the last finished one.
    - The x axis spans exactly the given range. The y axis keeps the range of the last finished result while
      that still suits, so the final view never depends on where a study's steps happened to end.
    """

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._axes: object = None
        self._finished: tuple[Interval, Interval] | None = None

    def show(
        self, x: Interval, y: Interval, *, is_dragging: bool, is_finished: bool = True, exact: bool = False
    ) -> None:
        """Show these ranges, by the rules above. With `exact`, the y axis too spans exactly its range."""
        chart = self._chart
        axes = [(axis.title, axis.log) for axis in (chart.x_axis, chart.y_axis)]
        if axes != self._axes:
            self._axes = axes
            self._finished = None
            # The user's pan or zoom was meant for other quantities.
            chart.set_moved(False)
        elif is_dragging:
            return
        if self._finished is not None:
            finished_x, finished_y = self._finished
            is_held = not is_finished and x == finished_x
            if is_held or (not exact and still_suits(finished_y, y)):
                y = finished_y
        if is_finished:
            self._finished = (x, y)
        chart.show_range(x, y, exact=True)
