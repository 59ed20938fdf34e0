"""The loss as a function of two weights, with the others held and a free intercept refitted everywhere."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.points import Points
from regviz.studies.geometry.weight_plane import WeightPlane

# Blocks of this many scores stay in the processor's cache.
_BLOCK = 16_384
# A Newton step in b below this is finished by its own quadratic model, with an error of order step³.
_INTERCEPT_STEP = 0.03
_MAX_STEPS = 100


class Smooth(Protocol):
    def value(self, y: Floats, f: Floats) -> Floats: ...

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]: ...


@dataclass(frozen=True, eq=False)
class Lowest:
    """The least loss in the plane. If there is none, `falling` is the unit direction in which the loss
    keeps falling, and `position` lies so far along it that `value` is as good as the limit."""

    position: Floats
    value: float
    intercept: float
    curvature: Floats
    falling: Floats | None = None


class LossSlice:
    def __init__(self, fit: Fit, points: Points, plane: WeightPlane) -> None:
        columns, count = fit.lift.design(points.inputs), len(points.targets)
        self.optimum = plane.optimum
        self._refits = not fit.penalize_intercept
        self.intercept = fit.intercept if self._refits else 0.0
        self._loss = LOSSES[fit.loss_name]
        self._labels = points.targets
        self._offset = columns @ plane.held
        # Rows: the two features and the constant, which is 0 where b is one of the coefficients.
        self._design = np.zeros((3, count))
        self._design[:2] = plane.directions @ columns.T
        self._design[2] = self._refits
        self._means = np.ascontiguousarray(self._design.T / count)
        self._mean = np.full(count, 1 / count)

    def evaluate(self, positions: Floats, intercepts: Floats | None = None) -> tuple[Floats, Floats, Floats]:
        """Loss (M,), gradient (M, 2) and best intercept (M,) at (M, 2) positions, from guesses of b."""
        count = len(positions)
        found = np.empty((count, 4))
        found[:, 1:3] = positions
        found[:, 3] = self.intercept if intercepts is None else intercepts
        rows = max(1, _BLOCK // len(self._labels))
        for start in range(0, count, rows):
            found[start : start + rows] = self._evaluate_block(found[start : start + rows, 1:])
        return found[:, 0], found[:, 1:3], found[:, 3]

    def _evaluate_block(self, parameters: Floats) -> Floats:
        scores = parameters @ self._design
        scores += self._offset
        found = np.empty((len(scores), 4))
        found[:, 3] = parameters[:, 2]
        if self._refits:
            shift, step, gradient, curvature = self._refit_intercepts(scores)
            found[:, 0] = self._loss.value(self._labels, scores) @ self._mean + gradient[:, 2] * step / 2
            found[:, 1:3] = gradient[:, :2] + curvature[:, :2] * step[:, None]
            found[:, 3] += shift + step
        else:
            found[:, 0] = self._loss.value(self._labels, scores) @ self._mean
            found[:, 1:3] = self._slopes(scores)[0][:, :2]
        return found

    def _slopes(self, scores: Floats) -> tuple[Floats, Floats]:
        """The gradient in (wᵢ, wⱼ, b), and its derivative in b."""
        first, second = self._loss.derivatives(self._labels, scores)
        return first @ self._means, np.broadcast_to(second, first.shape) @ self._means

    def _refit_intercepts(self, scores: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """Shift each row of scores, in place, to within one small Newton step of its best intercept."""
        gradient, curvature = self._slopes(scores)
        step = -gradient[:, 2] / (curvature[:, 2] + 1e-300)
        shift = np.zeros(len(scores))
        rows = np.flatnonzero(np.abs(step) > _INTERCEPT_STEP)
        if not len(rows):
            return shift, step, gradient, curvature
        # Beyond this shift every score is on one side, far enough that the other class pulls it back.
        high = np.abs(scores[rows]).max(axis=1) + np.log(len(self._labels)) + np.abs(self._labels).max()
        low, last = -high, 2 * high
        for _ in range(_MAX_STEPS):
            now, rising = shift[rows], step[rows] > 0
            low, high = np.where(rising, now, low), np.where(rising, high, now)
            target = now + step[rows]
            # On an exponential tail Newton creeps, and on a flat it leaps: bisect in both cases.
            sound = (low < target) & (target < high) & (np.abs(step[rows]) < 0.7 * last)
            move = np.where(sound, target, (low + high) / 2) - now
            shift[rows] += move
            scores[rows] = moved = scores[rows] + move[:, None]
            gradient[rows], curvature[rows] = self._slopes(moved)
            step[rows] = -gradient[rows, 2] / (curvature[rows, 2] + 1e-300)
            going = (np.abs(step[rows]) > _INTERCEPT_STEP) & (np.abs(move) > 1e-3)
            if not going.any():
                break
            rows, low, high, last = rows[going], low[going], high[going], np.abs(move[going])
        step[np.abs(step) > _INTERCEPT_STEP] = 0
        return shift, step, gradient, curvature

    def lowest(self, earlier: Lowest | None = None) -> Lowest:
        start = np.append(self.optimum, self.intercept)
        if earlier is not None and earlier.falling is None:
            nearby = np.append(earlier.position, earlier.intercept)
            losses = self._loss.value(self._labels, np.array([start, nearby]) @ self._design + self._offset)
            start = nearby if losses[1].sum() < losses[0].sum() else start
        return self._newton(self._loss, start)

    def _newton(self, loss: Smooth, parameters: Floats, precision: float = 1e-5) -> Lowest:
        """Damped Newton in (wᵢ, wⱼ, b), until no score moves by more than `precision`."""
        scores = parameters @ self._design + self._offset
        value = start = float(loss.value(self._labels, scores) @ self._mean)
        falling = None
        for _ in range(_MAX_STEPS):
            first, second = loss.derivatives(self._labels, scores)
            gradient, hessian = first @ self._means, (self._design * second) @ self._means
            step = -_solve_semidefinite(hessian, gradient)
            change, gain = step @ self._design, -float(gradient @ step)
            if np.abs(change).max() < precision:
                break
            if falling is None and self._loss.has_exponential_tail and self._never_rises(change):
                falling = step[:2] / (np.hypot(*step[:2]) or 1.0)
            if falling is not None and gain < 1e-5 * start:
                break
            length, lower = self._descend(loss, scores, change, value, stretch=falling is not None)
            if not length:
                break
            parameters, scores, value = parameters + length * step, scores + length * change, lower
            # After a full Newton step, what is left is of the order of its square.
            if length == 1 and np.abs(change).max() ** 2 < precision:
                break
        curvature = hessian[:2, :2] - np.outer(hessian[:2, 2], hessian[2, :2] / (hessian[2, 2] + 1e-300))
        return Lowest(parameters[:2], value, float(parameters[2]), curvature, falling)

    def _never_rises(self, change: Floats) -> bool:
        """Whether moving the scores this way lowers the loss for ever: no margin shrinks, and some grow."""
        margins = self._labels * change
        return bool(margins.min() >= -1e-9 * margins.max())

    def _descend(
        self, loss: Smooth, scores: Floats, change: Floats, value: float, *, stretch: bool
    ) -> tuple[float, float]:
        length = 4.0 if stretch else min(1.0, 1e6 / np.abs(change).max())
        for _ in range(40):
            lower = float(loss.value(self._labels, scores + length * change) @ self._mean)
            if lower < value:
                return length, lower
            length /= 3
            if length * np.abs(change).max() < 1e-7:
                break
        return 0.0, value


def _solve_semidefinite(matrix: Floats, vector: Floats) -> Floats:
    """The least solution, so that a flat valley (two equal features) gets no step along it."""
    scale = np.sqrt(np.diag(matrix))
    scale[scale < 1e-150] = np.inf
    solution = np.linalg.lstsq(matrix / np.outer(scale, scale), vector / scale, rcond=1e-13)[0]
    return np.asarray(solution / scale)
