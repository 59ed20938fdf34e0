"""A cold start for the hinge loss with L2: Mehrotra's primal-dual interior-point method.

The problem is the quadratic program of a support vector machine. Each point has a `loss` ≥ 0 and a `surplus`
≥ 0, with margin = 1 + surplus − loss. The surplus has the dual variable α, and the loss has 1 − α. The method
drives each product of a variable and its dual to 0. It stops once it is clear which points have a margin of
exactly 1, and puts them there. The active-set method then needs only a few steps.
"""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats

_MAX_STEPS = 30
# The method stops when the duality gap is this fraction of the objective.
_RELATIVE_GAP = 1e-5
# A step goes at most this fraction of the way to where a variable would be 0.
_TO_BOUNDARY = 0.99
# As the gap closes, the curvature grows at a point whose margin will be 1, and vanishes at all the others.
_KINK_CURVATURE = 5.0
# A change of α changes the dual of the loss by the opposite amount.
_DUAL_SIGNS = np.array([[1.0], [-1.0]])


def interior_point_weights(rows: Floats, l2: Floats) -> Floats:
    """Return weights near the minimum of mean(max(0, 1 − rows·w)) + l2·w²/2. `rows` is (N, P).

    Raise LinAlgError if the penalty is too weak to keep the linear systems solvable.
    """
    n_points, n_columns = rows.shape
    ridge = n_points * l2
    ridge_matrix = np.diag(ridge)
    w = np.zeros(n_columns)
    # The first row of each is for the surplus, and the second for the loss.
    slacks = np.repeat([[1.0], [2.0]], n_points, axis=1)
    duals = np.full((2, n_points), 0.5)
    for _ in range(_MAX_STEPS):
        gap = np.vdot(slacks, duals)
        ratios = slacks / duals
        curvatures = 1 / (ratios[0] + ratios[1])
        if not gap > _RELATIVE_GAP * (slacks[1].sum() + w.dot(ridge * w) / 2):
            break
        weighted = rows.T * curvatures
        matrix = weighted.dot(rows) + ridge_matrix
        residual = duals[0].dot(rows) - ridge * w
        # The predictor aims at products of 0. The corrector aims as near to 0 as the predictor could get.
        aims = -slacks
        for is_predictor in (True, False):
            margin_aims = aims[0] - aims[1]
            w_step = np.linalg.solve(matrix, residual + weighted.dot(margin_aims))
            dual_steps = _DUAL_SIGNS * (curvatures * (margin_aims - rows.dot(w_step)))
            slack_steps = aims - ratios * dual_steps
            fastest_fall = -min((slack_steps / slacks).min(), (dual_steps / duals).min())
            length = _TO_BOUNDARY / max(fastest_fall, _TO_BOUNDARY)
            if is_predictor:
                product = (1 - length) ** 2 * gap / slacks.size
                aims = aims + (product - slack_steps * dual_steps) / duals
        w += length * w_step
        slacks += length * slack_steps
        duals += length * dual_steps
    # Move those points onto their kinks, by the change that costs least in the last quadratic model.
    on_kink = rows[curvatures > _KINK_CURVATURE]
    if not 0 < len(on_kink) <= n_columns:
        return w
    directions = np.linalg.solve(matrix, on_kink.T)
    return np.asarray(w + directions.dot(np.linalg.solve(on_kink.dot(directions), 1 - on_kink.dot(w))))
