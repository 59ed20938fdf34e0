"""The mean loss as a function of the position (s, t) in a plane of weights.

A free intercept b is refitted at every position, so the surface is the least loss over b. That is a
one-dimensional convex problem for each position, and all of them are solved together by safeguarded Newton
steps on arrays. SciPy's scalar solvers would take one Python call for each of the thousands in a frame.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.points import Points
from regviz.studies.geometry.weight_plane import WeightPlane

# Blocks of this many scores stay in the processor's cache.
_BLOCK = 49_152
# A Newton step in b below this is finished by its own quadratic model, with an error of order step³.
_INTERCEPT_STEP = 0.03
_MAX_STEPS = 100
# The columns of an `_expansion` that hold the first and the second derivative by b.
_SLOPE, _CURVATURE = 3, 6


class SmoothLoss(Protocol):
    """A loss with two derivatives by the score f, given the target y."""

    def value(self, y: Floats, f: Floats) -> Floats: ...

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]: ...


@dataclass(frozen=True, eq=False)
class Lowest:
    """The point of least loss in the plane, with the loss, the intercept and the 2 × 2 Hessian there.

    If there is no such point, `falling` is the unit direction in which the loss keeps falling, and
    `position` lies so far along it that `value` is as good as the limit.
    """

    position: Floats
    value: float
    intercept: float
    curvature: Floats
    falling: Floats | None = None


class LossSlice:
    """A fit's loss on some points, within a plane. `optimum` and `intercept` are those of the fit."""

    def __init__(self, fit: Fit, points: Points, plane: WeightPlane) -> None:
        count = len(points.targets)
        scores = fit.lift.scores_of_many(np.vstack([plane.held, plane.directions]), points.inputs)
        self.optimum = plane.optimum
        self._refits_intercept = not fit.penalize_intercept
        self.intercept = fit.intercept if self._refits_intercept else 0.0
        self._loss = LOSSES[fit.loss_name]
        self._targets = points.targets
        self._offset = scores[0]
        # The rows are the change in each score per unit of s, of t and of a free intercept.
        self._design = np.zeros((3, count))
        self._design[:2] = scores[1:]
        self._design[2] = self._refits_intercept
        # A product with one of these takes a mean over the points, which is faster than calling mean().
        self._design_averager = np.ascontiguousarray(self._design.T / count)
        self._averager = np.full(count, 1 / count)
        self._largest_design = np.abs(self._design).max(axis=1)
        self._largest_offset = np.abs(self._offset).max()
        self._intercept_margin = np.log(count) + np.abs(points.targets).max()

    def evaluate(self, positions: Floats, intercepts: Floats | None = None) -> tuple[Floats, Floats, Floats]:
        """Return the loss (M,), its gradient (M, 2) and the best intercept (M,) at (M, 2) positions.

        `intercepts` are guesses, which only save time.
        """
        parameters = np.empty((len(positions), 3))
        parameters[:, :2] = positions
        parameters[:, 2] = self.intercept if intercepts is None else intercepts
        if not self._refits_intercept:
            expansion = self._in_blocks(self._expansion, parameters)
            return expansion[:, 0], expansion[:, 1:3], parameters[:, 2]
        step, expansion = self._refit_intercepts(parameters)
        values = expansion[:, 0] + expansion[:, _SLOPE] * step / 2
        return values, expansion[:, 1:3] + expansion[:, 4:6] * step[:, None], parameters[:, 2] + step

    def _in_blocks(self, function: Callable[[Floats], Floats], rows: Floats) -> Floats:
        """Apply a function that makes a score for each row and point, to a few rows at a time."""
        count = max(1, _BLOCK // len(self._targets))
        if len(rows) <= count:
            return function(rows)
        return np.concatenate([function(rows[start : start + count]) for start in range(0, len(rows), count)])

    def _expansion(self, parameters: Floats) -> Floats:
        """Return the terms of a Taylor expansion of the mean loss at each row (s, t, b), as (M, 7).

        The columns are the loss, its three derivatives by s, t and b, and their derivatives by b.
        """
        scores = parameters @ self._design + self._offset
        first, second = self._loss.derivatives(self._targets, scores)
        values = self._loss.value(self._targets, scores) @ self._averager
        return np.column_stack([values, first @ self._design_averager, second @ self._design_averager])

    def _largest_scores(self, parameters: Floats) -> Floats:
        """Return a bound on the size of any point's score, for each row (s, t, b)."""
        return np.asarray(np.abs(parameters) @ self._largest_design + self._largest_offset)

    def _refit_intercepts(self, parameters: Floats) -> tuple[Floats, Floats]:
        """Move the b of each row (s, t, b), in place, to within one small Newton step of the best one.

        Return the Newton steps that remain, and the `_expansion` there.
        """
        expansion = self._in_blocks(self._expansion, parameters)
        step = _intercept_steps(expansion)
        rows = np.flatnonzero(np.abs(step) > _INTERCEPT_STEP)
        if not len(rows):
            return step, expansion
        intercepts = parameters[:, 2]
        # Beyond this distance every score is on one side, far enough that the other class pulls it back.
        reach = self._largest_scores(parameters[rows]) + self._intercept_margin
        low, high, last = intercepts[rows] - reach, intercepts[rows] + reach, 2 * reach
        for _ in range(_MAX_STEPS):
            now, newton = intercepts[rows], step[rows]
            low, high = np.where(newton > 0, now, low), np.where(newton > 0, high, now)
            target = now + newton
            # Newton steps are too short on an exponential tail and too long on a plateau: bisect there.
            is_safe = (low < target) & (target < high) & (np.abs(newton) < 0.7 * last)
            intercepts[rows] = np.where(is_safe, target, (low + high) / 2)
            expansion[rows] = moved = self._in_blocks(self._expansion, parameters[rows])
            step[rows] = newton = _intercept_steps(moved)
            last = np.abs(intercepts[rows] - now)
            unfinished = (np.abs(newton) > _INTERCEPT_STEP) & (last > 1e-3)
            if not unfinished.any():
                break
            rows, low, high, last = (each[unfinished] for each in (rows, low, high, last))
        step[np.abs(step) > _INTERCEPT_STEP] = 0
        return step, expansion

    def lowest(self, earlier: Lowest | None = None) -> Lowest:
        """Return the point of least loss. That of a nearby problem, `earlier`, only saves time."""
        start = np.append(self.optimum, self.intercept)
        if earlier is not None and earlier.falling is None:
            nearby = np.append(earlier.position, earlier.intercept)
            losses = self._loss.value(self._targets, np.array([start, nearby]) @ self._design + self._offset)
            start = nearby if losses[1].sum() < losses[0].sum() else start
        return self._newton(self._loss, start)

    def _newton(self, loss: SmoothLoss, parameters: Floats, precision: float = 1e-5) -> Lowest:
        """Minimise by damped Newton steps in (s, t, b), until no score moves by more than `precision`."""
        scores = parameters @ self._design + self._offset
        value = start = float(loss.value(self._targets, scores) @ self._averager)
        falling = None
        for _ in range(_MAX_STEPS):
            first, second = loss.derivatives(self._targets, scores)
            gradient, hessian = first @ self._design_averager, (self._design * second) @ self._design_averager
            step = -_solve_semidefinite(hessian, gradient)
            change, gain = step @ self._design, -float(gradient @ step)
            if np.abs(change).max() < precision:
                break
            if falling is None and self._loss.has_exponential_tail and self._never_rises(change):
                falling = step[:2] / (np.hypot(*step[:2]) or 1.0)
            if falling is not None and gain < 1e-5 * start:
                break
            length, lower = self._line_search(loss, scores, change, value, stretch=falling is not None)
            if not length:
                break
            parameters, scores, value = parameters + length * step, scores + length * change, lower
            # After a full Newton step, what is left is of the order of its square.
            if length == 1 and np.abs(change).max() ** 2 < precision:
                break
        curvature = hessian[:2, :2] - np.outer(hessian[:2, 2], hessian[2, :2] / (hessian[2, 2] + 1e-300))
        return Lowest(parameters[:2], value, float(parameters[2]), curvature, falling)

    def _never_rises(self, change: Floats) -> bool:
        """Return whether moving the scores this way shrinks no margin, and so lowers the loss for ever."""
        margins = self._targets * change
        return bool(margins.min() >= -1e-9 * margins.max())

    def _line_search(
        self, loss: SmoothLoss, scores: Floats, change: Floats, value: float, *, stretch: bool
    ) -> tuple[float, float]:
        """Return a step length that lowers the loss, and the loss there. The length is 0 if none does."""
        length = 4.0 if stretch else min(1.0, 1e6 / np.abs(change).max())
        for _ in range(40):
            lower = float(loss.value(self._targets, scores + length * change) @ self._averager)
            if lower < value:
                return length, lower
            length /= 3
            if length * np.abs(change).max() < 1e-7:
                break
        return 0.0, value


def _intercept_steps(expansion: Floats) -> Floats:
    """Return the Newton step in b for each row of an `_expansion`."""
    return np.asarray(-expansion[:, _SLOPE] / (expansion[:, _CURVATURE] + 1e-300))


def _solve_semidefinite(matrix: Floats, vector: Floats) -> Floats:
    """Return the shortest solution, so that there is no step along a flat valley (two equal features)."""
    scale = np.sqrt(np.diag(matrix))
    scale[scale < 1e-150] = np.inf
    solution = np.linalg.lstsq(matrix / np.outer(scale, scale), vector / scale, rcond=1e-13)[0]
    return np.asarray(solution / scale)
