"""When a sweep over λ or the degree is run again, and how its chart is framed."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from regviz.core.arrays import Floats
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.ui.plotting.axis import logs
from regviz.ui.plotting.chart import Chart, Interval, interval_of

# A sweep waits this long for a drag to pause, so that it does not start afresh on every frame.
_DRAG_DELAY_MS = 80


def sweep_delay(model: SolverModel) -> int:
    return _DRAG_DELAY_MS if model.in_gesture else 0


def at_any_lam(scene: Scene) -> Settings:
    """The same for all scenes that differ only in how hard they are regularized."""
    return replace(scene.settings, regularized=True, held="lam", strength=1.0)


class Framing:
    """Frames a chart by finished results, so that no frame depends on where the steps happened to end."""

    def __init__(self, model: SolverModel, study: Study[Any], chart: Chart) -> None:
        self._model, self._study, self._chart = model, study, chart
        # Whether the axis was logarithmic when a finished result last framed it.
        self._framed_for: bool | None = None

    def show(self, x: Interval, y: Interval) -> None:
        finished, kind = self._study.progress == 1, self._chart.y_axis.log
        hold = self._model.in_gesture or not finished
        self._chart.show_range(x, y, hold=hold, exact=kind != self._framed_for)
        if not hold:
            # The horizontal axis spans just what was tried, so that its ends are the edges of the range.
            bounds = self._chart.bounds()
            self._chart.show_range(x, (bounds.bottom, bounds.top), exact=True)
        if finished:
            self._framed_for = kind


def loss_span(training: Floats, expected: Floats) -> Interval:
    """On a log axis: the floor of the expected loss and its walls, not every extreme."""
    seen = logs(expected[np.isfinite(expected)] if np.isfinite(expected).any() else training)
    if not len(seen):
        return -2.0, 0.0
    floor, every = max(seen.min(), logs(training).max() - 8), np.append(seen, logs(training))
    low, high = max(every.min(), floor - 1.6), min(every.max(), max(floor + 2, logs(training).max()))
    spare = max(0.0, 1.5 - (high - low)) / 2
    return interval_of(low - spare, high + spare + 0.1 * (high - low))
