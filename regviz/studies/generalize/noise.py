"""How the best λ moves with noise: ridge fits of a Legendre model to many random Legendre targets.

This is the experiment of chapter 4 of Learning From Data, so the intercept is penalised. One
eigendecomposition of a data set serves every λ and every level of noise. Legendre polynomials are orthogonal,
so the expected error of a fit is a weighted sum over its coefficients.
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
            data = {
                level: draw_data_sets(level, self.points, size, seed=start)
                for level in {*stochastic, *deterministic}
            }
            fits = RidgeFits(data[stochastic[0]].x, self.degree)
            return {level: fits.expected_errors(each, level.variance) for level, each in data.items()}

        def summary(batches: list[dict[NoiseLevel, Floats]]) -> NoiseErrors:
            def means(levels: list[NoiseLevel]) -> dict[NoiseLevel, Floats]:
                return {level: np.vstack([batch[level] for batch in batches]).mean(0) for level in levels}

            count = min(self.sets, _BATCH_SIZE * len(batches))
            return NoiseErrors(means(stochastic), means(deterministic), self.degree, count, self.points)

        return summarize_in_steps(map(fit_batch, batch_starts), len(batch_starts), summary, is_coarse=True)


def draw_data_sets(level: NoiseLevel, points: int, sets: int, seed: int) -> DataSets:
    """Return random data sets. One seed gives the same x and the same unscaled errors at every level."""
    x_random, error_random, curve_random = np.random.default_rng(seed).spawn(3)
    x = x_random.uniform(-1, 1, (sets, points))
    coefficients = legendre_coefficients(level.order, curve_random, sets)
    truth = legval(x, coefficients.T[:, :, None], tensor=False)
    return DataSets(x, truth + np.sqrt(level.variance) * error_random.standard_normal(x.shape), coefficients)


class RidgeFits:
    """Fits a Legendre model of this degree to any data sets that have the inputs `x`, (sets, N)."""

    def __init__(self, x: Floats, degree: int) -> None:
        self._design = legvander(x, degree)
        self._eigenvalues, self._eigenvectors = np.linalg.eigh(self._design.swapaxes(1, 2) @ self._design)

    def expected_errors(self, data: DataSets, variance: float, lams: Floats = LAMS) -> Floats:
        """Return the (sets, λ) expected squared errors of the fits. Q must be at least the degree."""
        _, count, terms = self._design.shape
        projections = (data.y[:, None] @ self._design @ self._eigenvectors).swapaxes(1, 2)
        # The arrays of shape (sets, terms, λ) are changed in place, since allocating them is slow.
        shrunk = self._eigenvalues[:, :, None] + count * lams
        np.divide(projections, shrunk, out=shrunk)
        misfits = self._eigenvectors @ shrunk
        misfits -= data.coefficients[:, :terms, None]
        misfits **= 2
        # The mean square of each Legendre polynomial on [−1, 1].
        mean_squares = 1 / (2 * np.arange(data.coefficients.shape[1]) + 1)
        beyond_model = data.coefficients[:, terms:] ** 2 @ mean_squares[terms:]
        return np.asarray(mean_squares[:terms] @ misfits + beyond_model[:, None] + variance)
