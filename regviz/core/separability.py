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
from regviz.core.arrays import Floats
from regviz.core.continuation import spread_sample
from regviz.core.features import Lift, minmax_scale
from regviz.core.losses import LOSSES
from regviz.core.margins import pulls, unpenalised
from regviz.core.span import polynomial_span

# Points are taken in this many at a time. Most never matter, and are only checked.
_BATCH = 400
_LEAST_PULLS = (1e-4, 1e-8, 1e-12, 1e-16)
# Relative to Σ|w|, the most by which rounding changes a score in Legendre polynomials of |u| ≤ 1.
_SCORE_ROUNDING = 1e-13


def separable(points: ArrayLike, targets: ArrayLike, degree: int, *, time_limit: float = 2.0) -> bool | None:
    """None means too close to call, within float64 or within `time_limit` seconds."""
    xy = checks.checked_points(points)
    labels, degree = checks.checked_labels(targets, len(xy)), checks.checked_degree(degree)
    deadline = time.monotonic() + checks.checked_amount(time_limit, "time_limit")
    if np.count_nonzero(labels > 0) in (0, len(labels)):
        return True
    if degree == 0 or _has_contradiction(xy, labels):
        return False
    lift = Lift(degree, "legendre", minmax_scale(xy))
    rows = spread_sample(len(xy), _BATCH)
    with np.errstate(all="ignore"):
        while time.monotonic() < deadline:
            span = polynomial_span(xy[rows], degree)
            found = unpenalised(span.basis, labels[rows], LOSSES["logistic"], deadline=deadline)
            scores = span.basis @ found.w
            if found.status != "unbounded":
                return False if _can_balance(xy[rows], labels[rows], degree, scores) else None
            margins = _certain_margins(
                lift, xy, labels, _separator(lift.design(xy[rows]), labels[rows], scores)
            )
            if margins.min() > 0:
                return True
            if not margins[rows].min() > 0:
                return None
            doubtful = np.flatnonzero(margins <= 0)
            rows = np.append(rows, doubtful[spread_sample(len(doubtful), _BATCH)])
    return None


def _has_contradiction(xy: Floats, labels: Floats) -> bool:
    """Whether two points in one place have opposite labels."""
    places = xy[:, 0] + 1j * xy[:, 1]
    order = np.argsort(places)
    return bool(((places[order][1:] == places[order][:-1]) & (np.diff(labels[order]) != 0)).any())


def _separator(matrix: Floats, labels: Floats, scores: Floats) -> Floats:
    """Small weights that give each of these separating scores to within a fraction of itself."""
    return np.asarray(np.linalg.lstsq(matrix / (labels * scores)[:, None], labels, rcond=1e-15)[0])


def _certain_margins(lift: Lift, xy: Floats, labels: Floats, w: Floats) -> Floats:
    return np.asarray(labels * lift.scores(w[1:], w[0], xy) - _SCORE_ROUNDING * np.abs(w).sum())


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
