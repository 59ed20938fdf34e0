"""A chart against the step, on which a click or the arrow keys choose the step."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from regviz.core.arrays import Floats
from regviz.model.solver_model import SolverModel
from regviz.studies.train.options import STEP
from regviz.studies.train.walk import step_position
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, Interval, interval_of
from regviz.ui.plotting.log_axis import fine_ticks
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme

# A logarithmic axis shows this many decades at least, so that it has ticks, and this many below its start.
_LEAST_DECADES, _DEEPEST = 1.2, 8


class StepChart(Chart):
    def __init__(self, model: SolverModel, theme: Theme, name: str, draw: Callable[[Canvas], object]) -> None:
        super().__init__(theme, name, draw)
        self._model = model
        self._floor = 0.0
        self.on_pick(lambda at: model.playback.go_to(10 ** at[0] - 1), picked=self._picked_step)

    def frame_lines(
        self, title: str, length: int, lines: list[Floats], *, log: bool, top: float = np.inf
    ) -> None:
        """`lines` come from `outline`. What lies above `top` runs off the scale."""
        ticks = [0, *(10**power for power in range(1, len(str(length))))]
        marks = tuple((float(step_position(step)), f"{step:,}") for step in ticks)
        renewed = (marks, log) != (self.x_axis.ticks, self.y_axis.log)
        self.x_axis, self.y_axis = Axis(tr("step"), ticks=marks), Axis(title, log)
        values = np.concatenate([line[:, 1] for line in lines]).clip(max=top)
        self._floor = max(float(values[0]) * 10.0**-_DEEPEST, 1e-300)
        up: Interval = (0.0, interval_of(values, 0, margin=0.1)[1])
        if log:
            low, high = interval_of(self.heights(values))
            up = (min(low, high - _LEAST_DECADES), high)
        end = float(step_position(length))
        self.show_range((-0.02 * end, 1.06 * end), up, hold=self._model.in_gesture, exact=renewed)
        if log:
            bounds = self.bounds()
            self.y_axis = Axis(title, log, fine_ticks(bounds.bottom, bounds.top, (1, 3)))

    def heights(self, values: Floats | float) -> Floats:
        return np.asarray(np.log10(np.maximum(values, self._floor)) if self.y_axis.log else values)

    def placed(self, line: Floats) -> Floats:
        return np.column_stack([line[:, 0], self.heights(line[:, 1])])

    def point(self, step: int, value: float) -> Floats:
        return np.array([step_position(step), self.heights(value)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self._model.option(STEP)
        super().keyPressEvent(event)
        # The first steps lie further apart than a key press moves.
        if self._model.option(STEP) == before and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._model.playback.step(1 if event.key() == Qt.Key.Key_Right else -1)

    def _picked_step(self) -> Floats:
        return np.array([step_position(self._model.option(STEP)), 0.0])
