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
from regviz.core.problem import Problem, Solution, Status, tolerance
from regviz.core.solvers.curvature import Curvature
from regviz.core.solvers.quadratic import Goal, Quadratic, Target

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
# From this many numbers in the matrix, it pays to leave L1's zero weights out, up to this share in use.
_WORTH_NARROWING = 20_000
_NARROW_SHARE = 0.6
# A slope this near its price marks a weight that may enter. At a smaller λ than this, too many do.
_LIKELY = 0.98
_LEAST_NARROWED_LAMBDA = 1e-6
# From this many, a Hessian costs so much more than a solve that a step is worth aiming again, a few times,
# around the points beyond this margin that it would turn wrong first.
_WORTH_FENCING = 100_000
_FENCINGS = 10
_SAFE_MARGIN = 4.0
_POSTS = 100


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
    if problem.penalty.l1 and problem.matrix.size > _WORTH_NARROWING and until is None:
        found = _on_likely_columns(problem, goal, start, max_steps, rough)
        if found.status == "optimal" or (rough and found.w is not start.w):
            return found
        start = Target(found.w, found.lam)
    return _steps(problem, goal, start, max_steps, rough, until)[0]


def _on_likely_columns(problem: Problem, goal: Goal, start: Target, max_steps: int, rough: bool) -> Solution:
    """Solve with the weights in use, and add others until θ is a dual point of the whole problem too."""
    found, count = Solution(start.w, start.lam, "inexact"), len(problem.targets)
    on = np.logical_or(start.w, problem.l1_weights == 0)
    on[0] = True
    if start.lam != goal.lam and goal.budget == math.inf:
        on |= np.abs(problem.gradient(problem.scores(start.w))) >= _LIKELY * start.lam * problem.l1_weights
    while np.count_nonzero(on) <= _NARROW_SHARE * len(on) and found.lam >= _LEAST_NARROWED_LAMBDA:
        part, step = _steps(problem.with_columns(on), goal, Target(found.w[on], found.lam), max_steps, rough)
        found = Solution(np.zeros(len(on)), part.lam, "inexact")
        found.w[on] = part.w
        if step is None or not step.target.from_gram:
            break
        slopes, limits = np.abs(step.dual().dot(problem.matrix)), count * part.lam * problem.l1_weights
        if not np.count_nonzero((slopes > limits) > on):
            return Solution(found.w, part.lam, part.status)
        on |= slopes >= _LIKELY * limits
    return found


def _steps(
    problem: Problem, goal: Goal, start: Target, max_steps: int, rough: bool, until: Stop | None = None
) -> tuple[Solution, _Step | None]:
    """The solution, and the step that gave the verdict on it, if one did."""
    here, target = _Iterate.at(problem, goal, start.w), start
    stalls, last_decrement, fall = 0, math.inf, 0.0
    for _ in range(max_steps):
        if not _NEGLIGIBLE < here.value < math.inf or (until is not None and until(here.scores)):
            break
        try:
            step = _Step(here, target, stalls, fall)
        except np.linalg.LinAlgError:
            break
        if not math.isfinite(step.gain + step.target.lam):
            break
        target = step.target
        if step.is_short:
            if status := step.verdict(stalled=step.decrement > last_decrement / 4):
                return Solution(target.w, target.lam, status), step
            stalls += step.decrement > last_decrement / 2
            here, last_decrement = _Iterate.at(problem, goal, target.w, step.used), step.decrement
        else:
            before, here = here.value, step.searched()
            fall = max(before - here.value, fall / 2)
            stalls += not abs(here.value - before) > 1e-13 * before
        if stalls > _MAX_STALLS or (rough and target.lam == goal.lam and step.gain < 0.1 * here.value):
            break
    if here.value < tolerance(0):
        # Nothing is left to gain, so the budget is worth nothing either.
        return Solution(here.w, goal.lam, "optimal"), None
    return Solution(here.w, target.lam, "inexact"), None


