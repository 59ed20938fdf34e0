"""Whether some polynomial of a given degree has yf > 0 at every point.

Yes is proved by such a polynomial, with margins above any rounding. No is proved by positive masses on some
of the points under which both classes have the same mean of every feature (Gordan's theorem). Minimising
the logistic loss heads for one or the other: its weights, or the pulls of its points.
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
from regviz.core.solvers.continuation import spread_sample
from regviz.core.solvers.margins import certain_margins, pulls, unpenalised
from regviz.core.solvers.span import polynomial_span
from regviz.core.text import InputError

# Points are taken in this many at a time. Most never matter, and are only checked.
_BATCH = 400
_LEAST_PULLS = (1e-2, 1e-4, 1e-8, 1e-12, 1e-16)
_THINNEST = 1e-12


def separable(points: ArrayLike, targets: ArrayLike, degree: int, *, time_limit: float = 2.0) -> bool | None:
    """None means too close to call, within float64 or within `time_limit` seconds."""
    xy = checks.checked_points(points)
    labels, degree = checks.checked_labels(targets, len(xy)), checks.checked_degree(degree)
    deadline = time.monotonic() + checks.checked_amount(time_limit, "time_limit")
    if np.count_nonzero(labels > 0) in (0, len(labels)):
        return True
    if degree == 0 or _has_contradiction(xy, labels):
        return False
    rows = spread_sample(len(xy), _BATCH)
    with np.errstate(all="ignore"):
        frame = _Frame(xy, degree)
        while time.monotonic() < deadline:
            span = polynomial_span(xy[rows], degree)
            found = unpenalised(span.basis, labels[rows], LOSSES["logistic"], deadline=deadline)
            scores = span.basis @ found.w
            if found.status == "unbounded":
                doubtful = ~(frame.certain_margins(labels, rows, scores) > 0)
                if not doubtful.any():
                    return True
            elif _can_balance(xy[rows], labels[rows], degree, scores):
                return False
            else:
                doubtful = np.ones(len(xy), dtype=bool)
            doubtful[rows] = False
            if not len(others := np.flatnonzero(doubtful)):
                return True if _fit_separates(xy, labels, degree, rows, deadline) else None
            rows = np.append(rows, others[spread_sample(len(others), _BATCH)])
    return None


class _Frame:
    """Legendre polynomials along the principal axes of the points, where a separator has small weights.

    An affine map keeps the degree of a polynomial, and so keeps separability.
    """

    def __init__(self, xy: Floats, degree: int) -> None:
        unit = Lift(degree, "legendre", minmax_scale(xy)).to_unit(xy)
        self._points = unit @ np.linalg.eigh(np.cov(unit.T))[1]
        # Across a line there is only rounding, so that axis is left out.
        ends = [(low, high if high - low > _THINNEST else low) for low, high in minmax_scale(self._points)]
        self._lift = Lift(degree, "legendre", tuple(ends))
        width = min((high - low for low, high in ends if high > low), default=1.0)
        # For a unit of Σ|w|: the sum's own rounding, and the points' times the steepest slope, degree².
        self._rounding = np.finfo(float).eps * (len(self._lift.exponents) + 2 + 16 * degree**2 / width)

    def certain_margins(self, labels: Floats, rows: Indices, scores: Floats) -> Floats:
        """The least that each yf can be, for an f with about these separating scores at `rows`."""
        relative = self._lift.design(self._points[rows]) / (labels[rows] * scores)[:, None]
        w = np.asarray(np.linalg.lstsq(relative, labels[rows], rcond=1e-15)[0])
        margins = labels * self._lift.scores(w[1:], w[0], self._points)
        return np.asarray(margins - self._rounding * np.abs(w).sum())


def _fit_separates(xy: Floats, labels: Floats, degree: int, rows: Indices, deadline: float) -> bool:
    """Returns whether the unregularized fit of these rows separates all the points, beyond any rounding.

    Its monomials are centred on the median, so it resolves a crowd of points that `_Frame` cannot tell apart.
    """
    if time.monotonic() > deadline:
        return False
    low, middle, high = np.quantile(xy, [0.1, 0.5, 0.9], axis=0)
    reach = np.maximum(high - middle, middle - low)
    try:
        scale = np.column_stack([middle - reach, middle + reach]).tolist()
        found = fit(xy[rows], labels[rows], degree=degree, scale=scale)
    except InputError:
        # An outlier's features overflow.
        return False
    w = np.append(found.intercept, found.weights)
    return bool(certain_margins(found.lift.design(xy), labels, w).min() > 0)


def _has_contradiction(xy: Floats, labels: Floats) -> bool:
    """Whether two points in one place have opposite labels."""
    places = xy[:, 0] + 1j * xy[:, 1]
    order = np.argsort(places)
    return bool(((places[order][1:] == places[order][:-1]) & (np.diff(labels[order]) != 0)).any())


def _can_balance(xy: Floats, labels: Floats, degree: int, scores: Floats) -> bool:
    """Whether the pulls of the points that pull hardest can be made to balance exactly, and stay positive."""
    masses = pulls(labels, scores)
    for least in _LEAST_PULLS:
        kept = masses > least
        if not kept.any() or (span := polynomial_span(xy[kept], degree)).blur == math.inf:
            continue
        rows, roots = span.basis * labels[kept, None], np.sqrt(masses[kept])
        _, lengths, turn = np.linalg.svd(rows * roots[:, None], full_matrices=False)
        # Changing each mass by the share (response @ imbalance) cancels the imbalance.
        response = (rows @ turn.T / lengths**2) @ turn
        error = 10 * span.blur * np.linalg.norm(masses[kept])
        shares = np.abs(response @ (masses[kept] @ rows)) + error * np.linalg.norm(response, axis=1)
        if shares.max() < 0.9:
            return True
    return False
