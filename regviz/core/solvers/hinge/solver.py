"""The solver for the hinge loss with a convex penalty, given λ or given a budget C.

A budget is met by searching for its multiplier λ. The least loss is a convex function of C with the slope −λ,
and under L1 it is piecewise linear, so that no single λ need give Ω = C. The search therefore keeps one
solution over the budget and one under it, and solves at the slope of the chord between them. That either
finds a solution below the chord, or proves that the chord is part of the function. The answer then lies on
the chord.
"""

from __future__ import annotations

import math

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.penalties import PENALTIES
from regviz.core.problem import ABSOLUTE_TOLERANCE, BUDGET_SLACK, MIN_LAMBDA, Problem, SolverResult, tolerance
from regviz.core.solvers.column_space import ColumnSpaceOfRows
from regviz.core.solvers.hinge.fixed_lambda import FixedLambdaSolver, PathPoint
from regviz.core.solvers.hinge.lambda_max import null_model_at_lam_max
from regviz.core.solvers.hinge.smoothing import smoothed_hinge_weights
from regviz.core.solvers.unregularized import least_penalty_weights

_MAX_TRIALS = 120
_MAX_INEXACT_TRIALS = 3
# A solution whose Ω is this near the budget, relatively, ends the search.
_BUDGET_TOLERANCE = 1e-11
_COLD_LAMBDA = 1e-2
# Until the budget is bracketed, λ is multiplied or divided by a factor that is cubed after each trial. It
# starts at one of the first two values. It is limited more on the way down, where a leap makes a slow solve.
_COLD_FACTOR = 4.0
_WARM_FACTOR = 1.02
_MAX_FACTOR_UP = 1e6
_MAX_FACTOR_DOWN = 30.0


