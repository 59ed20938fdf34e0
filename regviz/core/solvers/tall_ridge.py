"""A warm L2 refit of many points in few columns, with the Hessian of the earlier fit.

Half the time of a Newton step then goes into the Hessian, which hardly changes when one point of thousands
moves. The old Hessian only chooses the steps. The proof uses the gradient g alone: L2 makes the objective
strongly convex, so the duality gap is at most ‖g‖²/(2·ridge) for the least curvature `ridge` of the penalty.
"""

from __future__ import annotations

import math

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import Problem, Regularization, SolverResult
from regviz.core.solvers.newton_step import Iterate

# The method pays once a Hessian takes this many multiplications. With more columns, `chord` is used instead.
_MIN_HESSIAN_WORK = 5e6
_MAX_COLUMNS = 49
_RELATIVE_GAP = 1e-13
# Each step must bring the gap down to this fraction, or the Hessian is too old.
_SLOW_CONTRACTION = 1e-3
# The rounding error of the gradient, relative to the length of a row of the matrix.
_GRADIENT_ROUNDING = 1e-14


def suits_old_hessian(problem: Problem) -> bool:
    """Return whether the method can solve the problem, and is likely to be quicker than Newton's."""
    rows, columns = problem.matrix.shape
    is_tall = columns <= _MAX_COLUMNS and rows * columns**2 >= _MIN_HESSIAN_WORK
    is_ridge = problem.penalty.l2 == 1 and problem.min_factor > 0
    return is_tall and is_ridge and problem.loss.has_exponential_tail


def refit_with_old_hessian(problem: Problem, lam: float, w: Floats, hessian: Floats) -> SolverResult | None:
    """Return the optimum, or None if a few steps from `w` with this Hessian of the loss do not prove one."""
    if len(hessian) != len(w):
        return None
    ridge = lam * problem.l2_weights
    last_gap = math.inf
    while True:
        current = Iterate.at(problem, Regularization(lam), w)
        gradient = current.first.dot(problem.matrix) / len(current.first) + ridge * w
        gap = _duality_gap(current, gradient)
        if gap < _RELATIVE_GAP * current.objective:
            return SolverResult(w, lam, "optimal", hessian=hessian)
        if not gap < _SLOW_CONTRACTION * last_gap:
            return None
        last_gap = gap
        try:
            w = w - np.linalg.solve(hessian + np.diag(ridge), gradient)
        except np.linalg.LinAlgError:
            return None


def _duality_gap(current: Iterate, gradient: Floats) -> float:
    """Return a bound on how far the objective is above its least, given its gradient."""
    problem, second = current.problem, current.second
    # A free intercept needs a dual point that adds up to 0. Shifting every score by this much gives one.
    shift = abs(gradient[0]) / second.mean() if problem.has_free_intercept else 0.0
    if not shift < 0.5:
        return math.inf
    shift_effect = shift * math.sqrt(second.dot(second) / len(second))
    rounding = _GRADIENT_ROUNDING * (1 + current.objective)
    residual = math.sqrt(gradient.dot(gradient)) + (shift_effect + rounding) * problem.rms_row_norm
    least_ridge = 2 * current.regularization.lam * min(problem.min_factor, 1)
    return float(shift * abs(gradient[0]) + residual * residual / (2 * least_ridge))
