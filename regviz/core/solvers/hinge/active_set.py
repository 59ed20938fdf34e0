"""An active-set method for Σ sample_weights·max(0, 1 − rows·w) + l1·|w| + l2·w²/2.

Each of the `rows` is a point's features times its label, so rows·w holds the margins. The objective has one
kink for each point, where its margin is 1, and one for each weight with an L1 penalty, where that weight is
0. The active kinks are held as equality constraints, and between the others the objective is quadratic or
linear.

A step heads for the minimum under those constraints. It stops at the lowest point of its line, however many
kinks it crosses, and a kink that it stops on becomes active. At the constrained minimum, the active kink
whose multiplier is furthest out of range is released. With no L2 part, this is the simplex method with long
steps.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Indices

# A weight with no L2 penalty is given this fraction of the least real curvature, so that the linear system
# can be solved for a descent direction. The line search uses the real curvature.
_ARTIFICIAL_CURVATURE = 1e-10
# A multiplier must be out of range by this fraction before its kink is released.
_RELATIVE_VIOLATION = 1e-10
# A kink that is released more often than this is being swapped for an equal one by rounding.
_CYCLING_RELEASES = 8
# A starting point is on its kink if its margin is this near 1.
_ON_KINK = 1e-9
_RANK_TOLERANCE = 1e-12
# A weight that falls to this fraction of its size when the perturbation is removed belongs at 0.
_COLLAPSE = 1e-4


class PenaltyWeights(NamedTuple):
    """The coefficients, each (P,), of the penalty l1·|w| + l2·w²/2. They include λ."""

    l1: Floats
    l2: Floats


class ActiveSetResult(NamedTuple):
    """The weights, (P,), and each point's dual variable, (N,), which lies between 0 and its sample weight.

    `tangent` is dw/d(ln(1/λ)) for as long as the active set stays the same.
    """

    w: Floats
    duals: Floats
    tangent: Floats
    converged: bool


class _KktSolution(NamedTuple):
    """The solution of the KKT system of one active set.

    `duals` and `descent`, the negative gradient of the loss, count only the points inside the margin. `step`
    leads to the constrained minimum, where the active points have the `multipliers`. Removing the
    perturbation adds `w_correction` to the weights, and `multiplier_correction` to the multipliers.
    """

    active_points: Indices
    active_rows: Floats
    n_free: int
    duals: Floats
    descent: Floats
    step: Floats
    multipliers: Floats
    w_correction: Floats
    multiplier_correction: Floats
    tangent: Floats


class ActiveSetMethod:
    """One run of the method from the weights `w`. The points' kinks are numbered before the weights'.

    Each point's kink is shifted by a random amount up to `perturbation`. Otherwise a whole class could lie on
    its kink at once, and the method could cycle. The result has the shifts removed.
    """

    def __init__(
        self, rows: Floats, sample_weights: Floats, penalty: PenaltyWeights, w: Floats, perturbation: float
    ) -> None:
        self._rows = rows
        self._sample_weights = sample_weights
        self._penalty = penalty
        self._n_points = n_points = len(rows)
        excess_margins = rows.dot(w) - 1
        self._shifts = perturbation * _fixed_noise(n_points)
        # The signed distance from each kink. For a weight that is its value, so `_w` is a view of this array.
        self._distances = np.concatenate((excess_margins - self._shifts, w))
        self._w = self._distances[n_points:]
        # How much the slope of the objective rises across each kink.
        self._slope_jumps = np.concatenate((sample_weights, 2 * penalty.l1))
        # The side of each kink that we are on, ±1. It is 0 for an active kink, and for an unpenalised weight.
        self._sides = np.copysign(self._slope_jumps > 0, self._distances)
        # The weights that are not held at 0.
        self._is_free = (w != 0) | (penalty.l1 == 0)
        self._sides[n_points:] *= self._is_free
        self._active_points = self._points_on_kinks(excess_margins)
        self._shifts[self._active_points] = excess_margins[self._active_points]
        self._distances[self._active_points] = self._sides[self._active_points] = 0
        least_curvature = min(filter(None, penalty.l2.tolist()), default=_ARTIFICIAL_CURVATURE)
        self._curvatures = np.maximum(penalty.l2, _ARTIFICIAL_CURVATURE * least_curvature)
        self._release_counts = np.zeros(len(self._distances))

    def _points_on_kinks(self, excess_margins: Floats) -> list[int]:
        """Return linearly independent points whose margin is 1. So a warm start needs only the weights."""
        (on_kink,) = (np.abs(excess_margins) < _ON_KINK + 1e-14 * np.abs(self._w).sum()).nonzero()
        if not len(on_kink) or not self._is_free.any():
            return []
        pivots = np.linalg.qr(self._rows[on_kink][:, self._is_free].T, mode="raw")[0].diagonal()
        return list(on_kink[: len(pivots)][np.abs(pivots) > _RANK_TOLERANCE].tolist())

    def solve(self, max_steps: int) -> ActiveSetResult:
        """Return the optimum, or where the search stands after `max_steps`."""
        for _ in range(max_steps):
            kkt = self._solve_kkt_system()
            is_vertex = len(kkt.active_points) >= kkt.n_free
            is_at_minimum = is_vertex or self._take_step(kkt.step)
            if is_at_minimum and not self._release_worst_kink(kkt):
                return self._result(kkt, converged=True)
        return self._result(self._solve_kkt_system(), converged=False)

    def _solve_kkt_system(self) -> _KktSolution:
        """Solve [[diag(curvatures), Aᵀ], [A, 0]], where A is the active points' rows in the free columns."""
        l1, l2 = self._penalty
        active_points = np.array(self._active_points, dtype=np.intp)
        active_rows = self._rows[active_points]
        (free,) = self._is_free.nonzero()
        n_free = len(free)
        size = n_free + len(active_points)
        duals = self._sample_weights * (self._sides[: self._n_points] < 0)
        descent = duals.dot(self._rows)

        matrix = np.zeros((size, size))
        matrix[n_free:, :n_free] = constraints = active_rows.take(free, 1)
        matrix[:n_free, n_free:] = constraints.T
        matrix.ravel()[: n_free * (size + 1) : size + 1] = self._curvatures[free]
        # One right-hand side each for the step, the removal of the perturbation, and the tangent.
        right_sides = np.zeros((3, size))
        right_sides[0, :n_free] = (descent - l2 * self._w - l1 * self._sides[self._n_points :])[free]
        right_sides[1, n_free:] = -self._shifts[active_points]
        right_sides[2, :n_free] = descent[free]
        solutions: Floats = np.asarray(np.linalg.solve(matrix, right_sides.T).T)

        directions = np.zeros((3, len(self._w)))
        directions[:, free] = solutions[:, :n_free]
        multipliers = -solutions[:2, n_free:]
        return _KktSolution(
            active_points=active_points,
            active_rows=active_rows,
            n_free=n_free,
            duals=duals,
            descent=descent,
            step=directions[0],
            multipliers=multipliers[0],
            w_correction=directions[1],
            multiplier_correction=multipliers[1],
            tangent=directions[2],
        )

    def _take_step(self, step: Floats) -> bool:
        """Go to the lowest point along `step`. Return True if no kink was in the way."""
        squares = step * step
        # Along the line the slope starts at −descent_rate. It rises by `curvature`, and jumps at each kink.
        descent_rate = float(self._curvatures.dot(squares))
        curvature = float(self._penalty.l2.dot(squares))
        change = np.concatenate((self._rows.dot(step), step))
        # A duplicate of an active point moves by rounding alone, and must not become active too.
        approaches = self._sides * change < -1e-14 * math.sqrt(squares.sum())
        if curvature:
            approaches &= self._sides * (self._distances + descent_rate / curvature * change) < 0
        (kinks,) = approaches.nonzero()
        if not len(kinks):
            if curvature:
                self._distances += change
            return True

        rates = change[kinks]
        lengths = np.maximum(-self._distances[kinks] / rates, 0)
        order = lengths.argsort()
        kinks = kinks[order]
        lengths = lengths[order]
        total_jumps = (self._slope_jumps[kinks] * np.abs(rates[order])).cumsum()
        # Cross every kink beyond which the slope is still negative.
        n_crossed = int((total_jumps + curvature * lengths).searchsorted(descent_rate * (1 - 1e-13)))
        if not curvature:
            n_crossed = min(n_crossed, len(kinks) - 1)
        remaining_rate = descent_rate - (total_jumps[n_crossed - 1] if n_crossed else 0.0)
        stops_on_kink = n_crossed < len(kinks) and curvature * lengths[n_crossed] <= max(remaining_rate, 0)
        self._distances += (lengths[n_crossed] if stops_on_kink else remaining_rate / curvature) * change
        self._sides[kinks[:n_crossed]] *= -1
        if stops_on_kink:
            self._activate(int(kinks[n_crossed]))
        return False

    def _activate(self, kink: int) -> None:
        self._distances[kink] = self._sides[kink] = 0
        if kink < self._n_points:
            self._active_points.append(kink)
        else:
            self._is_free[kink - self._n_points] = False

    def _release_worst_kink(self, kkt: _KktSolution) -> bool:
        """Release the active kink that most violates the optimality conditions. Return False if none does.

        A point's multiplier must lie between 0 and its sample weight, and a zero weight's gradient within
        ±l1.
        """
        kinks = kkt.active_points
        sides = np.sign(-kkt.multipliers)
        violations = np.maximum(-kkt.multipliers, kkt.multipliers - self._sample_weights[kinks])
        largest_multiplier = np.abs(kkt.multipliers).max(initial=0)
        tolerances = np.full(len(kinks), _RELATIVE_VIOLATION * largest_multiplier)
        if kkt.n_free < len(self._w):
            (zeros,) = (~self._is_free).nonzero()
            descent = (kkt.descent + kkt.multipliers.dot(kkt.active_rows))[zeros]
            l1 = self._penalty.l1[zeros]
            rounding = 5e-17 * (largest_multiplier + np.abs(kkt.descent).max())
            kinks = np.concatenate((kinks, zeros + self._n_points))
            sides = np.concatenate((sides, np.sign(descent)))
            violations = np.concatenate((violations, np.abs(descent) - l1))
            tolerances = np.concatenate((tolerances, _RELATIVE_VIOLATION * l1 + rounding))
        violations -= tolerances * 4 ** np.maximum(self._release_counts[kinks] - _CYCLING_RELEASES, 0)
        if not len(kinks) or not violations[worst := violations.argmax()] > 0:
            return False
        kink = int(kinks[worst])
        self._release_counts[kink] += 1
        self._sides[kink] = sides[worst]
        self._distances[kink] = 0
        if kink < self._n_points:
            self._active_points.remove(kink)
        else:
            self._is_free[kink - self._n_points] = True
        return True

    def _result(self, kkt: _KktSolution, *, converged: bool) -> ActiveSetResult:
        """Return the weights and duals of this active set, with the perturbation removed."""
        w = self._w + kkt.w_correction
        has_collapsed = np.abs(w) < _COLLAPSE * np.abs(self._w) + 1e-15 * np.abs(w).max()
        w[has_collapsed & (self._penalty.l1 > 0)] = 0
        multipliers = np.maximum(kkt.multipliers + kkt.multiplier_correction, 0)
        kkt.duals[kkt.active_points] = np.minimum(multipliers, self._sample_weights[kkt.active_points])
        return ActiveSetResult(w, kkt.duals, kkt.tangent, converged)


@lru_cache(maxsize=8)
def _fixed_noise(count: int) -> Floats:
    """Return random numbers between −1 and 1 that are the same on every call, so that fits are repeatable."""
    return np.random.default_rng(0).uniform(-1, 1, count)
