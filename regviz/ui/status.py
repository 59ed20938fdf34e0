"""The line at the foot of the window."""

from __future__ import annotations

import numpy as np

from regviz.core.fit import Fit
from regviz.model.solver_model import SolverModel
from regviz.ui.kit.labels import Label
from regviz.ui.kit.theme import Theme
from regviz.ui.kit.words import number, percent, say, tr


class StatusLine(Label):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(theme)
        self._model = model
        model.solved.connect(self._refresh)
        model.lag_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        solution, fit = self._model.solution, self._model.fit
        if solution is None or self._model.lagging:
            self.set_text(tr("Solving…"), self._theme.muted)
        elif fit is None:
            self.set_text("" if solution.obstacle is None else say(solution.obstacle), self._theme.text)
        else:
            zeros, (train, test) = np.count_nonzero(fit.weights == 0), solution.errors
            parts = [
                _verdict(fit, regularized=solution.scene.settings.regularized),
                tr("weights at 0: {zeros} of {count}", zeros=zeros, count=len(fit.weights)),
                tr("loss E = {loss}", loss=number(fit.loss, 4)),
            ]
            if not solution.scene.is_curve:
                parts.append(tr("train error {rate}", rate=percent(train or 0)))
            if test is not None and solution.scene.is_curve:
                parts.append(tr("test loss {loss}", loss=number(test, 4)))
            elif test is not None:
                parts.append(tr("test error {rate}", rate=percent(test)))
            self.set_text(
                "   ·   ".join(parts), self._theme.text if fit.status == "optimal" else self._theme.warning
            )


def _verdict(fit: Fit, *, regularized: bool) -> str:
    if fit.status == "unbounded":
        return tr("No finite optimum")
    if not fit.penalty.convex:
        kept = tr("Non-zero weights: {count}", count=round(fit.used))
        return (
            kept if fit.status == "optimal" else tr("Inexact: the search did not finish") + "   ·   " + kept
        )
    if fit.status == "inexact":
        return tr("Inexact: λ = {lam}", lam=number(fit.lam or 0))
    if fit.lam:
        return tr("Budget used up: λ = {lam}, C = {budget}", lam=number(fit.lam), budget=number(fit.budget))
    return (
        tr("Budget not used up: λ = 0") if regularized and fit.used < fit.budget else tr("No penalty: λ = 0")
    )
