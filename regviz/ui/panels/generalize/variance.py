"""The Bias and variance panel: the three parts of a curve's expected error, stacked, against λ."""

from __future__ import annotations

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.conventions import OWN_UNIT, LambdaUnit
from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.studies.base.verdicts import best_of
from regviz.studies.generalize.variance import ErrorSplit, VarianceRequest
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.lambda_text import lam_text
from regviz.ui.panels.base.strength import StrengthChart, edge_remark, nearest_lam, present_log_lam
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.generalize import marks
from regviz.ui.panels.generalize.evaluation_text import subset_note
from regviz.ui.panels.generalize.examples import noisy_sine
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.chart import interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import BOLD_LINE, Theme, colour, pen

_OPACITY = 0.4
# The view extends this far to the left of the λ at which the error runs off the top.
_DECADES_OFF_SCALE = 1


class VariancePanel(StudyPanel[ErrorSplit | None]):
    """Needs a generated curve, since only then is the truth known. The cursor sets λ."""

    name = "variance"
    title = Text("Bias and variance")
    description = Text(
        "Splits the error on new points into noise, systematic error (bias) and scatter (variance)."
    )
    width_share = 11
    needs = Needs(tasks=("regression",), input_counts=(1,), generator=True, offers_example=True)
    gesture_delay_ms = 80

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        y_axis = Axis(
            tr("squared error"), tip=tr("The mean squared distance from the points to the fitted curve.")
        )
        self.chart = StrengthChart(model, theme, tr("Bias and variance"), y=y_axis)
        # Noise, variance and bias², from the bottom up. Where the variance is vast, the estimate of bias² is
        # mostly sampling error, and this order puts it out of view.
        self._part_colours = (theme.contour, theme.other, theme.series[0])
        noise, variance, bias = (Symbol("square", 7, fill, opacity=_OPACITY) for fill in self._part_colours)
        entries: list[LegendEntry] = [
            (noise, tr("noise"), tr("The random error in the points, which no model can predict.")),
            (bias, tr("bias²"), tr("How far the average fit is from the true curve, squared.")),
            (variance, tr("variance"), tr("How much the fit changes from one sample of points to the next.")),
            (
                Stroke(theme.test, BOLD_LINE),
                tr("expected error"),
                tr("The error on new points: the sum of all three."),
            ),
            marks.best_entry(theme),
        ]
        self.assemble([], self.chart, Legend(theme, entries))

    def make_request(self) -> VarianceRequest:
        # The solved scene may lag behind the model's, so both are checked.
        if self.needs.met_by(self.model.scene) and self.needs.met_by(scene := self.require_fit()[0]):
            return VarianceRequest.of(scene)
        raise Blocked(tr("Bias and variance need a known true curve."))

    def example_scene(self) -> Scene:
        return noisy_sine()

    def show_no_result(self) -> None:
        self.set_sentence(tr("Fitting the first samples…"))

    def show_result(self, split: ErrorSplit | None) -> None:
        assert split is not None
        chart, theme = self.chart, self.theme
        x = chart.set_strengths(split.lams)
        # The variance at a small λ can be thousands of times the rest, and runs off the top.
        top = max(1.45 * split.expected[0], 2 * split.expected.min(), 1e-12)
        stack = np.cumsum(np.broadcast_arrays(0, split.noise, split.variance, split.bias), axis=0)
        stack = stack.clip(max=1000 * top)
        for part_colour, low, high in zip(self._part_colours, stack[:-1], stack[1:], strict=True):
            chart.add_band(x, low, high, colour(part_colour, _OPACITY))
        chart.add_curve(x, split.expected.clip(max=1000 * top), pen(theme.test, BOLD_LINE))
        if best := best_of(split.expected):
            position = (x[best.position], split.expected[best.position])
            chart.add_points(position, marks.best_symbol(theme, theme.test))
        left = max(x.min(), np.floor(x[split.expected <= top].min(initial=x[0])) - _DECADES_OFF_SCALE)
        self.set_range(chart, interval_of(left, x[0], margin=0), (0, top))
        size = split.evaluation.fitted_count
        samples = tr("Over {count} fresh samples of {size:,} points.", count=split.samples, size=size)
        unproved = tr("Inexact fits: {count:,}.", count=split.unproved) if split.unproved else ""
        self.details.set_text(joined(samples, subset_note(split.evaluation), unproved))

    def show_current(self, split: ErrorSplit | None) -> None:
        assert split is not None
        self.set_sentence(variance_sentence(split, present_log_lam(self.model), self.model.lambda_unit))


def variance_sentence(split: ErrorSplit, log_lam: float | None, unit: LambdaUnit = OWN_UNIT) -> str:
    """Return the parts of the error at λ = 10 ** `log_lam`, which is None if no λ is in force."""
    if (index := nearest_lam(split.lams, log_lam)) is None:
        parts = tr("Noise, bias² and variance add up to the expected error.")
    else:
        parts = tr(
            "At λ = {lam}: noise {noise} + bias² {bias} + variance {variance} = expected error {expected}.",
            lam=lam_text(split.lams[index], unit),
            noise=number(split.noise),
            bias=number(_unless_rounding(split.bias[index], split.expected.max())),
            variance=number(_unless_rounding(split.variance[index], split.expected.max())),
            expected=number(split.expected[index]),
        )
    if (best := best_of(split.expected)) is None:
        return parts
    # The Errors against λ panel names the best λ for the scene's own sample, which may be another.
    least = tr(
        "Averaged over samples, it is least at λ = {lam}.", lam=lam_text(split.lams[best.position], unit)
    )
    return joined(parts, least, edge_remark(best.at_edge))


def _unless_rounding(squared_error: float, scale: float) -> float:
    """Return the squared error, or 0 if it is only rounding beside errors of this scale."""
    return squared_error if squared_error > 1e-24 * min(scale, 1.0) else 0.0
