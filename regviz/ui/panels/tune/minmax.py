"""The Min–max panel: why the budget form and the penalty form of a fit are one problem.

It shows the Lagrangian L = E + λ·(Ω − C) in one of four ways: against the size of the weights at three values
of λ, as a saddle, as the dual function, or beside the penalised loss E + λ·Ω.
"""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.tune.minmax import MinMax, MinMaxRequest, Ray
from regviz.studies.tune.options import MINMAX_VIEW
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.remedies import has_convex_penalty
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.tune import saddle
from regviz.ui.panels.tune.balance import show_balance
from regviz.ui.panels.tune.base import fit_symbol, penalised_example, require_weighted_fit
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import number, tooltip, tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

# The dual chart reaches at least this share of λ·C below the peak, so it never magnifies rounding.
_LEAST_DUAL_DROP = 0.02


class MinMaxPanel(StudyPanel[MinMax]):
    """Every chart is framed around the present fit, so the picture stays readable while λ or C is dragged."""

    name = "minmax"
    own_lambda = "multiplier"
    title = Text("Min–max")
    description = Text(
        "The weights try to lower the Lagrangian L, and λ tries to raise it. "
        "They settle at a saddle point, which solves both the budget form and the penalty form."
    )
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._shown_view = ""
        self.chart = Chart(theme, tr("Min–max"))
        labels = {
            "balance": tr("the right λ"),
            "saddle": tr("saddle point"),
            "dual": tr("dual function"),
            "penalty": tr("penalty form"),
        }
        self.views = self.options.segmented(MINMAX_VIEW, labels)
        self.views.setToolTip(tr("Four pictures of the same Lagrangian"))
        formula = Label("L = E + λ·(Ω − C)", bold=True)
        formula.setToolTip(tooltip(_lagrangian_axis().tip))
        self._legend = Legend(theme)
        self.assemble([], row(self.screen_only(self.views), 1, formula), self.chart, self._legend)

    def make_request(self) -> MinMaxRequest:
        scene, fit = require_weighted_fit(self)
        if not has_convex_penalty(scene) or fit.status == "unbounded":
            raise Blocked(tr("A saddle needs L1, L2 or the elastic net."))
        return MinMaxRequest(scene.without_test_points(), fit)

    def example_scene(self) -> Scene:
        return penalised_example(self.model)

    def show_result(self, result: MinMax) -> None:
        chart, fit, view = self.chart, result.fit, self.model.option(MINMAX_VIEW)
        if result.frontier is None:
            # With every weight at 0 there is no size to vary, and only the dual function can be drawn.
            view = "dual"
        if view != self._shown_view:
            self._shown_view = view
            chart.set_moved(False)
        chart.show_axes(view != "saddle")
        chart.show_grid(view != "saddle")
        chart.y_axis = _lagrangian_axis()
        if view == "balance" and result.frontier is not None:
            show_balance(chart, fit, result.frontier)
        elif view == "saddle" and result.near is not None:
            chart.add_marks(saddle.Saddle(result, result.near).draw)
            chart.show_range(saddle.X_RANGE, saddle.Y_RANGE, exact=True)
        elif view == "penalty" and result.far is not None:
            self._show_section(fit, result.far)
        else:
            self._show_dual(result)
        self.views.value = view
        self.views.setEnabled(result.frontier is not None)
        self._legend.show_entries(self._legend_entries(fit) if view == "saddle" else [])
        self.set_sentence(_view_sentence(fit, view), warning=fit.status != "optimal")
        self.details.set_text(
            tr(
                "The largest L over λ is E within the budget and ∞ outside it: minimising that is the budget "
                "form. The least L over the weights is the penalty form, less λC."
            )
        )

    def _show_section(self, fit: Fit, ray: Ray) -> None:
        chart, theme = self.chart, self.theme
        tip = tr("Every fitted weight is multiplied by a. So a = 1 is the fit, and a = 0 has no weights.")
        chart.x_axis, chart.y_axis = Axis(tr("weights, as a multiple a of the fit"), tip=tip), Axis()
        lagrangian = ray.lagrangian(fit.lam or 0.0, fit.budget)
        penalised = ray.lagrangian(fit.lam or 0.0, budget=0.0)
        chart.add_curve(ray.scales, penalised, pen(theme.constraint, LINE, dashed=True))
        chart.add_curve(ray.scales, lagrangian, pen(theme.constraint, BOLD_LINE))
        chart.add_marks(partial(_draw_shift, fit))
        low, high = interval_of(lagrangian, penalised)
        # Leave room for the label under the lower curve.
        chart.show_range(interval_of(ray.scales, margin=0), (low - 0.22 * (high - low), high), exact=True)

    def _show_dual(self, result: MinMax) -> None:
        chart, theme, fit = self.chart, self.theme, result.fit
        tip = tr("What L charges for each unit of Ω above the budget C.")
        chart.x_axis = Axis(tr("multiplier λ"), tip=tip)
        tip = tr("The least L that any weights reach at this λ: the dual function.")
        chart.y_axis = Axis(tr("least L"), tip=tip)
        chart.add_marks(lambda canvas: canvas.horizontal(fit.loss, pen(theme.loss, LINE, dashed=True)))
        chart.add_curve(result.dual_lams, result.dual, pen(theme.series[0], BOLD_LINE))
        chart.add_marks(partial(_draw_peak, fit))
        low, high = interval_of(
            result.dual, fit.loss, fit.loss - _LEAST_DUAL_DROP * result.top_lam * fit.budget
        )
        x_range = interval_of([0, result.top_lam], margin=0.03)
        chart.show_range(x_range, (low, high + 0.25 * (high - low)), exact=True)

    def _legend_entries(self, fit: Fit) -> list[LegendEntry]:
        theme = self.theme
        valley_tip = tr("With λ held at the fit's value λ*, L is least at the fitted weights, where a = 1.")
        if _is_slack(fit):
            ridge_label = tr("at a = 1, more λ lowers L")
            ridge_tip = tr("The fit leaves budget unused, so Ω − C is negative, and L is greatest at λ = 0.")
        else:
            ridge_label = tr("at the fit, every λ gives the same L")
            ridge_tip = tr(
                "The fit uses exactly its budget, so Ω − C is 0, and L equals the loss at every λ."
            )
        return [
            (Stroke(theme.constraint, BOLD_LINE), tr("at λ*, the fit makes L least"), valley_tip),
            (Stroke(theme.text, BOLD_LINE), ridge_label, ridge_tip),
        ]


