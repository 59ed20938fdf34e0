"""One Newton step: the minimum of the loss's quadratic model plus λ·Ω, exactly, within a budget if given."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.problem import Problem
from regviz.core.solvers.curvature import GRAM_DAMPING, Curvature, Face, GramFace, RootFace

# The least λ, over the error of the formed Hessian, at which that error does not slow the method.
_GRAM_L2 = 2.0
_GRAM_L1 = 1e7
_MAX_TRIALS = 60
_PIVOTS_A_COLUMN = 8


class Goal(NamedTuple):
    """Minimise E + lam·Ω subject to Ω ≤ budget. Where the budget binds, the multiplier exceeds `lam`."""

    lam: float
    budget: float = math.inf


class Target(NamedTuple):
    """The model's minimum and its multiplier. It is not `complete` if the search for it was cut short."""

    w: Floats
    lam: float
    complete: bool = True
    from_gram: bool = False


class Quadratic:
    """The model of E around `w`, where the objective is about `objective`. `careful` forbids `GramFace`."""

    def __init__(
        self,
        problem: Problem,
        w: Floats,
        gradient: Floats,
        curvature: Curvature,
        objective: float,
        *,
        careful: bool,
    ) -> None:
        self._problem, self._w, self._gradient = problem, w, gradient
        self.curvature = curvature
        self._objective = objective
        # The error that a formed Hessian leaves in the gradient for a unit of step. That in a free
        # intercept counts as much as the features are large, since it moves with the weights.
        self.gram_error = math.inf if careful else 2 * GRAM_DAMPING * curvature.size * problem.row_size

    def minimise(self, goal: Goal, guess: Target) -> Target:
        penalty = self._problem.penalty
        if penalty.l1 and goal.lam:
            if penalty.l2 and goal.budget < math.inf:
                return self._elastic_within_budget(goal, guess)
            return self._with_corners(goal, guess)[0]
        if goal.budget == math.inf:
            return self._smooth(goal.lam)[0]
        return self._smooth_within_budget(goal, guess.lam)

    def _covers_rounding(self, lam: float) -> bool:
        """Whether this λ outweighs the error of a formed Hessian."""
        problem = self._problem
        lam *= problem.least_factor
        if lam * problem.penalty.l1 > _GRAM_L1 * self.gram_error:
            return True
        return lam * problem.penalty.l2 > _GRAM_L2 * self.gram_error * problem.row_size

    def _smooth(self, lam: float) -> tuple[Target, Face]:
        ridge = lam * self._problem.l2_weights
        from_gram = self._covers_rounding(lam)
        face = (GramFace if from_gram else RootFace)(self.curvature, ridge)
        step = face.solve(self._gradient + ridge * self._w)[0]
        return Target(self._w - step, lam, True, from_gram), face

    def _smooth_within_budget(self, goal: Goal, lam: float) -> Target:
        """Newton's method on 1/√Ω(λ), which is concave and nearly straight, as for a trust region."""
        problem = self._problem
        for _ in range(_MAX_TRIALS):
            target, face = self._smooth(lam)
            used = problem.omega(target.w)
            if used <= goal.budget and (lam == goal.lam or not used):
                return target if lam == goal.lam else self._smooth(goal.lam)[0]
            radius = math.sqrt(used)
            normal = problem.l2_weights * target.w / (2 * radius)
            drift = face.solve(normal)[0]
            excess = radius / math.sqrt(goal.budget) - 1
            rise = excess / (2 * normal.dot(drift))
            if (abs(rise) < 1e-5 * lam or abs(excess) < 1e-14) and lam + rise >= goal.lam:
                return target._replace(w=target.w - 2 * rise * radius * drift, lam=float(lam + rise))
            lam = float(max(goal.lam, lam / 1000, lam + rise))
        return target._replace(complete=False)

    def _elastic_within_budget(self, goal: Goal, guess: Target) -> Target:
        """Newton's method on Ω(λ), kept in a bracket since Ω bends wherever a weight enters."""
        problem, target, lam = self._problem, guess, guess.lam
        low, high = 0.0, math.inf
        for _ in range(_MAX_TRIALS):
            target, face = self._with_corners(Goal(lam), target)
            used = problem.omega(target.w)
            if not target.complete or (used <= goal.budget and lam == goal.lam):
                return target
            low, high = (lam, high) if used > goal.budget else (low, lam)
            if not used:
                slope = self._gradient + self.curvature.gram.dot(target.w - self._w)
                entry = float(
                    np.max(np.abs(slope) / problem.l1_weights, where=problem.l1_weights > 0, initial=0)
                )
                lam = max(goal.lam, min(entry, lam) * (1 - 1e-7), math.sqrt(low * min(entry, lam)))
                continue
            normal = problem.omega_gradient(target.w)
            drift = face.solve(normal)[0]
            rise = (used - goal.budget) / float(normal.dot(drift))
            w = target.w - rise * drift
            is_near = abs(rise) < 1e-6 * lam or abs(used - goal.budget) < 1e-14 * used
            if is_near and lam + rise >= goal.lam and (w * normal).min() >= 0:
                return target._replace(w=w, lam=lam + rise)
            # Far from the root, Ω falls as 1/λ² does, and a plain step would only add a half.
            lam += rise * (math.sqrt(used / goal.budget) if high == math.inf and rise > 0.2 * lam else 1)
            if not low < lam < high:
                lam = math.sqrt(low * high) if low else high / 30
            lam = max(lam, goal.lam)
        return target._replace(w=problem.within(goal.budget, target.w), complete=False)

    def _with_corners(self, goal: Goal, guess: Target) -> tuple[Target, Face]:
        """An active-set method. With the signs fixed Σ|w| is linear, so each face takes one linear solve.

        A weight that would change sign stops at exactly 0 and leaves the face. At the face's minimum, the
        zero weight whose slope most exceeds λ joins it.
        """
        problem, w = self._problem, guess.w
        lam = goal.lam if goal.budget == math.inf else guess.lam
        l1_weights = problem.l1_weights
        # The gradient of Ω's L1 part on the face, which is 0 off it and for weights outside Ω.
        normal = l1_weights * np.sign(w)
        on = np.abs(normal) == l1_weights
        from_gram = self._covers_rounding(lam)
        ridge = lam * problem.l2_weights if problem.penalty.l2 else 0.0
        face = (GramFace if from_gram else RootFace)(self.curvature, ridge, on)
        slope = self._gradient + ridge * self._w if problem.penalty.l2 else self._gradient
        if w is not self._w:
            slope = slope + face.times(w - self._w)
        exits: list[int] = []
        for _ in range(_PIVOTS_A_COLUMN * len(w) + 20):
            step, push = face.solve(slope + lam * normal)
            if goal.budget < math.inf:
                step, push, lam = _onto_budget(face, goal, normal, w, step, push, lam)
            ahead = w - step
            if (sides := normal * ahead)[sides.argmin()] < 0:
                (crossing,) = (sides < 0).nonzero()
                lengths = w[crossing] / step[crossing]
                column, length = int(crossing[lengths.argmin()]), lengths.min()
                w, slope = w - length * step, slope - length * push
                w[normal * w < 0] = w[column] = normal[column] = on[column] = 0
                face.remove(column)
                exits.append(column)
                continue
            w, slope = ahead, slope - push
            excess = np.abs(slope) - lam * (1 + 1e-11) * l1_weights
            excess[on] = 0
            if excess[column := int(excess.argmax())] > 0:
                excess -= self._rounding(np.bincount(exits, minlength=len(w)))
                column = int(excess.argmax())
            if not excess[column] > 0:
                return Target(w, lam, True, from_gram), face
            normal[column], on[column] = -math.copysign(l1_weights[column], slope[column]), True
            face.add(column)
        return Target(w, lam, False, from_gram), face

    def _rounding(self, exits: Indices) -> Floats:
        """The error in each slope. It grows for a column that has left, or twins would swap for ever."""
        sizes = np.sqrt(self.curvature.gram.diagonal() * self._objective)
        return np.asarray(2e-17 * sizes * np.minimum(1 + 8 * exits, 40))


def _onto_budget(
    face: Face, goal: Goal, normal: Floats, w: Floats, step: Floats, push: Floats, lam: float
) -> tuple[Floats, Floats, float]:
    """The step, its push and λ, changed to end on the budget's edge, or else to have the goal's λ."""
    drift, drift_push = face.solve(normal)
    rate = float(normal.dot(drift))
    # The second round removes the first one's rounding, which is large beside a tiny budget.
    for _ in range(2):
        rise = (float(normal.dot(w - step)) - goal.budget) / rate if rate > 0 else -math.inf
        rise, lam = max(rise, goal.lam - lam), max(lam + rise, goal.lam)
        step, push = step + rise * drift, push + rise * drift_push
    return step, push, lam
