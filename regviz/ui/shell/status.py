"""The line at the foot of the window. It describes the solved fit, whatever model a panel is showing."""

from __future__ import annotations

from regviz.core.fit import Fit
from regviz.model.solver_model import SolverModel
from regviz.scene.conventions import OWN_UNIT, LambdaUnit
from regviz.scene.settings import Settings
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.solution import Solution
from regviz.ui.panels.base.lambda_text import lam_with_source
from regviz.ui.panels.base.terms import weight_counts
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.text import number, percent, tooltip, tr, translate


class StatusLine(Label):
    """Shows `status_text` for the model's solution, or says that a solve is running late."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        tips = [
            tr("The fit solved for your points and settings. A panel may show a model of its own."),
            tr("The budget is used up if the weights are as large as C allows. Otherwise λ is 0."),
            tr("Loss measures how badly points are fitted, and error is the share on the wrong side."),
            tr("The fit learns from the training points. It never sees the test points."),
        ]
        self.setToolTip(tooltip(" ".join(tips)))
        model.solved.connect(self._refresh)
        model.options_changed.connect(self._refresh)
        model.lag_changed.connect(self._refresh)
        model.subset_proof.study.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        solution = self._model.solution
        if solution is None or self._model.lagging:
            self.set_text(tr("Solving…"), "muted")
        else:
            is_doubtful = solution.fit is not None and solution.fit.status != "optimal"
            is_searching = solution.is_provisional or self._model.subset_proof.study.running
            text = status_text(solution, self._model.lambda_unit, is_searching=is_searching)
            self.set_text(text, "warning" if is_doubtful else "text")


def status_text(solution: Solution, unit: LambdaUnit = OWN_UNIT, *, is_searching: bool = False) -> str:
    """Return the state and the numbers of the solved fit, or the reason why there is none."""
    scene, fit = solution.scene, solution.fit
    train, test = solution.errors
    if fit is None or train is None:
        return "" if solution.obstacle is None else translate(solution.obstacle)
    count, zeros = weight_counts(fit)
    state = _state(fit, scene.settings, unit)
    if is_searching and fit.status == "inexact":
        state = tr("still searching, the best subset so far has size {used}", used=round(fit.used))
    loss = fit.loss
    if scene.task == "regression":
        # This is the very number that the boundary panel shows.
        loss = train if train > negligible_error(scene.train.targets) else 0.0
    parts = [
        tr("Solved fit: {state}", state=state),
        tr("weights at 0: {zeros} of {count}", zeros=zeros, count=count),
        tr("train loss {loss}", loss=number(loss, 4)),
    ]
    if scene.task == "classes":
        parts.append(tr("train error {rate}", rate=percent(train)))
    if test is not None and scene.task == "regression":
        parts.append(tr("test loss {loss}", loss=number(test, 4)))
    elif test is not None:
        parts.append(tr("test error {rate}", rate=percent(test)))
    return "   ·   ".join(parts)


def _state(fit: Fit, settings: Settings, unit: LambdaUnit) -> str:
    """Return a few words on whether the fit is optimal, and whether its constraint is active."""
    if fit.status == "unbounded":
        return tr("no finite optimum")
    if not fit.penalty.convex:
        if fit.status == "inexact":
            return tr("inexact, the best subset found, of size {used}", used=round(fit.used))
        return tr("the best subset, of size {used}", used=round(fit.used))
    if fit.status == "inexact":
        return tr("inexact, λ = {lam}", lam=lam_with_source(fit.lam, unit))
    if fit.lam:
        return tr(
            "budget used up, λ = {lam}, C = {budget}",
            lam=lam_with_source(fit.lam, unit),
            budget=number(fit.budget),
        )
    if settings.regularized and fit.used < fit.budget:
        return tr("budget not used up, λ = 0")
    return tr("no penalty, λ = 0")
