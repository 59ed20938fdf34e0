"""Choosing which weights go on the axes, so that the picture makes its point."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.points import Points
from regviz.studies.base.coefficients import (
    axis_candidates,
    coefficient_factors,
    coefficient_gradient,
    constrained_coefficients,
)
from regviz.studies.geometry.hinge_slice import RoundedHinge
from regviz.studies.geometry.region import edge_distance

# The curvature of the loss is measured on about this many points.
_SAMPLE = 2000
# A touching contour is easy to see if it is this tall, in radii of the region.
_TALL_ENOUGH = 1.0
# The view ends about this many radii beyond the optimum.
_VISIBLE_RADII = 1.5


def choose_axis_weights(fit: Fit, points: Points, present: tuple[int, ...] | None = None) -> tuple[int, ...]:
    """Return both weights if there are only two, a pair under L0, and otherwise one weight.

    Under L1 that is a zero weight that will soon enter, and otherwise a large one. Either way it is one
    whose touching contour can be seen, if there is any. The `present` choice stays while it is as good.
    """
    candidates = axis_candidates(fit)
    if len(candidates) <= 2 or not fit.penalty.convex:
        return best_pair(fit, points)
    rows = _curvature_rows(fit, points)
    values = constrained_coefficients(fit)
    heights = _contour_heights(fit, rows)[candidates]
    is_tall = heights >= min(_TALL_ENOUGH, 0.8 * heights.max())
    is_zero = (values[candidates] == 0) & (fit.penalty.l1 > 0)
    if (is_tall & is_zero).any():
        suitable = candidates[is_tall & is_zero]
        scores = _entry_lams(fit, rows)[suitable]
    else:
        suitable = candidates[is_tall]
        scores = np.abs(values[suitable]) * np.sqrt(coefficient_factors(fit)[suitable])
    is_near_best = scores >= 0.6 * scores.max()
    if present is not None and len(present) == 1 and present[0] in suitable[is_near_best]:
        return present
    return (int(suitable[scores.argmax()]),)


def best_pair(fit: Fit, points: Points) -> tuple[int, ...]:
    """Return the largest weight and the partner with which a slice shows most, or all weights up to two.

    The partner is one that the penalty removed if there is any, and one that makes the contours round.
    """
    candidates = axis_candidates(fit)
    if len(candidates) <= 2:
        return tuple(candidates.tolist())
    sizes = np.abs(constrained_coefficients(fit))
    first = int(candidates[sizes[candidates].argmax()])
    partners: Indices = candidates[candidates != first]
    if (sizes[partners] == 0).any():
        partners = partners[sizes[partners] == 0]
        # A pull of half the penalty's strength is easiest to see inside the corner's range.
        pulls = np.abs(coefficient_gradient(fit)[partners]) / (fit.lam or 1.0)
        interest = 0.6 - np.abs(pulls.clip(0, 1) - 0.5)
    else:
        interest = np.sqrt(sizes[partners] / sizes[first])
    rows = _curvature_rows(fit, points)
    with np.errstate(all="ignore"):
        # 2·√det / trace of the pair's Hessian is 1 for circles, and 0 for lines.
        diagonal = np.square(rows).sum(axis=0)
        determinants = np.abs(diagonal * diagonal[first] - (rows[:, first] @ rows) ** 2)
        roundness = np.nan_to_num(2 * np.sqrt(determinants) / (diagonal + diagonal[first]), posinf=0)
    return first, int(partners[(interest * roundness[partners]).argmax()])


def _curvature_rows(fit: Fit, points: Points) -> Floats:
    """Return a matrix R such that RᵀR is the Hessian of the loss at the fit, with the intercept refitted."""
    sample = points.subset(slice(None, None, 1 + len(points) // _SAMPLE))
    columns = fit.lift.design(sample.inputs)
    loss = LOSSES[fit.loss_name] if LOSSES[fit.loss_name].smooth else RoundedHinge(3.0)
    with np.errstate(all="ignore"):
        curvatures = loss.derivatives(sample.targets, fit.decision_function(sample.inputs))[1]
        curvatures = np.broadcast_to(curvatures + 1e-200, len(sample))
        if not fit.penalize_intercept:
            # Refitting the intercept has the effect of centring the columns.
            columns = columns - np.average(columns, axis=0, weights=curvatures)
        return np.asarray(np.nan_to_num(columns * np.sqrt(curvatures / len(sample))[:, None]))


def _contour_heights(fit: Fit, rows: Floats) -> Floats:
    """Estimate, for each weight against the others, the visible height of the touching contour in radii.

    The loss is taken as quadratic, so the contour is an ellipse through the optimum.
    """
    values, gradient = constrained_coefficients(fit), coefficient_gradient(fit)
    factors, penalty = coefficient_factors(fit), fit.penalty
    if not fit.lam or not values.any():
        return np.ones(len(values))
    with np.errstate(all="ignore"):
        radii = edge_distance(penalty.l1 * factors, penalty.l2 * factors, fit.used)
        # Along `rest`, one unit scales the other weights by 100%, which is at most one radius.
        rest = (rows @ values)[:, None] - rows * values
        own = rows * radii
        h_rest, h_own, h_mixed = (np.sum(a * b, axis=0) for a, b in ((rest, rest), (own, own), (rest, own)))
        g_rest, g_own = gradient @ values - gradient * values, gradient * radii
        determinant = h_rest * h_own - h_mixed**2
        # This is gᵀH⁻¹g: twice the fall of the loss from the optimum to the centre of the ellipse.
        depth = (h_own * g_rest**2 - 2 * h_mixed * g_rest * g_own + h_rest * g_own**2) / determinant
        height = 2 * np.sqrt(depth * h_rest / determinant)
        width = 2 * np.sqrt(depth * h_own / determinant)
        heights = height * np.minimum(1, _VISIBLE_RADII / width)
    return np.asarray(np.nan_to_num(heights, nan=_TALL_ENOUGH, posinf=_TALL_ENOUGH))


def _entry_lams(fit: Fit, rows: Floats) -> Floats:
    """Estimate, for each zero weight, the share of λ at which it leaves 0 as λ falls. It is 0 for never.

    As in least-angle regression, the gradient is extrapolated along the present piece of the path.
    """
    values, gradient, penalty = constrained_coefficients(fit), coefficient_gradient(fit), fit.penalty
    factors, lam, active = coefficient_factors(fit), fit.lam or 0.0, values != 0
    with np.errstate(all="ignore"):
        hessian = rows[:, active].T @ rows[:, active] + np.diag(2 * lam * penalty.l2 * factors[active])
        drift = np.zeros(len(values))
        if active.any() and np.isfinite(hessian).all():
            # The change in the active weights, and so in every gradient, if λ fell all the way to 0.
            change = -np.linalg.lstsq(hessian, gradient[active], rcond=None)[0]
            drift = (rows[:, active] @ change) @ rows
        threshold = lam * penalty.l1 * factors
        # Solve gradient + (1 − share)·drift = ±share·threshold.
        shares = np.array([(gradient + drift) / (drift + sign * threshold) for sign in (1, -1)])
        return np.asarray(np.where((shares > 0) & (shares <= 1 + 1e-6), shares, 0).max(axis=0))
