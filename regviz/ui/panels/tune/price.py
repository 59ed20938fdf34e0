"""The Price panel: the best loss against the budget C, and the line of slope −λ that touches it."""

from __future__ import annotations

import math

import numpy as np

from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.tune.path import Path
from regviz.studies.tune.price import PriceRequest, decades_around, price_of
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.strength import count_axis, rounded
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.tune.base import budget_axis, fit_symbol, penalised_example, require_weighted_fit
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, Theme, colour, pen

# The axis of C runs to this many times the present budget. It stays while C is within these shares of it.
_REACH = 2.4
_STEADY_SHARES = (0.15, 0.8)
# The triangle under the tangent is this share of the view wide.
_TRIANGLE_SHARE = 0.25


class PricePanel(StudyPanel[Path]):
    """Shows that λ is what one more unit of budget is worth. Its cursor sets the budget."""

    name = "price"
    own_lambda = "multiplier"
    title = Text("Price")
    description = Text(
        "The best loss that each budget C can buy. The curve's slope is −λ, so λ is the price of the budget."
    )
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._fit: Fit | None = None
        self._widest_budget = 0.0
        self._is_cursor_dragged = False
        loss_axis = Axis(
            tr("best loss E"), tip=tr("The least training loss of any weights within the budget.")
        )
        self.chart = Chart(theme, tr("Best loss against the budget"), self._draw_price, y=loss_axis)
        stroke = pen(theme.constraint, 1.2)
        self._cursor = self.chart.add_cursor(self._budget, self._drag_budget, self._end_drag, stroke)
        self._legend = Legend(theme)
        self.assemble([], self.chart, self._legend)

    def make_request(self) -> PriceRequest:
        scene, fit = require_weighted_fit(self)
        if not scene.settings.regularized or (fit.status == "unbounded" and fit.penalty.convex):
            raise Blocked(tr("With no penalty there is no budget to put a price on."))
        decades = decades_around(fit.lam if fit.penalty.convex else None)
        widest_budget = fit.budget / _STEADY_SHARES[0] or math.inf
        return PriceRequest(scene.without_strength().without_test_points(), decades, widest_budget)

    def example_scene(self) -> Scene:
        return penalised_example(self.model)

    def show_no_result(self) -> None:
        super().show_no_result()
        self._fit = None

    def show_result(self, path: Path) -> None:
        chart, line_colour = self.chart, self.theme.loss
        chart.x_axis = count_axis() if path.is_counted else budget_axis()
        self._cursor.key_step = 1 if path.is_counted else None
        chart.add_curve(path.budgets, path.losses, pen(line_colour, 1 if path.is_counted else BOLD_LINE))
        if path.is_counted:
            chart.add_points(np.column_stack([path.budgets, path.losses]), Symbol("circle", 4, line_colour))

    def show_current(self, path: Path) -> None:
        _, fit = self.require_fit()
        self._fit = fit
        if not self._is_cursor_dragged:
            self._follow_fit(path, fit)
        self._legend.show_entries(self._legend_entries(fit))
        self.set_sentence(price_sentence(fit), warning=fit.status != "optimal")
        self.chart.refresh()

    def _budget(self) -> float | None:
        return None if self._fit is None else self._fit.budget

    def _drag_budget(self, budget: float) -> None:
        self._is_cursor_dragged = True
        self.model.set_strength("budget", rounded(max(budget, 0.0)))

    def _end_drag(self) -> None:
        self._is_cursor_dragged = False
        self.model.end_gesture()

    def _follow_fit(self, path: Path, fit: Fit) -> None:
        """Set a view that holds the fit, also while λ or C is dragged elsewhere in the window."""
        # At C = 0, the fit that is halfway down the loss gives the scale.
        halfway = int(np.abs(path.losses - (path.losses[0] + path.losses[-1]) / 2).argmin())
        budget = fit.budget or float(path.budgets[halfway]) or 1.0
        least_share, most_share = _STEADY_SHARES
        is_steady = least_share * self._widest_budget <= budget <= most_share * self._widest_budget
        if path.is_counted:
            self._widest_budget = float(path.planned[-1]) + 0.4
        elif not is_steady:
            self._widest_budget = float(np.clip(_REACH * budget, 1e-200, 1e290))
        right = self._widest_budget
        losses = np.interp([0, right], path.budgets, path.losses)
        low, high = interval_of(losses, fit.loss, margin=0.08)
        # Leave room below the curve for the tangent and its labels.
        self.chart.show_range((-0.03 * right, right), (low - 0.2 * (high - low), high), exact=True)

    def _draw_price(self, canvas: Canvas) -> None:
        fit, path, theme, bounds = self._fit, self.result, self.theme, canvas.map.bounds
        if fit is None or path is None:
            return
        position = (fit.budget, fit.loss)
        if fit.penalty.convex and (fit.lam == 0 or _has_no_loss(fit)):
            # The path ends where the loss is least. From there on, more budget buys nothing.
            budgets = [min(path.budgets[-1], fit.used), fit.used, max(bounds.right, fit.used)]
            canvas.curve(budgets, [path.losses[-1], fit.loss, fit.loss], pen(theme.loss, BOLD_LINE))
        canvas.keep_clear(position)
        canvas.label(
            (fit.budget, bounds.top), f"C = {number(fit.budget)}", theme.constraint, (1, -1), bold=True
        )
        if (price := price_of(fit)) is not None:
            ends = np.array([bounds.left, bounds.right])
            canvas.curve(
                ends, fit.loss - price * (ends - fit.budget), pen(theme.constraint, LINE, dashed=True)
            )
            run = _TRIANGLE_SHARE * (bounds.right - bounds.left)
            floor = fit.loss - price * run
            triangle = [position, (fit.budget, floor), (fit.budget + run, floor)]
            canvas.fill(triangle, colour(theme.constraint, 0.18))
            slope = number(-price)
            label = tr("slope {slope}", slope=f"−λ = {slope}" if price == fit.lam else slope)
            canvas.label(position, label, theme.constraint, (1, 1), bold=True)
        canvas.symbols(position, fit_symbol(theme))

    def _legend_entries(self, fit: Fit) -> list[LegendEntry]:
        theme = self.theme
        entries: list[LegendEntry] = [
            (fit_symbol(theme), tr("now"), tr("The present fit.")),
            (Stroke(theme.loss, BOLD_LINE), tr("best loss"), self.chart.y_axis.tip),
        ]
        if fit.lam is not None:
            tip = tr(
                "It touches the curve at the present fit. The steeper it is, the more the budget is worth."
            )
            entries.append((Stroke(theme.constraint, dashed=True), line_name(fit), tip))
        return entries


