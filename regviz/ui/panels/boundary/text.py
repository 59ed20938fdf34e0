"""What the Decision boundary panel says about a solution."""

from __future__ import annotations

import numpy as np

from regviz.core.fit import Fit
from regviz.scene.scene import Scene
from regviz.studies.solution import Solution
from regviz.ui.widgets.text import joined, number, percent, tr, translate


def spell_error(scene: Scene, error: float) -> str:
    """Format an error: as a percentage for classes, and as a plain number for regression."""
    return number(error) if scene.task == "regression" else percent(error)


def sentence(solution: Solution, rival_error: float | None = None) -> str:
    """Describe the fit. `rival_error` is the result of `study_overfitting`."""
    fit = solution.fit
    if fit is None:
        return "" if solution.obstacle is None else translate(solution.obstacle)
    verdict = "" if rival_error is None else overfitting_remark(solution, fit, rival_error)
    return joined(_outcome(solution, fit), trouble_remark(fit), verdict or _support(solution, fit))


def _outcome(solution: Solution, fit: Fit) -> str:
    count = len(solution.scene.train)
    if solution.wrong is None:
        loss = number(solution.errors[0] or 0)
        if not fit.weights.any():
            return tr("The fit is a constant, and its mean squared error is {loss}.", loss=loss)
        largest = number(float(np.abs(fit.weights).max()))
        return tr(
            "The mean squared error is {loss}, and the largest weight has size {largest}.",
            loss=loss,
            largest=largest,
        )
    mistakes = int(np.count_nonzero(solution.wrong[:count]))
    if not fit.weights.any():
        return tr(
            "There is no boundary: f is a constant, which gets {mistakes:,} of {count:,} training points "
            "wrong.",
            mistakes=mistakes,
            count=count,
        )
    if mistakes:
        return tr(
            "The boundary gets {mistakes:,} of {count:,} training points wrong.",
            mistakes=mistakes,
            count=count,
        )
    return tr("The boundary gets all {count:,} training points right.", count=count)


def trouble_remark(fit: Fit) -> str:
    """Return a warning if the fit is not proved optimal, or else an empty string."""
    if fit.status == "unbounded":
        return tr("There is no finite optimum, so this fit is a stand-in.")
    if fit.status == "inexact":
        return tr("This fit is inexact: the solver could not prove it optimal.")
    return ""


def overfitting_remark(solution: Solution, fit: Fit, rival_error: float) -> str:
    """Say that the fit overfits, given the test error of the fit that does clearly better."""
    error = spell_error(solution.scene, rival_error)
    if fit.lam:
        return tr("It overfits: a larger λ does clearly better on the test points ({error}).", error=error)
    return tr("It overfits: a penalty does clearly better on the test points ({error}).", error=error)


def _support(solution: Solution, fit: Fit) -> str:
    # Under L0 the other points matter too, since they decide which terms are kept.
    if solution.support is None or fit.status != "optimal" or not fit.penalty.convex or not fit.weights.any():
        return ""
    return tr("Only the support points ({count:,}) hold it in place.", count=solution.support.sum())