def _lagrangian_axis() -> Axis:
    tip = tr("The loss E, plus λ times the amount by which Ω exceeds the budget C.")
    return Axis(tr("Lagrangian L"), tip=tip)


def _draw_shift(fit: Fit, canvas: Canvas) -> None:
    """Join the lowest points of the two curves by an arrow, and name both curves."""
    theme = canvas.theme
    top = np.array([1.0, fit.objective])
    bottom = np.array([1.0, fit.objective - (fit.lam or 0.0) * fit.budget])
    canvas.symbols(bottom, fit_symbol(theme))
    canvas.label(top, tr("penalty form E + λΩ"), theme.constraint, (0, 1), size=SMALL + 1)
    canvas.label(bottom, tr("L: the same best weights"), theme.constraint, (0, -1), size=SMALL + 1, bold=True)
    if fit.lam:
        canvas.arrow(top, 0.9 * (bottom - top), theme.text, width=LINE)
        canvas.label((top + bottom) / 2, "−λC", theme.text, (1, 0), bold=True)


def _draw_peak(fit: Fit, canvas: Canvas) -> None:
    theme = canvas.theme
    peak = (fit.lam or 0.0, fit.loss)
    canvas.symbols(peak, fit_symbol(theme))
    canvas.label(peak, tr("best loss"), theme.loss, (0, 1), size=SMALL + 1)
    canvas.label(peak, f"λ* = {number(peak[0])}", theme.constraint, (0.4, -1), size=SMALL + 1, bold=True)


def _is_slack(fit: Fit) -> bool:
    return not fit.lam and fit.used < fit.budget


def _view_sentence(fit: Fit, view: str) -> str:
    """Return what this view shows, or else what `minmax_sentence` says of a special case."""
    if view == "penalty" or fit.status != "optimal" or not fit.lam or not fit.used:
        return minmax_sentence(fit)
    sentences = {
        "balance": Text(
            "The weights settle at the lowest point of L (min). λ = {lam} lifts that point highest (max), "
            "and puts it exactly on the budget."
        ),
        "saddle": Text(
            "At the fit and λ = {lam}, no other weights lower L, and no other λ raises it: a saddle point."
        ),
        "dual": Text(
            "For each λ, this is the lowest point of L. It is highest at λ = {lam}, where it equals the best "
            "loss within the budget."
        ),
    }
    return translate(sentences[view].given(lam=number(fit.lam)))


def minmax_sentence(fit: Fit) -> str:
    """Return what the saddle of this fit means, in words."""
    if fit.status != "optimal":
        return tr("This fit is not proved optimal, so the saddle is only a guide.")
    values = {"lam": number(fit.lam or 0.0), "budget": number(fit.budget), "loss": number(fit.loss)}
    if not fit.lam:
        return tr(
            "The budget C = {budget} does not hold the fit back, so the best λ is 0. L is then the loss, "
            "{loss}.",
            budget=values["budget"],
            loss=values["loss"],
        )
    if not fit.used:
        return tr(
            "The budget C = 0 and the penalty λ = {lam} both leave every penalised weight at 0, "
            "with a loss of {loss}.",
            lam=values["lam"],
            loss=values["loss"],
        )
    if not LOSSES[fit.loss_name].smooth and not fit.penalty.l2:
        # The hinge loss with L1 is a linear program, in which several fits can tie at one λ.
        return tr(
            "This fit (loss {loss}) is best for both the budget C = {budget} and the penalty λ = {lam}: "
            "the constant −λC drops out.",
            **values,
        )
    return tr(
        "The budget C = {budget} and the penalty λ = {lam} give the same weights (loss {loss}): "
        "the constant −λC drops out.",
        **values,
    )
