"""Whether the logistic or exponential loss has a minimum at λ = 0.

A point's margin is y·f, its label times its score. There is no minimum if some function of the model has a
margin of 0 or more at every point, and above 0 at some point. Adding ever more of that function, a direction
of recession, lowers the loss for ever. Statisticians call this complete or quasi-complete separation.
"""

from __future__ import annotations

import math
import time

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES, Loss
from regviz.core.penalties import PENALTIES
from regviz.core.problem import Problem, Regularization, SolverResult, tolerance
from regviz.core.solvers.column_space import ColumnSpace, ColumnSpaceOfRows
from regviz.core.solvers.continuation import minimise
from regviz.core.solvers.hessian import qr_triangle

# In an orthonormal basis, weights from another problem that are longer than this are a worse start than none.
MAX_START_NORM = 100.0

_LOGISTIC = LOSSES["logistic"]
# With every margin above this, the points are clearly separated.
_CLEAR_MARGIN = 0.5
# Beside a margin this large, the scores near the boundary are lost in rounding.
_HUGE_MARGIN = 1e14
# A point that keeps a residual this large at the least loss is one whose margin cannot grow for ever.
_PINNED_RESIDUAL = 1e-7
# A relative singular value, or the norm of a row, below this counts as 0.
_RANK_TOLERANCE = 1e-9
# A smallest eigenvalue of the Gram matrix above this, for each point, means full rank beyond doubt.
_FULL_RANK_EIGENVALUE = 1e-10
_FAINT_LAMBDA = 1e-16


def minimise_or_separate(
    matrix: Floats,
    labels: Floats,
    loss: Loss,
    start: SolverResult | None = None,
    deadline: float = math.inf,
    *,
    ridge_first: bool = False,
) -> SolverResult:
    """Minimise the loss on a well-conditioned matrix, or stop, `unbounded`, at weights that separate.

    Where only some margins can grow for ever, rounding drives them on and the solve fails. So it is tried
    again with an L2 penalty too faint to count, which holds them. `ridge_first` tries that one first.
    `deadline` is a value of `time.monotonic()`.
    """
    problem = Problem(matrix, labels, loss, PENALTIES["l2"], np.ones(matrix.shape[1]))

    def should_stop(scores: Floats) -> bool:
        margins = labels * scores
        return bool(
            margins.min() > _CLEAR_MARGIN or margins.max() > _HUGE_MARGIN or time.monotonic() > deadline
        )

    results = {}
    for lam in (_FAINT_LAMBDA, 0.0) if ridge_first else (0.0, _FAINT_LAMBDA):
        results[lam] = result = minimise(problem, Regularization(lam), start, should_stop)._replace(lam=0.0)
        scores = problem.scores(result.w)
        if (labels * scores).min() > 0:
            return result._replace(status="unbounded")
        is_penalty_negligible = lam * problem.omega(result.w) < 0.1 * tolerance(problem.mean_loss(scores))
        if result.status == "optimal" and is_penalty_negligible:
            return result
    return results[0.0]


def margin_lower_bounds(matrix: Floats, labels: Floats, w: Floats) -> Floats:
    """Return each margin, (N,), less the most that rounding in the features and their sum can have added."""
    rounding = 2 * (len(w) + 4) * np.finfo(float).eps * (np.abs(matrix) @ np.abs(w))
    return np.asarray(labels * (matrix @ w) - rounding)


def logistic_residuals(labels: Floats, scores: Floats) -> Floats:
    """Return the probability that the logistic model gives to the wrong label of each point, (N,)."""
    return np.abs(_LOGISTIC.derivatives(labels, scores)[0])


def has_recession_direction(
    space: ColumnSpace, space_of_rows: ColumnSpaceOfRows, labels: Floats, scores: Floats
) -> bool | None:
    """Return whether some f has y·f ≥ 0 at all points and > 0 at one, or None if float64 cannot tell.

    `scores` must have about the least loss. A point that still has a residual there is "pinned": any such f
    is 0 at it. So only the functions that vanish at the pinned points are searched. That search either
    separates the other points, or pins more of them and is repeated.
    """
    pinned = logistic_residuals(labels, scores) > _PINNED_RESIDUAL
    # The product of these rows with a function's coordinates is its margins.
    rows = space.basis * labels[:, None]
    if pinned.all() or np.linalg.eigvalsh(rows[pinned].T @ rows[pinned])[0] > _FULL_RANK_EIGENVALUE * len(
        rows
    ):
        return False
    if not pinned.any() or (pinned_space := space_of_rows(pinned)).error == math.inf:
        return None
    # In the first round the rank is known more reliably than the singular values would give it.
    rank: int | None = pinned_space.rank
    while True:
        _, singular_values, directions = np.linalg.svd(qr_triangle(rows[pinned]))
        if rank is None:
            rank = int(np.count_nonzero(singular_values > _RANK_TOLERANCE * singular_values[0]))
        if rank >= rows.shape[1]:
            return False
        error = 10 * space.error * singular_values[0] / singular_values[rank - 1]
        # Keep the other points, in the coordinates of the pinned points' null space.
        rows = rows[~pinned] @ directions[rank:].T
        norms = np.linalg.norm(rows, axis=1)
        can_move = norms > max(error, _RANK_TOLERANCE)
        if not can_move.any():
            return None
        rows = rows[can_move] / norms[can_move, None]
        ones = np.ones(len(rows))
        result = minimise_or_separate(rows, ones, _LOGISTIC)
        margins = rows @ result.w
        if result.status == "unbounded":
            return True if (margins * norms[can_move]).min() > error * np.linalg.norm(result.w) else None
        pinned = logistic_residuals(ones, margins) > _PINNED_RESIDUAL
        rank = None
