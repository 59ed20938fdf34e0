"""λ_max for the hinge loss: the least λ at which a penalty with an L1 part keeps every penalised weight at 0.

The fit with those weights at 0 is the null model. For a smooth loss, λ_max is the largest gradient there. But
the hinge's null model usually has a whole class on its kink, so that a subgradient gives only an upper bound.
λ_max is then the largest ratio (null loss − E(w))/‖w‖₁ over all w. Dinkelbach's method finds it: solve at
λ = the present ratio, take the ratio of that solution, and repeat while it grows.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.penalties import PENALTIES
from regviz.core.problem import MIN_LAMBDA, SolverResult
from regviz.core.solvers.hinge.fixed_lambda import FixedLambdaSolver, PathPoint

_MAX_ITERATIONS = 120
# Fractions of the upper bound on λ_max, at which to look for a first solution with a non-zero weight.
_TRIAL_FRACTIONS = (0.5, 0.1, 1e-3)
# A smaller decrease of the loss, or a smaller relative growth of the ratio, is rounding.
_MIN_DECREASE = 1e-13
_MIN_GROWTH = 1e-11


def null_model_at_lam_max(solver: FixedLambdaSolver, guess: Floats | None) -> PathPoint:
    """Return the null model of the solver's problem. Its result's `lam` is λ_max.

    `guess` is the `w_below_lam_max` of an earlier result, which spares most of the search.
    """
    problem = solver.problem
    is_penalised = problem.factors > 0
    w = np.zeros(len(is_penalised))
    if problem.min_factor > 0:
        w[0], subgradients = problem.loss.constant_fit(
            problem.targets, fit_intercept=problem.has_free_intercept
        )
        result = SolverResult(w, 0.0, "optimal", subgradients)
        # With scores of 0 no point is on its kink, so the subgradient is the gradient.
        is_bound_exact = w[0] == 0
    else:
        result = FixedLambdaSolver(problem.with_columns(~is_penalised)).solve(0.0, None).result
        w[~is_penalised] = result.w
        subgradients = np.zeros(len(problem.targets)) if result.subgradients is None else result.subgradients
        is_bound_exact = False
    correlations = np.abs(subgradients.dot(problem.matrix))[is_penalised] / problem.factors[is_penalised]
    lam = float(correlations.max(initial=0)) / len(subgradients)
    null_loss = problem.mean_loss(problem.scores(w))
    if not is_bound_exact and lam > MIN_LAMBDA:
        # An L2 part has no gradient at 0, so only the L1 part decides λ_max.
        lasso = FixedLambdaSolver(replace(problem, penalty=PENALTIES["l1"])) if problem.penalty.l2 else solver
        result = _dinkelbach(lasso, null_loss, lam, guess)
        lam = result.lam
    return PathPoint(result._replace(w=w, lam=lam / problem.penalty.l1), null_loss, 0.0, np.zeros_like(w))


def _dinkelbach(
    lasso: FixedLambdaSolver, null_loss: float, upper_bound: float, w: Floats | None
) -> SolverResult:
    """Return the result of the last solve, with `lam` set to λ_max and `w_below_lam_max` filled in."""
    problem = lasso.problem

    def ratio(w: Floats) -> float:
        decrease = null_loss - problem.mean_loss(problem.scores(w))
        omega = problem.omega(w)
        return decrease / omega if omega and decrease > _MIN_DECREASE else 0.0

    if w is not None and len(w) != len(problem.factors):
        w = None
    lam = 0.0 if w is None else ratio(w)
    if lam == 0:
        # A guess with no weight in use means that λ_max was 0 last time, so go straight to the least λ.
        fractions = _TRIAL_FRACTIONS if w is None or problem.omega(w) else ()
        for trial in (*(fraction * upper_bound for fraction in fractions), min(upper_bound, 1) * MIN_LAMBDA):
            result = lasso.solve(trial, None).result
            w = result.w
            if lam := ratio(w):
                break
        else:
            return result._replace(lam=0.0, w_below_lam_max=w)
    for _ in range(_MAX_ITERATIONS):
        result = lasso.solve(lam, w).result
        next_lam = ratio(result.w)
        if not next_lam > lam * (1 + _MIN_GROWTH):
            break
        lam = next_lam
        w = result.w
    return result._replace(lam=lam, w_below_lam_max=w)
