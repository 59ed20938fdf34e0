"""Whether some polynomial f of a given degree separates two classes, with y·f > 0 at every point.

Yes is proved by such a polynomial, with margins above any rounding. No is proved by positive masses on some
of the points under which both classes have the same mean of every feature (Gordan's theorem). Minimising the
logistic loss heads for one or the other: its weights give the polynomial, or its residuals give the masses.
"""

from __future__ import annotations

import math
import time

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats, Indices
from regviz.core.features import Lift, minmax_scale
from regviz.core.fit import fit
from regviz.core.losses import LOSSES
from regviz.core.solvers.column_space import polynomial_column_space
from regviz.core.solvers.continuation import spread_sample
from regviz.core.solvers.finite_optimum import logistic_residuals, margin_lower_bounds, minimise_or_separate
from regviz.core.text import InputError

# Points join the fit this many at a time. Most never matter, and are only checked against its polynomial.
_BATCH_SIZE = 400
# A proof of "no" is sought among the points whose residual is above each of these in turn.
_RESIDUAL_THRESHOLDS = (1e-2, 1e-4, 1e-8, 1e-12, 1e-16)
# A mass that changes by less than this fraction stays positive, with room to spare.
_MAX_MASS_CHANGE = 0.9
# Points that are less spread than this along a principal axis lie on a line.
_MIN_WIDTH = 1e-12


def separable(points: ArrayLike, targets: ArrayLike, degree: int, *, time_limit: float = 2.0) -> bool | None:
    """Return whether a polynomial of this degree separates the points, (N, 2), by their targets, ±1 or 0/1.

    None means that neither answer could be proved, within float64 or within `time_limit` seconds.
    """
    xy = checks.checked_inputs(points, 2)
    labels = checks.checked_labels(targets, len(xy))
    degree = checks.checked_degree(degree)
    deadline = time.monotonic() + checks.checked_non_negative(time_limit, "time_limit")
    if np.count_nonzero(labels > 0) in (0, len(labels)):
        return True
    if degree == 0 or _has_conflicting_duplicates(xy, labels):
        return False
    rows = spread_sample(len(xy), _BATCH_SIZE)
    with np.errstate(all="ignore"):
        checker = _SeparatorChecker(xy, degree)
        while time.monotonic() < deadline:
            space = polynomial_column_space(xy[rows], degree)
            result = minimise_or_separate(space.basis, labels[rows], LOSSES["logistic"], deadline=deadline)
            scores = space.basis @ result.w
            if result.status == "unbounded":
                is_doubtful = ~(checker.margin_lower_bounds(labels, rows, scores) > 0)
                if not is_doubtful.any():
                    return True
            elif _proves_inseparable(xy[rows], labels[rows], degree, scores):
                return False
            else:
                is_doubtful = np.ones(len(xy), dtype=bool)
            is_doubtful[rows] = False
            new_rows = np.flatnonzero(is_doubtful)
            if not len(new_rows):
                return True if _monomial_fit_separates(xy, labels, degree, rows, deadline) else None
            rows = np.append(rows, new_rows[spread_sample(len(new_rows), _BATCH_SIZE)])
    return None


class _SeparatorChecker:
    """Checks a separating polynomial at all the points, in a basis where its rounding can be bounded.

    That basis is the Legendre polynomials along the points' principal axes, where a separator has small
    weights. An affine map keeps the degree of a polynomial, and so does not change the answer.
    """

    def __init__(self, xy: Floats, degree: int) -> None:
        unit = Lift(degree, "legendre", minmax_scale(xy)).to_unit(xy)
        self._points = unit @ np.linalg.eigh(np.cov(unit.T))[1]
        # Across a line there is only rounding, so that axis is made constant.
        scale = [(low, high if high - low > _MIN_WIDTH else low) for low, high in minmax_scale(self._points)]
        self._lift = Lift(degree, "legendre", tuple(scale))
        width = min((high - low for low, high in scale if high > low), default=1.0)
        # The error of a score for each unit of Σ|w|. It has the sum's own rounding, and the rounding of the
        # points times the steepest slope of a polynomial, which is degree² (Markov's inequality).
        self._rounding = np.finfo(float).eps * (len(self._lift.exponents) + 2 + 16 * degree**2 / width)

    def margin_lower_bounds(self, labels: Floats, rows: Indices, scores: Floats) -> Floats:
        """Return a lower bound on each y·f, (N,), for an f with about these separating scores at `rows`."""
        # Dividing by the margins makes least squares minimise relative errors, which keeps the signs.
        relative = self._lift.design(self._points[rows]) / (labels[rows] * scores)[:, None]
        w = np.asarray(np.linalg.lstsq(relative, labels[rows], rcond=1e-15)[0])
        margins = labels * self._lift.scores(w[1:], w[0], self._points)
        return np.asarray(margins - self._rounding * np.abs(w).sum())


def _monomial_fit_separates(xy: Floats, labels: Floats, degree: int, rows: Indices, deadline: float) -> bool:
    """Return whether the unregularized fit of these rows separates all the points, beyond any rounding.

    Its monomials are centred on the median. So it resolves a cluster of points that an outlier has squeezed
    together in the basis of `_SeparatorChecker`.
    """
    if time.monotonic() > deadline:
        return False
    low, median, high = np.quantile(xy, [0.1, 0.5, 0.9], axis=0)
    radius = np.maximum(high - median, median - low)
    try:
        scale = np.column_stack([median - radius, median + radius]).tolist()
        model = fit(xy[rows], labels[rows], degree=degree, scale=scale)
    except InputError:
        # An outlier's features overflow.
        return False
    w = np.append(model.intercept, model.weights)
    return bool(margin_lower_bounds(model.lift.design(xy), labels, w).min() > 0)


def _has_conflicting_duplicates(xy: Floats, labels: Floats) -> bool:
    """Return whether two points in one place have opposite labels."""
    order = np.lexsort(xy.T)
    is_repeat = (xy[order[1:]] == xy[order[:-1]]).all(axis=1)
    return bool((is_repeat & (np.diff(labels[order]) != 0)).any())


def _proves_inseparable(xy: Floats, labels: Floats, degree: int, scores: Floats) -> bool:
    """Return whether the logistic residuals at these scores can be corrected into the masses of a proof.

    At the optimum, the residuals balance the classes in every feature up to rounding. A least-squares
    correction makes that exact. The proof holds if all the masses stay positive.
    """
    residuals = logistic_residuals(labels, scores)
    for threshold in _RESIDUAL_THRESHOLDS:
        kept = residuals > threshold
        if not kept.any() or (space := polynomial_column_space(xy[kept], degree)).error == math.inf:
            continue
        masses = residuals[kept]
        rows = space.basis * labels[kept, None]
        _, singular_values, rotation = np.linalg.svd(rows * np.sqrt(masses)[:, None], full_matrices=False)
        # Changing each mass by the fraction (correction @ imbalance) cancels the imbalance.
        correction = (rows @ rotation.T / singular_values**2) @ rotation
        imbalance = masses @ rows
        imbalance_error = 10 * space.error * np.linalg.norm(masses)
        changes = np.abs(correction @ imbalance) + imbalance_error * np.linalg.norm(correction, axis=1)
        if changes.max() < _MAX_MASS_CHANGE:
            return True
    return False
