"""The hinge loss on many points: run the active-set method only on those whose margin is near 1.

The far points on each side of the kink are merged into one point at their mean (Portnoy and Koenker's
method). That never raises the objective, and changes nothing while they all stay on their side. Points that
cross are kept apart in the next round.
"""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.solvers.hinge.active_set import ActiveSetMethod, ActiveSetResult, PenaltyWeights

_MAX_UNSCREENED_POINTS = 2500
# This many points are kept apart at first. Each round adds as many, or half of those kept if that is more.
_BATCH_SIZE = 800
_MAX_ROUNDS = 60
_CROSSING_TOLERANCE = 1e-13


def solve_with_screening(
    rows: Floats, penalty: PenaltyWeights, w: Floats, perturbation: float, max_steps: int
) -> ActiveSetResult:
    """Minimise mean(max(0, 1 − rows·w)) plus the penalty, starting from `w`. `rows` is (N, P).

    `perturbation` and `max_steps` are passed to each run of `ActiveSetMethod`.
    """
    n_points = len(rows)
    if n_points <= _MAX_UNSCREENED_POINTS:
        sample_weights = np.full(n_points, 1 / n_points)
        return ActiveSetMethod(rows, sample_weights, penalty, w, perturbation).solve(max_steps)

    excess_margins = rows.dot(w) - 1
    distances = np.abs(excess_margins)
    is_inside = excess_margins < 0
    is_kept = np.zeros(n_points, dtype=bool)
    candidates = np.arange(n_points)
    batch_size = _BATCH_SIZE
    for _ in range(_MAX_ROUNDS):
        if len(candidates) > batch_size:
            candidates = candidates[distances[candidates].argpartition(batch_size)[:batch_size]]
        is_kept[candidates] = True
        n_kept = int(np.count_nonzero(is_kept))
        groups = [group for group in (~is_kept & is_inside, ~is_kept & ~is_inside) if group.any()]
        sizes = [np.count_nonzero(group) for group in groups]
        means = [(group / size).dot(rows) for group, size in zip(groups, sizes, strict=True)]
        merged_rows = np.vstack([rows[is_kept], *means])
        sample_weights = np.append(np.ones(n_kept), sizes).astype(float) / n_points
        result = ActiveSetMethod(merged_rows, sample_weights, penalty, w, perturbation).solve(max_steps)

        w = result.w
        excess_margins = rows.dot(w) - 1
        has_crossed = np.where(is_inside, excess_margins, -excess_margins) > _CROSSING_TOLERANCE
        (candidates,) = (~is_kept & has_crossed).nonzero()
        duals = np.empty(n_points)
        duals[is_kept] = result.duals[:n_kept]
        for group, size, dual in zip(groups, sizes, result.duals[n_kept:], strict=True):
            duals[group] = dual / size
        if not len(candidates) or not result.converged:
            break
        batch_size = max(batch_size, n_kept // 2)
    return result._replace(duals=duals)
