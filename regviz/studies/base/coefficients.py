"""A fit's coefficients: its weights, and after them the intercept if that is penalised."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.points import Points


def _listed(fit: Fit, for_weights: Floats, for_intercept: float) -> Floats:
    return np.append(for_weights, for_intercept) if fit.penalize_intercept else for_weights


def coefficients(fit: Fit) -> Floats:
    return _listed(fit, fit.weights, fit.intercept)


def coefficient_gradient(fit: Fit) -> Floats:
    return _listed(fit, fit.gradient, fit.intercept_gradient)


def coefficient_factors(fit: Fit) -> Floats:
    """How much each counts in Ω."""
    return _listed(fit, fit.factors, 1.0)


def coefficient_columns(fit: Fit, inputs: Floats) -> Floats:
    columns = fit.lift.matrix(inputs)
    return np.column_stack([columns, np.ones(len(inputs))]) if fit.penalize_intercept else columns


def constrained(fit: Fit) -> Mask:
    """Those that the budget holds, and so can go on an axis: switched on, and counted in Ω."""
    chosen = coefficient_factors(fit) > 0
    chosen[list(fit.off)] = False
    return chosen


def in_plane(values: Floats, pair: tuple[int, ...]) -> Floats:
    """The pair's two entries of the last axis. A lone weight lies on the horizontal axis."""
    found = np.zeros((*values.shape[:-1], 2))
    found[..., : len(pair)] = values[..., list(pair)]
    return found


def roundness(fit: Fit, points: Points, first: int) -> Floats:
    """For each coefficient paired with this one: 1 if the contours at the optimum are circles, 0 if lines."""
    stride = 1 + len(points) // 2000
    inputs, targets = points.inputs[::stride], points.targets[::stride]
    columns = coefficient_columns(fit, inputs)
    with np.errstate(all="ignore"):
        mass = LOSSES[fit.loss_name].derivatives(targets, fit.decision_function(inputs))[1] + 1e-6
        if not fit.penalize_intercept:
            columns = columns - np.average(columns, axis=0, weights=mass)
        own, shared = mass @ columns**2, (mass * columns[:, first]) @ columns
        ratio: Floats = 2 * np.sqrt(np.abs(own * own[first] - shared**2)) / (own + own[first])
    return np.nan_to_num(ratio, posinf=0)
