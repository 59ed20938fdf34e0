"""Proximal Newton's method, which stops on a duality gap.

At the minimum z of the quadratic model, θ = loss′ + loss″·δ, where δ is each score's change, meets the
optimality conditions in w exactly. So θ is a dual point, provided that no |δ| is large, and the duality gap
at z is below mean(loss″·δ⁴). That proves z optimal with no further Hessian. What is left to check is that
rounding did not spoil z.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.curvature import Curvature
from regviz.core.problem import Problem, Solution, Status, tolerance
from regviz.core.quadratic import Goal, Quadratic, Target

Stop = Callable[[Floats], bool]

MAX_STEPS = 500
_MAX_STALLS = 8
# While no score moves further than this, θ is in the dual's domain and the full step lowers the objective.
_REACH = 0.5
# A point with less curvature is left out of the Hessian, and may move wherever the loss stays as flat.
_FLAT = 1e-30
# The same, over the objective, once progress stops: a margin may be free to grow for no gain that counts.
_NEARLY_FLAT = 1e-12
# The gap aimed for, over the objective. It is far below the tolerance, since weights err by its square root.
_GAP = 1e-14
# The objective is never negative, so it is a gap itself.
_NEGLIGIBLE = 1e-25
# From this many numbers in the matrix, it pays to leave L1's zero weights out of the Hessian.
_WORTH_NARROWING = 40_000


def descend(
    problem: Problem,
    goal: Goal,
    start: Target,
    *,
    max_steps: int = MAX_STEPS,
    rough: bool = False,
    until: Stop | None = None,
) -> Solution:
    """Solve from `start`, which must be within the budget.

    It gives up, `inexact`, once `until(scores)` holds; and if `rough`, once it is close with budget to spare.
    """
    here, target = _Iterate.at(problem, goal, start.w), start
    stalls, last_decrement = 0, math.inf
    for _ in range(max_steps):
        if not _NEGLIGIBLE < here.value < math.inf or (until is not None and until(here.scores)):
            break
        try:
            step = _Step(here, target, stalls)
        except np.linalg.LinAlgError:
            break
        if not math.isfinite(step.gain + step.target.lam):
            break
        target = step.target
        if step.is_short:
            if status := step.verdict(stalled=step.decrement > last_decrement / 4):
                return Solution(target.w, target.lam, status)
            stalls += step.decrement > last_decrement / 2
            here, last_decrement = step.taken(), step.decrement
        else:
            before, here = here.value, step.searched()
            stalls += not abs(here.value - before) > 1e-13 * before
        if stalls > _MAX_STALLS or (rough and target.lam == goal.lam and step.gain < 0.1 * here.value):
            break
    if here.value < tolerance(0):
        # Nothing is left to gain, so the budget is worth nothing either.
        return Solution(here.w, goal.lam, "optimal")
    return Solution(here.w, target.lam, "inexact")


class _Iterate(NamedTuple):
    """Weights with their scores, their Ω (`used`) and their objective (`value`)."""

    problem: Problem
    goal: Goal
    w: Floats
    scores: Floats
    used: float
    value: float

    @staticmethod
    def at(problem: Problem, goal: Goal, w: Floats) -> _Iterate:
        scores, used = problem.scores(w), problem.omega(w)
        return _Iterate(problem, goal, w, scores, used, problem.mean_loss(scores) + goal.lam * used)

    def shrunk(self) -> _Iterate:
        """Halved while that helps. Newton's method is slow to mend a confident mistake; this is not."""
        best = self
        for _ in range(40):
            half = _Iterate.at(self.problem, self.goal, best.w / 2)
            if not half.value < best.value:
                return best
            best = half
        return _Iterate.at(self.problem, self.goal, np.zeros_like(self.w))


