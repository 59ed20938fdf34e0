"""Newton's method from a good starting point.

The start is an earlier result if there is one, and otherwise zero weights or the fit of a sample of the
points. From there λ is lowered tenfold at a time, which is known as continuation. A direct leap to a tiny λ
would take many short steps, each cut short by another point whose score changes sign. With next to no
penalty on a large matrix even continuation is slow, and `barrier` finds the start instead.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from regviz.core.arrays import Indices
from regviz.core.problem import Problem, Regularization, SolverResult
from regviz.core.solvers.barrier import barrier_weights, suits_barrier_method
from regviz.core.solvers.newton import MAX_STEPS, StopCondition, proximal_newton

# Continuation passes through the values of λ in this range. Above it, Newton's method needs no help.
_FIRST_LAMBDA = 1e-3
_LAST_LAMBDA = 1e-24
# Once λ·Ω is this small a fraction of the loss, a still smaller λ hardly moves the weights.
_NEGLIGIBLE_PENALTY = 1e-4
_MAX_WARM_STEPS = 120
# This many Newton steps take about as long as the barrier method does from nothing.
_MAX_STEPS_BEFORE_BARRIER = 15
_SAMPLE_SIZE = 3000
# With less of a penalty a sample would be overfitted, and a poor start.
_MIN_SAMPLE_LAMBDA = 1e-7


def minimise(
    problem: Problem,
    regularization: Regularization,
    start: SolverResult | None,
    stop_when: StopCondition | None = None,
) -> SolverResult:
    """Minimise a smooth loss with a convex penalty. If `start` does not lead to the optimum, start afresh.

    It returns early, `inexact`, as soon as `stop_when(scores)` is true.
    """
    for guess, max_steps in _starts(problem, regularization, start, stop_when):
        result = _solve_by_continuation(problem, regularization, guess, max_steps, stop_when)
        if result.status == "optimal" or (stop_when is not None and stop_when(problem.scores(result.w))):
            break
    return result


def spread_sample(count: int, size: int) -> Indices:
    """Return up to `size` row numbers below `count`, evenly spread and the same on every call.

    They are multiples of the golden ratio, which do not fall in step with any pattern in the rows' order.
    """
    if count <= size:
        return np.arange(count)
    return np.asarray(np.arange(size) * (math.sqrt(5) - 1) / 2 % 1 * count, dtype=np.intp)


def _starts(
    problem: Problem,
    regularization: Regularization,
    start: SolverResult | None,
    stop_when: StopCondition | None,
) -> Iterator[tuple[SolverResult, int]]:
    """Yield starting points, best first, each with the number of Newton steps that it is allowed."""
    use_barrier = suits_barrier_method(problem, regularization)
    if start is not None:
        yield start, _MAX_STEPS_BEFORE_BARRIER if use_barrier else _MAX_WARM_STEPS
    if use_barrier and (w := barrier_weights(problem, regularization.lam, stop_when)) is not None:
        yield SolverResult(w, regularization.lam), _MAX_WARM_STEPS
    yield _cold_start(problem, regularization), MAX_STEPS


def _start_matters(problem: Problem) -> bool:
    """Return False for the squared loss with L2, which takes one Newton step from anywhere."""
    return problem.loss.has_exponential_tail or problem.penalty.l1 > 0


def _cold_start(problem: Problem, regularization: Regularization) -> SolverResult:
    n_samples, n_columns = problem.matrix.shape
    if n_samples < 4 * _SAMPLE_SIZE or not _start_matters(problem):
        return SolverResult(np.zeros(n_columns), 10 * _FIRST_LAMBDA)
    rows = spread_sample(n_samples, _SAMPLE_SIZE)
    sample = replace(problem, matrix=problem.matrix[rows], targets=problem.targets[rows])
    return minimise(sample, regularization._replace(lam=max(regularization.lam, _MIN_SAMPLE_LAMBDA)), None)


def _solve_by_continuation(
    problem: Problem,
    regularization: Regularization,
    start: SolverResult,
    max_steps: int,
    stop_when: StopCondition | None,
) -> SolverResult:
    """Solve roughly at each tenfold smaller λ below the start's, and then exactly at the one asked for."""
    budget = regularization.budget
    lam = min(start.lam / 10, _FIRST_LAMBDA) if _start_matters(problem) else 0.0
    result = SolverResult(
        problem.shrink_to_budget(start.w, budget), max(start.lam, regularization.lam), start.status
    )
    while lam > max(3 * regularization.lam, _LAST_LAMBDA):
        stage = Regularization(lam, budget)
        result = proximal_newton(problem, stage, result, max_steps=max_steps, rough=True, stop_when=stop_when)
        if result.status == "optimal" and result.lam > lam:
            # The budget binds, so a smaller λ would give the same answer.
            return result
        if lam * problem.omega(result.w) < _NEGLIGIBLE_PENALTY * problem.mean_loss(problem.scores(result.w)):
            break
        lam /= 10
    return proximal_newton(problem, regularization, result, max_steps=max_steps, stop_when=stop_when)
