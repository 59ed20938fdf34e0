"""All that a solver sees, and what it gives back."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.losses import Loss
from regviz.core.penalties import PENALTIES, Penalty

Status = Literal["optimal", "unbounded", "inexact"]
# What the targets are: one of two classes, or a number.
TaskName = Literal["classes", "regression"]
TASKS: tuple[TaskName, ...] = ("classes", "regression")

MIN_LAMBDA = 1e-12
# Under L1, λ grows with the units of the targets, and under L2 with those of unscaled features.
MAX_LAMBDA = 1e100

# Terms of a score that add up to more than this can cancel and leave too few digits.
_LARGEST_PLAIN_SUM = 1e5
# Two numbers of this many bits multiply, and 512 such products add up, with no rounding.
_SPLIT_BITS = 22


def tolerance(objective: float) -> float:
    """How far above the optimum an `optimal` objective may be."""
    return max(1e-8 * objective, 1e-15)


class Solution(NamedTuple):
    """For the hinge, `slopes` is each point's subgradient, and `entry` the weights just below `lam_max`."""

    w: Floats
    lam: float
    status: Status
    slopes: Floats | None = None
    entry: Floats | None = None


@dataclass(eq=False)
class Problem:
    """E(w) = mean loss(targets, matrix·w) and Ω(w) = Σ factors·penalty(w).

    `matrix` is (N, P), and `row_size` the typical length of a row. An intercept is its first column,
    with a factor of 0 if it is outside Ω. `least_factor` is the least of the others'.
    """

    matrix: Floats
    targets: Floats
    loss: Loss
    penalty: Penalty
    factors: Floats

    def __post_init__(self) -> None:
        entries = self.matrix.ravel(order="K")
        self.row_size = math.sqrt(entries.dot(entries) / len(self.targets))
        # Ω = prices·|w| + stiffness·w²/2.
        self.l1_weights = self.penalty.l1 * self.factors
        self.l2_weights = 2 * self.penalty.l2 * self.factors
        self.least_factor: float = min(self.factors.tolist()[1:], default=1.0)

    def plain(self) -> Problem:
        """With L2 and every weight counting alike: what picks among the optima at λ = 0."""
        factors = np.ones_like(self.factors)
        factors[0] = self.factors[0] > 0
        return replace(self, penalty=PENALTIES["l2"], factors=factors)

    def with_rows(self, rows: Indices | Mask) -> Problem:
        return replace(self, matrix=self.matrix.T[:, rows].copy().T, targets=self.targets[rows])

    def with_columns(self, columns: Indices | Mask) -> Problem:
        return Problem(self.matrix.T[columns].T, self.targets, self.loss, self.penalty, self.factors[columns])

    def omega(self, w: Floats) -> float:
        if not self.penalty.convex:
            return float(self.factors.dot(w != 0))
        absolute = float(self.l1_weights.dot(np.abs(w))) if self.penalty.l1 else 0.0
        return absolute + float(self.l2_weights.dot(w * w)) / 2 if self.penalty.l2 else absolute

    def omega_gradient(self, w: Floats) -> Floats:
        return np.asarray(self.l1_weights * np.sign(w) + self.l2_weights * w)

    def confinement(self, lam: float, objective: float) -> Floats:
        """The ridge that λ·Ω amounts to. Under L1 no weight can exceed objective/λ, as if it had one."""
        l1_weights = lam * self.l1_weights
        return np.asarray(lam * self.l2_weights + 100 * l1_weights * (l1_weights / objective))

    def within(self, budget: float, w: Floats) -> Floats:
        """`w`, shrunk if need be until Ω ≤ budget."""
        if budget == math.inf or (used := self.omega(w)) <= budget:
            return w
        linear = float(self.l1_weights.dot(np.abs(w))) / 2
        square = max(used - 2 * linear, 0.0)
        return w * (budget / (linear + math.hypot(linear, math.sqrt(square) * math.sqrt(budget))))

    def mean_loss(self, scores: Floats) -> float:
        return self.loss.mean(self.targets, scores)

    def gradient(self, scores: Floats) -> Floats:
        """∂E/∂w."""
        return np.asarray(self.loss.derivatives(self.targets, scores)[0].dot(self.matrix) / len(scores))

    def scores(self, w: Floats) -> Floats:
        """matrix·w, to about eleven decimals even where weights of 1e10 cancel."""
        if math.sqrt(w.dot(w)) * self.row_size < _LARGEST_PLAIN_SUM:
            plain: Floats = self.matrix.dot(w)
            return plain
        units, leading, trailing = self._split_matrix
        coarse = _leading_bits(w * units, _power_above(np.abs(w * units).max())) / units
        return np.asarray(leading.dot(coarse) + (leading.dot(w - coarse) + trailing.dot(w)))

    @cached_property
    def _split_matrix(self) -> tuple[Floats, Floats, Floats]:
        units = _power_above(np.abs(self.matrix).max(axis=0))
        leading = _leading_bits(self.matrix, units)
        return units, leading, self.matrix - leading


def _power_above(sizes: Floats) -> Floats:
    return np.asarray(np.ldexp(1.0, np.frexp(sizes)[1]))


def _leading_bits(values: Floats, units: Floats) -> Floats:
    shift = units * 2.0 ** (53 - _SPLIT_BITS)
    return np.asarray((values + shift) - shift)
