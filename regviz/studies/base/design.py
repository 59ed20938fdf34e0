"""A fit's numbers in the order of its design matrix: b first, whether or not it is penalised."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.studies.boundary.tracing import Predictor


def values_of(fit: Fit) -> Floats:
    return np.append(fit.intercept, fit.weights)


def factors_of(fit: Fit) -> Floats:
    """How much each counts in Ω."""
    return np.append(float(fit.penalize_intercept), fit.factors)


def switched_on(fit: Fit) -> Mask:
    chosen = np.ones(len(fit.weights) + 1, dtype=bool)
    chosen[[index + 1 for index in fit.off]] = False
    return chosen


def predictor_of(fit: Fit, values: Floats) -> Predictor:
    """The fit's model with other values."""
    return Predictor(fit.lift, values[1:], float(values[0]), fit.loss_name, fit.task)
