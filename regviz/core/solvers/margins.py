"""Whether margins can grow for ever: what decides if a loss with a tail has a least value."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.losses import LOSSES, Loss
from regviz.core.penalties import PENALTIES
from regviz.core.problem import Problem, Solution, tolerance
from regviz.core.solvers.continuation import minimise
from regviz.core.solvers.curvature import triangular_root
from regviz.core.solvers.quadratic import Goal
from regviz.core.solvers.span import Span

# The span of the model's functions on some of the points.
SpanOf = Callable[[Mask | slice], Span]

_LOGISTIC = LOSSES["logistic"]
_CLEAR_MARGIN = 0.5
# Beside a score this large, those near the boundary are lost in rounding.
_ALL_DIGITS = 1e14
# A point that still pulls this hard at the least loss is one whose margin cannot grow for ever.
_PINNED = 1e-7
_DEPENDENT = 1e-9
_FAINT = 1e-16


def unpenalised(
    matrix: Floats,
    labels: Floats,
    loss: Loss,
    start: Solution | None = None,
    deadline: float = math.inf,
    *,
    held_first: bool = False,
) -> Solution:
    """The least loss with well-conditioned columns; or, `unbounded`, the first weights that separate.

    Where only some margins can grow for ever, rounding drives them on. A ridge too faint to count holds them.
    It is the second resort, or if `held_first` the first.
    """
    problem = Problem(matrix, labels, loss, PENALTIES["l2"], np.ones(matrix.shape[1]))

    def is_over(scores: Floats) -> bool:
        margins = labels * scores
        return bool(
            margins.min() > _CLEAR_MARGIN or margins.max() > _ALL_DIGITS or time.monotonic() > deadline
        )

    tried = {}
    for lam in (_FAINT, 0.0) if held_first else (0.0, _FAINT):
        tried[lam] = found = minimise(problem, Goal(lam), start, is_over)._replace(lam=0.0)
        scores = problem.scores(found.w)
        if (labels * scores).min() > 0:
            return found._replace(status="unbounded")
        if found.status == "optimal" and lam * problem.omega(found.w) < 0.1 * tolerance(
            problem.mean_loss(scores)
        ):
            return found
    return tried[0.0]


def certain_margins(matrix: Floats, labels: Floats, w: Floats) -> Floats:
    """Each yf, less the most that rounding in the features and their sum can have added to it."""
    return np.asarray(
        labels * (matrix @ w) - 2 * (len(w) + 4) * np.finfo(float).eps * (np.abs(matrix) @ np.abs(w))
    )


def pulls(labels: Floats, scores: Floats) -> Floats:
    """How hard each point pulls on the fit, from 0 to 1."""
    return np.abs(_LOGISTIC.derivatives(labels, scores)[0])


def recedes(span: Span, interval_of: SpanOf, labels: Floats, scores: Floats) -> bool | None:
    """Whether some f has yf ≥ 0 everywhere and > 0 somewhere, given scores of about the least loss.

    Such an f is 0 at the pinned points, so only the functions that vanish there are searched. That search
    either separates the other points, or pins more of them.
    """
    pinned = pulls(labels, scores) > _PINNED
    rows = span.basis * labels[:, None]
    if pinned.all() or np.linalg.eigvalsh(rows[pinned].T @ rows[pinned])[0] > 1e-10 * len(rows):
        return False
    if not pinned.any() or (held := interval_of(pinned)).blur == math.inf:
        return None
    rank: int | None = held.rank
    while True:
        _, lengths, directions = np.linalg.svd(triangular_root(rows[pinned]))
        rank = int(np.count_nonzero(lengths > _DEPENDENT * lengths[0])) if rank is None else rank
        if rank >= rows.shape[1]:
            return False
        error = 10 * span.blur * lengths[0] / lengths[rank - 1]
        rows = rows[~pinned] @ directions[rank:].T
        sizes = np.linalg.norm(rows, axis=1)
        moving = sizes > max(error, _DEPENDENT)
        if not moving.any():
            return None
        rows, ones = rows[moving] / sizes[moving, None], np.ones(np.count_nonzero(moving))
        found = unpenalised(rows, ones, _LOGISTIC)
        margins = rows @ found.w
        if found.status == "unbounded":
            return True if (margins * sizes[moving]).min() > error * np.linalg.norm(found.w) else None
        pinned, rank = pulls(ones, margins) > _PINNED, None
