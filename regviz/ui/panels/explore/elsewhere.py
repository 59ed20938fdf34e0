"""The panel that gives the current λ in the conventions of scikit-learn and the textbooks."""

from __future__ import annotations

from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.explore.conventions import Convention, conventions
from regviz.ui.kit.theme import SMALL, Theme
from regviz.ui.kit.words import number, say, tr
from regviz.ui.panels.explore.table import Row, Table
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.remedies import (
    has_convex_penalty,
    offer_l1,
)


class ElsewherePanel(Panel):
    name = "elsewhere"
    title = Text("The same λ elsewhere")
    short_title = Text("λ elsewhere")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.table = Table(theme, say(self.title), most_zoom=1.9)
        self.assemble([], self.table)
        self.follow(model.solved)

    def refresh(self) -> None:
        if not (found := self.solved()):
            return
        (scene, fit), theme = found, self.theme
        if not has_convex_penalty(scene):
            offer_l1(self, tr("Only the λ of L1, L2 or the elastic net has a counterpart elsewhere."))
            return
        self.unblock()
        count = len(scene.train)
        listed = conventions(fit, count)
        given = f"λ = {number(fit.lam or 0.0)},  N = {count:,}"
        heading = Row(
            (given, tr("formula"), tr("their number"), tr("same fit?")), theme.muted, size=SMALL + 1
        )
        self.table.show_rows([heading, *(self._row(each, fit) for each in listed)])
        same = [each for each in listed if each.mismatch(fit) is None]
        self.tell(_sentence(same, fit), warning=fit.status != "optimal")

    def _row(self, convention: Convention, fit: Fit) -> Row:
        shown = [
            f"{name} = {number(value)}" for name, value in convention.numbers.items() if name != "l1_ratio"
        ]
        cells = say(convention.where), convention.formula, ", ".join(shown), _verdict(convention, fit)
        if convention.mismatch(fit) is None:
            return Row(cells, self.theme.constraint, bold=True, fill=self.theme.sunken)
        return Row(cells, self.theme.muted)


def _verdict(convention: Convention, fit: Fit) -> str:
    match convention.mismatch(fit):
        case "loss":
            return tr("needs {loss} loss", loss=say(LOSSES[convention.loss or fit.loss_name].title).lower())
        case "penalty":
            return tr("needs {penalty}", penalty=say(PENALTIES[convention.penalty].title))
        case "intercept":
            return tr("needs b in Ω") if convention.penalize_intercept else tr("needs b free")
        case "belief":
            return tr("needs all γ = 1")
    return tr("✓ yes")


def _sentence(same: list[Convention], fit: Fit) -> str:
    if fit.status == "unbounded":
        return tr("At λ = 0 these points have no finite optimum, here or anywhere else.")
    if not same:
        return tr("None of these poses this very problem, so their numbers would give other fits.")
    if same[0].estimator is None:
        return tr("The ticked rows pose this very problem: other numbers, but the same weights.")
    parts = [tr("It needs the lifted features.")]
    if "C" in same[0].numbers:
        parts.append(tr("Its C is an inverse strength, not the budget C."))
    return "\n".join([tr("{call} gives this fit.", call=same[0].call), " ".join(parts)])
