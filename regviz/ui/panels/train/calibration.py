"""Whether the probabilities come true on the test points."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.points import RED
from regviz.studies.train.calibration import Calibration, study_calibration
from regviz.studies.train.options import BINS
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import class_name
from regviz.ui.panels.train.scores import tell_of_fit, with_probabilities
from regviz.ui.panels.train.scores_text import calibration_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import LINE, SMALL, Theme, pen


class CalibrationPanel(Panel):
    name = "calibration"
    title = Text("Calibration")
    needs = Needs(tasks=("classes",))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Calibration] = self.use_study("calibration")
        self.chart = Chart(theme, tr("Observed frequency against predicted probability"), self._draw)
        self.chart.show_range((-0.04, 1.04), (-0.07, 1.07))
        self.bins = self.options.slider(BINS, tr("groups"), SliderScale(2, 20, 18), value_width=24)
        self._dot = Symbol("circle", 5.5, theme.test, theme.panel)
        key = Legend(
            theme,
            [
                (self._dot, tr("test points, and how many")),
                (Stroke(theme.test, 1.2), tr("95% interval")),
                (Stroke(theme.muted, dashed=True), tr("perfect")),
            ],
        )
        self.assemble([], self.screen_only(self.bins), self.chart, key)
        self._study.changed.connect(self._show)
        self.refresh_on(model.solved, model.options_changed)

    def refresh(self) -> None:
        if (solution := with_probabilities(self)) is None or solution.scores is None:
            return
        scene, bins = solution.scene, self.model.option(BINS)
        if not len(scene.test):
            self.block(tr("This needs test points. Choose a preset, or place some in the Points panel."))
            return
        self.unblock()
        red = class_name(scene, RED)
        self.chart.x_axis = Axis(tr("P({red}) that the solved fit predicts", red=red))
        self.chart.y_axis = Axis(tr("share that is {red}", red=red))
        job = partial(study_calibration, solution.scores[len(scene.train) :], scene.test.targets, bins)
        self._study.run((scene, bins), job)
        self._show()

    def _show(self) -> None:
        found, solution = self._study.result, self.model.solution
        if found is None or solution is None:
            return
        self.chart.refresh()
        tell_of_fit(self, solution, calibration_sentence(found))

    def _draw(self, canvas: Canvas) -> None:
        theme = self.theme
        canvas.line([[0, 0], [1, 1]], pen(theme.muted, LINE - 0.4, dashed=True))
        if (found := self._study.result) is None:
            return
        dots = np.column_stack([found.predicted, found.observed])
        ends = (np.column_stack([found.predicted, each]) for each in (found.low, found.high))
        canvas.lines(next(ends), next(ends), pen(theme.test, 1.2))
        canvas.line(dots, pen(theme.test, LINE, opacity=0.5))
        for dot, count in zip(dots, found.counts.tolist(), strict=True):
            away = (-1, 1) if dot[1] >= dot[0] else (1, -1)
            canvas.label(dot, f"{count:,}", theme.test, away, size=SMALL)
        canvas.symbols(dots, self._dot)
