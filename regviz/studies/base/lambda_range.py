"""The range of λ in which a scene's fit changes, and the values that studies try within it.

The range is worked out from the lifted points alone, with no fit, so it is cheap enough for a control.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.core.preparation import prepare_problem
from regviz.core.problem import Problem
from regviz.scene.scene import Scene

# Every study that names a best λ tries these values, so that they all name the same one.
PER_DECADE = 5
_LEAST_DECADES = 3
# A coarse pass of a study tries this many values.
_COARSE_COUNT = 11
# The best λ is usually in this upper share of the range, so this share of those values lies there.
_UPPER_SHARE = 0.6
_COARSE_UPPER_SHARE = 0.8
# The spread of the features is measured on about this many points.
_SAMPLE = 1000
# At the ends of the range, the penalty's pull is this many times stronger or weaker than that of the loss.
_DOMINANCE = 50.0
# Classifiers' losses flatten as the fit grows confident, so they feel a penalty this much weaker.
_FLATTENING = 100.0
# A classifier with one free direction for this many points is plainly overfitted.
_POINTS_PER_DIRECTION = 4
# A direction whose spread is below this share of the widest is rounding.
_ROUNDING = 1e-10


class LambdaRange(NamedTuple):
    """A range of λ. Both ends are on the grid 1, 1.6, 2.5, 4, 6.3, 10, …, and `low` is a power of ten."""

    low: float
    high: float

    def grid(self, subdivisions: int = 1) -> Floats:
        """Return the values to try, from `high` down to `low`.

        They have two digits, so the λ that a panel prints is exactly the one that it fitted.
        """
        steps = PER_DECADE * subdivisions
        top = subdivisions * round(PER_DECADE * math.log10(self.high))
        bottom = subdivisions * round(PER_DECADE * math.log10(self.low))
        return np.array([_grid_value(index, steps) for index in range(top, bottom - 1, -1)])

    @staticmethod
    def around(low: float, high: float) -> LambdaRange:
        """Return the range that holds both values, within the limits of λ and over three decades or more."""
        high = min(max(high, MIN_LAMBDA * 10**_LEAST_DECADES), MAX_LAMBDA)
        top = math.ceil(PER_DECADE * math.log10(high) - 1e-9)
        bottom = math.floor(math.log10(min(max(low, MIN_LAMBDA), high)) + 1e-9)
        bottom = min(bottom, top // PER_DECADE - _LEAST_DECADES)
        return LambdaRange(_grid_value(bottom, 1), _grid_value(top, PER_DECADE))


def coarse_grid(grid: Floats, count: int = _COARSE_COUNT) -> Floats:
    """Return at most `count` values of a falling grid, including both ends. The large ones lie closer."""
    shares = np.interp(np.linspace(0, 1, count), [0, _COARSE_UPPER_SHARE, 1], [0, _UPPER_SHARE, 1])
    return grid[np.unique(np.round(shares * (len(grid) - 1)).astype(np.intp))]


def _grid_value(index: int, per_decade: int) -> float:
    return float(f"{10 ** (index / per_decade):.2g}")


def lambda_range(scene: Scene, least: float | None = None) -> LambdaRange:
    """Return the range of λ in which the fit of this scene changes. The scene's own λ or C plays no part.

    It ends just past the λ that removes every weight, or under L2 where they have all but vanished. It
    begins where the fit stops changing or is plainly overfitted, or else at `least` if that is given.
    Raise InputError if the scene cannot be fitted.
    """
    with np.errstate(all="ignore"):
        problem = prepare_problem(scene.train.inputs, scene.train.targets, **scene.model_options()).problem
        low, high = _estimate_ends(problem, scene.input_count)
    if not 0 < high < math.inf:
        # No weight can help, so every λ gives the same fit.
        low = high = 1.0
    return LambdaRange.around(low if least is None else least, high)


def _estimate_ends(problem: Problem, input_count: int) -> tuple[float, float]:
    """Return estimates of the least and the greatest λ at which the penalty matters, before rounding."""
    penalty = problem.penalty
    count = len(problem.targets)
    is_penalised = problem.factors > 0
    columns = problem.matrix[:, is_penalised]
    factors = problem.factors[is_penalised]
    has_free_intercept = not is_penalised[0]
    constant, slopes = problem.loss.constant_fit(problem.targets, fit_intercept=has_free_intercept)
    if not penalty.convex:
        # No weight can save more than the whole loss of the constant fit.
        flat_loss = problem.mean_loss(np.full(count, constant))
        return 1e-5 * flat_loss, flat_loss

    sample = columns[:: 1 + count // _SAMPLE]
    if has_free_intercept:
        # Taking away a row first leaves a constant column exactly 0.
        sample = sample - sample[0]
        sample -= sample.mean(axis=0)
    directions = count if input_count == 1 else max(count // _POINTS_PER_DIRECTION, 2)
    weakness = 1 / _DOMINANCE if problem.loss.is_quadratic else 1 / _DOMINANCE / _FLATTENING
    low: float | np.float64 = math.inf
    high: float | np.float64 = math.inf
    if penalty.l2:
        # L2 shrinks a direction of spread s by the factor c·s²/(c·s² + 2λ), where c is the loss's curvature.
        narrowest, widest = _spreads(sample / np.sqrt(factors), directions)
        curvature = problem.loss.derivatives(np.ones(1), np.zeros(1))[1][0] or 1.0
        low = weakness * narrowest**2 * curvature / 2 / penalty.l2
        high = _DOMINANCE * widest**2 * curvature / 2 / penalty.l2
    if penalty.l1:
        # L1 moves the scores by about λ/s along such a direction, and removes every weight at λ_max.
        narrowest, _ = _spreads(sample / factors, directions)
        lam_max = (np.abs(slopes @ columns) / factors).max(initial=0) / count / penalty.l1
        low = min(low, weakness * narrowest * np.abs(slopes).mean() / 2 / penalty.l1)
        # The folds of a cross-validation may each have a somewhat larger λ_max.
        high = min(high, 1.5 * lam_max)
    return float(low), float(high)


def _spreads(columns: Floats, directions: int) -> tuple[np.float64, np.float64]:
    """Return about the least and the greatest singular value of columns/√N, among the first `directions`.

    Each column is scaled before the decomposition, so that columns in small units are not lost to rounding.
    """
    sizes = np.abs(columns).max(axis=0)
    columns = columns[:, sizes > 0]
    sizes = sizes[sizes > 0]
    if not len(sizes):
        return np.float64(0), np.float64(0)
    _, spreads, axes = np.linalg.svd(columns / sizes / math.sqrt(len(columns)), full_matrices=False)
    kept = min(np.count_nonzero(spreads > _ROUNDING * spreads[0]), directions)
    # The Frobenius norm is close enough to the greatest singular value, of the matrix and of its inverse.
    widest = np.linalg.norm(spreads[:, None] * axes * sizes)
    narrowest = 1 / np.linalg.norm(axes[:kept] / spreads[:kept, None] / sizes)
    return np.float64(narrowest), np.float64(widest)
