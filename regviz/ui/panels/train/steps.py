"""The Gradient descent panel: the controls of the descent, its losses against the step, and its rule."""

from __future__ import annotations

import math

import numpy as np
from PySide6.QtWidgets import QWidget

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.train.descent import Descent
from regviz.studies.train.options import LENGTH, RATE
from regviz.studies.train.walk import LENGTHS
from regviz.ui.panels.train.descent_panel import DescentViewer, PlayButton, stop_symbol
from regviz.ui.panels.train.descent_text import steps_sentence
from regviz.ui.panels.train.rule import RuleTable
from regviz.ui.panels.train.step_chart import StepChart
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button, CheckBox
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import tooltip, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen

# On a linear axis, a loss above this many times its start runs off the top.
_HEADROOM = 2.0
_LABEL_GAP_PIXELS = 4
_LABEL_ROOM_PIXELS = 26


class StepsPanel(DescentViewer):
    """The update rule, with the numbers of the present step, is among the details."""

    name = "steps"
    own_lambda = "multiplier"
    title = Text("Gradient descent")
    description = Text("Training starts with every weight at 0, and takes many small steps down the loss.")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.chart = StepChart(model, theme, tr("Loss against the step"), self._annotate)
        self.rule = RuleTable(theme)
        self._legend = Legend(theme)
        lengths = {length: tr("{count:,} steps", count=length) for length in LENGTHS}
        self.length = self.options.combo_box(LENGTH, tr("Number of steps"), lengths)
        self.length.setToolTip(tooltip(tr("How many steps the descent takes in all.")))
        body = self._make_sliders(), self.chart, self._legend, self.details.add(self.rule)
        self.assemble([self._make_buttons(), self.length], *body)

    def _make_buttons(self) -> QWidget:
        playback = self.model.playback
        self.rewind = Button(tr("Back to step 0"), lambda: playback.go_to(0), icon="again")
        self.play = PlayButton(playback)
        self.forward = Button(tr("Take one step"), playback.step, icon="step")
        self.forward.setAutoRepeat(True)
        return container(row(self.rewind, self.play, self.forward, gap=1))

    def _make_sliders(self) -> QWidget:
        self.scrubber = SliderRow(tr("step"), _step_scale(LENGTHS[0]), "{:,.0f}".format, value_width=46)
        self.scrubber.setToolTip(tooltip(tr("The step of the descent that the panels show.")))
        self.scrubber.slider.moved.connect(self._scrub)
        self.rate = SliderRow(tr("rate η"), SliderScale(1e-3, 100, 150, log=True), value_width=38)
        self.rate.setToolTip(
            tooltip(tr("The learning rate: how large a step is. Too large a step overshoots."))
        )
        self.rate.slider.setAccessibleName(tr("Learning rate"))
        self.rate.slider.moved.connect(self._set_rate)
        tip = tr("Choose a learning rate that is safe for these points")
        self.automatic = CheckBox(tr("auto"), self._set_automatic_rate, tip)
        sliders = row(self.scrubber, self.rate, self.automatic, gap=14)
        sliders.setStretch(0, 6)
        sliders.setStretch(1, 5)
        return self.screen_only(container(sliders))

    def _scrub(self, step: float) -> None:
        if (descent := self.result) is None:
            return
        slider = self.scrubber.slider
        if not slider.isSliderDown() and round(step) == descent.steps[self.present_row(descent)]:
            # The first steps lie further apart than a key press moves the slider.
            self.model.playback.step(1 if slider.sliderPosition() > slider.value() else -1)
        else:
            self.model.playback.go_to(step)
        slider.show_value(int(descent.steps[self.present_row(descent)]))

    def _set_rate(self, rate: float) -> None:
        self.model.set_option(RATE, rate)

    def _set_automatic_rate(self, is_automatic: bool) -> None:
        self._set_rate(0.0 if is_automatic or self.result is None else self.result.rate)

    def show_result(self, descent: Descent) -> None:
        chart = self.chart
        is_log = descent.diverged or descent.scene.task == "regression"
        tip = tr("The mean loss of the model at each step, without the penalty.")
        chart.y_axis = Axis(tr("loss of the descent"), log=is_log, tip=tip)
        # A wide line would turn a bouncing loss into a solid band.
        width = 1 if descent.bounces and not descent.diverged else BOLD_LINE - 0.4
        series = self._series(descent)
        for losses, line_colour in series:
            chart.add_series(descent.steps, losses, pen(line_colour, width))
        top = math.inf if is_log or descent.bounces else _HEADROOM * max(losses[0] for losses, _ in series)
        self.set_range(chart, *chart.ranges(descent.length, top))
        self.scrubber.slider.set_scale(_step_scale(descent.length))
        self.scrubber.slider.set_limit(int(descent.steps[-1]) if descent.diverged else None)
        chosen_rate = self.model.option(RATE)
        self.rate.show_value(chosen_rate or descent.rate)
        self.automatic.setChecked(not chosen_rate)
        self._legend.show_entries(self._legend_entries(descent))
        self.set_sentence(steps_sentence(descent), warning=descent.diverged or descent.bounces)

    def show_current(self, descent: Descent) -> None:
        present = self.present_row(descent)
        self.scrubber.show_value(int(descent.steps[present]))
        if self.details.is_open:
            self.rule.show_step(descent, present)

    def _series(self, descent: Descent) -> list[tuple[Floats, str]]:
        """Return the training losses and any validation losses, each with its colour."""
        series = [(descent.losses, self.theme.loss)]
        if descent.validation is not None:
            series.append((descent.validation, self.theme.validation))
        return series

    def _legend_entries(self, descent: Descent) -> list[LegendEntry]:
        theme = self.theme
        label = tr("training: {count:,} points", count=len(descent.scene.train))
        tip = tr("The mean loss on the points that the descent learns from.")
        entries: list[LegendEntry] = [(Stroke(theme.loss, BOLD_LINE), label, tip)]
        if descent.validation is not None:
            label = tr("validation: {count:,} held out", count=len(descent.held))
            tip = tr("The mean loss on the held-out points.")
            entries.append((Stroke(theme.validation, BOLD_LINE), label, tip))
        return [*entries, (Stroke(theme.other, 1.4), tr("this step"), tr("The model after this many steps."))]

    def _annotate(self, canvas: Canvas) -> None:
        """Mark the losses at the present step, and the early stop or the divergence."""
        if (descent := self.result) is None or not self.chart.series:
            return
        chart, theme = self.chart, self.theme
        present = self.present_row(descent)
        for losses, line_colour in self._series(descent):
            position = chart.point(descent.steps[present], losses[present])
            canvas.symbols(position, Symbol("circle", 4.5, line_colour, theme.panel))
        if descent.diverged:
            position = chart.point(descent.steps[-1], descent.losses[-1])
            canvas.label(position, tr("diverges"), theme.warning, (1, -1), bold=True)
        elif (stop := descent.marked_stop) is not None and descent.validation is not None:
            position = chart.point(descent.steps[stop], descent.validation[stop])
            # The label goes on the side away from the training loss, if it has room there.
            room_below = canvas.map.area.bottom() - canvas.map.point(position).y()
            is_lower = descent.validation[stop] <= descent.losses[stop]
            side = -1 if is_lower and room_below > _LABEL_ROOM_PIXELS else 1
            anchor = position - np.array([0, _LABEL_GAP_PIXELS * side]) / canvas.map.scale
            canvas.label(anchor, tr("early stop"), theme.validation, (0, side), size=SMALL + 1, bold=True)
            canvas.symbols(position, stop_symbol(theme))


def _step_scale(length: int) -> SliderScale:
    return SliderScale(0.7, length, 300, log=True, zero=True)
