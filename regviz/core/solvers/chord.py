"""The chord method: proximal Newton steps that reuse an earlier Hessian, for nearby λ on a large matrix.

There a Hessian costs many times more than a gradient, and changes little from one λ to the next. Let c be the
curvatures that it was made with, and δ the change in the scores that a step makes. As in `newton_step`,
θ = loss′ + c·δ meets the optimality conditions in the weights exactly. Let e be θ minus the true loss′ after
the step. If no |e| exceeds loss″/2, the duality gap is below mean(e²/loss″), which can prove it optimal.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.problem import Problem, Regularization, SolverResult, tolerance
from regviz.core.solvers.hessian import Hessian
from regviz.core.solvers.newton_step import Iterate
from regviz.core.solvers.subproblem import Subproblem, SubproblemSolution

# The method pays once a Hessian takes this many multiplications, and the matrix has this many columns.
_MIN_HESSIAN_WORK = 1e7
_MIN_COLUMNS = 50
_RELATIVE_GAP = 1e-13
_MAX_STEPS = 8
# The Hessian is renewed when a step leaves more than this share of the error in the derivatives.
_SLOW_CONTRACTION = 0.1
# A column is in the working set if its gradient reaches this fraction of what would move its weight from 0.
_MAY_ENTER = 0.7


def suits_chord_method(problem: Problem) -> bool:
    """Return whether the method can solve the problem, and is likely to be quicker than Newton's."""
    rows, columns = problem.matrix.shape
    is_large = rows > columns >= _MIN_COLUMNS and rows * columns**2 >= _MIN_HESSIAN_WORK
    return (
        is_large and problem.loss.has_exponential_tail and problem.penalty.convex and problem.min_factor > 0
    )


class _Model(NamedTuple):
    """The problem on a working set of `columns`, and its Hessian for the `curvatures` of an earlier fit."""

    columns: Mask
    problem: Problem
    curvatures: Floats
    hessian: Hessian


class ChordSolver:
    """Solves one problem at a sequence of nearby values of λ."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._model: _Model | None = None

    def given_lam(self, lam: float, start: Floats) -> SolverResult | None:
        """Return the optimum, or None if a few whole steps from these weights do not prove one."""
        w = start
        for _ in range(2):
            if self._model is None or w[~self._model.columns].any():
                self._model = self._model_at(w, lam)
            try:
                w, dual_point = self._solve_on_working_set(w, lam)
            except np.linalg.LinAlgError:
                break
            if dual_point is None:
                break
            if self._is_feasible_elsewhere(dual_point, lam):
                return SolverResult(w, lam, "optimal")
            self._model = None
        self._model = None
        return None

    def _model_at(self, w: Floats, lam: float) -> _Model:
        problem = self._problem
        first, second = problem.loss.derivatives(problem.targets, problem.scores(w))
        may_enter = np.abs(first.dot(problem.matrix)) >= _MAY_ENTER * len(first) * lam * problem.l1_weights
        columns = may_enter | (w != 0)
        columns[0] = True
        reduced = problem if columns.all() else problem.with_columns(columns)
        return _Model(columns, reduced, second, Hessian(reduced.matrix, second / len(second)))

    def _is_feasible_elsewhere(self, dual_point: Floats, lam: float) -> bool:
        """Return whether the dual point keeps the weights outside the working set at 0."""
        assert self._model is not None
        is_outside = ~self._model.columns
        if not is_outside.any():
            return True
        limits = len(dual_point) * lam * self._problem.l1_weights
        return bool((np.abs(dual_point.dot(self._problem.matrix)) <= limits)[is_outside].all())

    def _solve_on_working_set(self, start: Floats, lam: float) -> tuple[Floats, Floats | None]:
        """Return the last weights, and the dual point that proves them on the working set if there is one."""
        model = self._model
        assert model is not None
        problem = model.problem
        count = len(problem.targets)
        regularization = Regularization(lam)
        current = Iterate.at(problem, regularization, start[model.columns])
        for _ in range(_MAX_STEPS):
            gradient = current.first.dot(problem.matrix) / count
            subproblem = Subproblem(
                problem, current.w, gradient, model.hessian, current.objective, allow_gram=True
            )
            solution = subproblem.solve(regularization, SubproblemSolution(current.w, lam))
            following = Iterate.at(problem, regularization, solution.w)
            descends = following.objective < current.objective + tolerance(current.objective)
            if not (solution.converged and solution.used_gram and descends):
                break
            predicted_change = model.curvatures * (following.scores - current.scores)
            dual_point = current.first + predicted_change
            errors = dual_point - following.first
            ratios = errors / following.second
            rounding = subproblem.gram_rounding_bound(solution, following.objective)
            is_tight = errors.dot(ratios) < _RELATIVE_GAP * count * following.objective
            if is_tight and np.abs(ratios).max() <= 0.5 and rounding < 0.01 * tolerance(following.objective):
                w = np.zeros(len(start))
                w[model.columns] = solution.w
                return w, dual_point
            current = following
            if errors.dot(errors) > _SLOW_CONTRACTION**2 * predicted_change.dot(predicted_change):
                hessian = Hessian(problem.matrix, current.second / count)
                model = self._model = model._replace(curvatures=current.second, hessian=hessian)
        return start, None
