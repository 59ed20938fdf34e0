"""The sizes of a fit's weights, and what share of the penalty Ω each one makes up."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.studies.base.coefficients import coefficient_factors, coefficients, constrained

# Terms are capped here, so that their sum cannot overflow.
_LARGEST_TERM = 1e290


def penalised_values(fit: Fit) -> Floats:
    """Return the coefficients that the penalty acts on. Terms that are switched off have none."""
    return coefficients(fit)[constrained(fit)]


def zero_count(fit: Fit) -> int:
    """Return how many penalised coefficients are exactly 0."""
    return int(np.count_nonzero(penalised_values(fit) == 0))


def histogram(fit: Fit, edges: Floats) -> Indices:
    """Return how many penalised coefficients lie in each bin, leaving out those that are exactly 0."""
    values = penalised_values(fit)
    return np.histogram(values[values != 0].clip(edges[0], edges[-1]), edges)[0]


def penalty_terms(fit: Fit) -> Floats:
    """Return what each coefficient adds to Ω."""
    with np.errstate(over="ignore"):
        return coefficient_factors(fit) * np.minimum(fit.penalty.terms(coefficients(fit)), _LARGEST_TERM)


def penalty_shares(fit: Fit) -> Floats:
    """Return each coefficient's share of Ω. If Ω is 0, so is every share."""
    terms = penalty_terms(fit)
    return np.asarray(terms / (terms.sum() or 1.0))
