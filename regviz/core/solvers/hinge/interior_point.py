"""A cold solve of the hinge loss with L2: Mehrotra's primal-dual interior-point method.

The problem is the quadratic program of a support vector machine. Each point has a `loss` ≥ 0 and a `surplus`
≥ 0, with margin = 1 + surplus − loss. The surplus has the dual variable α, and the loss has 1 − α. The method
drives each product of a variable and its dual to 0. Once it is clear which points have a margin of exactly 1,
one linear system gives the optimum.
"""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.solvers.barrier import length_to_boundary
from regviz.core.solvers.hinge.active_set import ActiveSetResult

_MAX_STEPS = 30
# Between these duality gaps, relative to the objective, each step is followed by a try for the exact optimum.
_FIRST_GAP = 1e-4
_LAST_GAP = 1e-8
# A try may correct its guess of the points on their kinks, in this many rounds of this many points.
_MAX_ROUNDS = 3
_MAX_CORRECTIONS = 3
# A step goes at most this fraction of the way to where a variable would be 0.
_TO_BOUNDARY = 0.995
# As the gap closes, the curvature grows at a point whose margin will be 1, and vanishes at all the others.
# This threshold between the two is relative to the largest α.
_KINK_CURVATURE = 3.0
# The first row of each of these is for the surplus, and the second for the loss. At w = 0 every margin is 0,
# so the loss must start 1 above the surplus.
_FIRST_SLACKS = np.array([[1.0], [2.0]])
_FIRST_DUALS = np.array([[0.25], [0.75]])
# A change of α changes the dual of the loss by the opposite amount.
_DUAL_SIGNS = np.array([[1.0], [-1.0]])


def solve_by_interior_point(rows: Floats, l2: Floats) -> ActiveSetResult:
    """Minimise mean(max(0, 1 − rows·w)) + l2·w²/2, where `rows` is (N, P).

    A result that has not `converged` is still a good start for the active-set method. Raise LinAlgError if
    the penalty is too weak to keep the linear systems solvable.
    """
    n_points, n_columns = rows.shape
    ridge = n_points * l2
    ridge_matrix = np.diag(ridge)
    w = np.zeros(n_columns)
    slacks = _FIRST_SLACKS.repeat(n_points, axis=1)
    duals = _FIRST_DUALS.repeat(n_points, axis=1)
    for _ in range(_MAX_STEPS):
        gap = float(np.vdot(slacks, duals))
        ratios = slacks / duals
        curvatures = np.reciprocal(ratios[0] + ratios[1])
        # The objective is at most about `n_points`, so this test usually spares computing it.
        if not gap > _FIRST_GAP * n_points:
            objective = np.add.reduce(slacks[1]) + w.dot(ridge * w) / 2
            if gap < _FIRST_GAP * objective:
                is_on_kink = curvatures > _KINK_CURVATURE * duals[0].max()
                if (result := _exact_optimum(rows, l2, is_on_kink, slacks[1] > slacks[0])) is not None:
                    return result
            if not gap > _LAST_GAP * objective:
                break
        weighted = rows.T * curvatures
        # One inverse is quicker than two solves.
        inverse = np.linalg.inv(weighted.dot(rows) + ridge_matrix)
        residual = duals[0].dot(rows) - ridge * w
        # How each dual grows, relative to itself, as its point's margin falls short of its aim.
        growth_rates = _DUAL_SIGNS * curvatures / duals

        # The predictor aims at products of 0. Each slack then falls, relatively, by 1 plus its dual's growth.
        margin_aims = slacks[1] - slacks[0]
        w_step = inverse.dot(residual + weighted.dot(margin_aims))
        dual_growth = growth_rates * (margin_aims - rows.dot(w_step))
        slack_fall = 1 + dual_growth
        length = 1 / max(1.0, -dual_growth.item(dual_growth.argmin()), slack_fall.item(slack_fall.argmax()))

        # The corrector aims nearer to 0 the further the predictor got, and removes its second-order error.
        product = (1 - length) ** 4 * gap / slacks.size
        aims = product / (slacks * duals) + (slack_fall * dual_growth - 1)
        slack_aims = slacks * aims
        margin_aims = slack_aims[0] - slack_aims[1]
        w_step = inverse.dot(residual + weighted.dot(margin_aims))
        dual_growth = growth_rates * (margin_aims - rows.dot(w_step))
        slack_growth = aims - dual_growth
        primal_length = length_to_boundary(slack_growth, _TO_BOUNDARY)
        w += primal_length * w_step
        slacks *= 1 + primal_length * slack_growth
        duals *= 1 + length_to_boundary(dual_growth, _TO_BOUNDARY) * dual_growth
    return ActiveSetResult(w, duals[0] / n_points, np.zeros(n_columns), converged=False)


def _exact_optimum(rows: Floats, l2: Floats, is_on_kink: Mask, is_inside: Mask) -> ActiveSetResult | None:
    """Return the optimum, given a guess of which margins are 1 and which are below, or None if it is poor."""
    n_points, n_columns = rows.shape
    for _ in range(_MAX_ROUNDS):
        constraints = rows[is_on_kink]
        if len(constraints) > n_columns:
            break
        duals = (is_inside & ~is_on_kink) / n_points
        size = n_columns + len(constraints)
        matrix = np.zeros((size, size))
        matrix[n_columns:, :n_columns] = constraints
        matrix[:n_columns, n_columns:] = constraints.T
        matrix.ravel()[: n_columns * (size + 1) : size + 1] = l2
        # One right-hand side for the weights, and one for the tangent.
        right_sides = np.zeros((2, size))
        right_sides[:, :n_columns] = duals.dot(rows)
        right_sides[0, n_columns:] = 1
        try:
            solution, tangent = np.linalg.solve(matrix, right_sides.T).T
        except np.linalg.LinAlgError:
            break
        w = solution[:n_columns]
        duals[is_on_kink] = -solution[n_columns:]
        is_over = duals > 1 / n_points
        is_wrong = np.where(is_on_kink, is_over | (duals < 0), (rows.dot(w) < 1) != is_inside)
        if (n_wrong := np.count_nonzero(is_wrong)) == 0:
            return ActiveSetResult(w, duals, tangent[:n_columns], converged=True)
        if n_wrong > _MAX_CORRECTIONS:
            break
        is_inside = np.where(is_on_kink, is_over, is_inside)
        is_on_kink = is_on_kink ^ is_wrong
    return None
