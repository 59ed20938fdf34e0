"""λ = 0. The scores of least loss are found in an orthonormal basis, and then the weights that give them."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.core.penalties import Penalty
from regviz.core.problem import Problem, Solution, Status, tolerance
from regviz.core.solvers.continuation import minimise
from regviz.core.solvers.margins import SpanOf, recedes, unpenalised
from regviz.core.solvers.quadratic import Goal
from regviz.core.solvers.span import Span

# Over the size of the weights: an L1 penalty light enough to leave the signs that λ → 0 would.
_VANISHING = 1e-11
_TAME_SCORE = 100.0


def unregularized(problem: Problem, interval_of: SpanOf, start: Solution | None) -> Solution:
    """Returns the optimum of least Ω, for a smooth loss.

    If it is `unbounded`, w is 0 unless the points are separable. Then w separates them, but for rounding.
    """
    span = interval_of(slice(None))
    scores, status = _best_scores(problem, span, interval_of, start)
    if status == "unbounded" and (problem.targets * scores).min() <= 0:
        return Solution(np.zeros_like(problem.factors), 0.0, status)
    w = weights_for(problem, span, scores)
    if not math.isfinite(w.dot(w)):
        return Solution(np.zeros_like(w), 0.0, "inexact")
    if status == "unbounded":
        return Solution(w, 0.0, status)
    reached = problem.scores(w)
    # The gradient's share is taken out: it is 0 within the span, and outside it only measures rounding.
    slopes = problem.loss.derivatives(problem.targets, scores)[0]
    least = problem.mean_loss(scores)
    gap = problem.mean_loss(reached) - least - slopes.dot(reached - scores) / len(scores)
    blurred = span.blur * float(np.abs(scores).mean() + 1) * 10
    exact = status == "optimal" and gap + blurred * blurred < tolerance(least)
    return Solution(w, 0.0, "optimal" if exact else "inexact")


def _best_scores(
    problem: Problem, span: Span, interval_of: SpanOf, start: Solution | None
) -> tuple[Floats, Status]:
    if not problem.loss.has_tail:
        return span.basis @ span.coordinates(problem.targets), "optimal"
    if start is not None:
        w = span.coordinates(problem.scores(start.w))
        # Large weights that a penalty shaped in another basis are a worse start than none.
        start = Solution(w, 0.0, "inexact") if not start.lam or w.dot(w) < _TAME_SCORE**2 else None
    found = unpenalised(span.basis, problem.targets, problem.loss, start)
    scores = span.basis @ found.w
    if found.status == "unbounded":
        clear = (problem.targets * scores).min() > span.blur * np.linalg.norm(found.w)
        return scores, "unbounded" if clear else "inexact"
    endless = recedes(span, interval_of, problem.targets, scores)
    return scores, "inexact" if endless is None else "unbounded" if endless else found.status


def weights_for(problem: Problem, span: Span, scores: Floats) -> Floats:
    """The weights of least Ω with these scores. A free intercept takes the span's constant first column."""
    free = 0 if problem.factors[0] else 1
    columns = problem.matrix[:, 1:] - problem.matrix[0, 1:] if free else problem.matrix
    equations, values = span.coordinates(columns)[free:], span.coordinates(scores)[free:]
    w = np.zeros_like(problem.factors)
    try:
        if equations.size:
            w[free:] = _least_solution(equations, values, problem.penalty, problem.factors[free:])
    except np.linalg.LinAlgError:
        return w
    if free:
        w[0] = (scores - problem.scores(w)).mean()
    return w


def _least_solution(equations: Floats, values: Floats, penalty: Penalty, factors: Floats) -> Floats:
    if len(equations) == equations.shape[1]:
        return np.asarray(np.linalg.solve(equations, values))
    w = np.zeros(len(factors))
    if (free := factors == 0).any():
        # The free columns are independent. The others need only supply what is at right angles to them.
        across = np.linalg.qr(equations[:, free], mode="complete")[0][:, np.count_nonzero(free) :].T
        if len(across):
            w[~free] = _least_solution(across @ equations[:, ~free], across @ values, penalty, factors[~free])
        w[free] = np.linalg.lstsq(equations[:, free], values - equations @ w, rcond=0)[0]
        return w
    units = np.ones_like(factors) if penalty.l1 else np.sqrt(factors)
    equations = equations / units
    # Householder's QR keeps the digits of small rows if the large ones come first.
    order = np.argsort(-np.abs(equations).max(axis=0), kind="stable")
    orthonormal, triangle = np.linalg.qr(equations.T[order])
    rows, values = orthonormal[np.argsort(order)].T, np.linalg.solve(triangle.T, values)
    if penalty.l1 and values.any():
        return _end_of_path(rows, values, penalty, factors)
    return np.asarray(values @ rows / units)


def _end_of_path(rows: Floats, values: Floats, penalty: Penalty, factors: Floats) -> Floats:
    """The least Ω, with an L1 part, such that rows·w = values. The rows are orthonormal."""
    size = math.hypot(*values)
    share = penalty.l1 / (penalty.l1 + penalty.l2 * size)
    resized = replace(penalty, l1=share, l2=1 - share)
    lasso = Problem(rows, values / size, LOSSES["squared"], resized, factors / factors.min())
    near = minimise(lasso, Goal(_VANISHING), None).w * size
    # A weight that only the penalty keeps from 0 collapses without it, and the others are solved again.
    kept = near != 0
    for _ in range(2):
        w = np.asarray(near * kept)
        w[kept] += np.linalg.lstsq(rows[:, kept], values - rows @ w)[0]
        kept &= np.abs(w) > 0.01 * np.abs(near)
    return w
