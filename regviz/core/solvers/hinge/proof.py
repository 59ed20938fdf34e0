"""The hinge at one λ: pivoting on the points that matter, and the duality gap that proves the result."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.problem import Problem, Solution, tolerance
from regviz.core.solvers.curvature import Curvature
from regviz.core.solvers.hinge.pivots import Corner, Costs, Pivots
from regviz.core.solvers.hinge.softened import softened_optimum

_JITTERS = (1e-8, 1e-11, 1e-13)
# Up to this many points are all pivoted on. Of more, at first only those nearest to their kinks.
_FEW = 2500
_NEAR = 800
_MAX_ROUNDS = 60
_WARM_PATIENCE = 3
_PATIENCE = 100


class Stop(NamedTuple):
    """A point of the path over λ, with its E and Ω. `drift` is dw/d(ln(1/λ)) there."""

    solution: Solution
    loss: float
    used: float
    drift: Floats


class _Effort(NamedTuple):
    jitter: float
    steps: int


class HingePath:
    """Solves in units that give each column a mean square of about 1. They are powers of 2, and so exact."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        matrix = problem.matrix
        sizes = np.sqrt(np.einsum("ij,ij->j", matrix, matrix) / len(matrix))
        self._units = np.ldexp(1.0, -np.frexp(np.where(sizes > 1e-100, sizes, 1))[1])
        self._rows = matrix * self._units
        self._rows *= problem.targets[:, None]

    def at(self, lam: float, start: Floats | None) -> Stop:
        """A start that does not lead to the optimum is dropped for a fresh one."""
        problem, units = self.problem, self._units
        costs = Costs(lam * problem.l1_weights * units, lam * problem.l2_weights * units * units)
        found = []
        for w, patience in self._starts(lam, start):
            for jitter in _JITTERS:
                try:
                    corner = _screened(self._rows, costs, w, _Effort(jitter, patience * (len(w) + 20)))
                except np.linalg.LinAlgError:
                    break
                stop = self._judged(corner, lam, costs)
                if stop.solution.status == "optimal":
                    return stop
                if not math.isfinite(stop.loss + stop.used):
                    break
                found.append(stop)
                if not corner.finished:
                    break
                w = corner.w
        zeros = np.zeros_like(units)
        found.append(Stop(Solution(zeros, lam, "inexact"), 1.0, 0.0, zeros))
        return min(found, key=lambda stop: stop.loss + lam * stop.used)

    def _starts(self, lam: float, start: Floats | None) -> Iterator[tuple[Floats, int]]:
        """Each with the steps that it is allowed for a column."""
        problem = self.problem
        # Weights that do far worse than none belong to another problem.
        if start is not None and problem.mean_loss(problem.scores(start)) + lam * problem.omega(start) < 3:
            yield start / self._units, _WARM_PATIENCE
        yield softened_optimum(problem, lam) / self._units, _PATIENCE
        yield np.zeros_like(self._units), _PATIENCE

    def _judged(self, corner: Corner, lam: float, costs: Costs) -> Stop:
        problem, pulls, count = self.problem, corner.pulls, len(corner.pulls)
        w = corner.w * self._units
        shortfall = 1 - problem.targets * problem.scores(w)
        loss, used = float(np.maximum(shortfall, 0).sum()) / count, problem.omega(w)
        if 0 < loss < 1e-9:
            # The points are separated, and rounding on the margin would outweigh a tiny λ·Ω.
            w *= 1 + shortfall.max() + 4e-16 * np.abs(corner.w).sum()
            shortfall = 1 - problem.targets * problem.scores(w)
            loss, used = problem.mean_loss(problem.scores(w)), problem.omega(w)
        value = loss + lam * used
        gap = loss - float(pulls.dot(shortfall)) + _imbalance(pulls.dot(self._rows), corner.w, costs)
        proved = value < tolerance(0) or (gap < tolerance(value) and self._resolves(lam, costs, value))
        slopes = -count * pulls * problem.targets
        solution = Solution(w, lam, "optimal" if proved else "inexact", slopes)
        return Stop(solution, loss, used, corner.drift * self._units)

    def _resolves(self, lam: float, costs: Costs, value: float) -> bool:
        """Whether no direction is so flat, and so cheap, that rounding could hide a fall along it."""
        if np.count_nonzero(costs.l2_weights + 100 * costs.l1_weights**2 / value < 1e-23 * value) <= 1:
            return True
        problem, count = self.problem, len(self._rows)
        curvature = Curvature(problem.matrix, np.full(count, value / count))
        return curvature.resolves(problem.confinement(lam, value))


def _imbalance(descent: Floats, w: Floats, costs: Costs) -> float:
    """The weights' share of the duality gap. Where none is stiff, their own size stands for the optimum's."""
    residuals = np.abs(descent - costs.l2_weights * w - costs.l1_weights * np.sign(w)) - costs.l1_weights * (
        w == 0
    )
    residuals = np.maximum(residuals, 0)
    sizes = np.abs(w)
    reach = np.where(sizes > 0, sizes, sizes.max()) + 1
    return float(residuals.dot(np.fmin(residuals / (2 * costs.l2_weights), reach)))


def _screened(rows: Floats, costs: Costs, start: Floats, effort: _Effort) -> Corner:
    """Far points on one side of their kinks act as one point at their mean (Portnoy and Koenker's method).

    That never raises the objective, and changes nothing while they all stay on that side.
    """
    count = len(rows)
    if count <= _FEW:
        return Pivots(rows, np.full(count, 1 / count), costs, start, effort.jitter).solve(effort.steps)
    size = _NEAR
    surplus = rows.dot(start) - 1
    distances, inside = np.abs(surplus), surplus < 0
    near = np.zeros(count, dtype=bool)
    strays = np.arange(count)
    for _ in range(_MAX_ROUNDS):
        if len(strays) > size:
            strays = strays[distances[strays].argpartition(size)[:size]]
        near[strays] = True
        corner = _with_groups(rows, near, inside, costs, start, effort)
        start, surplus = corner.w, rows.dot(corner.w) - 1
        (strays,) = (~near & (np.where(inside, surplus, -surplus) > 1e-13)).nonzero()
        if not len(strays) or not corner.finished:
            break
        size = max(size, int(np.count_nonzero(near)) // 2)
    return corner


def _with_groups(rows: Floats, near: Mask, inside: Mask, costs: Costs, w: Floats, effort: _Effort) -> Corner:
    groups = [group for group in (~near & inside, ~near & ~inside) if group.any()]
    sizes, count = [np.count_nonzero(group) for group in groups], int(np.count_nonzero(near))
    means = [(group / size).dot(rows) for group, size in zip(groups, sizes, strict=True)]
    masses = np.append(np.ones(count), sizes).astype(float) / len(rows)
    corner = Pivots(np.vstack([rows[near], *means]), masses, costs, w, effort.jitter).solve(effort.steps)
    pulls = np.empty(len(rows))
    pulls[near] = corner.pulls[:count]
    for group, size, pull in zip(groups, sizes, corner.pulls[count:], strict=True):
        pulls[group] = pull / size
    return corner._replace(pulls=pulls)
