"""What the Feature lift panel says about the weights, and about separating the points."""

from __future__ import annotations

import numpy as np

from regviz.core.features import MAX_DEGREE
from regviz.core.fit import Fit
from regviz.studies.lift.separation import Separation
from regviz.studies.solution import Solution
from regviz.ui.panels.base.terms import weight_counts
from regviz.ui.widgets.text import joined, tr


def sentence(solution: Solution | None, known: Separation, *, checking: bool = False) -> str:
    """Describe the terms. `known` is what has been proved so far, and `checking` says that more will be."""
    fit = None if solution is None else solution.fit
    if solution is None or fit is None:
        return tr("The terms appear here once there is a fit.")
    parts = [_weights(fit)]
    if fit.penalize_intercept and solution.scene.settings.regularized:
        parts.append(tr("Ω counts b as a weight too."))
    if fit.off:
        parts.append(tr("Terms switched off: {count}.", count=len(fit.off)))
        if solution.errors[0] == 0 and solution.scene.task == "classes":
            parts.append(tr("Those left on separate the points."))
    elif solution.scene.task == "classes":
        parts.append(_separability(solution, fit, known, checking=checking))
    elif _can_interpolate(solution, fit):
        parts.append(tr("With b, that is enough to pass through every point."))
    return joined(*parts)


def _weights(fit: Fit) -> str:
    count, zeros = weight_counts(fit)
    if not len(fit.weights):
        return tr("Degree 0 has no weights, only b.")
    if not count:
        return tr("No weight is left, only b.")
    if count == 1:
        return tr("1 weight, exactly 0.") if zeros else tr("1 weight.")
    if zeros:
        return tr("{count} weights, {zeros} of them exactly 0.", count=count, zeros=zeros)
    return tr("{count} weights, none of them 0.", count=count)


def _can_interpolate(solution: Solution, fit: Fit) -> bool:
    """Return whether a polynomial of this degree passes through every point. No two may share an x."""
    x = solution.scene.train.inputs
    return len(x) <= len(fit.weights) + 1 and len(np.unique(fit.lift.to_unit(x))) == len(x)


def _separability(solution: Solution, fit: Fit, known: Separation, *, checking: bool) -> str:
    degree = fit.lift.degree
    here = solution.errors[0] == 0 or known.at(degree)
    if here is None:
        if known.finished:
            return tr("Whether the points are separable at this degree is too close to call.")
        return tr("Checking whether the points are separable…") if checking else ""
    least = known.works_from
    if not known.finished or (here and least > degree):
        if here:
            return tr("The points are separable at this degree.")
        return tr("The points are not separable here.")
    if known.fails_up_to == MAX_DEGREE:
        return tr("The points are not separable at any degree up to {most}.", most=MAX_DEGREE)
    if least > MAX_DEGREE:
        return tr(
            "Not separable up to degree {low}; above that it is too close to call.", low=known.fails_up_to
        )
    if least > known.fails_up_to + 1:
        if here:
            return tr(
                "Separable from degree {least} on; just below that it is too close to call.", least=least
            )
        return tr("Not separable here, but from degree {least} on, and perhaps sooner.", least=least)
    return _from_least_degree(solution, fit, least)


def _from_least_degree(solution: Solution, fit: Fit, least: int) -> str:
    """Describe points that are proved separable from the degree `least` on, and at no lower one."""
    if fit.lift.degree < least:
        return tr("The points are not separable here, only from degree {least} on.", least=least)
    if solution.errors[0]:
        return _mistakes_on_separable_points(fit, least)
    if least == fit.lift.degree:
        return tr("The points are separable at this degree, and at no lower one.")
    return tr("The points are separable here, as they are from degree {least} on.", least=least)


def _mistakes_on_separable_points(fit: Fit, least: int) -> str:
    if fit.loss_name == "squared":
        return tr(
            "The points are separable from degree {least} on, but the squared loss can miss some, with or "
            "without a penalty.",
            least=least,
        )
    # Every other loss is least where the points are separated, so only a penalty can prefer a mistake.
    if fit.status == "optimal":
        return tr(
            "The points are separable from degree {least} on, but the penalty accepts some mistakes.",
            least=least,
        )
    return tr("The points are separable from degree {least} on, but this fit gets some wrong.", least=least)
