"""Choosing the solver for a problem: one for the smooth losses, one for the hinge loss, and one for L0."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Protocol

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import Problem, SolverResult
from regviz.core.solvers.column_space import ColumnSpaceOfRows, column_space, column_spaces_of
from regviz.core.solvers.hinge.solver import HingeSolver
from regviz.core.solvers.smooth import SmoothSolver
from regviz.core.solvers.subsets.search import Subset, best_subset


class Solver(Protocol):
    """Solves one `Problem` at any strength of the penalty. A `start` changes only the time that it takes.

    `lam_max` is the least λ at which every penalised weight is 0, or None if there is no such λ.
    """

    lam_max: float | None

    def given_lam(self, lam: float, start: SolverResult | None) -> SolverResult:
        """Minimise E + lam·Ω."""

    def given_budget(self, budget: float, start: SolverResult | None) -> SolverResult:
        """Minimise E subject to Ω ≤ budget. The result's `lam` is the Lagrange multiplier."""


def solver_for(
    problem: Problem, space_of_rows: ColumnSpaceOfRows | None = None, start: SolverResult | None = None
) -> Solver:
    """Return the solver that suits the problem's loss and penalty.

    `space_of_rows` is needed only at λ = 0. Give it if there is a more accurate way to find the column space
    than from the matrix, as there is for polynomials. `start` shortens the hinge's search for `lam_max`.
    """
    space_of_rows = space_of_rows or column_spaces_of(problem.matrix)
    if not problem.penalty.convex:
        return _L0Solver(problem, space_of_rows)
    if problem.min_factor == 0:
        problem = _penalise_dependent_columns(problem)
    if problem.loss.smooth:
        return SmoothSolver(problem, space_of_rows)
    return HingeSolver(problem, space_of_rows, start)


def _penalise_dependent_columns(problem: Problem) -> Problem:
    """Return the same problem with its unpenalised columns linearly independent, as the solvers need.

    An unpenalised column that earlier ones span gets a penalty. Its weight then stays at 0, at no cost.
    """
    factors = problem.factors.copy()
    unpenalised = np.flatnonzero(factors == 0).tolist()
    if column_space(problem.matrix[:, unpenalised]).rank < len(unpenalised):
        independent: list[int] = []
        for column in unpenalised:
            has_room = len(independent) < len(problem.targets)
            if has_room and column_space(problem.matrix[:, [*independent, column]]).rank > len(independent):
                independent.append(column)
            else:
                factors[column] = 1
    return replace(problem, factors=factors)


class _L0Solver:
    """Finds the best subset of the columns, and then fits that subset with no penalty.

    It ignores `start`, so that a search that is cut short gives the same answer every time.
    """

    def __init__(self, problem: Problem, space_of_rows: ColumnSpaceOfRows) -> None:
        self._problem = problem
        self._space_of_rows = space_of_rows
        self.lam_max: float | None = None

    def given_lam(self, lam: float, start: SolverResult | None) -> SolverResult:
        return self._solve(lam, math.inf)

    def given_budget(self, budget: float, start: SolverResult | None) -> SolverResult:
        return self._solve(0.0, budget)

    def _solve(self, lam: float, budget: float) -> SolverResult:
        subset = best_subset(self._problem, lam, budget)
        return refit_subset(self._problem, self._space_of_rows, subset, lam)


def refit_subset(
    problem: Problem,
    space_of_rows: ColumnSpaceOfRows,
    subset: Subset,
    lam: float,
    start: Floats | None = None,
) -> SolverResult:
    """Fit the subset's columns with no penalty. The result is `inexact` unless the subset is proved best.

    The weights `start` are used as a warm start if they belong to the same subset.
    """
    columns = np.array(subset.columns, dtype=np.intp)
    w = np.zeros_like(problem.factors)
    refit = SolverResult(w, lam, "optimal")
    if len(columns):
        reduced = problem.with_uniform_l2().with_columns(columns)
        guess = None
        if start is not None and np.array_equal(np.flatnonzero(start), columns):
            guess = SolverResult(start[columns], 0.0)
        refit = solver_for(reduced, space_of_rows if len(columns) == len(w) else None).given_lam(0.0, guess)
        w[columns] = refit.w
    return SolverResult(w, lam, refit.status if subset.is_proved else "inexact", refit.subgradients)