def _has_no_loss(fit: Fit) -> bool:
    """Return whether the loss is 0 to within rounding. Only the hinge loss gets there while λ is above 0."""
    return fit.loss_name == "hinge" and fit.loss < 1e-12


def line_name(fit: Fit) -> str:
    """Return the name of the dashed line. Under the hinge or L0 the curve has corners, and so no tangent."""
    return tr("tangent") if LOSSES[fit.loss_name].smooth and fit.penalty.convex else tr("price line")


def price_sentence(fit: Fit) -> str:
    """Return what one more unit of budget is worth to this fit, in words."""
    if fit.status != "optimal":
        return tr("This fit has no proved, finite optimum, so its price is only a guide.")
    if fit.lam is None:
        return tr(
            "L0 counts whole weights, so the best loss falls in steps: it has no slope to be its price."
        )
    if not (price := price_of(fit)):
        return tr("The loss can go no lower, so more budget is worth nothing: the slope is 0.")
    if price < fit.lam:
        return tr(
            "Budget would lower the loss by at most {price} a unit, but costs λ = {lam}, so every penalised "
            "weight stays 0.",
            price=number(price),
            lam=number(fit.lam),
        )
    if not fit.penalty.convex:
        return tr(
            "Each weight costs λ = {lam}. "
            "No count of weights lies below the line of slope −λ, so this count is the best buy.",
            lam=number(fit.lam),
        )
    if _has_no_loss(fit):
        return tr(
            "The loss is already 0, so the curve has a corner here. "
            "Less budget would raise the loss by at least λ = {lam} a unit.",
            lam=number(fit.lam),
        )
    return tr(
        "C = {budget} buys a loss of {loss}. More budget would lower it by up to λ = {lam} a unit: "
        "the Lagrange multiplier λ is the budget's price.",
        lam=number(fit.lam),
        budget=number(fit.budget),
        loss=number(fit.loss),
    )
