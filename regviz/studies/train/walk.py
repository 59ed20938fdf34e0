"""Gradient descent on E + λ·Ω from w = 0, with a proximal step for the L1 part of Ω:

    w ← shrink((1 − 2ηλ·l2)·w − η·∇E, ηλ·l1)

η is the learning rate, and shrink is soft-thresholding. Column 0 of a problem, and of every row of weights,
is the intercept's. A long descent keeps only the steps in `KEPT_STEPS`, and a *row* is an index into those.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.problem import Problem
from regviz.scene.points import Points
from regviz.studies.base.coefficients import coefficient_factors, switched_on
from regviz.studies.base.scoring import point_errors

LENGTHS = (1_000, 10_000, 100_000)
# The strides are odd, so that a descent which alternates between two places shows both.
KEPT_STEPS: Indices = np.concatenate(
    [np.arange(1_000), np.arange(1_000, 10_000, 9), np.arange(10_000, 100_001, 75)]
)
# A descent has diverged once its objective is this many times that at its start.
_DIVERGENCE_RATIO = 1e6
_LARGEST_SHOWN_OBJECTIVE = 1e250
# The hinge has no curvature, so it is given the squared loss's.
_HINGE_CURVATURE = 2.0
_MULTIPLICATIONS_PER_SECOND = 3e9


def problem_of(fit: Fit, points: Points) -> Problem:
    """Return the fit's problem on these points. A term that is switched off is a column of zeros."""
    matrix = fit.lift.design(points.inputs)
    matrix[:, ~switched_on(fit)] = 0
    return Problem(matrix, points.targets, LOSSES[fit.loss_name], fit.penalty, coefficient_factors(fit))


def safe_rate(problem: Problem, lam: float) -> float:
    """Return one over the objective's greatest curvature at w = 0, rounded down to one digit."""
    loss_curvature = float(problem.loss.derivatives(np.ones(1), np.zeros(1))[1][0]) or _HINGE_CURVATURE
    # The rows are scaled first, so that their products cannot overflow.
    scaled = problem.matrix / problem.rms_row_norm
    # Both products have the same greatest eigenvalue, so the smaller one is used.
    gram = scaled.T @ scaled if scaled.shape[0] > scaled.shape[1] else scaled @ scaled.T
    eigenvalue = float(np.linalg.eigvalsh(gram / len(scaled))[-1]) * problem.rms_row_norm**2
    rate = max(1 / (loss_curvature * eigenvalue + lam * float(problem.l2_weights.max())), 1e-300)
    power = math.floor(math.log10(rate))
    return float(f"{max(1, math.floor(rate / 10.0**power))}e{power}")


def errors_by_row(problem: Problem, weights: Floats, *, rates: bool = False) -> Floats:
    """Return the (rows, N) errors of the points under each row of weights. See `point_errors`."""
    with np.errstate(all="ignore"):
        scores = weights @ problem.matrix.T
    return point_errors(problem.loss, problem.targets, scores, rates=rates)


def mean_losses(problem: Problem, weights: Floats) -> Floats:
    """Return E for each row of weights, and +∞ where it overflows."""
    with np.errstate(over="ignore"):
        return np.asarray(errors_by_row(problem, weights).mean(axis=1))


def row_of(steps: Indices, step: int) -> int:
    """Return the index of the last of the kept `steps` that is not after this one."""
    return int(np.searchsorted(steps, step, side="right")) - 1


@dataclass(frozen=True)
class Update:
    """One weight's next step: `slope` is ∂E/∂w, `rate` is η, `decay` is 2ηλ·l2 and `threshold` is ηλ·l1."""

    weight: float
    slope: float
    rate: float
    decay: float
    threshold: float

    @property
    def result(self) -> float:
        """The weight after the step."""
        moved = (1 - self.decay) * self.weight - self.rate * self.slope
        return moved - min(max(moved, -self.threshold), self.threshold)


class Walk:
    """A descent in progress. `weights`, `losses` and `objectives` have a row for each of `steps`."""

    def __init__(self, problem: Problem, lam: float, rate: float) -> None:
        self.problem = problem
        self.lam = lam
        self.rate = rate
        self.weights = np.zeros((1, len(problem.factors)))
        self.losses = mean_losses(problem, self.weights)
        self.objectives = self.losses
        self.diverged = False
        self._kept_steps = KEPT_STEPS
        # The weight of a column of zeros stays 0, so the steps leave it out.
        self._moving: Mask = np.asarray(problem.matrix.any(axis=0))
        self._step = _step_function(problem, self._moving, lam, rate)

    @property
    def steps(self) -> Indices:
        return self._kept_steps[: len(self.weights)]

    def report_steps(self, length: int, seconds: float) -> Iterator[int]:
        """Yield steps up to `length`, with about this many seconds of work from one to the next."""
        # The cost of a step in multiplications: Python's overhead, and each point's loss and matrix row.
        step_cost = 16_000 + len(self.problem.targets) * (30 + int(self._moving.sum()))
        stride = max(20, int(seconds * _MULTIPLICATIONS_PER_SECOND / step_cost))
        yield from range(stride, length, stride)
        yield length

    def advance(self, until: int) -> Floats:
        """Descend to the last kept step up to this one, or until it diverges. Return the new weights."""
        if self.diverged:
            return self.weights[:0]
        problem = self.problem
        strides = np.diff(self._kept_steps[len(self.weights) - 1 : row_of(self._kept_steps, until) + 1])
        with np.errstate(all="ignore"):
            rows = self._descend(strides)
            losses = mean_losses(problem, rows)
            objectives = losses + self.lam * (problem.penalty.terms(rows) @ problem.factors)
        count = len(rows)
        is_bounded = objectives <= _DIVERGENCE_RATIO * self.objectives[0]
        if not is_bounded.all():
            self.diverged = True
            count = int(is_bounded.argmin())
            # The step that shows the divergence is kept, if its numbers can be shown.
            if objectives[count] < _LARGEST_SHOWN_OBJECTIVE:
                count += 1
        self.weights = np.vstack([self.weights, rows[:count]])
        self.losses = np.append(self.losses, losses[:count])
        self.objectives = np.append(self.objectives, objectives[:count])
        return rows[:count]

    def _descend(self, strides: Indices) -> Floats:
        """Return the weights after each of these numbers of further steps."""
        w = self.weights[-1, self._moving]
        moved = np.full((len(strides), len(w)), np.nan)
        for row, stride in enumerate(strides.tolist()):
            moved[row] = w = self._take_steps(w, stride)
            if not math.isfinite(w[0]):
                break
        rows = np.zeros((len(strides), len(self._moving)))
        rows[:, self._moving] = moved
        return rows

    def _take_steps(self, w: Floats, count: int) -> Floats:
        for _ in range(count):
            w = self._step(w)
        return w


def _step_function(problem: Problem, columns: Mask, lam: float, rate: float) -> Callable[[Floats], Floats]:
    """Return the function that takes the weights of these columns one step further."""
    matrix, targets, derivatives = problem.matrix[:, columns], problem.targets, problem.loss.derivatives
    # The loss's derivatives at the points, times this, give η·∇E.
    step_matrix = matrix * (rate / len(targets))
    decay_factors = 1 - rate * lam * problem.l2_weights[columns]
    upper = rate * lam * problem.l1_weights[columns]
    lower = -upper
    has_l1 = bool(upper.any())

    def step(w: Floats) -> Floats:
        moved: Floats = decay_factors * w - derivatives(targets, matrix.dot(w))[0].dot(step_matrix)
        if has_l1:
            moved -= np.minimum(np.maximum(moved, lower), upper)
        return moved

    return step
