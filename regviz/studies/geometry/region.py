"""The feasible region in a plane of weights, and the subgradients of the penalty on its edge."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.core.penalties import Penalty
from regviz.scene.bounds import Bounds

# The angles of the four points at which the edge crosses an axis. Under L1 these are its corners.
CORNERS: Floats = np.array([0, 0.5, 1, 1.5]) * np.pi
# The angles of the vertices of a curved edge. The offset keeps them apart from the corners.
_EDGE_ANGLES = np.linspace(0, 2 * np.pi, 128, endpoint=False) + 0.01
# No view shows the edge of a larger budget, and its square root would overflow.
_LARGEST_BUDGET = 1e280


def edge_distance(linear: ArrayLike, square: ArrayLike, budget: float) -> Floats:
    """Return the r ≥ 0 at which linear·r + square·r² equals the budget."""
    budget = min(budget, _LARGEST_BUDGET)
    # This form of the quadratic formula also holds where `square` is 0.
    root = np.sqrt(np.square(linear) + np.multiply(4 * budget, square))
    return np.asarray(2 * budget / (linear + root + 1e-300))


def angle_of(position: Floats) -> float:
    """Return the angle of a position from the horizontal axis, in radians."""
    return float(np.arctan2(position[1], position[0]))


@dataclass(frozen=True)
class Region:
    """The positions (s, t) at which Ω(s, t) ≤ `budget`. With one factor, it is an interval along s.

    Ω is the penalty's L1 part, in which |s| and |t| count by `factors`, plus its L2 part, in which s² and t²
    count by `square_factors`, or else by `factors` too. Under L0 the region has no edge: it is the origin,
    the two axes or the whole plane.
    """

    penalty: Penalty
    budget: float
    factors: tuple[float, ...] = (1.0, 1.0)
    square_factors: tuple[float, ...] | None = None

    @property
    def dimensions(self) -> int:
        return len(self.factors)

    @property
    def has_edge(self) -> bool:
        return self.penalty.convex

    @property
    def has_corners(self) -> bool:
        return self.penalty.l1 > 0

    @property
    def reach(self) -> float:
        """How far the region extends from the origin along the horizontal axis."""
        return float(self.edge(np.zeros(1))[0, 0])

    @cached_property
    def l1_weights(self) -> Floats:
        """The coefficients of |s| and |t| in Ω."""
        return np.multiply(self.penalty.l1, [*self.factors, 0.0][:2], dtype=np.float64)

    @cached_property
    def l2_weights(self) -> Floats:
        """The coefficients of s² and t² in Ω."""
        return np.multiply(
            self.penalty.l2, [*(self.square_factors or self.factors), 0.0][:2], dtype=np.float64
        )

    def spent(self, positions: Floats) -> Floats:
        """Return Ω at each of the (..., 2) positions."""
        if not self.has_edge:
            return np.asarray(np.count_nonzero(positions, axis=-1), dtype=float)
        squares = positions**2 @ self.l2_weights if self.penalty.l2 else 0.0
        return np.asarray(np.abs(positions) @ self.l1_weights + squares)

    def gradient(self, positions: Floats) -> Floats:
        """Return ∇Ω at each position. Where a coordinate is 0, its L1 part counts as 0."""
        return np.asarray(self.l1_weights * np.sign(positions) + 2 * self.l2_weights * positions)

    def edge(self, angles: Floats) -> Floats:
        """Return the (M, 2) points of the edge at these angles from the origin."""
        rays = np.column_stack([np.cos(angles), np.sin(angles)])
        if not self.has_edge:
            return np.zeros_like(rays)
        # A corner must have its exact zero.
        rays[np.abs(rays) < 1e-15] = 0
        if self.dimensions == 1:
            rays = np.where(rays[:, :1] < 0, -1.0, 1.0) * [1, 0]
        distances = edge_distance(np.abs(rays) @ self.l1_weights, rays**2 @ self.l2_weights, self.budget)
        return np.asarray(rays * distances[:, None])

    def outline(self, bounds: Bounds) -> Floats:
        """Return the closed edge, with extra vertices where these bounds are zoomed in on it."""
        angles = CORNERS
        if self.penalty.l2 and self.dimensions == 2:
            half_view = 2 * np.arctan2(np.hypot(*bounds.extent), np.hypot(*bounds.centre))
            in_view = angle_of(bounds.centre) + np.linspace(-half_view, half_view, 64 if half_view < 1 else 0)
            # Unequal factors make an ellipse, round which these steps are even.
            stretch = np.sqrt(self.l2_weights[0] / self.l2_weights[1])
            even = np.arctan2(stretch * np.sin(_EDGE_ANGLES), np.cos(_EDGE_ANGLES))
            angles = np.sort(np.concatenate([CORNERS, even, in_view]) % (2 * np.pi))
        return self.edge(np.append(angles, 0.0))

    def subgradients(self, position: Floats) -> tuple[Floats, Floats]:
        """Return the least and the greatest subgradient of Ω. They are equal wherever Ω is smooth."""
        spread = self.l1_weights * (position == 0)
        gradient = self.gradient(position)
        return gradient - spread, gradient + spread

    def push(self, position: Floats, descent: Floats, lam: float) -> Floats:
        """Return −λ∇Ω. At a corner, use the subgradient that comes nearest to cancelling `descent` (−∇E)."""
        low, high = self.subgradients(position)
        return np.asarray(-np.clip(descent, lam * low, lam * high))

    def subgradient_outline(self, position: Floats, lam: float) -> Floats | None:
        """Return the outline of all the arrows λ∇Ω at a corner, as offsets from it, or None elsewhere.

        It is a triangle at a corner of the edge, and a rectangle at the origin.
        """
        low, high = self.subgradients(position)
        if lam == 0 or (low == high).all():
            return None
        if (low < high).all():
            return np.asarray(lam * np.array([low, [high[0], low[1]], high, [low[0], high[1]], low]))
        return np.asarray(lam * np.array([np.zeros(2), low, high, np.zeros(2)]))

    def along_edge(self, position: Floats, descent: Floats) -> Floats:
        """Return the part of `descent` that could still slide `position` along the edge."""
        if self.dimensions == 1 or not position.any():
            return np.zeros(2)
        low, high = self.subgradients(position)
        tangents = [np.array([-normal[1], normal[0]]) / np.hypot(*normal) for normal in (low, high)]
        if (low == high).all():
            directions = [tangents[0], -tangents[0]]
        else:
            # The two sides that leave a corner are not in line, and both may lead uphill.
            directions = [tangent * -np.sign(tangent @ position) for tangent in tangents]
        steepest = max(directions, key=lambda direction: float(direction @ descent))
        return np.asarray(steepest * max(0.0, float(steepest @ descent)))
