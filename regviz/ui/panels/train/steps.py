"""The Gradient descent panel: its controls, its rule, and the losses against the step."""

from __future__ import annotations

import numpy as np
from PySide6.QtWidgets import QWidget

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.train.descent import Descent
from regviz.studies.train.options import LENGTH, RATE
from regviz.studies.train.walk import LENGTHS, outline, step_position
from regviz.ui.panels.train.descent_text import steps_sentence
from regviz.ui.panels.train.player import DescentViewer, PlayButton
from regviz.ui.panels.train.rule import Rule, rule_parts
from regviz.ui.panels.train.step_chart import StepChart
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button, CheckBox
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen

# On a plain scale, a validation loss above this many times its start runs off the top.
_HEADROOM = 2.0


def stop_symbol(theme: Theme) -> Symbol:
    return Symbol("diamond", 7.5, theme.validation, theme.panel, 1.2)


def _step_scale(length: int) -> SliderScale:
    return SliderScale(0.7, length, 300, log=True, zero=True)


class StepsPanel(DescentViewer):
    name = "steps"
    title = Text("Gradient descent")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.use_study("descent")
        self._shown: tuple[Descent, int] | None = None
        self._lines: list[Floats] = []
        self.chart = StepChart(model, theme, tr("Loss against the step"), self._draw)
        self.rule, self._legend = Rule(theme), Legend(theme)
        lengths = {each: tr("{count:,} steps", count=each) for each in LENGTHS}
        self.length = self.options.combo_box(LENGTH, tr("Number of steps"), lengths)
        self.assemble([self._buttons(), self.length], self._sliders(), self.rule, self.chart, self._legend)

    def _buttons(self) -> QWidget:
        playback = self.model.playback
        self.rewind = Button(tr("Back to step 0"), lambda: playback.go_to(0), icon="again")
        self.play = PlayButton(playback)
        self.forward = Button(tr("Take one step"), playback.step, icon="step")
        self.forward.setAutoRepeat(True)
        return container(row(self.rewind, self.play, self.forward, gap=1))

    def _sliders(self) -> QWidget:
        self.scrubber = SliderRow(
            tr("step"), _step_scale(LENGTHS[0]), lambda step: f"{step:,.0f}", value_width=46
        )
        self.scrubber.slider.moved.connect(self._scrub)
        self.rate = SliderRow(tr("rate η"), SliderScale(1e-3, 100, 150, log=True), value_width=38)
        self.rate.slider.setAccessibleName(tr("Learning rate"))
        self.rate.slider.moved.connect(self._set_rate)
        tip = tr("Choose a learning rate that is safe for these points")
        self.automatic = CheckBox(tr("auto"), self._choose_rate, tip)
        parts = row(self.scrubber, self.rate, self.automatic, gap=14)
        parts.setStretch(0, 6)
        parts.setStretch(1, 5)
        return self.screen_only(container(parts))

    def _scrub(self, step: float) -> None:
        slider = self.scrubber.slider
        forward = slider.sliderPosition() > slider.value()
        if self._shown and not slider.isSliderDown() and round(step) == self._shown[0].steps[self._shown[1]]:
            # The first steps lie further apart than a key press moves.
            self.model.playback.step(1 if forward else -1)
        else:
            self.model.playback.go_to(step)
        if self._shown:
            slider.show_value(int(self._shown[0].steps[self._shown[1]]))

    def _set_rate(self, rate: float) -> None:
        self.model.set_option(RATE, rate)

    def _choose_rate(self, automatic: bool) -> None:
        self._set_rate(0.0 if automatic or self._shown is None else self._shown[0].rate)

    def show_descent(self, descent: Descent, row: int) -> None:
        if self._shown is None or descent is not self._shown[0]:
            series = [each for each in (descent.losses, descent.validation) if each is not None]
            self._lines = [outline(descent.steps, each) for each in series]
            self.scrubber.slider.set_scale(_step_scale(descent.length))
            self.scrubber.slider.set_limit(int(descent.steps[-1]) if descent.diverged else None)
            self._legend.show_entries(self._entries(descent))
            self.set_sentence(steps_sentence(descent), warning=descent.diverged or descent.bounces)
        self._shown, rate = (descent, row), self.model.option(RATE)
        log = descent.diverged or descent.scene.task == "regression"
        top = 1e300 if log or descent.bounces else _HEADROOM * max(line[0, 1] for line in self._lines)
        self.chart.frame_lines(tr("loss of the descent"), descent.length, self._lines, log=log, top=top)
        self.scrubber.show_value(int(descent.steps[row]))
        self.rate.show_value(rate or descent.rate)
        self.automatic.setChecked(not rate)
        self.rule.show_parts(rule_parts(descent, row))

    def _entries(self, descent: Descent) -> list[LegendEntry]:
        theme, count = self.theme, len(descent.scene.train)
        entries: list[LegendEntry] = [
            (Stroke(theme.loss, BOLD_LINE), tr("training: {count:,} points", count=count))
        ]
        if descent.validation is not None:
            words = tr("validation: {count:,} held out", count=len(descent.held))
            entries.append((Stroke(theme.validation, BOLD_LINE), words))
        return [*entries, (Stroke(theme.text, 1.2), tr("this step"))]

    def _draw(self, canvas: Canvas) -> None:
        if self._shown is None:
            return
        (descent, row), chart, theme = self._shown, self.chart, self.theme
        step, series = int(descent.steps[row]), (descent.losses, descent.validation)
        canvas.vertical(float(step_position(step)), pen(theme.text, 1.2))
        for line, values, tint in zip(self._lines, series, (theme.loss, theme.validation), strict=False):
            assert values is not None
            canvas.line(
                chart.placed(line),
                pen(tint, 1 if descent.bounces and not descent.diverged else BOLD_LINE - 0.4),
            )
            canvas.symbols(chart.point(step, values[row]), Symbol("circle", 4.5, tint, theme.panel))
        if descent.diverged:
            at = chart.point(descent.steps[-1], descent.losses[-1])
            canvas.label(at, tr("diverges"), theme.warning, (1, -1), bold=True)
        elif descent.validation_rises and not descent.bounces:
            assert descent.validation is not None
            assert descent.stop is not None
            at = chart.point(descent.steps[descent.stop], descent.validation[descent.stop])
            side = 1 if descent.validation[descent.stop] > descent.losses[descent.stop] else -1
            clear = at - np.array([0, 4 * side]) / canvas.map.scale
            canvas.label(clear, tr("early stop"), theme.validation, (0, side), size=SMALL + 1, bold=True)
            canvas.symbols(at, stop_symbol(theme))
