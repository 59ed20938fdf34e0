"""The Price of the budget panel."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.tune.path import Path
from regviz.studies.tune.price import decades_around, least_lagrangian, price_of, study_price
from regviz.studies.tune.strengths import problem_key
from regviz.ui.panels.base.blocked import Remedy
from regviz.ui.panels.base.strength import count_axis, rounded, set_lam
from regviz.ui.panels.geometry.marks import optimum_symbol
from regviz.ui.panels.tune.base import TunePanel
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, Theme, pen

# Each axis runs from 0 to this many times the present value.
_REACH = 2.4
_NODES = 81


@dataclass(frozen=True)
class Curves:
    """Fits by rising Ω. The one on show is among them, if they belong to its problem."""

    used: Floats
    losses: Floats
    is_counted: bool

    def dual(self, budget: float, lams: Floats) -> Floats:
        return least_lagrangian(self.losses, self.used, budget, lams)


class PricePanel(TunePanel):
    name = "price"
    title = Text("Price of the budget")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Path] = self.use_study("price")
        self.curves: Curves | None = None
        self._fit: Fit | None = None
        self.primal = Chart(
            theme, tr("Best loss against the budget"), self._draw_primal, y=Axis(tr("best loss E"))
        )
        self.dual = Chart(
            theme,
            tr("Least Lagrangian against λ"),
            self._draw_dual,
            Axis(tr("multiplier λ")),
            Axis(tr("least of E + λ·(Ω − C)")),
        )
        self.primal.on_pick(
            self._pick_budget, model.end_gesture, lambda: None if self._fit is None else (self._fit.budget, 0)
        )
        self.dual.on_pick(
            self._pick_lam, model.end_gesture, lambda: None if self._fit is None else (self._fit.lam or 0, 0)
        )
        self._legend = Legend(theme)
        self.assemble([], row(self.primal, self.dual, gap=10), self._legend)
        self.refresh_on(model.solved, model.gesture_ended, self._study.changed)

    def refresh(self) -> None:
        if not (found := self.with_weights()) or self._lacks_a_budget(*found):
            return
        self.unblock()
        scene, fit = found
        decades = decades_around(fit.lam if fit.penalty.convex else None)
        self._study.run((problem_key(scene), decades), partial(study_price, scene, decades))
        if (path := self._study.result) is not None and (self.model.in_gesture or not self._study.stale):
            self._fit, self.curves = fit, _curves(path, None if self._study.stale else fit)
            self._frame(path, self.curves, fit)
            self._legend.show_entries(self._entries(fit))
            self.set_sentence(price_sentence(fit), warning=fit.status != "optimal")
        self.primal.refresh()
        self.dual.refresh()

    def _lacks_a_budget(self, scene: Scene, fit: Fit) -> bool:
        if scene.settings.regularized and (fit.status != "unbounded" or not fit.penalty.convex):
            return False
        self.block(
            tr("With no penalty there is no budget to put a price on."),
            Remedy(tr("Use a penalty"), self._regularize),
        )
        return True

    def _regularize(self) -> None:
        settings = self.model.scene.settings
        strength = {} if settings.strength else {"strength": type(settings).strength, "held": "lam"}
        self.model.configure(Text("Change the penalty"), regularized=True, **strength)

    def _pick_budget(self, at: Floats) -> None:
        self.model.set_strength("budget", rounded(max(float(at[0]), 0.0)))

    def _pick_lam(self, at: Floats) -> None:
        set_lam(self.model, float(at[0]))

    def _frame(self, path: Path, curves: Curves, fit: Fit) -> None:
        if self.model.in_gesture and self.primal.x_axis.title:
            return
        # Where C or λ is 0, the fit halfway down the loss gives the scale.
        halfway = int(np.abs(path.losses - (path.losses[0] + path.losses[-1]) / 2).argmin())
        most = (
            float(path.planned[-1]) + 0.4
            if curves.is_counted
            else _reach(fit.budget or path.budgets[halfway])
        )
        seen = curves.losses[curves.used <= most]
        tangent = fit.loss + (price_of(fit) or 0) * (fit.budget - 0.8 * most)
        heights = interval_of(seen, fit.loss, max(tangent, 0), margin=0.1)
        self.primal.show_range((-0.03 * most, most), heights)
        self.primal.handle.key_step = 1 if curves.is_counted else None  # type: ignore[union-attr]
        self.primal.x_axis = count_axis() if curves.is_counted else Axis(tr("budget C"))
        self.dual.setVisible(fit.lam is not None)
        most = _reach(fit.lam or (path.lams[halfway] / 10))
        values = curves.dual(fit.budget, np.linspace(0, most, _NODES))
        low, high = interval_of(values, fit.loss, margin=0.06)
        self.dual.show_range((-0.03 * most, most), (low, high + 0.22 * (high - low)))

    def _draw_primal(self, canvas: Canvas) -> None:
        curves, fit, theme, bounds = self.curves, self._fit, self.theme, canvas.map.bounds
        if curves is None or fit is None:
            return
        # Up to the first fit beyond the frame, cut at its edge: Qt cannot draw to one that is vastly far.
        inside = curves.used < bounds.right
        xs = np.append(curves.used[inside], min(bounds.right, curves.used[-1]))
        canvas.curve(
            xs,
            np.interp(xs, curves.used, curves.losses),
            pen(theme.loss, 1 if curves.is_counted else BOLD_LINE),
        )
        if curves.is_counted:
            canvas.symbols(np.column_stack([curves.used, curves.losses]), Symbol("circle", 4, theme.loss))
        at = (fit.budget, fit.loss)
        canvas.keep_clear(at)
        if (price := price_of(fit)) is not None:
            ends = np.array([bounds.left, bounds.right])
            canvas.curve(
                ends, fit.loss - price * (ends - fit.budget), pen(theme.constraint, LINE, dashed=True)
            )
            canvas.label(at, tr("slope {slope}", slope=number(-price)), theme.constraint, (1, 1), bold=True)
        canvas.symbols(at, optimum_symbol(theme))

    def _draw_dual(self, canvas: Canvas) -> None:
        curves, fit, theme = self.curves, self._fit, self.theme
        if curves is None or fit is None or fit.lam is None:
            return
        # It bends most near λ = 0.
        lams = np.sort(np.append(canvas.map.bounds.right * np.linspace(0, 1, _NODES) ** 2, fit.lam))
        canvas.horizontal(fit.loss, pen(theme.loss, 1.2, dashed=True))
        canvas.curve(lams, curves.dual(fit.budget, lams), pen(theme.constraint, BOLD_LINE))
        canvas.symbols((fit.lam, fit.loss), optimum_symbol(theme))
        canvas.keep_clear((fit.lam, fit.loss), 3)
        canvas.label((fit.lam, fit.loss), f"λ = {number(fit.lam)}", theme.text, bold=True)

    def _entries(self, fit: Fit) -> list[LegendEntry]:
        theme = self.theme
        entries: list[LegendEntry] = [
            (optimum_symbol(theme), tr("now")),
            (Stroke(theme.loss, BOLD_LINE), tr("best loss")),
            (Stroke(theme.constraint, dashed=True), line_name(fit)),
            (Stroke(theme.constraint, BOLD_LINE), tr("least Lagrangian")),
            (Stroke(theme.loss, 1.2, dashed=True), tr("loss now")),
        ]
        return entries[:2] if fit.lam is None else entries


def _reach(value: float) -> float:
    return min(max(_REACH * float(value), 1e-200), 1e290) if value else 1.0


def _curves(path: Path, fit: Fit | None) -> Curves:
    used, losses = path.budgets, path.losses
    if fit is not None:
        used, losses = np.append(used, [fit.used, fit.budget]), np.append(losses, [fit.loss] * 2)
    if fit is not None and fit.lam == 0:
        # More budget buys nothing.
        used, losses = np.append(used, max(_REACH**2 * fit.budget, 1.0)), np.append(losses, fit.loss)
    order = np.argsort(used, kind="stable")
    return Curves(used[order], losses[order], path.is_counted)


def line_name(fit: Fit) -> str:
    """Return the name of the dashed line. Under the hinge or L0 the curve has corners, and so no tangent."""
    return tr("tangent") if LOSSES[fit.loss_name].smooth and fit.penalty.convex else tr("price line")


def price_sentence(fit: Fit) -> str:
    if fit.status != "optimal":
        return tr("This fit has no proved, finite optimum, so its price is only a guide.")
    if fit.lam is None:
        return tr(
            "L0 counts whole weights, so the best loss falls in steps: it has no slope to be its price."
        )
    if not (price := price_of(fit)):
        return tr(
            "The loss can go no lower, so more budget is worth nothing: "
            "the slope is 0, and the least Lagrangian is greatest at λ = 0."
        )
    if price < fit.lam:
        return tr(
            "Budget would lower the loss by at most {price} a unit, but costs λ = {lam}, so every penalised "
            "weight stays 0. The least Lagrangian is flat from λ = {price} on.",
            price=number(price),
            lam=number(fit.lam),
        )
    if not fit.penalty.convex:
        return tr(
            "Each weight costs λ = {lam}. "
            "No count of weights lies below the line of slope −λ, so this count is the best buy.",
            lam=number(fit.lam),
        )
    return tr(
        "More budget would lower the loss by up to λ = {lam} a unit: λ is its price. "
        "For C = {budget} the least Lagrangian peaks at that λ, and there equals the loss, {loss}.",
        lam=number(fit.lam),
        budget=number(fit.budget),
        loss=number(fit.loss),
    )
