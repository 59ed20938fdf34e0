"""The Right and wrong beliefs panel: each belief's penalty factors γ, and its error against λ."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.beliefs import BELIEFS
from regviz.scene.conventions import CONVENTION, LambdaUnit, lambda_unit
from regviz.studies.curves.beliefs import BeliefScores, BeliefsRequest, comparable
from regviz.ui.panels.base.lambda_text import with_source
from regviz.ui.panels.base.strength import StrengthChart, rounded
from regviz.ui.panels.curves.beliefs_text import beliefs_sentence
from regviz.ui.panels.curves.curve_panel import CurvePanel
from regviz.ui.panels.tune.folds import require_folds
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, Interval, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen


class _ErrorChart(StrengthChart):
    """Its cursor sets λ, and also switches to L2 if the scene has L0 or no penalty."""

    @property
    def unit(self) -> LambdaUnit:
        return lambda_unit(self.model.option(CONVENTION), comparable(self.model.scene))

    def cursor_position(self) -> float | None:
        settings = self.model.scene.settings
        return None if settings.regularized and settings.penalty == "l0" else super().cursor_position()

    def move_cursor(self, position: float) -> None:
        scene = self.model.scene
        lam = 10 ** min(position, math.log10(MAX_LAMBDA))
        lam = self.unit.own(rounded(self.unit.shown(lam)))
        penalty = comparable(scene).settings.penalty
        changed = scene.configured(
            regularized=True, penalty=penalty, held="lam", strength=min(max(lam, MIN_LAMBDA), MAX_LAMBDA)
        )
        self.model.preview(Text("Set λ"), changed)


class BeliefsPanel(CurvePanel[BeliefScores]):
    """The scene's own belief is drawn in bold."""

    name = "beliefs"
    title = Text("Right and wrong beliefs")
    description = Text(
        "A penalty can charge more for some terms than for others. It helps if that matches the true curve."
    )
    width_share = 13

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._colours = dict(zip(BELIEFS, theme.series, strict=False))
        self._shown_choices: object = None
        order_tip = tr("The order of a term is its highest power of x.")
        factor_tip = tr("How many times this term's weight counts in the penalty.")
        self.factors = Chart(
            theme,
            tr("γ by order"),
            x=Axis(tr("order q"), whole=True, tip=order_tip),
            y=Axis(tr("price γ"), log=True, tip=factor_tip),
        )
        self.errors = _ErrorChart(model, theme, tr("Error against λ"))
        self._legend = Legend(theme)
        charts = row(self.factors, self.errors, gap=8)
        charts.setStretch(0, 2)
        charts.setStretch(1, 3)
        self.assemble([], charts, self._legend)

    def make_request(self) -> BeliefsRequest:
        scene = self.require_curve(least_points=2)
        # These change the drawing, but not the request.
        if (choices := (scene.settings.belief, self._substitutes_l2())) != self._shown_choices:
            self._shown_choices = choices
            self.invalidate_series()
        compared = comparable(scene).without_test_points()
        if scene.recipe is not None:
            return BeliefsRequest(compared)
        return BeliefsRequest(compared, require_folds(self.model, scene))

    def show_result(self, comparison: BeliefScores) -> None:
        self.require_no_obstacle(comparison.obstacle)
        self._show_factors(comparison.degree)
        self._show_errors(comparison)
        self._legend.show_entries(self._legend_entries(comparison))
        self.set_sentence(beliefs_sentence(comparison))

    def _substitutes_l2(self) -> bool:
        settings = self.model.scene.settings
        return not settings.regularized or settings.penalty == "l0"

    def _line_width(self, belief: str) -> float:
        return BOLD_LINE + 0.4 if belief == self.model.scene.settings.belief else LINE

    def _show_factors(self, degree: int) -> None:
        chart = self.factors
        chart.notice = "" if degree else tr("no weights")
        orders = np.arange(1, degree + 1)
        highest = 1.0
        for name, belief in BELIEFS.items():
            heights = logs([belief.factor(order) for order in orders.tolist()])
            dot = Symbol("circle", 3.2, self._colours[name], self.theme.panel)
            chart.add_curve(orders, heights, pen(self._colours[name], self._line_width(name) - 0.6))
            chart.add_points(np.column_stack([orders, heights]), dot)
            highest = heights.max(initial=highest)
        chart.show_range((0.5, max(degree, 1) + 0.5), interval_of(0, highest), exact=True)

    def _show_errors(self, comparison: BeliefScores) -> None:
        chart, theme = self.errors, self.theme
        x = chart.set_strengths(comparison.lams)
        if self._substitutes_l2():
            title = with_source(tr("λ, with L2 in place of your choice"), chart.unit)
            chart.x_axis = replace(chart.x_axis, title=title)
        chart.y_axis = _error_axis(comparison)
        if comparison.noise:
            chart.add_curve(chart.x_range, logs(comparison.noise), pen(theme.contour, LINE, dashed=True))
        for name, errors in comparison.errors.items():
            chart.add_curve(x, logs(errors), pen(self._colours[name], self._line_width(name)))
        chart.add_marks(partial(self._draw_least_errors, comparison))
        self.set_range(chart, chart.x_range, _error_range(comparison), exact=True)

    def _draw_least_errors(self, comparison: BeliefScores, canvas: Canvas) -> None:
        positions = {name: logs(comparison.best(name)) for name in comparison.errors}
        for name, position in positions.items():
            canvas.symbols(position, Symbol("diamond", 7, self._colours[name], self.theme.panel))
            canvas.keep_clear(position, 3)
        for name, position in positions.items():
            error = number(comparison.best(name)[1])
            canvas.label(position, error, self._colours[name], (0, -1), size=SMALL + 1, bold=True)

    def _legend_entries(self, comparison: BeliefScores) -> list[LegendEntry]:
        entries: list[LegendEntry] = [
            (Stroke(self._colours[name], BOLD_LINE), translate(belief.title), translate(belief.rule))
            for name, belief in BELIEFS.items()
        ]
        tip = tr("The λ at which this belief does best.")
        entries.append((Symbol("diamond", 6, self.theme.muted), tr("least error"), tip))
        if comparison.noise and math.log10(comparison.noise) >= _error_range(comparison)[0]:
            tip = tr("The variance of the noise. No curve can have a lower expected error.")
            entries.append((Stroke(self.theme.contour, dashed=True), tr("noise σ²"), tip))
        return entries


def _error_axis(comparison: BeliefScores) -> Axis:
    if comparison.noise is None:
        tip = tr("The squared error on held-out points, with the folds that are chosen in Tune.")
        return Axis(tr("{folds}-fold validation loss", folds=comparison.fold_count), log=True, tip=tip)
    tip = tr("The mean squared error on new points, worked out from the true curve.")
    return Axis(tr("expected squared error"), log=True, tip=tip)


def _error_range(comparison: BeliefScores) -> Interval:
    """Return a range of a decade or more that shows every least error. Large errors run off the top."""
    least: Floats = logs([comparison.best(name)[1] for name in comparison.errors] or [1.0])
    low = float(least.min())
    if comparison.noise and math.log10(comparison.noise) > low - 0.5:
        low = math.log10(comparison.noise)
    return interval_of(low - 0.04, least.max() + 0.5, low + 1)
