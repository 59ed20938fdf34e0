"""Which solver answers which problem."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Protocol

import numpy as np

from regviz.core.problem import Problem, Solution
from regviz.core.solvers.hinge.solver import HingeSolver
from regviz.core.solvers.margins import SpanOf
from regviz.core.solvers.smooth import SmoothSolver
from regviz.core.solvers.span import column_span, spans_of
from regviz.core.solvers.subsets import best_subset


class Solver(Protocol):
    """`lam_max` is the least λ at which every penalised weight is 0, or None if there is none."""

    lam_max: float | None

    def given_lam(self, lam: float, start: Solution | None) -> Solution: ...

    def given_budget(self, budget: float, start: Solution | None) -> Solution: ...


def solver_for(problem: Problem, interval_of: SpanOf, start: Solution | None = None) -> Solver:
    if not problem.penalty.convex:
        return _SubsetSolver(problem, interval_of)
    if not problem.least_factor:
        problem = _without_spare_freedom(problem)
    return (
        SmoothSolver(problem, interval_of)
        if problem.loss.smooth
        else HingeSolver(problem, interval_of, start)
    )


def _without_spare_freedom(problem: Problem) -> Problem:
    """A free column that earlier free ones span gets a penalty, which holds it at 0 and costs nothing."""
    factors = problem.factors.copy()
    free = np.flatnonzero(factors == 0).tolist()
    if column_span(problem.matrix[:, free]).rank < len(free):
        kept: list[int] = []
        for column in free:
            if len(kept) < len(problem.targets) and column_span(
                problem.matrix[:, [*kept, column]]
            ).rank > len(kept):
                kept.append(column)
            else:
                factors[column] = 1
    return replace(problem, factors=factors)


class _SubsetSolver:
    """L0. It takes no start, so that a search cut short gives the same answer every time."""

    def __init__(self, problem: Problem, interval_of: SpanOf) -> None:
        self._problem, self._span_of = problem, interval_of
        self.lam_max: float | None = None

    def given_lam(self, lam: float, start: Solution | None) -> Solution:
        return self._best(lam, math.inf)

    def given_budget(self, budget: float, start: Solution | None) -> Solution:
        return self._best(0.0, budget)

    def _best(self, lam: float, budget: float) -> Solution:
        choice = best_subset(self._problem, lam, budget)
        w, columns = np.zeros_like(self._problem.factors), np.array(choice.columns, dtype=np.intp)
        found = Solution(w, lam, "optimal")
        if len(columns):
            chosen = self._problem.plain().with_columns(columns)
            interval_of = self._span_of if len(columns) == len(w) else spans_of(chosen.matrix)
            found = solver_for(chosen, interval_of).given_lam(0.0, None)
            w[columns] = found.w
        return Solution(w, lam, found.status if choice.proved else "inexact", found.slopes)
