"""A fit's intercept and weights as one vector of coefficients.

With P terms there are P + 1 coefficients, in the order of the design matrix's columns: coefficient 0 is the
intercept b, whether or not it is penalised, and coefficient k is the weight wₖ. A *pair* holds the numbers of
the two coefficients that a plot of the plane of weights has on its axes.
"""

from __future__ import annotations

from typing import TypeGuard

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.fit import Fit
from regviz.studies.boundary.tracing import Predictor


def coefficients(fit: Fit | Predictor) -> Floats:
    """Return the intercept and then the weights."""
    return np.append(fit.intercept, fit.weights)


def coefficient_gradient(fit: Fit) -> Floats:
    """Return the derivative of the mean loss by each coefficient."""
    return np.append(fit.intercept_gradient, fit.gradient)


def coefficient_factors(fit: Fit) -> Floats:
    """Return how much each coefficient counts in the penalty Ω. An intercept that is free counts 0."""
    return np.append(float(fit.penalize_intercept), fit.factors)


def switched_on(fit: Fit) -> Mask:
    """Return which coefficients the user has not switched off. The intercept is always among them."""
    is_on = np.ones(len(fit.weights) + 1, dtype=bool)
    is_on[[term + 1 for term in fit.off]] = False
    return is_on


def constrained(fit: Fit) -> Mask:
    """Return which coefficients the budget limits: those that are switched on and count in Ω."""
    return switched_on(fit) & (coefficient_factors(fit) > 0)


def constrained_count(fit: Fit) -> int:
    """Return how many coefficients the budget limits."""
    return int(np.count_nonzero(constrained(fit)))


def constrained_coefficients(fit: Fit) -> Floats:
    """Return the coefficients, with 0 in place of those that the budget does not limit."""
    return np.where(constrained(fit), coefficients(fit), 0.0)


def predictor_of(fit: Fit, values: Floats) -> Predictor:
    """Return the fit's model with other values for its coefficients."""
    return Predictor(fit.lift, values[1:], float(values[0]), fit.loss_name, fit.task)


def axis_candidates(fit: Fit) -> Indices:
    """Return the numbers of the coefficients that can go on an axis, in order of preference.

    These are the constrained coefficients. Any weight is preferred to the intercept.
    """
    numbers = np.flatnonzero(constrained(fit))
    return np.roll(numbers, -1) if fit.penalize_intercept else numbers


def spans_plane(pair: tuple[int, ...] | None, fit: Fit) -> TypeGuard[tuple[int, ...]]:
    """Return whether the pair holds two constrained coefficients, or all of them if there are fewer."""
    allowed = set(axis_candidates(fit).tolist())
    return pair is not None and len(pair) == min(len(allowed), 2) and allowed.issuperset(pair)


def in_plane(values: Floats, pair: tuple[int, ...]) -> Floats:
    """Return the (..., 2) positions in the pair's plane of (..., P + 1) coefficients.

    If the pair holds only one coefficient, the positions lie on the horizontal axis.
    """
    positions = np.zeros((*values.shape[:-1], 2))
    positions[..., : len(pair)] = values[..., list(pair)]
    return positions
