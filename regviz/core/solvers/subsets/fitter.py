"""Exact fits of subsets of the columns, with a record of the best subset so far and of the work done.

A subset's objective is its least loss plus λ times its cost, and its cost is the sum of its columns' penalty
factors. Work is counted in small fits and not in seconds, so that a search that is cut short is repeatable.
"""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.losses import LOSSES
from regviz.core.problem import ABSOLUTE_TOLERANCE, Problem, SolverResult, tolerance
from regviz.core.solvers.column_space import column_space
from regviz.core.solvers.finite_optimum import MAX_START_NORM, minimise_or_separate
from regviz.core.solvers.hessian import qr_triangle
from regviz.core.solvers.hinge.fixed_lambda import FixedLambdaSolver

ColumnNumbers = tuple[int, ...]

# The weights of the least-squares approximation are kept in this range, so that it stays well-conditioned.
_MIN_CURVATURE = 1e-6
_MAX_CURVATURE = 1e6


class SubsetFit(NamedTuple):
    """The least loss with some columns, or its infimum, and scores that come near it."""

    loss: float
    scores: Floats
    is_proved: bool


class LeastSquaresModel(NamedTuple):
    """The reweighted least squares of a Newton step. The columns of `matrix` were divided by their `norms`.

    Regressing `residuals` gives the step, and regressing `response` gives the weights at which it ends.
    """

    matrix: Floats
    norms: Floats
    residuals: Floats
    response: Floats


