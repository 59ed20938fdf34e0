"""The hinge loss at one value of λ: run the active-set method, and check its answer by the duality gap."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import ABSOLUTE_TOLERANCE, Problem, SolverResult, tolerance
from regviz.core.solvers.hessian import Hessian
from regviz.core.solvers.hinge.active_set import ActiveSetResult, PenaltyWeights
from regviz.core.solvers.hinge.interior_point import solve_by_interior_point
from regviz.core.solvers.hinge.screening import solve_with_screening
from regviz.core.solvers.hinge.smoothing import smoothed_hinge_weights
from regviz.core.solvers.linear_systems import is_well_conditioned

# The active-set method shifts the kinks by up to this much. If the proof fails, the next value is tried.
_PERTURBATIONS = (1e-8, 1e-11, 1e-13)
_WARM_STEPS_PER_COLUMN = 3
_COLD_STEPS_PER_COLUMN = 100
# Zero weights have an objective of 1. A start that does far worse than that belongs to another problem.
_MAX_START_OBJECTIVE = 3
# Within these limits, the interior-point method finds a start for L2 sooner than the smoothed hinge does.
_MAX_INTERIOR_POINTS = 2500
_MAX_INTERIOR_ENTRIES = 250_000
_MIN_INTERIOR_LAMBDA = 1e-12
# A loss below this means that the points are separated, and that only rounding is left of it.
_ROUNDING_LOSS = 1e-9
# A column with a smaller root mean square is not rescaled.
_NEGLIGIBLE_COLUMN = 1e-100
# A penalty's curvature below this fraction of the objective does not stop rounding from moving a weight.
_NEGLIGIBLE_RIDGE = 1e-23


class PathPoint(NamedTuple):
    """The result at one λ, with its mean loss E and its penalty Ω. `tangent` is dw/d(ln(1/λ)) there."""

    result: SolverResult
    loss: float
    omega: float
    tangent: Floats

    def objective(self, lam: float) -> float:
        """Return E + lam·Ω for these weights, at any λ."""
        return self.loss + lam * self.omega


class FixedLambdaSolver:
    """Solves one problem with the hinge loss at any given λ, which may be 0.

    Inside, each column is scaled to a mean square of about 1. The scales are powers of 2, and so exact.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        matrix = problem.matrix
        rms = np.sqrt(np.vecdot(matrix.T, matrix.T) / len(matrix))
        self._scales = np.ldexp(1.0, -np.frexp(np.where(rms > _NEGLIGIBLE_COLUMN, rms, 1))[1])
        self._rows = matrix * self._scales
        self._rows *= problem.targets[:, None]

    def solve(self, lam: float, start: Floats | None) -> PathPoint:
        """Minimise E + lam·Ω. If no start leads to a proved optimum, return the best attempt, `inexact`."""
        problem = self.problem
        scales = self._scales
        penalty = PenaltyWeights(
            lam * problem.l1_weights * scales, lam * problem.l2_weights * scales * scales
        )
        attempts = []
        for scaled_result in self._results(lam, start, penalty):
            point = self._certify(scaled_result, lam, penalty)
            if point.result.status == "optimal":
                return point
            if math.isfinite(point.loss + point.omega):
                attempts.append(point)
        zeros = np.zeros_like(scales)
        attempts.append(PathPoint(SolverResult(zeros, lam, "inexact"), loss=1.0, omega=0.0, tangent=zeros))
        return min(attempts, key=lambda point: point.objective(lam))

    def _results(
        self, lam: float, start: Floats | None, penalty: PenaltyWeights
    ) -> Iterator[ActiveSetResult]:
        """Yield results in the scaled units, from one start after another. The quickest comes first."""
        problem = self.problem
        if start is not None:
            objective = problem.mean_loss(problem.scores(start)) + lam * problem.omega(start)
            if objective < _MAX_START_OBJECTIVE:
                yield from self._run_active_set(start / self._scales, penalty, _WARM_STEPS_PER_COLUMN)
        is_small = len(self._rows) <= _MAX_INTERIOR_POINTS and self._rows.size <= _MAX_INTERIOR_ENTRIES
        if is_small and not problem.penalty.l1 and lam >= _MIN_INTERIOR_LAMBDA:
            with suppress(np.linalg.LinAlgError):
                result = solve_by_interior_point(self._rows, penalty.l2)
                if result.converged:
                    yield result
                yield from self._run_active_set(result.w, penalty, _WARM_STEPS_PER_COLUMN)
        smoothed = smoothed_hinge_weights(problem, lam) / self._scales
        yield from self._run_active_set(smoothed, penalty, _COLD_STEPS_PER_COLUMN)
        yield from self._run_active_set(np.zeros_like(self._scales), penalty, _COLD_STEPS_PER_COLUMN)

    def _run_active_set(
        self, w: Floats, penalty: PenaltyWeights, steps_per_column: int
    ) -> Iterator[ActiveSetResult]:
        """Yield the active-set method's result at each perturbation, for as long as it converges."""
        max_steps = steps_per_column * (len(w) + 20)
        for perturbation in _PERTURBATIONS:
            if not math.isfinite(w.dot(w)):
                return
            try:
                result = solve_with_screening(self._rows, penalty, w, perturbation, max_steps)
            except np.linalg.LinAlgError:
                return
            yield result
            if not result.converged:
                return
            w = result.w

    def _certify(self, scaled_result: ActiveSetResult, lam: float, penalty: PenaltyWeights) -> PathPoint:
        """Return the result in the problem's own units. It is `optimal` if its duality gap is small."""
        problem = self.problem
        duals = scaled_result.duals
        w = scaled_result.w * self._scales
        shortfalls = 1 - problem.targets * problem.scores(w)
        loss = float(np.maximum(shortfalls, 0).sum()) / len(duals)
        if 0 < loss < _ROUNDING_LOSS:
            # That rounding would outweigh a tiny λ·Ω. Enlarge the weights until every margin is at least 1.
            w *= 1 + shortfalls.max() + 4e-16 * np.abs(scaled_result.w).sum()
            shortfalls = 1 - problem.targets * problem.scores(w)
            loss = problem.mean_loss(problem.scores(w))
        omega = problem.omega(w)
        objective = loss + lam * omega
        loss_gap = loss - float(duals.dot(shortfalls))
        gap = loss_gap + _penalty_gap(duals.dot(self._rows), scaled_result.w, penalty)
        is_proved = objective < ABSOLUTE_TOLERANCE or (
            gap < tolerance(objective) and self._is_well_conditioned(lam, penalty, objective)
        )
        subgradients = -len(duals) * duals * problem.targets
        result = SolverResult(w, lam, "optimal" if is_proved else "inexact", subgradients)
        return PathPoint(result, loss, omega, scaled_result.tangent * self._scales)

    def _is_well_conditioned(self, lam: float, penalty: PenaltyWeights, objective: float) -> bool:
        """Return False if some direction changes the scores and the penalty too little to be resolved.

        Rounding could hide a decrease of the objective along such a direction.
        """
        # This is `Problem.equivalent_ridge` in the scaled units. A flat direction needs two weak columns.
        ridge = penalty.l2 + 100 * penalty.l1**2 / objective
        if np.count_nonzero(ridge < _NEGLIGIBLE_RIDGE * objective) <= 1:
            return True
        n_samples = len(self._rows)
        hessian = Hessian(self.problem.matrix, np.full(n_samples, objective / n_samples))
        return is_well_conditioned(hessian, self.problem.equivalent_ridge(lam, objective))


def _penalty_gap(descent: Floats, w: Floats, penalty: PenaltyWeights) -> float:
    """Return the part of the duality gap that comes from an imbalance of the loss's and penalty's gradients.

    `descent` is the negative subgradient of the loss. Each weight adds its residual times how far it may be
    from the optimum. An L2 part bounds that distance. Without one, the weight's own size stands in for it.
    """
    residuals = np.abs(descent - penalty.l2 * w - penalty.l1 * np.sign(w))
    # At 0, the subgradient of L1 can take up any gradient within ±l1.
    residuals = np.maximum(residuals - np.where(w == 0, penalty.l1, 0.0), 0)
    sizes = np.abs(w)
    distances = np.where(sizes > 0, sizes, sizes.max()) + 1
    return float(residuals.dot(np.fmin(residuals / (2 * penalty.l2), distances)))
