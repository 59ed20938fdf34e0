"""A smooth loss at λ = 0, where the matrix may be ill-conditioned and the optimal weights may not be unique.

It takes two stages. The scores of least loss are found in an orthonormal basis of the matrix's column space,
where the problem is well-conditioned. Then come the weights of least penalty Ω that give those scores.
"""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.core.penalties import Penalty
from regviz.core.problem import Problem, Regularization, SolverResult, Status, tolerance
from regviz.core.solvers.column_space import ColumnSpace, ColumnSpaceOfRows
from regviz.core.solvers.continuation import minimise
from regviz.core.solvers.finite_optimum import MAX_START_NORM, has_recession_direction, minimise_or_separate

# For weights of about unit size, a lasso at this λ has the same signs as in the limit λ → 0.
_VANISHING_LAMBDA = 1e-11
# A weight that falls to this fraction of its size when that λ is removed belongs at 0.
_COLLAPSE = 0.01


def solve_unregularized(
    problem: Problem, space_of_rows: ColumnSpaceOfRows, start: SolverResult | None
) -> SolverResult:
    """Return the weights of least Ω among those of least loss.

    If the result is `unbounded` and the points are separable, its weights separate them but for rounding.
    In any other `unbounded` result they are 0.
    """
    space = space_of_rows(slice(None))
    scores, status = _optimal_scores(problem, space, space_of_rows, start)
    if status == "unbounded" and (problem.targets * scores).min() <= 0:
        return SolverResult(np.zeros_like(problem.factors), 0.0, status)
    w = least_penalty_weights(problem, space, scores)
    if not math.isfinite(w.dot(w)):
        return SolverResult(np.zeros_like(w), 0.0, "inexact")
    if status == "unbounded":
        return SolverResult(w, 0.0, status)
    # The weights give the optimal scores only up to rounding, so measure what that costs. The first-order
    # term is taken out: it is 0 within the column space, and outside it only measures the features' rounding.
    actual_scores = problem.scores(w)
    first = problem.loss.derivatives(problem.targets, scores)[0]
    least_loss = problem.mean_loss(scores)
    gap = problem.mean_loss(actual_scores) - least_loss - first.dot(actual_scores - scores) / len(scores)
    score_error = space.error * float(np.abs(scores).mean() + 1) * 10
    is_proved = status == "optimal" and gap + score_error * score_error < tolerance(least_loss)
    return SolverResult(w, 0.0, "optimal" if is_proved else "inexact")


def _optimal_scores(
    problem: Problem, space: ColumnSpace, space_of_rows: ColumnSpaceOfRows, start: SolverResult | None
) -> tuple[Floats, Status]:
    """Return the scores of least loss, (N,), and their status."""
    if not problem.loss.has_exponential_tail:
        return space.basis @ space.coordinates(problem.targets), "optimal"
    if start is not None:
        w = space.coordinates(problem.scores(start.w))
        # Large weights that a penalty shaped in another basis are a worse start than none.
        start = SolverResult(w, 0.0) if start.lam == 0 or w.dot(w) < MAX_START_NORM**2 else None
    result = minimise_or_separate(space.basis, problem.targets, problem.loss, start)
    scores = space.basis @ result.w
    if result.status == "unbounded":
        is_certain = (problem.targets * scores).min() > space.error * np.linalg.norm(result.w)
        return scores, "unbounded" if is_certain else "inexact"
    is_unbounded = has_recession_direction(space, space_of_rows, problem.targets, scores)
    if is_unbounded is None:
        return scores, "inexact"
    return scores, "unbounded" if is_unbounded else result.status


def least_penalty_weights(problem: Problem, space: ColumnSpace, scores: Floats) -> Floats:
    """Return the weights of least Ω that give these scores, which must lie in the problem's column space."""
    # A free intercept settles the first coordinate, which is the constant one, so both are left until last.
    first = 1 if problem.has_free_intercept else 0
    # Subtracting a constant changes no other coordinate, and keeps the digits of points far from the origin.
    columns = problem.matrix[:, 1:] - problem.matrix[0, 1:] if problem.has_free_intercept else problem.matrix
    equations = space.coordinates(columns)[first:]
    values = space.coordinates(scores)[first:]
    w = np.zeros_like(problem.factors)
    try:
        if equations.size:
            w[first:] = _least_penalty_solution(equations, values, problem.penalty, problem.factors[first:])
    except np.linalg.LinAlgError:
        return w
    if problem.has_free_intercept:
        w[0] = (scores - problem.scores(w)).mean()
    return w


def _least_penalty_solution(equations: Floats, values: Floats, penalty: Penalty, factors: Floats) -> Floats:
    """Return the w of least Ω with equations·w = values. The equations must be linearly independent."""
    from scipy.linalg import solve_triangular

    if len(equations) == equations.shape[1]:
        return np.asarray(np.linalg.solve(equations, values))
    is_free = factors == 0
    if is_free.any():
        # The unpenalised columns are independent. The others need only supply what is orthogonal to them.
        w = np.zeros(len(factors))
        complement = np.linalg.qr(equations[:, is_free], mode="complete")[0][:, np.count_nonzero(is_free) :].T
        if len(complement):
            projected = complement @ equations[:, ~is_free]
            w[~is_free] = _least_penalty_solution(projected, complement @ values, penalty, factors[~is_free])
        w[is_free] = np.linalg.lstsq(equations[:, is_free], values - equations @ w, rcond=0)[0]
        return w
    # Under L2, scaling the columns turns Ω into the plain squared norm.
    scales = np.ones_like(factors) if penalty.l1 else np.sqrt(factors)
    equations = equations / scales
    # Make the equations orthonormal. Householder QR keeps the digits of small rows if large ones come first.
    order = np.argsort(-np.abs(equations).max(axis=0), kind="stable")
    orthonormal, triangle = np.linalg.qr(equations.T[order])
    equations = orthonormal[np.argsort(order)].T
    values = solve_triangular(triangle, values, trans="T", check_finite=False)
    if penalty.l1 and values.any():
        return _basis_pursuit(equations, values, penalty, factors)
    return np.asarray(values @ equations / scales)


def _basis_pursuit(equations: Floats, values: Floats, penalty: Penalty, factors: Floats) -> Floats:
    """Return the w of least Ω with equations·w = values, for orthonormal equations and Ω with an L1 part.

    A lasso or elastic net at a vanishing λ finds the non-zero weights. They are then corrected to solve the
    equations exactly.
    """
    # Solve for w/norm, which is of about unit size. That changes the balance of the penalty's two parts.
    norm = math.hypot(*values)
    mix = penalty.l1 / (penalty.l1 + penalty.l2 * norm)
    scaled_penalty = replace(penalty, l1=mix, l2=1 - mix)
    lasso = Problem(equations, values / norm, LOSSES["squared"], scaled_penalty, factors / factors.min())
    estimate = minimise(lasso, Regularization(_VANISHING_LAMBDA), None).w * norm
    # A weight that only the penalty kept from 0 collapses in the first round, and is left out of the second.
    support = estimate != 0
    for _ in range(2):
        w = np.where(support, estimate, 0.0)
        w[support] += np.linalg.lstsq(equations[:, support], values - equations @ w)[0]
        support &= np.abs(w) > _COLLAPSE * np.abs(estimate)
    return w
