"""The solver for the logistic, exponential and squared losses with a convex penalty.

Newton's method does the ordinary work, through `minimise`. This module handles the cases around it: λ = 0,
a λ so large that every weight is 0, a budget that does not bind, and problems with no finite optimum.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import BUDGET_SLACK, MIN_LAMBDA, Problem, Regularization, SolverResult
from regviz.core.solvers.barrier import suits_barrier_method
from regviz.core.solvers.chord import ChordSolver, suits_chord_method
from regviz.core.solvers.column_space import ColumnSpaceOfRows, column_spaces_of
from regviz.core.solvers.continuation import minimise
from regviz.core.solvers.finite_optimum import margin_lower_bounds
from regviz.core.solvers.newton import proximal_newton
from regviz.core.solvers.tall_ridge import refit_with_old_hessian, suits_old_hessian
from regviz.core.solvers.unregularized import solve_unregularized

# If a budget can move no score by more than this, the loss is linear within it.
_NEGLIGIBLE_SCORE = 1e-12
# Above this λ the Hessian may overflow. The weights are then proportional to 1/λ, if no row of the matrix is
# so long that the loss's curvature still matters.
_HUGE_LAMBDA = 1e300
_HUGE_ROW_NORM = _HUGE_LAMBDA**0.4
# A warm start can reuse one Hessian if its λ is within this factor, and is not too small.
_NEARBY_FACTOR = 1.5
_MIN_NEARBY_LAMBDA = 1e-7
# λ is divided by this factor again and again, until an L2 fit separates the points.
_SEPARATING_FACTOR = 100
_MIN_SEPARATING_LAMBDA = 1e-37
# While the losses of all points add up to more than this, the barrier method may skip two values of λ.
_FAR_FROM_SEPARATED = 50.0


class SmoothSolver:
    """A `Solver` for a smooth loss. The null model is the best fit with every penalised weight at 0."""

    def __init__(self, problem: Problem, space_of_rows: ColumnSpaceOfRows) -> None:
        self._problem = problem
        self._space_of_rows = space_of_rows
        # This stays None where the null model is a constant, which has a closed form, or is not needed.
        self._null_model: SolverResult | None = None
        if problem.min_factor == 0 and (problem.penalty.l1 or problem.loss.has_exponential_tail):
            self._null_model = _fit_unpenalised_columns(problem)
        self.lam_max: float | None = None
        if problem.penalty.l1:
            if self._null_model is None:
                fit_intercept = problem.has_free_intercept
                self._constant, first = problem.loss.constant_fit(
                    problem.targets, fit_intercept=fit_intercept
                )
            else:
                first = problem.loss.derivatives(problem.targets, problem.scores(self._null_model.w))[0]
            # N·∂E/∂w at the null model, per unit of Ω. A weight stays at 0 while N·λ exceeds its size.
            self._null_gradient = first.dot(problem.matrix) / problem.l1_weights
            if self._null_model is not None:
                self._null_gradient[problem.factors == 0] = 0
            elif problem.has_free_intercept:
                self._null_gradient[0] = 0
            self.lam_max = max(map(abs, self._null_gradient.tolist())) / len(first)

    def given_lam(self, lam: float, start: SolverResult | None) -> SolverResult:
        """Minimise E + lam·Ω."""
        problem = self._problem
        if lam == 0:
            return self._solve_without_penalty(start)
        if self._null_model is not None and self._null_model.status == "unbounded":
            return self._solve_with_unbounded_null_model(lam, start)
        if self.lam_max is not None and lam >= self.lam_max:
            return self._solve_near_null_model(0.0, lam)
        if lam > _HUGE_LAMBDA and problem.rms_row_norm < _HUGE_ROW_NORM:
            result = minimise(problem, Regularization(_HUGE_LAMBDA), None)
            w = np.where(problem.factors, result.w * (_HUGE_LAMBDA / lam), result.w)
            return SolverResult(w, lam, result.status)
        return _refit_nearby(problem, lam, start) or minimise(problem, Regularization(lam), start)

    def given_budget(self, budget: float, start: SolverResult | None) -> SolverResult:
        """Minimise E subject to Ω ≤ budget."""
        problem = self._problem
        if not np.count_nonzero(problem.factors):
            return self._solve_without_penalty(start)
        if self.lam_max is not None:
            is_negligible = budget * problem.rms_row_norm < _NEGLIGIBLE_SCORE and self.lam_max > MIN_LAMBDA
            if budget == 0 or is_negligible:
                return self._solve_near_null_model(budget, self.lam_max)
        result = minimise(problem, Regularization(MIN_LAMBDA, budget), start)
        if self._null_model is not None and self._null_model.status == "unbounded":
            return self._solve_with_unbounded_null_model(result.lam, None, budget)
        if result.lam > MIN_LAMBDA:
            return result._replace(w=problem.shrink_to_budget(result.w, budget))
        # The budget does not bind at the least λ, so an unregularized optimum may lie within it.
        if not self._separates(result.w):
            optimum = solve_unregularized(problem, self._space_of_rows, result)
            if optimum.status == "optimal" and problem.omega(optimum.w) <= budget * BUDGET_SLACK:
                return optimum
        return result._replace(status="inexact")

    def _solve_near_null_model(self, budget: float, lam: float) -> SolverResult:
        """Return the null model, with the tiny budget, if any, spent on the weight of steepest gradient."""
        if self._null_model is None:
            w = np.zeros_like(self._problem.factors)
            w[0] = self._constant
        else:
            w = self._null_model.w.copy()
        if budget:
            column = np.abs(self._null_gradient).argmax()
            w[column] = -np.sign(self._null_gradient[column]) * budget / self._problem.l1_weights[column]
        return SolverResult(w, lam, "optimal" if self._null_model is None else self._null_model.status)

    def _solve_with_unbounded_null_model(
        self, lam: float, start: SolverResult | None, budget: float = math.inf
    ) -> SolverResult:
        """Return finite weights to draw, where the unpenalised weights could grow for ever.

        Unless they already separate the points, those weights get the penalty `MIN_LAMBDA`.
        """
        problem = self._problem
        if self._null_model is not None and self._separates(self._null_model.w):
            return SolverResult(self._null_model.w, lam, "unbounded")
        faint_factors = problem.with_uniform_l2().factors * MIN_LAMBDA / lam
        bounded = replace(problem, factors=np.where(problem.factors, problem.factors, faint_factors))
        w = minimise(bounded, Regularization(lam), start).w
        w = np.where(problem.factors, problem.shrink_to_budget(w, budget), w)
        return SolverResult(w, lam, "unbounded")

    def _solve_without_penalty(self, start: SolverResult | None) -> SolverResult:
        """Solve at λ = 0. Where no optimum exists, or float64 cannot hold it, return a weak L2 fit."""
        problem = self._problem.with_uniform_l2()
        ridge_fit = None
        if start is not None and start.status == "unbounded":
            # During a drag the points usually stay separable, and this is the quickest proof of that.
            start = ridge_fit = minimise(problem, Regularization(MIN_LAMBDA), start)
            if self._separates(ridge_fit.w):
                return SolverResult(ridge_fit.w, 0.0, "unbounded")
        result = solve_unregularized(problem, self._space_of_rows, start)
        if result.status == "optimal":
            return result
        if ridge_fit is None:
            ridge_fit = minimise(problem, Regularization(MIN_LAMBDA), start)
        if result.status == "unbounded" and not result.w.any():
            # Some margins can grow for ever, but no weights separate all the points.
            return SolverResult(ridge_fit.w, 0.0, "unbounded")
        candidates = []
        for w in chain([ridge_fit.w], _weaker_ridge_fits(problem, ridge_fit.w), [result.w]):
            if self._separates(w):
                return SolverResult(w, 0.0, "unbounded")
            candidates.append(w)
        best = min(candidates, key=lambda w: problem.mean_loss(problem.scores(w)))
        return SolverResult(best, 0.0, "inexact")

    def _separates(self, w: Floats) -> bool:
        """Return whether the loss has no minimum because `w` separates the classes, beyond any rounding."""
        problem = self._problem
        if not problem.loss.has_exponential_tail:
            return False
        return bool(margin_lower_bounds(problem.matrix, problem.targets, w).min() > 0)


def _refit_nearby(problem: Problem, lam: float, start: SolverResult | None) -> SolverResult | None:
    """Solve a large problem from an optimum at about this λ, with one Hessian at most, or return None."""
    if start is None or start.status != "optimal" or lam < _MIN_NEARBY_LAMBDA:
        return None
    if start.lam == lam and start.hessian is not None and suits_old_hessian(problem):
        return refit_with_old_hessian(problem, lam, start.w, start.hessian)
    if suits_chord_method(problem) and lam / _NEARBY_FACTOR < start.lam < lam * _NEARBY_FACTOR:
        return ChordSolver(problem).given_lam(lam, start.w)
    return None


def _weaker_ridge_fits(problem: Problem, w: Floats) -> Iterator[Floats]:
    """Yield the weights of L2 fits at ever smaller λ below `MIN_LAMBDA`, starting from `w`.

    A narrow gap between the classes needs weights so large that even `MIN_LAMBDA` forbids them.
    """
    if not problem.loss.has_exponential_tail:
        return
    lam = MIN_LAMBDA
    while (lam := lam / _SEPARATING_FACTOR) > _MIN_SEPARATING_LAMBDA:
        leap = Regularization(lam / _SEPARATING_FACTOR**2)
        total_loss = len(problem.targets) * problem.mean_loss(problem.scores(w))
        if total_loss > _FAR_FROM_SEPARATED and suits_barrier_method(problem, leap):
            lam = leap.lam
            result = minimise(problem, leap, None)
        else:
            result = proximal_newton(problem, Regularization(lam), SolverResult(w, lam))
        w = result.w
        yield w
        if result.status != "optimal":
            return


def _fit_unpenalised_columns(problem: Problem) -> SolverResult:
    """Return the best fit that has every penalised weight at 0."""
    unpenalised = problem.factors == 0
    reduced = problem.with_uniform_l2().with_columns(unpenalised)
    result = SmoothSolver(reduced, column_spaces_of(reduced.matrix)).given_lam(0.0, None)
    w = np.zeros(len(unpenalised))
    w[unpenalised] = result.w
    return result._replace(w=w)
