"""One step of the proximal Newton method for E(w) + λ·Ω(w), with its line search and its optimality test.

Let z minimise the quadratic model of the mean loss E plus λ·Ω, and let δ be the change in each point's score
from w to z. Then θ = loss′ + loss″·δ meets the optimality conditions in the weights exactly. So θ is a dual
point, provided that no |δ| is large, and the duality gap at z is below mean(loss″·δ⁴). That proves z optimal
without another Hessian. What remains to be checked is that rounding did not spoil z.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import Problem, Regularization, Status, tolerance
from regviz.core.solvers.hessian import Hessian
from regviz.core.solvers.linear_systems import is_well_conditioned
from regviz.core.solvers.subproblem import Subproblem, SubproblemSolution

# While no score moves further than this, θ is in the dual's domain and the whole step lowers the objective.
_TRUSTED_SCORE_CHANGE = 0.5
# If the objective falls faster than this fraction of itself as all weights shrink, they are far too large.
_OVERCONFIDENCE = 0.25
_MAX_HALVINGS = 40
# A point with less curvature is left out of the Hessian. Its score may move wherever the loss stays as flat.
_FLAT_CURVATURE = 1e-30
# The same, relative to the objective, after these numbers of stalled steps. A margin may be free to grow for
# a gain that is too small to count.
_NEARLY_FLAT_CURVATURE = 1e-12
_NEARLY_FLAT_STALLS = range(2, 5)

# The relative duality gap to aim for. It is far below the tolerance, since the weights err by its square
# root.
_RELATIVE_GAP = 1e-14
# The relative Newton decrement to aim for, where the linear solve may be inaccurate.
_RELATIVE_DECREMENT = 1e-10
# A predicted objective below this fraction of the present one has lost too many digits to cancellation.
_CANCELLATION = 1e-6

# From this many entries in the matrix, a Hessian costs so much more than a solve that it pays to solve
# again, for a few rounds, to avoid the points with a margin above `_SAFE_MARGIN` that would block the step.
_BLOCKING_MIN_ENTRIES = 100_000
_MAX_BLOCKING_ROUNDS = 10
_MAX_BLOCKING_POINTS = 100
_SAFE_MARGIN = 4.0

# Fractions of the linear decrease. A whole step must gain the first (Armijo's condition). A parabola gains
# half, so more than the second means an exponential tail, on which Newton's steps are too short.
_SUFFICIENT_DECREASE = 0.2
_TAIL_DECREASE = 0.55
_MAX_STEP_LENGTH = 1000
_MIN_STEP_LENGTH = 1e-30


class Iterate(NamedTuple):
    """Weights with their scores, Ω and objective, and the loss's `first` and `second` derivatives, (N,)."""

    problem: Problem
    regularization: Regularization
    w: Floats
    scores: Floats
    omega: float
    objective: float
    first: Floats
    second: Floats

    @staticmethod
    def at(
        problem: Problem, regularization: Regularization, w: Floats, omega: float | None = None
    ) -> Iterate:
        """Evaluate the problem at `w`. Pass `omega` if Ω(w) is already known."""
        scores = problem.scores(w)
        if omega is None:
            omega = problem.omega(w)
        loss, first, second = problem.loss.mean_and_derivatives(problem.targets, scores)
        objective = loss + regularization.lam * omega
        return Iterate(problem, regularization, w, scores, omega, objective, first, second)

    def shrunk(self) -> Iterate:
        """Halve the weights while that helps. Newton's method is far slower to undo confident mistakes."""
        best = self
        for _ in range(_MAX_HALVINGS):
            half = Iterate.at(self.problem, self.regularization, best.w / 2)
            if not half.objective < best.objective:
                return best
            best = half
        return Iterate.at(self.problem, self.regularization, np.zeros_like(self.w))


