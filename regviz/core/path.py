"""Fits at many values of λ, each started from those before it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats
from regviz.core.problem import Problem, Solution
from regviz.core.result import Fit
from regviz.core.solvers.solve import Solver
from regviz.core.task import Task
from regviz.core.text import InputError, Text

# A start is extrapolated from up to this many solutions, each within this step in ln λ of the next.
_MEMORY = 6
_LONGEST_STEP = 0.7


def fit_path(points: ArrayLike, targets: ArrayLike, lams: ArrayLike, **fit_options: Any) -> Iterator[Fit]:
    """A `Fit` for each λ, in the order given, solved as it is asked for. Falling λ is quickest.

    It takes the options of `fit` but for `lam` and `budget`, and checks them at once.
    """
    task, start = posed_for_path(points, targets, fit_options)
    values = checks.checked_lams(lams).tolist()

    def fits() -> Iterator[Fit]:
        with np.errstate(all="ignore"):
            solver = task.solver(start)
        for found in solve_path(task.problem, solver, values, start):
            with np.errstate(all="ignore"):
                reported = task.reported(found, solver.lam_max)
            yield reported

    return fits()


def posed_for_path(
    points: ArrayLike, targets: ArrayLike, options: dict[str, Any]
) -> tuple[Task, Solution | None]:
    if options.pop("lam", None) is not None or options.pop("budget", None) is not None:
        raise InputError(Text("give the values of lambda in lams, with no lam or budget"))
    start = options.pop("start", None)
    with np.errstate(all="ignore"):
        task = Task.posed(points, targets, **options)
    return task, task.as_start(start)


def solve_path(
    problem: Problem, solver: Solver, lams: Sequence[float], start: Solution | None
) -> Iterator[Solution]:
    # The solutions since the path last had a corner. Only Newton's method gains from a closer start.
    recent: list[Solution] = []
    curved = problem.loss.has_tail and problem.penalty.convex
    for lam in lams:
        with np.errstate(all="ignore"):
            if recent and not (lam and 1e-3 < abs(math.log(lam / recent[-1].lam)) < _LONGEST_STEP):
                recent = []
            start = solver.given_lam(lam, _extrapolated(recent, lam) if len(recent) > 1 else start)
        if recent and problem.penalty.l1 and (np.sign(start.w) != np.sign(recent[-1].w)).any():
            recent = []
        recent = [*recent[1 - _MEMORY :], start] if curved and lam and start.status == "optimal" else []
        yield start


def _extrapolated(recent: list[Solution], lam: float) -> Solution:
    """The polynomial in ln λ through the recent weights. From there, one Newton step is often enough."""
    shares = _lagrange(tuple(round(math.log(found.lam / lam), 9) for found in recent))
    return (
        recent[-1] if shares is None else Solution(shares.dot([found.w for found in recent]), lam, "inexact")
    )


@lru_cache(maxsize=256)
def _lagrange(nodes: tuple[float, ...]) -> Floats | None:
    """Each node's share in the value at 0. None where they would magnify errors too much."""
    if len(set(nodes)) < len(nodes):
        return None
    shares = np.array(
        [math.prod(other / (other - node) for other in nodes if other != node) for node in nodes]
    )
    return shares if np.abs(shares).sum() < 1000 else None
