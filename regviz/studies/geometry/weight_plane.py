"""The plane, within the space of all coefficients, in which the geometry is drawn.

With more than two weights, the usual plane shows one weight wⱼ against all the others:

    w(s, t) = s·d + t·eⱼ

Here d points along the optimum with its entry j set to 0. So t is wⱼ, and s is the size of all the other
weights, which keep their proportions. The plane holds both the origin and the optimum, and so its region is
the whole budget. The alternative is a slice: two weights vary, and the others are held at the optimum.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.penalties import PENALTIES, Penalty
from regviz.studies.base.coefficients import (
    coefficient_factors,
    coefficient_gradient,
    constrained,
    constrained_coefficients,
    constrained_count,
    in_plane,
)
from regviz.studies.geometry.region import Region, edge_distance


@dataclass(frozen=True, eq=False)
class WeightPlane:
    """The coefficients at position (s, t) are `held + (s, t) @ directions`.

    `axis_weights` numbers the coefficients that have an axis of their own. If `has_rest`, there is one, on
    the vertical axis, and the horizontal axis stands for all the others. `optimum` is the position of the
    fit. A free intercept is no part of the plane: it is refitted at every position.
    """

    axis_weights: tuple[int, ...]
    has_rest: bool
    held: Floats
    directions: Floats
    optimum: Floats

    @staticmethod
    def of(fit: Fit, axis_weights: tuple[int, ...]) -> WeightPlane:
        """Return the slice along two coefficients, or the plane of one coefficient against all others."""
        values = constrained_coefficients(fit)
        others = values.copy()
        others[list(axis_weights)] = 0
        directions = np.zeros((2, len(values)))
        if len(axis_weights) == 2 or constrained_count(fit) == 1:
            directions[range(len(axis_weights)), axis_weights] = 1
            return WeightPlane(axis_weights, False, others, directions, in_plane(values, axis_weights))
        (weight,) = axis_weights
        directions[0] = _rest_direction(fit, weight, others)
        directions[1, weight] = 1
        largest = np.abs(directions[0]).argmax()
        optimum = np.array([others[largest] / directions[0, largest], values[weight]])
        return WeightPlane(axis_weights, True, np.zeros(len(values)), directions, optimum)

    @property
    def dimensions(self) -> int:
        """2, or 1 if the model has a single weight."""
        return len(self.axis_weights) + self.has_rest

    def weight_on(self, axis: int) -> int | None:
        """Return the coefficient on the horizontal (0) or vertical (1) axis, if that shows a single one."""
        weights = (None, *self.axis_weights) if self.has_rest else (*self.axis_weights, None)
        return weights[axis]

    def coefficients_at(self, positions: Floats) -> Floats:
        """Return the (..., P + 1) coefficients at (..., 2) positions, with 0 for a free intercept."""
        return np.asarray(self.held + positions @ self.directions)

    def region(self, fit: Fit, budget: float) -> Region:
        """Return the positions at which the coefficients that vary use at most this much of the penalty."""
        directions, factors = self.directions[: self.dimensions], coefficient_factors(fit)
        l1_factors = np.abs(directions) @ factors
        l2_factors = directions**2 @ factors
        return Region(fit.penalty, budget, tuple(l1_factors.tolist()), tuple(l2_factors.tolist()))


def _rest_direction(fit: Fit, weight: int, others: Floats) -> Floats:
    """Return d, of the length at which the region reaches equally far along both axes.

    Under L1 and L2 with equal factors, that is a unit vector in the penalty's own norm.
    """
    factors = coefficient_factors(fit)
    if others.any():
        direction = others / np.abs(others).max()
    else:
        # All the others are 0, so take the one that would enter first, with the sign that lowers the loss.
        candidates = constrained(fit)
        candidates[weight] = False
        gradient = coefficient_gradient(fit)
        first = np.flatnonzero(candidates)[(np.abs(gradient[candidates]) / factors[candidates]).argmax()]
        direction = np.zeros(len(others))
        direction[first] = -1.0 if gradient[first] > 0 else 1.0
    penalty: Penalty = fit.penalty if fit.penalty.convex else PENALTIES["l2"]
    # Only for the elastic net does the ratio depend on the budget.
    budget = min(max(fit.used, 1e-100), 1e100) if penalty.l1 and penalty.l2 else 1.0
    along = edge_distance(
        penalty.l1 * np.abs(direction) @ factors, penalty.l2 * direction**2 @ factors, budget
    )
    up = edge_distance(penalty.l1 * factors[weight], penalty.l2 * factors[weight], budget)
    return np.asarray(direction * along / up)
