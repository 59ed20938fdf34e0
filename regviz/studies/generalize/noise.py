"""How the best λ moves with noise: ridge fits of a Legendre model to many random Legendre targets.

This is the experiment of chapter 4 of Learning From Data, so the intercept is penalised. One
eigendecomposition of a data set serves every λ. Legendre polynomials are orthogonal, so the expected error of
a fit is a weighted sum over its coefficients.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.polynomial.legendre import legval, legvander

from regviz.core.arrays import Floats
from regviz.scene.curves import MAX_ORDER, legendre_coefficients
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep

LAMS = np.geomspace(1e-6, 1, 50)
DATA_SETS = 1000
VARIANCES = (0.0, 0.1, 0.5)
_BATCH_SIZE = 50


class NoiseLevel(NamedTuple):
    """The order Q of the true curves, and the variance σ² of the random errors that are added to them."""

    order: int
    variance: float


class DataSets(NamedTuple):
    """`x` and `y` have the shape (sets, N). `coefficients` (sets, Q + 1) holds each set's true curve."""

    x: Floats
    y: Floats
    coefficients: Floats


@dataclass(frozen=True, eq=False)
class NoiseErrors:
    """The mean expected error at each of `LAMS`, for growing σ² and for growing Q.

    The first level of each series has no noise. The means are over `data_sets` sets of `points` points.
    """

    stochastic: dict[NoiseLevel, Floats]
    deterministic: dict[NoiseLevel, Floats]
    degree: int
    data_sets: int
    points: int


@dataclass(frozen=True)
class NoiseRequest(StudyRequest[NoiseErrors]):
    """Fit a model of this degree to `sets` data sets of `points` points, at each level of noise."""

    degree: int
    points: int
    sets: int = DATA_SETS

    def run(self) -> Iterator[StudyStep[NoiseErrors]]:
        stochastic = [NoiseLevel(self.degree, variance) for variance in VARIANCES]
        deterministic = [NoiseLevel(order, 0.0) for order in (self.degree, 2 * self.degree, MAX_ORDER)]
        batch_starts = range(0, self.sets, _BATCH_SIZE)

        def fit_batch(start: int) -> dict[NoiseLevel, Floats]:
            size = min(_BATCH_SIZE, self.sets - start)
            errors = {}
            for level in {*stochastic, *deterministic}:
                data = draw_data_sets(level, self.points, size, seed=start)
                errors[level] = expected_errors(data, self.degree, level.variance)
            return errors

        def summary(batches: list[dict[NoiseLevel, Floats]]) -> NoiseErrors:
            def means(levels: list[NoiseLevel]) -> dict[NoiseLevel, Floats]:
                return {level: np.vstack([batch[level] for batch in batches]).mean(0) for level in levels}

            count = min(self.sets, _BATCH_SIZE * len(batches))
            return NoiseErrors(means(stochastic), means(deterministic), self.degree, count, self.points)

        return summarize_in_steps(map(fit_batch, batch_starts), len(batch_starts), summary)


def draw_data_sets(level: NoiseLevel, points: int, sets: int, seed: int) -> DataSets:
    """Return random data sets. One seed gives the same x and the same unscaled errors at every level."""
    x_random, error_random, curve_random = np.random.default_rng(seed).spawn(3)
    x = x_random.uniform(-1, 1, (sets, points))
    coefficients = legendre_coefficients(level.order, curve_random, sets)
    truth = legval(x, coefficients.T[:, :, None], tensor=False)
    return DataSets(x, truth + np.sqrt(level.variance) * error_random.standard_normal(x.shape), coefficients)


def expected_errors(data: DataSets, degree: int, variance: float, lams: Floats = LAMS) -> Floats:
    """Return the (sets, λ) expected squared errors of the fits. `degree` must not exceed the order Q."""
    design = legvander(data.x, degree)
    count = data.x.shape[1]
    eigenvalues, eigenvectors = np.linalg.eigh(design.swapaxes(1, 2) @ design / count)
    projections = (data.y[:, None] @ design @ eigenvectors).swapaxes(1, 2) / count
    weights = eigenvectors @ (projections / (eigenvalues[:, :, None] + lams))
    # The mean square of each Legendre polynomial on [−1, 1].
    mean_squares = 1 / (2 * np.arange(data.coefficients.shape[1]) + 1)
    terms = degree + 1
    within_model = mean_squares[:terms] @ (weights - data.coefficients[:, :terms, None]) ** 2
    beyond_model = data.coefficients[:, terms:] ** 2 @ mean_squares[terms:]
    return np.asarray(within_model + beyond_model[:, None] + variance)