class HingeSolver:
    """A `Solver` for the hinge loss. An earlier result as `start` shortens the search for `lam_max`."""

    def __init__(
        self, problem: Problem, space_of_rows: ColumnSpaceOfRows, start: SolverResult | None
    ) -> None:
        self._problem = problem
        self._space_of_rows = space_of_rows
        self._fixed_lambda = FixedLambdaSolver(problem)
        self.lam_max: float | None = None
        self._w_below_lam_max: Floats | None = None
        if problem.penalty.l1:
            guess = None if start is None else start.w_below_lam_max
            self._null_model = null_model_at_lam_max(self._fixed_lambda, guess)
            self.lam_max = self._null_model.result.lam
            self._w_below_lam_max = self._null_model.result.w_below_lam_max

    def given_lam(self, lam: float, start: SolverResult | None) -> SolverResult:
        """Minimise E + lam·Ω."""
        w = None if start is None else start.w
        if lam > 0:
            result = self._solve_at(lam, w).result
        else:
            # Of many optima, the one of least Σw² does not jump about while a point is dragged.
            ridge = self._problem.with_uniform_l2()
            w = smoothed_hinge_weights(ridge, MIN_LAMBDA) if w is None else w
            result = self._solve_without_penalty(FixedLambdaSolver(ridge), w)
        return result._replace(w_below_lam_max=self._w_below_lam_max)

    def given_budget(self, budget: float, start: SolverResult | None) -> SolverResult:
        """Minimise E subject to Ω ≤ budget."""
        if not self._problem.factors.any():
            return self.given_lam(0.0, start)
        result = self._search_multiplier(budget, start) if budget else self._null_model.result
        return result._replace(w_below_lam_max=self._w_below_lam_max)

    def _solve_at(self, lam: float, start: Floats | None) -> PathPoint:
        if self.lam_max is not None and lam >= self.lam_max:
            return self._null_model._replace(result=self._null_model.result._replace(lam=lam))
        return self._fixed_lambda.solve(lam, start)

    def _search_multiplier(self, budget: float, start: SolverResult | None) -> SolverResult:
        """Close in on the budget's multiplier, from a solution `over` the budget and one `under` it."""
        problem = self._problem
        max_lam = math.inf if self.lam_max is None else self.lam_max
        lam = _COLD_LAMBDA if start is None else start.lam
        w = None if start is None else start.w
        factor = _COLD_FACTOR if start is None else _WARM_FACTOR
        over = under = None
        is_chord_slope = False
        inexact_trials = 0
        for _ in range(_MAX_TRIALS):
            lam = max(min(lam, max_lam), MIN_LAMBDA)
            point = self._solve_at(lam, w)
            w = point.result.w if point.omega else w
            if point.omega <= budget and lam == MIN_LAMBDA:
                return self._solve_with_slack_budget(point, budget)
            if abs(point.omega - budget) <= _BUDGET_TOLERANCE * budget:
                return point.result._replace(w=problem.shrink_to_budget(point.result.w, budget))
            if is_chord_slope and over and point.objective(lam) >= over.objective(lam) * (1 - 1e-14):
                # Nothing lies below the chord.
                break
            over, under = (point, under) if point.omega > budget else (over, point)
            if point.result.status != "optimal":
                inexact_trials += 1
            if inexact_trials > _MAX_INEXACT_TRIALS:
                break
            predicted = _predict_multiplier(problem, point, budget)
            if over and under:
                is_chord_slope = not over.result.lam < predicted < under.result.lam
                lam = _chord_slope(over, under) if is_chord_slope else predicted
            elif abs(math.log(predicted / lam)) < 4 * math.log(factor):
                lam = predicted
            else:
                lam *= factor if over else 1 / factor
            factor = min(factor**3, _MAX_FACTOR_UP if over else _MAX_FACTOR_DOWN)
        return self._interpolate(over, under, point, budget)

    def _interpolate(
        self, over: PathPoint | None, under: PathPoint | None, last: PathPoint, budget: float
    ) -> SolverResult:
        """Return the point of the chord that spends the budget. The `last` solve gives the dual bound."""
        problem = self._problem
        lam = last.result.lam
        w = last.result.w
        if over and under:
            fraction = (budget - under.omega) / (over.omega - under.omega)
            w = under.result.w + fraction * (over.result.w - under.result.w)
        omega = problem.omega(w)
        if omega > budget:
            w = np.where(problem.factors, problem.shrink_to_budget(w, budget), w)
        gap = problem.mean_loss(problem.scores(w)) + lam * budget - last.objective(lam)
        is_proved = gap < tolerance(last.objective(lam)) and omega > budget * (1 - 1e-9)
        return last.result._replace(w=w, status=last.result.status if is_proved else "inexact")

    def _solve_with_slack_budget(self, point: PathPoint, budget: float) -> SolverResult:
        """Return the unregularized optimum if it is within a budget that does not bind at `MIN_LAMBDA`."""
        optimum = self._solve_without_penalty(self._fixed_lambda, point.result.w)
        if optimum.status == "optimal" and self._problem.omega(optimum.w) <= budget * BUDGET_SLACK:
            return optimum
        return point.result._replace(status="inexact")

    def _solve_without_penalty(self, solver: FixedLambdaSolver, start: Floats) -> SolverResult:
        """Return the weights of least Ω, in the penalty of this solver's problem, among those of least loss.

        The loss is piecewise linear, so every λ that is small enough gives exactly those weights. To prove
        that it was small enough, the least loss is also found in an orthonormal basis, where λ = 0 is safe.
        """
        problem = solver.problem
        space = self._space_of_rows(slice(None))
        orthonormal = Problem(
            space.basis, problem.targets, problem.loss, PENALTIES["l2"], np.ones(space.rank)
        )
        reference = FixedLambdaSolver(orthonormal).solve(0.0, space.coordinates(problem.scores(start)))
        allowed_loss = reference.loss + tolerance(reference.loss)
        scores = space.basis @ reference.result.w
        if reference.loss < ABSOLUTE_TOLERANCE:
            # A larger multiple of separating scores separates too, and clears the margin despite rounding.
            scores *= 1.001
        reference_w = least_penalty_weights(problem, space, scores)

        # At this λ the penalty is too small to raise the loss by the tolerance.
        lam = min(MIN_LAMBDA, 1e-9 * max(reference.loss, 1e-3) / (problem.omega(reference_w) + 1))
        point = solver.solve(lam if lam > 0 else MIN_LAMBDA, start)
        w, loss = point.result.w, point.loss
        if loss > allowed_loss and (reference_loss := problem.mean_loss(problem.scores(reference_w))) < loss:
            w, loss = reference_w, reference_loss
        is_proved = reference.result.status == "optimal" and loss < allowed_loss and space.error < math.inf
        is_optimal = is_proved or loss < ABSOLUTE_TOLERANCE
        return SolverResult(w, 0.0, "optimal" if is_optimal else "inexact", reference.result.subgradients)


def _chord_slope(over: PathPoint, under: PathPoint) -> float:
    """Return the λ at which both solutions have the same objective, kept between their own values of λ."""
    lam = (under.loss - over.loss) / (over.omega - under.omega)
    return min(max(lam, over.result.lam), under.result.lam)


def _predict_multiplier(problem: Problem, point: PathPoint, budget: float) -> float:
    """Return the λ that would spend the budget if the active set stayed the same, or infinity if none would.

    With an L2 part, w is then linear in 1/λ. So Ω is quadratic in 1/λ, and this solves that quadratic.
    """
    slope = float(point.tangent.dot(problem.omega_gradient(point.result.w)))
    curvature = float(problem.l2_weights.dot(point.tangent * point.tangent))
    unspent = budget - point.omega
    discriminant = slope * slope + 2 * curvature * unspent
    if not (problem.penalty.l2 and slope > 1e-12 * point.omega and discriminant > 0):
        return math.inf
    ratio = 1 + 2 * unspent / (slope + math.sqrt(discriminant))
    return point.result.lam / ratio if 0 < ratio < math.inf else math.inf
