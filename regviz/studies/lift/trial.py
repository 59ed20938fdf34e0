"""How weights that were set by hand compare with the optimum."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficient_factors, coefficients, predictor_of, switched_on
from regviz.studies.base.scoring import score
from regviz.studies.base.steps import StudyStep

# Times the largest feature, a hundred such weights still add up within float64.
LARGEST = 1e50


@dataclass(frozen=True)
class Standing:
    """The errors are shares of the points, or for a curve mean squared errors."""

    loss: float
    penalty: float
    objective: float
    train_error: float
    test_error: float | None


@dataclass(frozen=True, eq=False)
class Comparison:
    """`limit` is C if that is held. With `is_optimum`, the values are the fit's own."""

    fit: Fit
    yours: Standing
    optimum: Standing
    limit: float | None
    is_optimum: bool


def written(values: Floats) -> str:
    return " ".join(map(repr, values.tolist()))


def read_values(text: str, fit: Fit) -> Floats:
    """Cut or padded to the fit's terms, with those switched off at 0. Anything unreadable means the fit's."""
    try:
        given = np.array([float(word) for word in text.split()])
    except ValueError:
        given = np.empty(0)
    if not len(given) or not np.isfinite(given).all():
        return coefficients(fit)
    values = np.zeros(len(fit.weights) + 1)
    values[: len(given)] = given[: len(values)].clip(-LARGEST, LARGEST)
    values[~switched_on(fit)] = 0
    return values


def standing(scene: Scene, fit: Fit, values: Floats) -> Standing:

    predictor = predictor_of(fit, values)
    loss, error = score(predictor, scene.train)
    test_error = score(predictor, scene.test).error if len(scene.test) else None
    with np.errstate(over="ignore"):
        penalty = float(coefficient_factors(fit) @ fit.penalty.terms(values))
    return Standing(loss, penalty, loss + fit.lam * penalty if fit.lam else loss, error, test_error)


def study_trial(scene: Scene, fit: Fit, values: Floats) -> Iterator[StudyStep[Comparison]]:
    optimum, is_optimum = standing(scene, fit, coefficients(fit)), np.array_equal(values, coefficients(fit))
    limit = fit.budget if scene.settings.regularized and scene.settings.held == "budget" else None
    yours = optimum if is_optimum else standing(scene, fit, values)
    yield StudyStep(Comparison(fit, yours, optimum, limit, is_optimum))
