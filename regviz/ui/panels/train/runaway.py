"""Weights that grow without end, what stops them, and what memorising the points is worth."""

from __future__ import annotations

from functools import partial

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.train.options import INDICATORS, LAMBDA, LENGTH, STEP
from regviz.studies.train.runaway import Runaway, study_runaway
from regviz.studies.train.walk import outline, row_of, step_position
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.train.outcomes import Line, Outcomes, dot_symbol
from regviz.ui.panels.train.player import first_steps
from regviz.ui.panels.train.runaway_text import runaway_sentence
from regviz.ui.panels.train.step_chart import StepChart
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, Theme, pen


class RunawayPanel(Panel):
    name = "runaway"
    title = Text("Runaway weights")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Runaway] = self.use_study("runaway")
        self._outlined: Runaway | None = None
        self._drawn_for: object = None
        self._lines: list[Line] = []
        self._outlines: tuple[list[Floats], list[Floats]] = [], []
        self.sizes = StepChart(
            model, theme, tr("Size of the weights against the step"), partial(self._draw, 0)
        )
        self.losses = StepChart(model, theme, tr("Training loss against the step"), partial(self._draw, 1))
        self.outcomes = Outcomes(theme)
        tip = tr("Give each training point a feature that is 1 at that point and 0 everywhere else")
        self.indicators = self.options.check_box(INDICATORS, tr("A feature for each point"), tip)
        self.lam = self.options.slider(
            LAMBDA, tr("λ of the L2 run"), SliderScale(1e-6, 1, 60, log=True), value_width=62
        )
        controls = row(self.screen_only(self.indicators), self.screen_only(self.lam), gap=18)
        self.assemble([], controls, row(self.sizes, self.losses), self.outcomes)
        self._study.changed.connect(self._show)
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended)

    def refresh(self) -> None:
        if found := self.solved():
            scene, model = found[0], self.model
            choices = model.option(LAMBDA), model.option(LENGTH), model.option(INDICATORS)
            key = (scene.train, scene.test, scene.scale, scene.settings.terms, scene.loss_name, choices)
            self.unblock()
            self._study.run(key, partial(study_runaway, scene, *choices, first_steps(model)))
            self._show()

    def _show(self) -> None:
        if (found := self._study.result) is None:
            return
        theme, stop = self.theme, row_of(found.free.steps, self.model.option(STEP))
        if (state := (found, stop, self.model.in_gesture)) == self._drawn_for:
            return
        self._drawn_for = state
        stopped = tr("no penalty, stopped at step {step:,}", step=found.free.steps[stop])
        self._lines = [
            Line(tr("no penalty"), theme.loss, found.free),
            Line(tr("L2, λ = {lam}", lam=number(found.lam)), theme.constraint, found.penalized),
            Line(stopped, theme.text, found.free, stop, stopped=True),
        ]
        if found.plain is not None:
            self._lines.insert(1, Line(tr("no penalty, no extra features"), theme.muted, found.plain))
        if found is not self._outlined:
            runs, self._outlined = [line.run for line in self._lines[:-1]], found
            self._outlines = (
                [outline(run.steps, run.sizes) for run in runs],
                [outline(run.steps, run.losses) for run in runs],
            )
        self.sizes.frame_lines(tr("size ‖w‖"), found.length, self._outlines[0], log=False)
        self.losses.frame_lines(tr("training loss E"), found.length, self._outlines[1], log=True)
        self.outcomes.show_lines(found, self._lines)
        self.set_sentence(runaway_sentence(found))

    def _draw(self, which: int, canvas: Canvas) -> None:
        if not self._lines:
            return
        chart, (*lines, stop) = (self.sizes, self.losses)[which], self._lines
        step = int(stop.run.steps[stop.row])
        canvas.vertical(float(step_position(step)), pen(stop.tint))
        for line, points in reversed(list(zip(lines, self._outlines[which], strict=True))):
            canvas.line(chart.placed(points), pen(line.tint, BOLD_LINE - 0.4))
        value = (stop.run.sizes, stop.run.losses)[which][stop.row]
        canvas.symbols(chart.point(step, value), dot_symbol(self.theme, stop.tint))
