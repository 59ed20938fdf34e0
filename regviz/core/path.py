"""The regularization path: fits at many values of λ, each started from those before it.

Where the path is smooth, the start is extrapolated from the last few fits by a polynomial in ln λ. One Newton
step is then often enough. A table's lasso with the squared loss is instead solved all at once, by homotopy.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats
from regviz.core.preparation import PreparedProblem, is_table, prepare_problem
from regviz.core.problem import Problem, SolverResult
from regviz.core.result import Fit
from regviz.core.solvers.chord import ChordSolver, suits_chord_method
from regviz.core.solvers.dispatch import Solver
from regviz.core.solvers.homotopy import Moments, has_linear_path, lasso_path
from regviz.core.text import InputError, Text

# A start is extrapolated from up to this many results, whose steps in ln λ must lie in this range.
_MAX_HISTORY = 6
_MIN_LOG_STEP = 1e-3
_MAX_LOG_STEP = 0.7
# An extrapolation that would magnify errors by more than this is not used.
_MAX_MAGNIFICATION = 1000
# For fewer values of λ, Newton's method from a warm start is quicker than following the whole path.
_MIN_HOMOTOPY_LAMBDAS = 8


def fit_path(points: ArrayLike, targets: ArrayLike, lams: ArrayLike, **fit_options: Any) -> Iterator[Fit]:
    """Yield a `Fit` for each λ in `lams`, in that order. Falling λ is quickest.

    It takes the options of `fit`, except `lam` and `budget`. They are checked at once, but nothing is solved
    until a fit is asked for.
    """
    prepared, start = prepare_path(points, targets, fit_options)
    lam_values = checks.checked_lams(lams)

    def fits() -> Iterator[Fit]:
        # NumPy's warnings are not left off across a `yield`, where the caller's code runs.
        with np.errstate(all="ignore"):
            solver = prepared.solver(start)
            moments = homotopy_moments(prepared, lam_values)
            path = None if moments is None else lasso_path(moments, prepared.problem.factors[1:], lam_values)
        solved, guess = 0, start
        if path is not None and len(path.w):
            yield from prepared.to_fits(path, lam_values, solver.lam_max)
            solved = len(path.w)
            guess = SolverResult(path.w[-1], float(lam_values[solved - 1]))
        for result in solve_path(prepared.problem, solver, lam_values[solved:].tolist(), guess):
            with np.errstate(all="ignore"):
                fit = prepared.to_fit(result, solver.lam_max)
            yield fit

    return fits()


def prepare_path(
    points: ArrayLike, targets: ArrayLike, fit_options: dict[str, Any]
) -> tuple[PreparedProblem, SolverResult | None]:
    """Check the arguments of a path. Return its problem, and the warm start if the options have one."""
    options = dict(fit_options)
    if options.pop("lam", None) is not None or options.pop("budget", None) is not None:
        raise InputError(Text("give the values of lambda in lams, with no lam or budget"))
    start = options.pop("start", None)
    with np.errstate(all="ignore"):
        prepared = prepare_problem(points, targets, **options)
    return prepared, prepared.warm_start(start)


def homotopy_moments(prepared: PreparedProblem, lams: Floats) -> Moments | None:
    """Return what the homotopy method needs of the problem, or None if it does not suit these values of λ.

    High powers of one or two inputs are too ill-conditioned for it. Call it with NumPy's warnings off.
    """
    lift = prepared.lift
    is_suitable = is_table(prepared.task, lift.input_count, lift.columns) and has_linear_path(
        prepared.problem
    )
    if not is_suitable or prepared.off or len(lams) < _MIN_HOMOTOPY_LAMBDAS or (lams[1:] > lams[:-1]).any():
        return None
    return Moments.of(prepared.problem)


def solve_path(
    problem: Problem, solver: Solver, lams: Sequence[float], start: SolverResult | None
) -> Iterator[SolverResult]:
    """Yield the solver's result at each λ."""
    # Only Newton's method gains from a closer start, and only if it needs several steps.
    should_extrapolate = problem.loss.has_exponential_tail and problem.penalty.convex
    # The results since the path last had a gap, or since just before its last kink.
    history: list[SolverResult] = []
    chord_solver = ChordSolver(problem) if suits_chord_method(problem) else None
    for lam in lams:
        with np.errstate(all="ignore"):
            if history and not (lam and _MIN_LOG_STEP < abs(math.log(lam / history[-1].lam)) < _MAX_LOG_STEP):
                history = []
            guess = _extrapolate(history, lam) if len(history) > 1 else start
            if guess is not None and len(history) > 1 and problem.penalty.l1:
                # A weight that is 0, or that would change sign, starts at 0.
                guess = guess._replace(w=np.where(guess.w * history[-1].w > 0, guess.w, 0.0))
            result = None
            if chord_solver is not None and guess is not None and history and history[-1].w[1:].any():
                result = chord_solver.given_lam(lam, guess.w)
            result = result or solver.given_lam(lam, guess)
        # Under L1 the path has a kink wherever a weight enters or leaves, where only a low degree does well.
        if history and problem.penalty.l1 and (np.sign(result.w) != np.sign(history[-1].w)).any():
            history = history[-1:]
        if should_extrapolate and lam and result.status == "optimal":
            history = [*history, result][-_MAX_HISTORY:]
        else:
            history = []
        start = result
        yield result


def _extrapolate(history: list[SolverResult], lam: float) -> SolverResult:
    """Return the weights at this λ of the polynomial in ln λ that passes through these results."""
    # Rounding makes the nodes of an evenly spaced path equal from step to step, so that the cache serves.
    coefficients = _lagrange_coefficients(tuple(round(math.log(result.lam / lam), 9) for result in history))
    if coefficients is None:
        return history[-1]
    return SolverResult(coefficients.dot([result.w for result in history]), lam)


@lru_cache(maxsize=256)
def _lagrange_coefficients(nodes: tuple[float, ...]) -> Floats | None:
    """Return each node's Lagrange polynomial at 0, or None if they would magnify errors too much."""
    if len(set(nodes)) < len(nodes):
        return None
    coefficients = np.array(
        [math.prod(other / (other - node) for other in nodes if other != node) for node in nodes]
    )
    return coefficients if np.abs(coefficients).sum() < _MAX_MAGNIFICATION else None