class NewtonStep:
    """The step from an iterate to `solution`, the minimum of its quadratic model.

    `guess` is where the search for that minimum starts. `stalls` counts the earlier steps that made little
    progress, and `recent_decrease` is about what the last line searches gained.

    `omega` is Ω at the solution, `linear_decrease` the fall in the objective if the loss were linear, and
    `decrement` the squared Newton decrement. The step `is_trusted` if the model holds along all of it.
    """

    def __init__(
        self, start: Iterate, guess: SubproblemSolution, stalls: int, recent_decrease: float
    ) -> None:
        problem = start.problem
        n_samples = len(start.scores)
        if start.first.dot(start.scores) > _OVERCONFIDENCE * n_samples * start.objective:
            start = start.shrunk()
            guess = guess._replace(w=start.w)
        self._start = start
        self._first = start.first
        self._curvatures = start.second / n_samples
        trusted_changes = self._drop_flat_points(stalls)
        self._gradient = self._first.dot(problem.matrix) / n_samples
        self._solve(Hessian(problem.matrix, self._curvatures), guess, allow_gram=stalls == 0)

        has_tail = problem.loss.has_exponential_tail
        is_diverted = False
        if has_tail and recent_decrease > 0 and stalls == 0 and problem.matrix.size > _BLOCKING_MIN_ENTRIES:
            is_diverted = self._avoid_blocking_points(recent_decrease)

        lam = start.regularization.lam
        self.omega = problem.omega(self.solution.w)
        omega_change = self.omega - start.omega
        self.linear_decrease = -float(self._first.dot(self._score_change)) / n_samples - lam * omega_change
        squares = self._score_change * self._score_change
        curvature = float(start.second.dot(squares)) / n_samples
        self.decrement = max(curvature, self.linear_decrease - (self.solution.lam - lam) * omega_change)
        self._predicted_objective = start.objective - self.linear_decrease + curvature / 2
        self._gap = float(start.second.dot(squares * squares)) / n_samples if has_tail else 0.0

        if trusted_changes is None:
            limit = _TRUSTED_SCORE_CHANGE if has_tail else math.inf
            is_short = squares[squares.argmax()] <= limit * limit
        else:
            is_short = not np.count_nonzero(np.abs(self._score_change) > trusted_changes)
        # Where rounding has ruined the solve, the model itself rises along the step.
        descends = self._predicted_objective < start.objective + tolerance(start.objective)
        self.is_trusted = is_short and descends and self.solution.converged and not is_diverted

    def _drop_flat_points(self, stalls: int) -> Floats | None:
        """Take the points with next to no curvature, far out on the loss's tail, out of the model.

        Return how far each point's score may move with the model still valid, or None if no point is flat.
        """
        start = self._start
        threshold = _FLAT_CURVATURE
        if stalls in _NEARLY_FLAT_STALLS:
            threshold = _NEARLY_FLAT_CURVATURE * min(start.objective, 1)
        if not start.second[start.second.argmin()] < threshold:
            return None
        is_flat = start.second < threshold
        self._first = np.where(np.abs(start.first) < 2 * threshold, 0, start.first)
        self._curvatures[is_flat] = 0
        # The curvature is about e^(−distance). It may rise to 100 times the threshold.
        distances = np.abs(start.problem.loss.centred_scores(start.problem.targets, start.scores))
        return np.where(is_flat, distances + math.log(100 * threshold), _TRUSTED_SCORE_CHANGE)

    def _solve(self, hessian: Hessian, guess: SubproblemSolution, *, allow_gram: bool) -> None:
        """Minimise the model with this Hessian, and set the solution and the changes that lead to it."""
        start = self._start
        self.hessian = hessian
        self._subproblem = Subproblem(
            start.problem, start.w, self._gradient, hessian, start.objective, allow_gram=allow_gram
        )
        self.solution = self._subproblem.solve(start.regularization, guess)
        self._direction = self.solution.w - start.w
        self._score_change = start.problem.scores(self._direction)

    def _avoid_blocking_points(self, recent_decrease: float) -> bool:
        """Turn the step away from well-classified points that it would misclassify. Return whether it turned.

        The model has no curvature at such points, so the first of them would cut the line search short. They
        are given enough curvature that losing their margins would cost a few steps' progress. The model is
        then no longer the true one, so the step proves nothing.
        """
        problem = self._start.problem
        true_subproblem = self._subproblem
        margins = problem.targets * problem.loss.centred_scores(problem.targets, self._start.scores)
        loss_rates = np.where(margins > _SAFE_MARGIN, -problem.targets / margins, 0)
        for _ in range(_MAX_BLOCKING_ROUNDS):
            lost_fractions = loss_rates * self._score_change
            (blocking,) = (lost_fractions > 1).nonzero()
            if not len(blocking):
                break
            blocking = blocking[lost_fractions[blocking].argsort()[-_MAX_BLOCKING_POINTS:]]
            total_cost = min(float(self._curvatures.dot(self._score_change**2)), 3 * recent_decrease)
            curvatures = total_cost / len(blocking) * loss_rates[blocking] ** 2
            hessian = Hessian(problem.matrix[blocking], curvatures, base=self.hessian)
            self._solve(hessian, self.solution, allow_gram=True)
        return self._subproblem is not true_subproblem

    def dual_point(self) -> Floats:
        """Return θ, (N,): the derivative of each point's loss at the solution, according to the model."""
        return self._first + len(self._first) * self._curvatures * self._score_change

    def certify(self, *, stalled: bool) -> Status | None:
        """Return the status of a trusted step's solution, or None if another step is needed.

        Once progress has `stalled`, the promised tolerance is accepted in place of the far tighter aim.
        """
        problem = self._start.problem
        objective = self._predicted_objective
        allowed = tolerance(objective)
        if not objective > _CANCELLATION * self._start.objective:
            return None
        if self._gap > (allowed if stalled else _RELATIVE_GAP * objective):
            return None
        if self.solution.used_gram:
            rounding = self._subproblem.gram_rounding_bound(self.solution, objective)
            return "optimal" if rounding < 0.01 * allowed else None
        # Here the solve may have few correct digits, so the step itself must be negligible.
        if self.decrement > (0.3 * allowed if stalled else _RELATIVE_DECREMENT * objective):
            return None
        ridge = problem.equivalent_ridge(self.solution.lam, objective)
        return "optimal" if is_well_conditioned(self.hessian, ridge) else "inexact"

    def line_search(self) -> Iterate:
        """Return an iterate near the lowest point along the step."""
        start = self._start
        # Both ends are computed by the same sum, so that its rounding cannot pass for a decrease.
        initial = self._objective_at(0.0)
        length = 1.0
        objective = self._objective_at(length)
        if objective <= initial * (1 + 1e-14) - _SUFFICIENT_DECREASE * self.linear_decrease:
            is_on_tail = initial - objective > _TAIL_DECREASE * self.linear_decrease
            if is_on_tail and start.regularization.budget == math.inf:
                while length < _MAX_STEP_LENGTH and (longer := self._objective_at(2 * length)) < objective:
                    length *= 2
                    objective = longer
        elif (length := self._backtrack(initial, objective)) == 0:
            return start._replace(objective=initial)
        # The solution itself keeps its exact zeros.
        w = self.solution.w if length == 1 else start.w + length * self._direction
        return Iterate.at(start.problem, start.regularization, w)

    def _backtrack(self, initial: float, objective: float) -> float:
        """Return a good step length, given the objective at the lengths 0 and 1. It is 0 if none helps."""
        length = 1.0
        while (shorter := self._objective_at(length / 2)) < objective or not objective < initial:
            length /= 2
            objective = shorter
            if length < _MIN_STEP_LENGTH:
                return 0.0
        # The best length is usually just short of where a well-classified point turns wrong. Go to within one
        # unit of score of that place, so that the next model has curvature at that point.
        increment = length / 2
        largest_change = np.abs(self._score_change).max()
        while increment * largest_change > 1 and increment > 1e-9 * length:
            if (longer := self._objective_at(length + increment)) < objective:
                length += increment
                objective = longer
            increment /= 2
        return length

    def _objective_at(self, length: float) -> float:
        start = self._start
        penalty = start.regularization.lam * start.problem.omega(start.w + length * self._direction)
        return start.problem.mean_loss(start.scores + length * self._score_change) + penalty
