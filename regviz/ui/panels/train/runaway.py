"""Weights that grow without end, what stops them, and what memorising the points is worth."""

from __future__ import annotations

from functools import partial

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.model.studies import Study
from regviz.scene.knobs import Knob
from regviz.studies.train.runaway import Run, Runaway, study_runaway
from regviz.studies.train.walk import outline, row_of, step_position
from regviz.ui.kit.ink import Ink
from regviz.ui.kit.layout import row
from regviz.ui.kit.sliders import Scale
from regviz.ui.kit.theme import BOLD_LINE, Theme, pen
from regviz.ui.kit.words import number, tr
from regviz.ui.panels.boundary import spell_error
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.train.outcomes import Line, Outcomes, dot_symbol
from regviz.ui.panels.train.player import LENGTH, STEP, first_steps
from regviz.ui.panels.train.step_chart import StepChart

INDICATORS = Knob("runaway.indicators", False)
LAMBDA = Knob("runaway.lam", 0.001, limits=(1e-6, 1))


class RunawayPanel(Panel):
    name = "runaway"
    title = Text("Runaway weights")
    short_title = Text("Runaway")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Runaway] = self.study("runaway")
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
        self.indicators = self.knobs.switch(INDICATORS, tr("A feature for each point"), tip)
        self.lam = self.knobs.slider(
            LAMBDA, tr("λ of the L2 run"), Scale(1e-6, 1, 60, log=True), value_width=62
        )
        controls = row(self.control(self.indicators), self.control(self.lam), gap=18)
        self.assemble([], controls, row(self.sizes, self.losses), self.outcomes)
        self._study.changed.connect(self._show)
        self.follow(model.solved, model.knobs_changed, model.gesture_ended)

    def refresh(self) -> None:
        if found := self.solved():
            scene, model = found[0], self.model
            choices = model.knob(LAMBDA), model.knob(LENGTH), model.knob(INDICATORS)
            key = (scene.train, scene.test, scene.scale, scene.settings.terms, scene.loss_name, choices)
            self.unblock()
            self._study.run(key, partial(study_runaway, scene, *choices, first_steps(model)))
            self._show()

    def _show(self) -> None:
        if (found := self._study.result) is None:
            return
        theme, stop = self.theme, row_of(found.free.steps, self.model.knob(STEP))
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
        words = _sentence(found)
        if found.used < found.total:
            words += " " + tr("A sample: {used:,} of {total:,} points.", used=found.used, total=found.total)
        self.tell(words)

    def _draw(self, which: int, ink: Ink) -> None:
        if not self._lines:
            return
        chart, (*lines, stop) = (self.sizes, self.losses)[which], self._lines
        step = int(stop.run.steps[stop.row])
        ink.vertical(float(step_position(step)), pen(stop.tint))
        for line, points in reversed(list(zip(lines, self._outlines[which], strict=True))):
            ink.line(chart.placed(points), pen(line.tint, BOLD_LINE - 0.4))
        value = (stop.run.sizes, stop.run.losses)[which][stop.row]
        ink.symbols(chart.point(step, value), dot_symbol(self.theme, stop.tint))


def _sentence(found: Runaway) -> str:
    if found.plain is not None:
        return _about_indicators(found, found.plain)
    limit = number(found.limit)
    if found.verdict == "separable":
        return tr(
            "The points are separable, so larger weights always lower the loss: ‖w‖ grows without end, "
            "and the loss never reaches 0. L2 cures it, and so does stopping."
        )
    if found.verdict == "endless":
        return tr(
            "The loss has no least value here, so ‖w‖ grows without end. L2 cures it, and so does stopping."
        )
    if found.verdict == "unknown":
        return tr(
            "It is too close to call whether ‖w‖ has a limit here. L2 gives it one, and so does stopping."
        )
    if LOSSES[found.scene.loss_name].has_tail:
        return tr(
            "These points are not separable, so even with no penalty ‖w‖ has a limit, {limit}. "
            "Raise the degree or lower the noise to see it run away.",
            limit=limit,
        )
    return tr(
        "This loss always has a least value: with no penalty, at ‖w‖ = {limit}. "
        "L2 keeps the weights smaller, and so does stopping.",
        limit=limit,
    )


def _about_indicators(found: Runaway, plain: Run) -> str:
    spell, free = partial(spell_error, found.scene), found.free
    measure = tr("loss") if found.scene.is_curve else tr("error")
    words = tr(
        "With its own feature a point is memorised: training {measure} goes from {before} to {after}.",
        measure=measure,
        before=spell(plain.errors[-1]),
        after=spell(free.errors[-1]),
    )
    if free.test_errors is None or plain.test_errors is None:
        return f"{words} {tr('New points have none of them.')}"
    after = tr(
        "New points have none of them: test {measure} {before}, then {after}.",
        measure=measure,
        before=spell(plain.test_errors[-1]),
        after=spell(free.test_errors[-1]),
    )
    return f"{words} {after}"
