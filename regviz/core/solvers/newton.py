"""The proximal Newton method, which minimises E(w) + λ·Ω(w) for a smooth mean loss E and a convex penalty Ω.

Each step replaces E by its second-order Taylor model, and minimises that model plus λ·Ω exactly. A step that
is short enough for the model to hold is taken whole, and may prove its end optimal. A longer one gets a line
search. This module is the loop, and `newton_step` is one step. On a large matrix with an L1 penalty the loop
runs on a working set of columns, since most weights stay at 0.
"""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import ABSOLUTE_TOLERANCE, Problem, Regularization, SolverResult
from regviz.core.solvers.newton_step import Iterate, NewtonStep
from regviz.core.solvers.subproblem import SubproblemSolution

# Takes the scores of all points, (N,), and returns whether to stop.
StopCondition = Callable[[Floats], bool]

MAX_STEPS = 500
# A step stalls if it does not halve the Newton decrement, or changes the objective by under this fraction.
_STALLED_CHANGE = 1e-13
_MAX_STALLS = 8
# The objective is never negative, so one this small cannot be improved.
_NEGLIGIBLE_OBJECTIVE = 1e-25
# A rough solve ends once a step promises less than this fraction of the objective.
_ROUGH_DECREASE = 0.1

# A working set pays from this many entries in the matrix, while it holds at most this fraction of the
# columns.
_WORKING_SET_MIN_ENTRIES = 20_000
_WORKING_SET_MAX_FRACTION = 0.6
# Below this λ, too many weights enter for a working set to pay.
_WORKING_SET_MIN_LAMBDA = 1e-6
# A column joins the working set once its gradient reaches this fraction of what would move its weight from 0.
_NEARLY_ENTERS = 0.98


def proximal_newton(
    problem: Problem,
    regularization: Regularization,
    start: SolverResult,
    *,
    max_steps: int = MAX_STEPS,
    rough: bool = False,
    stop_when: StopCondition | None = None,
) -> SolverResult:
    """Take Newton steps from `start`, which must be within the budget, until the result is proved optimal.

    It returns early, `inexact`, as soon as `stop_when(scores)` is true. With `rough` it also does so once it
    is near the optimum, unless the budget binds.
    """
    if problem.penalty.l1 and problem.matrix.size > _WORKING_SET_MIN_ENTRIES and stop_when is None:
        result = _solve_on_working_set(problem, regularization, start, max_steps, rough)
        if result.status == "optimal" or (rough and result.w is not start.w):
            return result
        start = result
    return _iterate(problem, regularization, start, max_steps, rough, stop_when)[0]


def _solve_on_working_set(
    problem: Problem, regularization: Regularization, start: SolverResult, max_steps: int, rough: bool
) -> SolverResult:
    """Solve on the columns in use, and add others until the proof holds for the whole problem.

    If a working set does not pay, the result is `inexact` and has the very array `start.w`.
    """
    result = SolverResult(start.w, start.lam)
    working = np.logical_or(start.w, problem.l1_weights == 0)
    working[0] = True
    # An optimum at this same λ, from before the points moved, most likely has the right columns already.
    has_settled_columns = start.status == "optimal" and start.lam == regularization.lam
    if not has_settled_columns and regularization.budget == math.inf:
        gradient = problem.gradient(problem.scores(start.w))
        working |= np.abs(gradient) >= _NEARLY_ENTERS * start.lam * problem.l1_weights
    max_size = _WORKING_SET_MAX_FRACTION * len(working)
    while np.count_nonzero(working) <= max_size and result.lam >= _WORKING_SET_MIN_LAMBDA:
        reduced_start = SolverResult(result.w[working], result.lam)
        reduced, step = _iterate(
            problem.with_columns(working), regularization, reduced_start, max_steps, rough
        )
        result = SolverResult(np.zeros(len(working)), reduced.lam)
        result.w[working] = reduced.w
        if step is None or not step.solution.used_gram:
            break
        # The step's dual point proves the whole problem too, if it is feasible in the other columns.
        correlations = np.abs(step.dual_point().dot(problem.matrix))
        limits = len(problem.targets) * reduced.lam * problem.l1_weights
        if not np.count_nonzero((correlations > limits) & ~working):
            return SolverResult(result.w, reduced.lam, reduced.status)
        working |= correlations >= _NEARLY_ENTERS * limits
    return result


def _iterate(
    problem: Problem,
    regularization: Regularization,
    start: SolverResult,
    max_steps: int,
    rough: bool,
    stop_when: StopCondition | None = None,
) -> tuple[SolverResult, NewtonStep | None]:
    """Run the Newton loop. Return its result, and the step that settled the status if one did."""
    current = Iterate.at(problem, regularization, start.w)
    solution = SubproblemSolution(start.w, start.lam)
    stalls = 0
    last_decrement = math.inf
    recent_decrease = 0.0
    for _ in range(max_steps):
        is_finished = not _NEGLIGIBLE_OBJECTIVE < current.objective < math.inf
        if is_finished or (stop_when is not None and stop_when(current.scores)):
            break
        if (step := _try_step(current, solution, stalls, recent_decrease)) is None:
            break
        solution = step.solution
        if step.is_trusted:
            if status := step.certify(stalled=step.decrement > last_decrement / 4):
                return SolverResult(solution.w, solution.lam, status, hessian=step.hessian.gram), step
            has_stalled = step.decrement > last_decrement / 2
            last_decrement = step.decrement
            current = Iterate.at(problem, regularization, solution.w, step.omega)
        else:
            previous = current.objective
            current = step.line_search()
            recent_decrease = max(previous - current.objective, recent_decrease / 2)
            has_stalled = not abs(current.objective - previous) > _STALLED_CHANGE * previous
        if has_stalled:
            stalls += 1
        is_near = step.linear_decrease < _ROUGH_DECREASE * current.objective
        if stalls > _MAX_STALLS or (rough and is_near and solution.lam == regularization.lam):
            break
    if current.objective < ABSOLUTE_TOLERANCE:
        # Nothing is left to gain, so a larger budget is worth nothing either.
        return SolverResult(current.w, regularization.lam, "optimal"), None
    return SolverResult(current.w, solution.lam, "inexact"), None


def _try_step(
    current: Iterate, guess: SubproblemSolution, stalls: int, recent_decrease: float
) -> NewtonStep | None:
    """Return the next step, or None if its arithmetic breaks down."""
    try:
        step = NewtonStep(current, guess, stalls, recent_decrease)
    except np.linalg.LinAlgError:
        return None
    return step if math.isfinite(step.linear_decrease + step.solution.lam) else None
