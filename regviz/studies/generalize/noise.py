"""How the best λ moves with noise: L2 fits of a Legendre model to many random Legendre targets.

As in Learning From Data, the intercept is penalised. One decomposition of a data set serves every λ, and
Legendre polynomials are orthogonal, so the expected error of a fit is a sum over its weights.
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
from regviz.studies.base.steps import StudyStep

LAMS = np.geomspace(1e-6, 1, 50)
DATA_SETS = 1000
VARIANCES = (0.0, 0.1, 0.5)
_BATCH = 50


class Target(NamedTuple):
    order: int
    variance: float


class DataSets(NamedTuple):
    """`x` and `y` are (sets, N), and `coefficients` holds each set's true curve."""

    x: Floats
    y: Floats
    coefficients: Floats


@dataclass(frozen=True, eq=False)
class Noise:
    """The mean expected error at each of `LAMS`, as σ² grows and as Q does. Both start without noise."""

    stochastic: dict[Target, Floats]
    deterministic: dict[Target, Floats]
    data_sets: int
    points: int


def draw_data_sets(target: Target, points: int, sets: int, seed: int) -> DataSets:
    """One seed gives every target the same x and the same errors, so that only the target differs."""
    places, errors, curves = np.random.default_rng(seed).spawn(3)
    x, coefficients = places.uniform(-1, 1, (sets, points)), legendre_coefficients(target.order, curves, sets)
    truth = legval(x, coefficients.T[:, :, None], tensor=False)
    return DataSets(x, truth + np.sqrt(target.variance) * errors.standard_normal(x.shape), coefficients)


def expected_errors(data: DataSets, degree: int, variance: float, lams: Floats = LAMS) -> Floats:
    """(sets, λ). The targets' order is at least `degree`."""
    design, count = legvander(data.x, degree), data.x.shape[1]
    sizes, turn = np.linalg.eigh(design.swapaxes(1, 2) @ design / count)
    pulls = (data.y[:, None] @ design @ turn).swapaxes(1, 2) / count
    weights = turn @ (pulls / (sizes[:, :, None] + lams))
    powers = 1 / (2 * np.arange(data.coefficients.shape[1]) + 1)
    within, beyond = slice(degree + 1), slice(degree + 1, None)
    missed = powers[within] @ (weights - data.coefficients[:, within, None]) ** 2
    return np.asarray(missed + (data.coefficients[:, beyond] ** 2 @ powers[beyond])[:, None] + variance)


def study_noise(degree: int, points: int, sets: int = DATA_SETS) -> Iterator[StudyStep[Noise]]:
    stochastic = [Target(degree, variance) for variance in VARIANCES]
    deterministic = [Target(order, 0.0) for order in (degree, 2 * degree, MAX_ORDER)]
    firsts = range(0, sets, _BATCH)

    def batch(first: int) -> dict[Target, Floats]:
        size = min(_BATCH, sets - first)
        return {
            target: expected_errors(draw_data_sets(target, points, size, first), degree, target.variance)
            for target in {*stochastic, *deterministic}
        }

    def summary(done: list[dict[Target, Floats]]) -> Noise:
        def means(targets: list[Target]) -> dict[Target, Floats]:
            return {target: np.vstack([each[target] for each in done]).mean(axis=0) for target in targets}

        return Noise(means(stochastic), means(deterministic), min(sets, _BATCH * len(done)), points)

    return summarize_in_steps(map(batch, firsts), len(firsts), summary)
