"""A smooth loss given λ or given C, and what the answer is where no optimum exists."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import MIN_LAMBDA, Problem, Solution
from regviz.core.solvers.continuation import minimise
from regviz.core.solvers.margins import SpanOf, certain_margins
from regviz.core.solvers.newton import descend
from regviz.core.solvers.quadratic import Goal, Target
from regviz.core.solvers.span import spans_of
from regviz.core.solvers.unregularized import unregularized

# A budget that moves no score by more than this is spent as at C = 0, where the loss is linear.
_UNFELT = 1e-12
# Beyond this λ the Hessian may overflow, and weights are simply proportional to 1/λ.
_STIFFEST = 1e300
# The values of λ that are tried in turn, until an L2 fit separates the points.
_SEPARATING_LAMBDAS = [MIN_LAMBDA / 100**step for step in range(1, 13)]


class SmoothSolver:
    def __init__(self, problem: Problem, interval_of: SpanOf) -> None:
        self._problem, self._span_of = problem, interval_of
        self.lam_max: float | None = None
        # The fit of the free columns alone, where there are more of them than an intercept.
        self._flat: Solution | None = None
        if not problem.least_factor and (problem.penalty.l1 or problem.loss.has_tail):
            self._flat = _free_fit(problem)
        if problem.penalty.l1:
            if self._flat is None:
                self._constant, first = problem.loss.flat_fit(problem.targets, free=not problem.factors[0])
            else:
                first = problem.loss.derivatives(problem.targets, problem.scores(self._flat.w))[0]
            # Each penalised weight's slope for a unit of Ω, where all are 0.
            self._slopes = first.dot(problem.matrix) / problem.l1_weights
            self._slopes[0 if self._flat is None and not problem.factors[0] else problem.factors == 0] = 0
            self.lam_max = max(map(abs, self._slopes.tolist())) / len(first)

    def given_lam(self, lam: float, start: Solution | None) -> Solution:
        if not lam:
            return self._without_penalty(start)
        if self._flat is not None and self._flat.status == "unbounded":
            return self._with_endless_weights(lam, start)
        if self.lam_max is not None and lam >= self.lam_max:
            return self._top_of_path(0.0, lam)
        if lam > _STIFFEST and self._problem.row_size < _STIFFEST**0.4:
            found = minimise(self._problem, Goal(_STIFFEST), None)
            w = np.where(self._problem.factors, found.w * (_STIFFEST / lam), found.w)
            return Solution(w, lam, found.status)
        return minimise(self._problem, Goal(lam), start)

    def given_budget(self, budget: float, start: Solution | None) -> Solution:
        problem = self._problem
        if not np.count_nonzero(problem.factors):
            return self._without_penalty(start)
        if self.lam_max is not None and (
            not budget or (budget * problem.row_size < _UNFELT and self.lam_max > MIN_LAMBDA)
        ):
            return self._top_of_path(budget, self.lam_max)
        found = minimise(problem, Goal(MIN_LAMBDA, budget), start)
        if self._flat is not None and self._flat.status == "unbounded":
            return self._with_endless_weights(found.lam, None, budget)
        if found.lam > MIN_LAMBDA:
            return found._replace(w=problem.within(budget, found.w))
        if not self._separates(found.w):
            least = unregularized(problem, self._span_of, found)
            if least.status == "optimal" and problem.omega(least.w) <= budget * (1 + 1e-10):
                return least
        return found._replace(status="inexact")

    def _top_of_path(self, budget: float, lam: float) -> Solution:
        """The start of the L1 path, where the steepest weight gets the whole budget."""
        if self._flat is None:
            w = np.zeros_like(self._problem.factors)
            w[0] = self._constant
        else:
            w = self._flat.w.copy()
        if budget:
            column = np.abs(self._slopes).argmax()
            w[column] = -np.sign(self._slopes[column]) * budget / self._problem.l1_weights[column]
        return Solution(w, lam, "optimal" if self._flat is None else self._flat.status)

    def _with_endless_weights(self, lam: float, start: Solution | None, budget: float = math.inf) -> Solution:
        """Free weights can grow for ever. To draw something, they get the least λ."""
        problem = self._problem
        if self._flat is not None and self._separates(self._flat.w):
            return Solution(self._flat.w, lam, "unbounded")
        factors = np.where(problem.factors, problem.factors, problem.plain().factors * MIN_LAMBDA / lam)
        w = minimise(replace(problem, factors=factors), Goal(lam), start).w
        return Solution(np.where(problem.factors, problem.within(budget, w), w), lam, "unbounded")

    def _without_penalty(self, start: Solution | None) -> Solution:
        problem, stand_in = self._problem.plain(), None
        if start is not None and start.status == "unbounded":
            start = stand_in = self._stand_in(start)
            if self._separates(stand_in.w):
                return Solution(stand_in.w, 0.0, "unbounded")
        found = unregularized(problem, self._span_of, start)
        if found.status == "optimal":
            return found
        stand_in = stand_in or self._stand_in(start)
        if found.status == "unbounded" and not found.w.any():
            # Some margins can grow for ever, but no weights separate all the points.
            return Solution(stand_in.w, 0.0, "unbounded")
        tried = []
        for w in chain(self._ever_weaker_fits(stand_in), [found.w]):
            if self._separates(w):
                return Solution(w, 0.0, "unbounded")
            tried.append(w)
        return Solution(min(tried, key=lambda w: problem.mean_loss(problem.scores(w))), 0.0, "inexact")

    def _stand_in(self, start: Solution | None) -> Solution:
        """Returns what is drawn in place of an optimum that does not exist, or is beyond float64."""
        return minimise(self._problem.plain(), Goal(MIN_LAMBDA), start)

    def _ever_weaker_fits(self, stand_in: Solution) -> Iterator[Floats]:
        """Yields the weights of the stand-in, and then those of L2 fits with less and less of a penalty.

        A narrow gap between the classes needs weights so large that even `MIN_LAMBDA` forbids them.
        """
        yield stand_in.w
        problem, found = self._problem.plain(), stand_in
        for lam in _SEPARATING_LAMBDAS if problem.loss.has_tail else ():
            found = descend(problem, Goal(lam), Target(found.w, lam))
            yield found.w
            if found.status != "optimal":
                return

    def _separates(self, w: Floats) -> bool:
        problem = self._problem
        return problem.loss.has_tail and bool(certain_margins(problem.matrix, problem.targets, w).min() > 0)


def _free_fit(problem: Problem) -> Solution:
    free = problem.factors == 0
    alone = problem.plain().with_columns(free)
    found = SmoothSolver(alone, spans_of(alone.matrix)).given_lam(0.0, None)
    w = np.zeros(len(free))
    w[free] = found.w
    return found._replace(w=w)
