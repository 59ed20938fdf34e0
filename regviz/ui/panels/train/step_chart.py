"""A chart against the step of a descent, with a cursor that chooses the present step."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPen

from regviz.core.arrays import Floats, Indices
from regviz.model.solver_model import SolverModel
from regviz.studies.train.options import STEP
from regviz.studies.train.walk import LENGTHS
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, Interval, interval_of
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme, pen

# A log axis has no place for 0, so step 0 is drawn at this value, which rounds to 0.
_STEP_ZERO = 0.499
# A logarithmic y axis shows at least this many decades, and at most this many below the start.
_LEAST_DECADES = 1.2
_MOST_DECADES_DOWN = 8
_BINS_PER_DECADE = 24


class StepChart(Chart):
    """For each result, set `y_axis`, call `add_series` for each line, and show the range from `ranges`."""

    def __init__(
        self, model: SolverModel, theme: Theme, name: str, annotate: Callable[[Canvas], object]
    ) -> None:
        tip = tr(
            "How many steps gradient descent has taken. Click the chart, or drag the line, to choose one."
        )
        super().__init__(theme, name, annotate, Axis(tr("step"), log=True, label=_step_label, tip=tip))
        self._model = model
        self._shown_step = model.option(STEP)
        self._lowest_value = 0.0
        self._values: list[Floats] = []
        self.add_cursor(self._cursor_position, self._move_cursor, stroke=pen(theme.other, 1.4))
        model.options_changed.connect(self._follow_step)

    def clear_series(self) -> None:
        super().clear_series()
        self._values = []

    def add_series(self, steps: Indices, values: Floats, stroke: QPen) -> None:
        """Add a line with a value for each of these steps."""
        if not self._values:
            self._lowest_value = float(values[0]) * 10.0**-_MOST_DECADES_DOWN
        rows = extreme_rows(steps, values)
        self._values.append(values[rows])
        self.add_curve(step_position(steps[rows]), self._heights(values[rows]), stroke)

    def ranges(self, length: int, top: float = math.inf) -> tuple[Interval, Interval]:
        """Return x and y ranges for the series of a descent this long. Values above `top` are left out."""
        values = np.concatenate(self._values).clip(max=top)
        end = math.log10(length)
        x_range = math.log10(_STEP_ZERO) - 0.02 * end, 1.07 * end
        if not self.y_axis.log:
            return x_range, (0.0, interval_of(values, 0, margin=0.1)[1])
        low, high = interval_of(self._heights(values))
        return x_range, (min(low, high - _LEAST_DECADES), high)

    def point(self, step: int, value: float) -> Floats:
        """Return the position on the chart of this value at this step."""
        return np.array([step_position(step), self._heights(value)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self._model.option(STEP)
        super().keyPressEvent(event)
        is_plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        is_sideways = event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right)
        # The first steps lie further apart than a key press moves the cursor.
        if is_plain and is_sideways and self._model.option(STEP) == before:
            self._model.playback.step(1 if event.key() == Qt.Key.Key_Right else -1)

    def _heights(self, values: ArrayLike) -> Floats:
        return logs(np.maximum(values, self._lowest_value)) if self.y_axis.log else np.asarray(values)

    def _cursor_position(self) -> float | None:
        return float(step_position(self._model.option(STEP))) if self.series else None

    def _move_cursor(self, position: float) -> None:
        # The user can zoom out to positions whose power of ten would overflow.
        self._model.playback.go_to(10 ** min(position, math.log10(LENGTHS[-1])))

    def _follow_step(self) -> None:
        if (step := self._model.option(STEP)) != self._shown_step:
            self._shown_step = step
            self.refresh()


def step_position(steps: ArrayLike) -> Floats:
    """Return the x positions of these steps on a `StepChart`."""
    return logs(np.maximum(steps, _STEP_ZERO))


def extreme_rows(steps: Indices, values: Floats) -> Indices:
    """Return the rows worth drawing: the last, and the highest and lowest in each narrow bin of the axis."""
    positions = np.log10(1 + steps) * _BINS_PER_DECADE
    bins = positions.astype(int)
    by_bin_then_value = np.lexsort((values, bins))
    starts = np.flatnonzero(np.diff(bins, prepend=-1))
    rows = np.unique(np.concatenate([by_bin_then_value[starts], by_bin_then_value[starts - 1]]))
    # Two vertices in nearly the same place would show as a dot on the line.
    is_near_next = np.diff(positions[rows]) < 0.25
    is_near_next &= np.isclose(values[rows[:-1]], values[rows[1:]], rtol=0.01, atol=0)
    return np.union1d(np.delete(rows, np.flatnonzero(is_near_next)), [len(steps) - 1])


def _step_label(step: float) -> str:
    """Label only the ticks that fall on a whole step."""
    return f"{step:,.0f}" if step > _STEP_ZERO and math.isclose(step, round(step)) else ""