class _Step:
    """From an iterate to the minimum of its model. `gain` is the objective's fall along its tangent."""

    def __init__(self, here: _Iterate, guess: Target, stalls: int) -> None:
        problem, count = here.problem, len(here.scores)
        first, second = problem.loss.derivatives(problem.targets, here.scores)
        if first.dot(here.scores) > 0.25 * count * here.value:
            here = here.shrunk()
            first, second = problem.loss.derivatives(problem.targets, here.scores)
            guess = guess._replace(w=here.w)
        rows, weights = problem.matrix, second
        reach: Floats | float = _REACH if problem.loss.has_tail else math.inf
        flatness = _NEARLY_FLAT * min(here.value, 1) if 2 <= stalls <= 4 else _FLAT
        if second[second.argmin()] < flatness:
            flat = second < flatness
            first[np.abs(first) < 2 * flatness] = 0
            rows, weights = rows.T.compress(~flat, axis=1).T, second[~flat]
            depth = np.abs(problem.loss.past_bend(problem.targets, here.scores))
            reach = np.where(flat, depth + math.log(100 * flatness), reach)
        gradient, weights = first.dot(problem.matrix) / count, weights / count
        self._here = here
        may_narrow = (
            problem.penalty.l1 and rows.size > _WORTH_NARROWING and rows is problem.matrix and not stalls
        )
        if not (may_narrow and self._narrowed(guess, gradient, weights)):
            curvature = Curvature(rows, weights)
            self._model = Quadratic(problem, here.w, gradient, curvature, here.value, careful=stalls > 0)
            self.target = self._model.minimise(here.goal, guess)
            self._change = problem.scores(self.target.w - here.w)
        self._move = self.target.w - here.w
        self._used = problem.omega(self.target.w)
        growth = self._used - here.used
        self.gain = -float(first.dot(self._change)) / count - here.goal.lam * growth
        squares = self._change * self._change
        bend = float(second.dot(squares)) / count
        self._predicted = here.value - self.gain + bend / 2
        self.decrement = max(bend, self.gain - (self.target.lam - here.goal.lam) * growth)
        self._gap = float(second.dot(squares * squares)) / count if problem.loss.has_tail else 0.0
        # Where rounding has ruined the solve, the model itself rises along the step.
        sound = self.target.complete and self._predicted < here.value + tolerance(here.value)
        self.is_short = sound and not np.count_nonzero(np.abs(self._change) > reach)

    def _narrowed(self, guess: Target, gradient: Floats, weights: Floats) -> bool:
        """Find the target with the Hessian of the likely columns alone. False if it needs others."""
        here, problem = self._here, self._here.problem
        on = (here.w != 0) | (guess.w != 0) | (np.abs(gradient) >= 0.98 * guess.lam * problem.prices)
        on[0] = True
        if np.count_nonzero(on) > 0.6 * len(on) or guess.lam < 1e-6:
            return False
        part, w = problem.with_columns(on), here.w[on]
        self._model = Quadratic(
            part, w, gradient[on], Curvature(part.matrix, weights), here.value, careful=False
        )
        target = self._model.minimise(here.goal, guess._replace(w=guess.w[on]))
        self._change = part.scores(target.w - w)
        self.target = target._replace(w=np.zeros(len(on)))
        self.target.w[on] = target.w
        slopes = gradient + (weights * self._change).dot(problem.matrix)
        return target.from_gram and bool((on | (np.abs(slopes) <= target.lam * problem.prices)).all())

    def verdict(self, *, stalled: bool) -> Status | None:
        """The status of a short step's target, or None if another step is needed."""
        problem, lam = self._here.problem, self.target.lam
        l1, l2 = (
            lam * problem.least_factor * problem.penalty.l1,
            lam * problem.least_factor * problem.penalty.l2,
        )
        value = self._predicted
        allowed = tolerance(value)
        if not value > 1e-6 * self._here.value or self._gap > (allowed if stalled else _GAP * value):
            return None
        if self.target.from_gram:
            # The linear solve is off by about this in the gradient, and the penalty bounds what that hides.
            residual = self._model.gram_error * math.sqrt(self._move.dot(self._move))
            hidden = residual * min(residual / (4 * l2) if l2 else math.inf, value / l1 if l1 else math.inf)
            return "optimal" if hidden < 0.01 * allowed else None
        # Here the solve may have few correct digits, so the step itself must be negligible.
        if self.decrement > (0.3 * allowed if stalled else 1e-10 * value):
            return None
        return "optimal" if self._model.curvature.resolves(problem.confinement(lam, value)) else "inexact"

    def taken(self) -> _Iterate:
        """The target of a short step. If little has changed, the model's objective is good enough there."""
        problem, goal, w = self._here.problem, self._here.goal, self.target.w
        if abs(self.gain) < 1e-3 * self._predicted:
            return _Iterate(problem, goal, w, problem.scores(w), self._used, self._predicted)
        return _Iterate.at(problem, goal, w)

    def searched(self) -> _Iterate:
        """About the lowest point along the step."""
        problem = self._here.problem
        here = _Iterate.at(problem, self._here.goal, self._here.w)

        def along(length: float) -> float:
            penalty = here.goal.lam * problem.omega(here.w + length * self._move)
            return problem.mean_loss(here.scores + length * self._change) + penalty

        length, value = 1.0, along(1.0)
        if value <= here.value * (1 + 1e-14) - 0.2 * self.gain:
            # A parabola falls by half the gain. More means a tail, where Newton's steps are too short.
            if here.goal.budget == math.inf and here.value - value > 0.55 * self.gain:
                while length < 1000 and (further := along(2 * length)) < value:
                    length, value = 2 * length, further
        else:
            while (nearer := along(length / 2)) < value or not value < here.value:
                length, value = length / 2, nearer
                if length < 1e-30:
                    return here
            # The best length is usually just short of where a well-classified point turns wrong. Go near
            # enough for the next model to see that point.
            width, furthest = length / 2, np.abs(self._change).max()
            while width * furthest > 1 and width > 1e-9 * length:
                if (further := along(length + width)) < value:
                    length, value = length + width, further
                width /= 2
        return _Iterate.at(problem, here.goal, self.target.w if length == 1 else here.w + length * self._move)