class _Iterate(NamedTuple):
    """Weights with their scores, their Ω (`used`), their objective (`value`) and the loss's derivatives."""

    problem: Problem
    goal: Goal
    w: Floats
    scores: Floats
    used: float
    value: float
    first: Floats
    second: Floats

    @staticmethod
    def at(problem: Problem, goal: Goal, w: Floats, used: float | None = None) -> _Iterate:
        scores, used = problem.scores(w), problem.omega(w) if used is None else used
        loss, first, second = problem.loss.expansion(problem.targets, scores)
        return _Iterate(problem, goal, w, scores, used, loss + goal.lam * used, first, second)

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

    def __init__(self, here: _Iterate, guess: Target, stalls: int, recent_fall: float) -> None:
        problem, count = here.problem, len(here.scores)
        if here.first.dot(here.scores) > 0.25 * count * here.value:
            here = here.shrunk()
            guess = guess._replace(w=here.w)
        first, second = here.first, here.second
        weights = second / count
        reach: Floats | float = _REACH if problem.loss.has_tail else math.inf
        flatness = _NEARLY_FLAT * min(here.value, 1) if 2 <= stalls <= 4 else _FLAT
        if second[second.argmin()] < flatness:
            flat = second < flatness
            first = np.where(np.abs(first) < 2 * flatness, 0, first)
            weights[flat] = 0
            depth = np.abs(problem.loss.past_bend(problem.targets, here.scores))
            reach = np.where(flat, depth + math.log(100 * flatness), reach)
        self._here, self._first, self._weights = here, first, weights
        self._gradient = first.dot(problem.matrix) / count
        self._aim(Curvature(problem.matrix, weights), guess, careful=stalls > 0)
        may_fence = recent_fall > 0 and not stalls and problem.matrix.size > _WORTH_FENCING
        fenced = may_fence and problem.loss.has_tail and self._fenced(recent_fall)
        self.used = problem.omega(self.target.w)
        growth = self.used - here.used
        self.gain = -float(first.dot(self._change)) / count - here.goal.lam * growth
        squares = self._change * self._change
        bend = float(second.dot(squares)) / count
        self._predicted = here.value - self.gain + bend / 2
        self.decrement = max(bend, self.gain - (self.target.lam - here.goal.lam) * growth)
        self._gap = float(second.dot(squares * squares)) / count if problem.loss.has_tail else 0.0
        # Where rounding has ruined the solve, the model itself rises along the step.
        sound = not fenced and self.target.complete and self._predicted < here.value + tolerance(here.value)
        if isinstance(reach, float):
            self.is_short = sound and squares[squares.argmax()] <= reach * reach
        else:
            self.is_short = sound and not np.count_nonzero(np.abs(self._change) > reach)

    def _aim(self, curvature: Curvature, guess: Target, *, careful: bool) -> None:
        here = self._here
        self._model = Quadratic(here.problem, here.w, self._gradient, curvature, here.value, careful=careful)
        self.target = self._model.minimise(here.goal, guess)
        self._move = self.target.w - here.w
        self._change = here.problem.scores(self._move)

    def _fenced(self, recent_fall: float) -> bool:
        """Whether the step had to be aimed again, after which it proves nothing.

        The model does not see well-classified points, so the first that a step turns wrong cuts it short.
        They are lent the curvature at which losing their margins would cost a few steps' progress.
        """
        problem, plain = self._here.problem, self._model
        margins = problem.targets * problem.loss.past_bend(problem.targets, self._here.scores)
        rates = np.where(margins > _SAFE_MARGIN, -problem.targets / margins, 0)
        for _ in range(_FENCINGS):
            lost = rates * self._change
            (posts,) = (lost > 1).nonzero()
            if not len(posts):
                break
            posts = posts[lost[posts].argsort()[-_POSTS:]]
            cost = min(float(self._weights.dot(self._change**2)), 3 * recent_fall) / len(posts)
            fence = Curvature(problem.matrix[posts], cost * rates[posts] ** 2, self._model.curvature)
            self._aim(fence, self.target, careful=False)
        return self._model is not plain

    def dual(self) -> Floats:
        """θ, the loss's slope at each point as the model has it at the target."""
        return self._first + len(self._first) * self._weights * self._change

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

    def searched(self) -> _Iterate:
        """About the lowest point along the step."""
        problem, here = self._here.problem, self._here

        def along(length: float) -> float:
            penalty = here.goal.lam * problem.omega(here.w + length * self._move)
            return problem.mean_loss(here.scores + length * self._change) + penalty

        # The same sum at both ends, so that its rounding cannot pass for a fall.
        here = here._replace(value=along(0.0))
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
