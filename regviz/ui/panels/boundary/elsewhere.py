"""The panel that gives the current λ in the conventions of scikit-learn and the textbooks."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtGui import QResizeEvent

from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.text import Text
from regviz.files.estimators import Estimator
from regviz.files.peer_problem import PeerProblem
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.boundary.conventions import Convention, conventions
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import has_convex_penalty
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.table import TableRow, TextTable
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import Theme

_CALL_DIGITS = 6
# A narrower panel, in pixels, leaves out the column of formulas, so that the others stay readable.
_LEAST_WIDTH_FOR_FORMULAS = 560


class ElsewherePanel(Panel):
    name = "elsewhere"
    title = Text("λ elsewhere")
    description = Text(
        "Books and libraries scale the penalty differently. This gives the number to use in each of them "
        "to get the fit that you see here."
    )

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.table = TextTable(translate(self.title), largest_font=24)
        # The call and the advice on it can take two lines each.
        self.sentence = Sentence(lines=4)
        self.assemble([], self.table)
        self.refresh_on(model.solved)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh_if_visible()

    def example_scene(self) -> Scene:
        scene = self.model.scene
        if self.model.fit is None:
            return Scene.generated(Recipe(), Settings(penalty="l2"))
        return scene.without_penalty().configured(regularized=True)

    def refresh(self) -> None:
        scene, fit = self.require_fit()
        if not has_convex_penalty(scene):
            raise Blocked(tr("It needs L1, L2 or the elastic net."))
        problem = PeerProblem.of(scene, fit)
        given = f"regviz λ = {number(fit.lam or 0.0)},  N = {problem.count:,}"
        titles: tuple[str, ...] = given, tr("formula"), tr("their number"), tr("same problem?")
        rows = [self._row(each, problem) for each in conventions(problem)]
        if self.width() < _LEAST_WIDTH_FOR_FORMULAS and self.is_in_window:
            rows = [replace(row, cells=(row.cells[0], *row.cells[2:])) for row in rows]
            titles = (titles[0], *titles[2:])
        self.table.show_rows(titles, rows)
        self.set_sentence(sentence(problem), warning=fit.status != "optimal")

    def _row(self, convention: Convention, problem: PeerProblem) -> TableRow:
        numbers = ", ".join(f"{name} = {number(value)}" for name, value in convention.numbers.items())
        cells = translate(convention.where), convention.formula, numbers, _verdict(convention, problem)
        if convention.mismatch(problem) is None:
            return TableRow(cells, self.theme.constraint, bold=True, fill=self.theme.sunken)
        return TableRow(cells, self.theme.muted)


def _verdict(convention: Convention, problem: PeerProblem) -> str:
    match convention.mismatch(problem):
        case "loss":
            loss = LOSSES[convention.loss or problem.fit.loss_name]
            return tr("needs {loss} loss", loss=translate(loss.title).lower())
        case "penalty":
            penalty = PENALTIES[{0.0: "l2", 1.0: "l1"}.get(convention.mix, "elastic")]
            return tr("needs {penalty}", penalty=translate(penalty.title))
        case "intercept":
            return tr("needs b in Ω") if convention.penalize_intercept else tr("needs b free")
        case "belief":
            return tr("needs all γ = 1")
        case "zero":
            return tr("needs λ > 0")
    return tr("✓ yes")


def sentence(problem: PeerProblem) -> str:
    """Return the panel's sentence. It gives a scikit-learn call only if that call reaches the fit."""
    fit, estimator = problem.fit, problem.estimator
    if fit.status == "unbounded":
        return tr("This problem has no finite optimum, here or anywhere else.")
    if all(each.mismatch(problem) for each in conventions(problem)):
        return tr("None of these poses this very problem.")
    if estimator is None:
        return tr("The ticked rows pose this very problem, with other numbers.")
    if not problem.estimator_reaches_fit:
        return tr(
            "The ticked rows pose this very problem, but here scikit-learn's solver may be slow, "
            "or stop at other weights."
        )
    call = estimator.call(_CALL_DIGITS)
    # The hinge can leave a range of equally good intercepts.
    is_hinge = fit.loss_name == "hinge"
    claim = (
        tr("{call} gives these weights.", call=call) if is_hinge else tr("{call} gives this fit.", call=call)
    )
    if estimator.needs_version_1_8:
        claim = tr("{call} gives this fit in scikit-learn 1.8 or later.", call=call)
    return f"{claim}\n{_advice(problem, estimator)}"


def _advice(problem: PeerProblem, estimator: Estimator) -> str:
    """Return one line about how to use the call."""
    if not problem.has_free_intercept:
        return tr("It needs a column of ones and the lifted features in use.")
    parts = [tr("It needs the lifted features in use.")]
    if problem.lam and "C" in estimator.numbers:
        parts.append(tr("Its C is an inverse strength, not the budget C."))
    return " ".join(parts)