class SubsetFitter:
    """Fits subsets for one search. `best` is the best subset within the budget that it has fitted."""

    def __init__(self, problem: Problem, lam: float, budget: float, max_work: float) -> None:
        self.problem = _compress_least_squares(problem) if problem.loss.is_quadratic else problem
        self.lam = lam
        self.costs: list[float] = problem.factors.tolist()
        # A sum of factors such as 0.1 + 0.2 must not miss its budget by rounding.
        self.max_cost = budget * (1 + 1e-12)
        self.max_work = max_work
        self.work_done = 0.0
        self.best: ColumnNumbers = ()
        self.best_objective = math.inf
        self._fits: dict[ColumnNumbers, SubsetFit] = {}
        # The squared loss of a perfect fit is about this, from rounding.
        self._loss_rounding = 1e-24 * float(np.mean(self.problem.targets**2))

    @property
    def work_left(self) -> float:
        return self.max_work - self.work_done

    @property
    def tie_tolerance(self) -> float:
        """How near the best objective another must be to count as equal."""
        return 0.1 * tolerance(self.best_objective) + ABSOLUTE_TOLERANCE + self._loss_rounding

    def cost(self, columns: ColumnNumbers) -> float:
        return sum(self.costs[column] for column in columns)

    def could_win(self, loss: float, columns: ColumnNumbers) -> bool:
        """Return whether these columns, with this loss, would replace the best subset."""
        cost = self.cost(columns)
        if cost > self.max_cost:
            return False
        excess = loss + self.lam * cost - self.best_objective
        if self.best_objective == math.inf or abs(excess) > self.tie_tolerance:
            return excess < 0
        return (len(columns), columns) < (len(self.best), self.best)

    def loss_limits(self, costs: Floats, wins_ties: Mask) -> Floats:
        """Return the highest loss at which subsets of these costs could replace the best one."""
        ties = np.where(wins_ties, self.tie_tolerance, -self.tie_tolerance)
        return np.where(costs <= self.max_cost, self.best_objective + ties - self.lam * costs, -math.inf)

    def fit(self, columns: ColumnNumbers, start: Floats | None = None, *, keep: bool = True) -> SubsetFit:
        """Return the fit of these columns, starting from the scores `start`. With `keep` it is cached."""
        if columns in self._fits:
            return self._fits[columns]
        fit = self._solve(columns, start)
        if keep:
            self._fits[columns] = fit
        if self.could_win(fit.loss, columns):
            self.best = columns
            self.best_objective = min(self.best_objective, fit.loss + self.lam * self.cost(columns))
        return fit

    def work_to_fit(self, columns: ColumnNumbers) -> float:
        """Estimate the time to fit these columns, where a small logistic fit takes 1."""
        problem = self.problem
        if problem.loss.has_exponential_tail:
            relative_time = 1.0
        elif problem.loss.is_quadratic:
            relative_time = 0.2
        else:
            relative_time = 1 + len(columns) / 6
        return relative_time * (1 + len(problem.targets) * (len(columns) + 5) ** 2 / 1e5)

    def quadratic_model(self, columns: ColumnNumbers, scores: Floats) -> tuple[Floats, Floats]:
        """Return the columns' weights after a Newton step from these scores, and the inverse Hessian."""
        matrix, norms, _, response = self.least_squares_model(columns, scores)
        self.work_done += 0.1 + matrix.size * len(columns) / 5e6
        covariance = np.linalg.inv(matrix.T @ matrix + 1e-12 * np.eye(len(columns)))
        return covariance @ (response @ matrix) / norms, covariance / norms / norms[:, None]

    def least_squares_model(self, columns: ColumnNumbers | slice, scores: Floats) -> LeastSquaresModel:
        """Return the model at these scores. The logistic loss stands in for the hinge."""
        problem = self.problem
        loss = problem.loss if problem.loss.smooth else LOSSES["logistic"]
        first, second = loss.derivatives(problem.targets, scores)
        row_scales = np.sqrt(np.minimum(second, _MAX_CURVATURE) + _MIN_CURVATURE)
        matrix = problem.matrix[:, columns] * row_scales[:, None]
        norms = np.linalg.norm(matrix, axis=0)
        norms[norms == 0] = 1
        residuals = -first / row_scales
        return LeastSquaresModel(matrix / norms, norms, residuals, row_scales * scores + residuals)

    def _solve(self, columns: ColumnNumbers, start: Floats | None) -> SubsetFit:
        """Minimise the loss on these columns, in an orthonormal basis of their column space."""
        problem = self.problem
        zeros = np.zeros(len(problem.targets))
        if not columns or (space := column_space(problem.matrix[:, columns])).rank == 0:
            return SubsetFit(problem.mean_loss(zeros), zeros, True)
        w = space.coordinates(zeros if start is None else start)
        work = self.work_to_fit(columns)
        if problem.loss.has_exponential_tail:
            guess = SolverResult(w, 0.0) if w.dot(w) < MAX_START_NORM**2 else None
            result = minimise_or_separate(space.basis, problem.targets, problem.loss, guess, ridge_first=True)
            # Newton's method takes more steps the larger the weights grow.
            work *= 1 + math.log10(1 + min(result.w.dot(result.w) / 100, 1e12))
        elif problem.loss.is_quadratic:
            result = SolverResult(space.coordinates(problem.targets), 0.0, "optimal")
        else:
            orthonormal = replace(problem.with_uniform_l2(), matrix=space.basis, factors=np.ones(space.rank))
            result = FixedLambdaSolver(orthonormal).solve(0.0, w).result
        self.work_done += work
        scores = space.basis @ result.w
        loss = 0.0 if result.status == "unbounded" else problem.mean_loss(scores)
        if result.status == "inexact" and space.error < math.inf:
            # Huge weights can gain from the rounding of the basis, which must not make this subset the best.
            loss += space.error * float(np.abs(result.w).sum())
        return SubsetFit(loss, scores, result.status != "inexact" and space.error < math.inf)


def _compress_least_squares(problem: Problem) -> Problem:
    """Return a problem of at most P + 1 rows that has the same squared loss at any weights."""
    rows = qr_triangle(np.column_stack([problem.matrix, problem.targets]))
    rows *= math.sqrt(len(rows) / len(problem.targets))
    return replace(problem, matrix=rows[:, :-1], targets=rows[:, -1])
