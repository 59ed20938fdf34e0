"""The feasible region in a plane of two weights, and the forces that meet on its edge."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.penalties import Penalty
from regviz.scene.bounds import Bounds

_ROUND = np.linspace(0, 2 * np.pi, 128, endpoint=False) + 0.01
# No frame shows the edge of a larger budget.
_BOUNDLESS = 1e280
CORNERS: Floats = np.array([0, 0.5, 1, 1.5]) * np.pi


@dataclass(frozen=True)
class Region:
    """Ω(wᵢ, wⱼ) ≤ `left`, where each weight counts by its factor. With one weight it is an interval.

    For L0 it is the origin, the axes or the whole plane, and has no edge.
    """

    penalty: Penalty
    left: float
    factors: tuple[float, ...] = (1.0, 1.0)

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
        """How far it extends along the horizontal axis."""
        return float(self.edge(np.zeros(1))[0, 0])

    @cached_property
    def _gamma(self) -> Floats:
        return np.array([*self.factors, 0.0][:2])

    def spent(self, positions: Floats) -> Floats:
        """Ω at each position."""
        return np.asarray(self.penalty.terms(positions) @ self._gamma)

    def gradient(self, positions: Floats) -> Floats:
        return np.asarray(self._gamma * self.penalty.gradient(positions))

    def edge(self, angles: Floats) -> Floats:
        rays = np.column_stack([np.cos(angles), np.sin(angles)])
        if not self.has_edge:
            return np.zeros_like(rays)
        # A corner must have its exact zero.
        rays[np.abs(rays) < 1e-15] = 0
        if self.dimensions == 1:
            rays = np.where(rays[:, :1] < 0, -1.0, 1.0) * [1, 0]
        linear, square = self.penalty.l1 * np.abs(rays) @ self._gamma, self.penalty.l2 * rays**2 @ self._gamma
        left = min(self.left, _BOUNDLESS)
        radii = 2 * left / (linear + np.sqrt(linear**2 + 4 * square * left) + 1e-300)
        return np.asarray(rays * radii[:, None])

    def outline(self, bounds: Bounds) -> Floats:
        """The closed edge, with extra vertices where a frame is zoomed in on it."""
        angles = CORNERS
        if self.penalty.l2 and self.dimensions == 2:
            half = 2 * np.arctan2(np.hypot(*bounds.extent), np.hypot(*bounds.centre))
            seen = angle_of(bounds.centre) + np.linspace(-half, half, 64 if half < 1 else 0)
            # Even steps round the ellipse that unequal factors make.
            even = np.arctan2(np.sin(_ROUND) * np.sqrt(self.factors[0] / self.factors[1]), np.cos(_ROUND))
            angles = np.sort(np.concatenate([CORNERS, even, seen]) % (2 * np.pi))
        return self.edge(np.append(angles, 0.0))

    def subgradients(self, position: Floats) -> tuple[Floats, Floats]:
        """The corners of the box that ∇Ω ranges over. They are equal wherever Ω is smooth."""
        slack, gradient = self.penalty.l1 * self._gamma * (position == 0), self.gradient(position)
        return gradient - slack, gradient + slack

    def pull(self, position: Floats, descent: Floats, lam: float) -> Floats:
        """−λ∇Ω. Where ∇Ω is a set, its member that comes nearest to cancelling `descent`, which is −∇E."""
        low, high = self.subgradients(position)
        return np.asarray(-np.clip(descent, lam * low, lam * high))

    def fan(self, position: Floats, lam: float) -> Floats | None:
        """The outline of the arrows λ∇Ω, as offsets from `position`. None where there is only one."""
        low, high = self.subgradients(position)
        if lam == 0 or (low == high).all():
            return None
        box, wedge = [low, [high[0], low[1]], high, [low[0], high[1]], low], [[0, 0], low, high, [0, 0]]
        return np.multiply(lam, np.array(box if (low < high).all() else wedge, dtype=np.float64))

    def along_edge(self, position: Floats, descent: Floats) -> Floats:
        """The part of `descent` that could still slide `position` along the edge."""
        low, high = self.subgradients(position)
        if self.dimensions == 1 or not position.any():
            return np.zeros(2)
        # An edge leaves to either side. At a corner the two are not in line, and both may be uphill.
        turns = [np.array([-normal[1], normal[0]]) / np.hypot(*normal) for normal in (low, high)]
        if (low == high).all():
            ways = [turns[0], -turns[0]]
        else:
            ways = [turn * -np.sign(turn @ position) for turn in turns]
        best = max(ways, key=lambda way: float(way @ descent))
        return np.asarray(best * max(0.0, float(best @ descent)))


def angle_of(position: Floats) -> float:
    return float(np.arctan2(position[1], position[0]))
