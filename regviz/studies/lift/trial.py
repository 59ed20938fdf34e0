"""How weights that were set by hand compare with the optimum."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficient_factors, coefficients, predictor_of, switched_on
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.scoring import score
from regviz.studies.base.steps import StudyStep

# Times the largest feature, a hundred such weights still add up within float64.
LARGEST = 1e50


@dataclass(frozen=True)
class Performance:
    """How well some weights do. An error is a share of the points, or for a curve a mean squared error."""

    loss: float
    penalty: float
    objective: float
    train_error: float
    test_error: float | None


@dataclass(frozen=True, eq=False)
class TrialScore:
    """The user's weights beside the fit's.

    `limit` is the budget C if that is held. `is_optimum` says that the user's weights are the fit's own.
    """

    fit: Fit
    yours: Performance
    optimum: Performance
    limit: float | None
    is_optimum: bool


def format_values(values: Floats) -> str:
    """Return the intercept and the weights as the text of the option "yours.values"."""
    return " ".join(map(repr, values.tolist()))


def read_values(text: str, fit: Fit) -> Floats:
    """Return the intercept and the weights in this text, or the fit's own if it is empty or unreadable.

    They are cut or padded to the fit's terms, and those that are switched off are 0.
    """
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


def performance(scene: Scene, fit: Fit, values: Floats) -> Performance:
    """Return the loss, the penalty and the errors of this intercept and these weights."""
    predictor = predictor_of(fit, values)
    loss, error = score(predictor, scene.train)
    test_error = score(predictor, scene.test).error if len(scene.test) else None
    with np.errstate(over="ignore"):
        penalty = float(coefficient_factors(fit) @ fit.penalty.terms(values))
    return Performance(loss, penalty, loss + fit.lam * penalty if fit.lam else loss, error, test_error)


@dataclass(frozen=True)
class TrialRequest(StudyRequest[TrialScore]):
    """Run `study_trial` on the values in `text`, as `read_values` reads them."""

    scene: Scene
    fit: Fit
    text: str

    def run(self) -> Iterator[StudyStep[TrialScore]]:
        return study_trial(self.scene, self.fit, read_values(self.text, self.fit))


def study_trial(scene: Scene, fit: Fit, values: Floats) -> Iterator[StudyStep[TrialScore]]:
    """Compare this intercept and these weights with the fit's."""
    optimum = performance(scene, fit, coefficients(fit))
    is_optimum = np.array_equal(values, coefficients(fit))
    limit = fit.budget if scene.settings.regularized and scene.settings.held == "budget" else None
    yours = optimum if is_optimum else performance(scene, fit, values)
    yield StudyStep(TrialScore(fit, yours, optimum, limit, is_optimum))
