"""The input and output of every solver: a matrix with a loss and a penalty, and the weights that fit it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.losses import Loss
from regviz.core.penalties import PENALTIES, Penalty

# Proved to be within `tolerance` of the optimum; there is no finite optimum; or neither is known.
Status = Literal["optimal", "unbounded", "inexact"]
# What the targets are: one of two classes, or a number.
TaskName = Literal["classes", "regression"]
TASKS: tuple[TaskName, ...] = ("classes", "regression")

MIN_LAMBDA = 1e-12
# Under L1, λ grows with the units of the targets, and under L2 with those of unscaled features.
MAX_LAMBDA = 1e100

RELATIVE_TOLERANCE = 1e-8
ABSOLUTE_TOLERANCE = 1e-15
# Ω may exceed a budget by this factor, from rounding.
BUDGET_SLACK = 1 + 1e-10

# If the terms of a score are larger than this, they can cancel and leave too few digits.
_MAX_PLAIN_SUM = 1e5
# Two numbers of this many bits multiply, and 512 such products add up, with no rounding.
_SPLIT_BITS = 22


def tolerance(objective: float) -> float:
    """Return how far above the optimum an objective of this size may be, and still be called `optimal`."""
    return max(RELATIVE_TOLERANCE * objective, ABSOLUTE_TOLERANCE)


class Regularization(NamedTuple):
    """Asks a solver to minimise E + lam·Ω subject to Ω ≤ budget. A binding budget raises λ above `lam`."""

    lam: float
    budget: float = math.inf


class SolverResult(NamedTuple):
    """The weights `w`, (P,), that a solver found, and their λ. It also serves as the start of another solve.

    Two fields are for the hinge loss. `subgradients`, (N,), holds the derivative of each point's loss as the
    dual gives it. `w_below_lam_max` holds the weights just below the λ that makes them all 0. For a smooth
    loss, `hessian` may hold its Hessian at weights near `w`, (P, P).
    """

    w: Floats
    lam: float
    status: Status = "inexact"
    subgradients: Floats | None = None
    w_below_lam_max: Floats | None = None
    hessian: Floats | None = None


@dataclass(eq=False)
class Problem:
    """A mean loss E(w) = mean(loss(targets, matrix·w)) and a penalty Ω(w) = Σ factors·penalty(w).

    `matrix` is (N, P), `targets` is (N,), and `factors` and w are (P,). The intercept is w[0], for a first
    column of ones. A weight whose factor is 0 is not penalised, or "free", as the intercept usually is.
    """

    matrix: Floats
    targets: Floats
    loss: Loss
    penalty: Penalty
    factors: Floats

    def __post_init__(self) -> None:
        entries = self.matrix.ravel(order="K")
        self.rms_row_norm = math.sqrt(entries.dot(entries) / len(self.targets))
        # A convex Ω is l1_weights·|w| + l2_weights·w²/2.
        self.l1_weights = self.penalty.l1 * self.factors
        self.l2_weights = 2 * self.penalty.l2 * self.factors
        factors: list[float] = self.factors.tolist()
        self.has_free_intercept = factors[:1] == [0]
        # The least factor, leaving out the intercept's.
        self.min_factor = min(factors[1:], default=1.0)

    def with_uniform_l2(self) -> Problem:
        """Return the problem with Ω = Σw², to choose among optima at λ = 0. A free intercept stays free."""
        factors = np.ones_like(self.factors)
        factors[0] = 0 if self.has_free_intercept else 1
        return replace(self, penalty=PENALTIES["l2"], factors=factors)

    def with_rows(self, rows: Indices | Mask) -> Problem:
        """Return the problem on these points alone. Each column stays contiguous, which is quickest."""
        return replace(self, matrix=self.matrix.T[:, rows].copy().T, targets=self.targets[rows])

    def with_columns(self, columns: Indices | Mask) -> Problem:
        """Return the problem with these columns alone."""
        return Problem(self.matrix.T[columns].T, self.targets, self.loss, self.penalty, self.factors[columns])

    def omega(self, w: Floats) -> float:
        """Return the penalty Ω(w)."""
        if not self.penalty.convex:
            return float(self.factors.dot(w != 0))
        l1_part = float(self.l1_weights.dot(np.abs(w))) if self.penalty.l1 else 0.0
        l2_part = float(self.l2_weights.dot(w * w)) / 2 if self.penalty.l2 else 0.0
        return l1_part + l2_part

    def omega_gradient(self, w: Floats) -> Floats:
        """Return ∇Ω(w), with 0 for the L1 part of a zero weight."""
        return np.asarray(self.l1_weights * np.sign(w) + self.l2_weights * w)

    def equivalent_ridge(self, lam: float, objective: float) -> Floats:
        """Return a curvature for each weight, (P,), that confines it about as much as λ·Ω does.

        L1 has no curvature, but it keeps a weight below objective/λ just as a ridge would.
        """
        l1_weights = lam * self.l1_weights
        return np.asarray(lam * self.l2_weights + 100 * l1_weights * (l1_weights / objective))

    def shrink_to_budget(self, w: Floats, budget: float) -> Floats:
        """Return `w` itself if Ω(w) ≤ budget, and otherwise the multiple of it that has Ω = budget."""
        if budget == math.inf or (omega := self.omega(w)) <= budget:
            return w
        # Solve l2_part·t² + 2·half_l1_part·t = budget, in a form that neither cancels nor overflows.
        half_l1_part = float(self.l1_weights.dot(np.abs(w))) / 2
        l2_part = max(omega - 2 * half_l1_part, 0.0)
        return w * (
            budget / (half_l1_part + math.hypot(half_l1_part, math.sqrt(l2_part) * math.sqrt(budget)))
        )

    def mean_loss(self, scores: Floats) -> float:
        """Return E, given the scores of all points, (N,)."""
        return self.loss.mean(self.targets, scores)

    def gradient(self, scores: Floats) -> Floats:
        """Return ∂E/∂w, (P,), given the scores of all points, (N,)."""
        return np.asarray(self.loss.derivatives(self.targets, scores)[0].dot(self.matrix) / len(scores))

    def scores(self, w: Floats) -> Floats:
        """Return matrix·w, (N,), to about eleven decimals even where weights of 1e10 cancel.

        For large weights, the matrix and w are each split into leading bits and a remainder. The product of
        the leading parts is exact, and the other products are too small for their rounding to matter.
        """
        if math.sqrt(w.dot(w)) * self.rms_row_norm < _MAX_PLAIN_SUM:
            scores: Floats = self.matrix.dot(w)
            return scores
        scales, leading, remainder = self._split_matrix
        scaled_w = w * scales
        leading_w = _leading_bits(scaled_w, _next_power_of_two(np.abs(scaled_w).max())) / scales
        return np.asarray(leading.dot(leading_w) + (leading.dot(w - leading_w) + remainder.dot(w)))

    @cached_property
    def _split_matrix(self) -> tuple[Floats, Floats, Floats]:
        """A power of two above each column's entries, the matrix's leading bits, and its remainder."""
        scales = _next_power_of_two(np.abs(self.matrix).max(axis=0))
        leading = _leading_bits(self.matrix, scales)
        return scales, leading, self.matrix - leading


def _next_power_of_two(values: Floats) -> Floats:
    return np.asarray(np.ldexp(1.0, np.frexp(values)[1]))


def _leading_bits(values: Floats, scales: Floats) -> Floats:
    """Round to `_SPLIT_BITS` bits below these powers of two, by adding and subtracting a large number."""
    shift = scales * 2.0 ** (53 - _SPLIT_BITS)
    return np.asarray((values + shift) - shift)
