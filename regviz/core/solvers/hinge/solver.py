"""The hinge given λ or given C, and its λ_max.

The least E is convex in C, and under L1 it is a polygon. Solving at the slope of the chord between two of its
corners either finds a corner below the chord, or proves the chord an edge, with that slope as its multiplier.
"""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.penalties import PENALTIES
from regviz.core.problem import MIN_LAMBDA, Problem, Solution, tolerance
from regviz.core.solvers.hinge.proof import HingePath, Stop
from regviz.core.solvers.hinge.softened import softened_optimum
from regviz.core.solvers.margins import SpanOf
from regviz.core.solvers.unregularized import weights_for

_MAX_TRIALS = 120
_MAX_FAILURES = 3
_FIRST_LAMBDA = 1e-2
# Shares of an upper bound on λ_max, at which to look for a weight in use.
_RUNGS = (0.5, 0.1, 1e-3)


class HingeSolver:
    def __init__(self, problem: Problem, interval_of: SpanOf, start: Solution | None) -> None:
        self._problem, self._span_of, self._path = problem, interval_of, HingePath(problem)
        self.lam_max: float | None = None
        self._entry: Floats | None = None
        if problem.penalty.l1:
            self._flat = self._top_of_path(None if start is None else start.entry)
            self.lam_max = self._flat.solution.lam

    def given_lam(self, lam: float, start: Solution | None) -> Solution:
        w = None if start is None else start.w
        if lam:
            return self._at(lam, w).solution._replace(entry=self._entry)
        # Of many optima, the one of least Σw² stays put during a drag.
        plain = self._problem.plain()
        w = softened_optimum(plain, MIN_LAMBDA) if w is None else w
        return self._without_penalty(HingePath(plain), w)._replace(entry=self._entry)

    def given_budget(self, budget: float, start: Solution | None) -> Solution:
        if not self._problem.factors.any():
            return self.given_lam(0.0, start)
        found = self._spending(budget, start) if budget else self._flat.solution
        return found._replace(entry=self._entry)

    def _at(self, lam: float, start: Floats | None) -> Stop:
        if self.lam_max is not None and lam >= self.lam_max:
            return self._flat._replace(solution=self._flat.solution._replace(lam=lam))
        return self._path.at(lam, start)

    def _top_of_path(self, entry: Floats | None) -> Stop:
        """Every penalised weight at 0, with λ_max: the steepest chord from there (Dinkelbach's method)."""
        problem, priced = self._problem, self._problem.factors > 0
        w = np.zeros(len(priced))
        if problem.least_factor:
            w[0], slopes = problem.loss.flat_fit(problem.targets, free=not priced[0])
            flat, is_unique = Solution(w, 0.0, "optimal", slopes), not w[0]
        else:
            flat, is_unique = HingePath(problem.with_columns(~priced)).at(0.0, None).solution, False
            w[~priced] = flat.w
            slopes = np.zeros(len(problem.targets)) if flat.slopes is None else flat.slopes
        descent = np.abs(slopes.dot(problem.matrix))[priced] / problem.factors[priced]
        lam, loss = float(descent.max(initial=0)) / len(slopes), problem.mean_loss(problem.scores(w))
        if not is_unique and lam > MIN_LAMBDA:
            flat = self._steepest_chord(loss, lam, entry)
            lam = flat.lam
        return Stop(flat._replace(w=w, lam=lam / problem.penalty.l1), loss, 0.0, np.zeros_like(w))

    def _steepest_chord(self, flat_loss: float, bound: float, w: Floats | None) -> Solution:
        problem = self._problem
        path = HingePath(replace(problem, penalty=PENALTIES["l1"])) if problem.penalty.l2 else self._path

        def slope(w: Floats) -> float:
            fall, used = flat_loss - problem.mean_loss(problem.scores(w)), path.problem.omega(w)
            return fall / used if used and fall > 1e-13 else 0.0

        w = w if w is not None and len(w) == len(problem.factors) else None
        lam = 0.0 if w is None else slope(w)
        if not lam:
            shares = _RUNGS if w is None or path.problem.omega(w) else ()
            for rung in (*(share * bound for share in shares), min(bound, 1) * MIN_LAMBDA):
                found = path.at(rung, None).solution
                if lam := slope(w := found.w):
                    break
        for _ in range(_MAX_TRIALS if lam else 0):
            found = path.at(lam, w).solution
            if not (steeper := slope(found.w)) > lam * (1 + 1e-11):
                break
            lam, w = steeper, found.w
        self._entry = w
        return found._replace(lam=lam)

    def _spending(self, budget: float, start: Solution | None) -> Solution:
        """Close in on the multiplier from a stop `over` the budget and one `under` it."""
        problem, top = self._problem, math.inf if self.lam_max is None else self.lam_max
        lam, w, stride = (_FIRST_LAMBDA, None, 4.0) if start is None else (start.lam, start.w, 1.02)
        over = under = None
        is_chord, failures = False, 0
        for _ in range(_MAX_TRIALS):
            lam = max(min(lam, top), MIN_LAMBDA)
            stop = self._at(lam, w)
            w = stop.solution.w if stop.used else w
            if stop.used <= budget and lam == MIN_LAMBDA:
                return self._unused(stop, budget)
            if abs(stop.used - budget) <= 1e-11 * budget:
                return stop.solution._replace(w=problem.within(budget, stop.solution.w))
            if is_chord and over and under and _value(stop, lam) >= _value(over, lam) * (1 - 1e-14):
                break
            over, under = (stop, under) if stop.used > budget else (over, stop)
            failures += stop.solution.status != "optimal"
            if failures > _MAX_FAILURES:
                break
            lam, is_chord = _along_face(problem, stop, budget), False
            if over and under:
                if is_chord := not over.solution.lam < lam < under.solution.lam:
                    lam = (under.loss - over.loss) / (over.used - under.used)
                    lam = min(max(lam, over.solution.lam), under.solution.lam)
            elif not abs(math.log(lam / stop.solution.lam)) < 4 * math.log(stride):
                lam = stop.solution.lam * (stride if over else 1 / stride)
            stride = min(stride**3, 1e6 if over else 30.0)
        return self._between(over, under, stop, budget)

    def _between(self, over: Stop | None, under: Stop | None, last: Stop, budget: float) -> Solution:
        """The point of the chord that spends the budget. `last` bounds the least loss from below."""
        problem, lam, w = self._problem, last.solution.lam, last.solution.w
        if over and under:
            share = (budget - under.used) / (over.used - under.used)
            w = under.solution.w + share * (over.solution.w - under.solution.w)
        if (used := problem.omega(w)) > budget:
            w = np.where(problem.factors, problem.within(budget, w), w)
        gap = problem.mean_loss(problem.scores(w)) + lam * budget - _value(last, lam)
        proved = gap < tolerance(_value(last, lam)) and used > budget * (1 - 1e-9)
        return last.solution._replace(w=w, status=last.solution.status if proved else "inexact")

    def _unused(self, stop: Stop, budget: float) -> Solution:
        least = self._without_penalty(self._path, stop.solution.w)
        if least.status == "optimal" and self._problem.omega(least.w) <= budget * (1 + 1e-10):
            return least
        return stop.solution._replace(status="inexact")

    def _without_penalty(self, path: HingePath, start: Floats) -> Solution:
        """The optimum of least Ω. The least loss is found in an orthonormal basis.

        With a piecewise linear loss, every λ that is small enough then gives exactly that optimum.
        """
        problem, span = path.problem, self._span_of(slice(None))
        orthonormal = Problem(span.basis, problem.targets, problem.loss, PENALTIES["l2"], np.ones(span.rank))
        best = HingePath(orthonormal).at(0.0, span.coordinates(problem.scores(start)))
        allowed = best.loss + tolerance(best.loss)
        # Any larger multiple of a separator is one too, and clears the margin whatever the rounding.
        scores = span.basis @ best.solution.w * (1.001 if best.loss < tolerance(0) else 1)
        other = weights_for(problem, span, scores)
        lam = min(MIN_LAMBDA, 1e-9 * max(best.loss, 1e-3) / (problem.omega(other) + 1))
        least = path.at(lam if lam > 0 else MIN_LAMBDA, start)
        w, loss = least.solution.w, least.loss
        if loss > allowed and (reached := problem.mean_loss(problem.scores(other))) < loss:
            w, loss = other, reached
        proved = best.solution.status == "optimal" and loss < allowed and span.blur < math.inf
        return Solution(
            w, 0.0, "optimal" if proved or loss < tolerance(0) else "inexact", best.solution.slopes
        )


def _value(stop: Stop, lam: float) -> float:
    return stop.loss + lam * stop.used


def _along_face(problem: Problem, stop: Stop, budget: float) -> float:
    """The λ that spends the budget if no kink is crossed, since w is then linear in 1/λ. Else infinity."""
    w, drift = stop.solution.w, stop.drift
    rate = float(drift.dot(problem.omega_gradient(w)))
    room, bend = budget - stop.used, float(problem.l2_weights.dot(drift * drift))
    if not (problem.penalty.l2 and rate > 1e-12 * stop.used and rate * rate + 2 * bend * room > 0):
        return math.inf
    growth = 1 + 2 * room / (rate + math.sqrt(rate * rate + 2 * bend * room))
    return stop.solution.lam / growth if 0 < growth < math.inf else math.inf
