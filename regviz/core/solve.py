"""Which method answers which question, and what the answer is where no optimum exists.

Column 0 of every problem here is the intercept's.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.continuation import minimise
from regviz.core.margins import SpanOf, certain_margins
from regviz.core.penalties import PENALTIES
from regviz.core.problem import MIN_LAMBDA, Problem, Solution
from regviz.core.quadratic import Goal
from regviz.core.unregularized import unregularized

# A budget that moves no score by more than this is spent as at C = 0, where the loss is linear.
_UNFELT = 1e-12
# Beyond this λ the Hessian may overflow, and weights are simply proportional to 1/λ.
_STIFFEST = 1e300


class Solver:
    """`lam_max` is the least λ at which every penalised weight is 0, or None if there is none."""

    def __init__(self, problem: Problem, span_of: SpanOf) -> None:
        self._problem, self._span_of = problem, span_of
        self.lam_max: float | None = None
        if problem.penalty.l1:
            self._free = 0 if problem.factors[0] else 1
            self._constant, first = problem.loss.flat_fit(problem.targets, free=bool(self._free))
            # Each penalised weight's slope for a unit of Ω, where all are 0.
            self._slopes = first.dot(problem.matrix)[self._free :] / problem.prices[self._free :]
            self.lam_max = max(map(abs, self._slopes.tolist()), default=0.0) / len(first)

    def given_lam(self, lam: float, start: Solution | None) -> Solution:
        if not lam:
            return self._without_penalty(start)
        if self.lam_max is not None and lam >= self.lam_max:
            return Solution(self._first_weights(0.0), lam, "optimal")
        if lam > _STIFFEST and self._problem.row_size < _STIFFEST**0.4:
            w, _, status, *_ = minimise(self._problem, Goal(_STIFFEST), None)
            return Solution(np.where(self._problem.factors, w * (_STIFFEST / lam), w), lam, status)
        return minimise(self._problem, Goal(lam), start)

    def given_budget(self, budget: float, start: Solution | None) -> Solution:
        problem = self._problem
        if not np.count_nonzero(problem.factors):
            return self._without_penalty(start)
        if self.lam_max is not None and (
            not budget or (budget * problem.row_size < _UNFELT and self.lam_max > MIN_LAMBDA)
        ):
            return Solution(self._first_weights(budget), self.lam_max, "optimal")
        found = minimise(problem, Goal(MIN_LAMBDA, budget), start)
        if found.lam > MIN_LAMBDA:
            return found._replace(w=problem.within(budget, found.w))
        if not self._separates(found.w):
            least = unregularized(problem, self._span_of, found, sparse=bool(problem.penalty.l1))
            if least.status == "optimal" and problem.omega(least.w) <= budget * (1 + 1e-10):
                return least
        return found._replace(status="inexact")

    def _first_weights(self, budget: float) -> Floats:
        """The start of the L1 path, where the steepest weight gets the whole budget."""
        w = np.zeros_like(self._problem.factors)
        w[0] = self._constant
        if budget:
            steepest = np.abs(self._slopes).argmax()
            column = steepest + self._free
            w[column] = -np.sign(self._slopes[steepest]) * budget / self._problem.prices[column]
        return w

    def _without_penalty(self, start: Solution | None) -> Solution:
        problem, stand_in = self._problem, None
        if start is not None and start.status == "unbounded":
            start = stand_in = self._stand_in(start)
            if self._separates(stand_in.w):
                return Solution(stand_in.w, 0.0, "unbounded")
        found = unregularized(problem, self._span_of, start, sparse=False)
        if found.status == "optimal":
            return found
        w = (stand_in or self._stand_in(start)).w
        if found.status == "unbounded" or self._separates(w):
            return Solution(w, 0.0, "unbounded")
        better = problem.mean_loss(problem.scores(found.w)) < problem.mean_loss(problem.scores(w))
        return found if better else Solution(w, 0.0, "inexact")

    def _stand_in(self, start: Solution | None) -> Solution:
        """What is drawn in place of an optimum that does not exist, or is beyond float64."""
        return minimise(replace(self._problem, penalty=PENALTIES["l2"]), Goal(MIN_LAMBDA), start)

    def _separates(self, w: Floats) -> bool:
        problem = self._problem
        return problem.loss.has_tail and bool(certain_margins(problem.matrix, problem.targets, w).min() > 0)
