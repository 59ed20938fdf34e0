"""Gradient descent on E + λ·Ω from w = 0, with a proximal step for the L1 part of Ω:

    w ← shrink((1 − 2ηλ·l2)·w − η·∇E, ηλ·l1)

Column 0 of a problem, and of every row of weights, is the intercept's.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.problem import Problem
from regviz.scene.points import Points
from regviz.studies.base.coefficients import coefficient_factors, switched_on

LENGTHS = (1_000, 10_000, 100_000)
FIRST_STEPS = 1_000
# The strides are odd, so that a descent which hops between two places is seen to.
KEPT_STEPS: Indices = np.concatenate(
    [np.arange(1_000), np.arange(1_000, 10_000, 9), np.arange(10_000, 100_001, 75)]
)
# An objective this many times its start is not coming back.
BLOW_UP = 1e6
# The hinge has no curvature, so it is given the squared loss's.
_HINGE_CURVATURE = 2.0
_BINS_A_DECADE = 24


def problem_of(fit: Fit, points: Points) -> Problem:
    """The fit's problem on these points. A term that is switched off is a column of zeros."""
    matrix = fit.lift.design(points.inputs)
    matrix[:, ~switched_on(fit)] = 0
    return Problem(matrix, points.targets, LOSSES[fit.loss_name], fit.penalty, coefficient_factors(fit))


def safe_rate(problem: Problem, lam: float) -> float:
    """One over the greatest curvature at the start, rounded down to one digit."""
    bend = float(problem.loss.derivatives(np.ones(1), np.zeros(1))[1][0]) or _HINGE_CURVATURE
    unit = problem.matrix / problem.rms_row_norm
    spread = float(np.linalg.eigvalsh(unit.T @ unit / len(unit))[-1]) * problem.rms_row_norm**2
    rate = max(1 / (bend * spread + lam * float(problem.l2_weights.max())), 1e-300)
    power = math.floor(math.log10(rate))
    return float(f"{max(1, math.floor(rate / 10.0**power))}e{power}")


def point_losses(problem: Problem, weights: Floats) -> Floats:
    """Return each point's loss (columns) under each row of weights. A loss that overflows is +∞."""
    with np.errstate(all="ignore"):
        losses = problem.loss.value(problem.targets, weights @ problem.matrix.T)
    losses[np.isnan(losses)] = np.inf
    return losses


def mean_losses(problem: Problem, weights: Floats) -> Floats:
    """Return E for each row of weights, and +∞ where it overflows."""
    with np.errstate(over="ignore"):
        return np.asarray(point_losses(problem, weights).mean(axis=1))


def stages(problem: Problem, length: int, first: int = FIRST_STEPS) -> Iterator[int]:
    """The steps at which to report: `first` if it is near enough, then about every 0.15 s of work."""
    count, width = problem.matrix.shape
    reach = max(50, int(2e8 / (16_000 + count * (30 + width))))
    until = min(first, reach)
    while until < length:
        yield until
        until += reach
    yield length


def row_of(steps: Indices, step: int) -> int:
    """The last kept step that is not after this one."""
    return int(np.searchsorted(steps, step, side="right")) - 1


def step_position(steps: Indices | int) -> Floats:
    """Along an axis that is logarithmic but has room for step 0."""
    return np.asarray(np.log10(1.0 + np.asarray(steps)))


def outline(steps: Indices, values: Floats) -> Floats:
    """(position, value) for drawing: only the highest and lowest value in each sliver of the axis."""
    positions = step_position(steps)
    bins = (positions * _BINS_A_DECADE).astype(int)
    order, starts = np.lexsort((values, bins)), np.flatnonzero(np.diff(bins, prepend=-1))
    rows = np.unique(np.concatenate([order[starts], order[starts - 1], [len(steps) - 1]]))
    return np.column_stack([positions[rows], values[rows]])


@dataclass(frozen=True)
class Update:
    """One weight's next step, in the numbers of the rule above."""

    weight: float
    slope: float
    rate: float
    decay: float
    threshold: float

    @property
    def result(self) -> float:
        moved = (1 - self.decay) * self.weight - self.rate * self.slope
        return math.copysign(max(abs(moved) - self.threshold, 0.0), moved) + 0.0


class Walk:
    """`weights`, `losses` and `objectives` have a row for each of `steps`. It ends once `diverged`."""

    def __init__(self, problem: Problem, lam: float, rate: float) -> None:
        self.problem, self.lam, self.rate = problem, lam, rate
        self.weights = np.zeros((1, len(problem.factors)))
        self.losses = self.objectives = mean_losses(problem, self.weights)
        self.diverged = False

    @property
    def steps(self) -> Indices:
        return KEPT_STEPS[: len(self.weights)]

    def advance(self, until: int) -> Floats:
        """Go on to the last kept step up to this one. Returns the new rows of weights."""
        strides = np.diff(KEPT_STEPS[len(self.weights) - 1 : row_of(KEPT_STEPS, until) + 1])
        if self.diverged:
            return self.weights[:0]
        problem = self.problem
        with np.errstate(all="ignore"):
            rows = self._descend(strides)
            losses = mean_losses(problem, rows)
            objectives = losses + self.lam * (problem.penalty.terms(rows) @ problem.factors)
        count = len(rows)
        if len(lost := np.flatnonzero(~(objectives <= BLOW_UP * self.objectives[0]))):
            # The step that shows the divergence is kept, if its numbers can be shown.
            self.diverged, count = True, int(lost[0]) + bool(objectives[lost[0]] < 1e250)
        self.weights = np.vstack([self.weights, rows[:count]])
        self.losses = np.append(self.losses, losses[:count])
        self.objectives = np.append(self.objectives, objectives[:count])
        return rows[:count]

    def _descend(self, strides: Indices) -> Floats:
        problem, w = self.problem, self.weights[-1]
        matrix, targets, derivatives = problem.matrix, problem.targets, problem.loss.derivatives
        pulls = matrix * (self.rate / len(targets))
        kept = 1 - self.rate * self.lam * problem.l2_weights
        high = self.rate * self.lam * problem.l1_weights
        low, shrinks = -high, bool(high.any())
        rows = np.empty((len(strides), len(w)))
        for row, stride in enumerate(strides.tolist()):
            for _ in range(stride):
                w = kept * w - derivatives(targets, matrix.dot(w))[0].dot(pulls)
                if shrinks:
                    w -= np.minimum(np.maximum(w, low), high)
            rows[row] = w
        return rows
