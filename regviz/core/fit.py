"""`fit`: minimise E + λ·Ω(w), or E subject to Ω(w) ≤ C, where f = b + w·φ(u) and E is the mean loss."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.problem import MAX_LAMBDA, MIN_LAMBDA, Problem
from regviz.core.result import Fit
from regviz.core.task import ScaleOption, Task
from regviz.core.text import InputError, Text

__all__ = ["MAX_LAMBDA", "MIN_LAMBDA", "Fit", "fit"]


def fit(
    points: ArrayLike,
    targets: ArrayLike,
    *,
    task: str | None = None,
    degree: int = 1,
    basis: str = "monomial",
    loss: str | None = None,
    penalty: str = "l2",
    lam: float | None = None,
    budget: float | None = None,
    mix: float = 0.5,
    scale: ScaleOption = "minmax",
    penalize_intercept: bool = False,
    off: Iterable[int] = (),
    factors: ArrayLike | None = None,
    start: Fit | None = None,
) -> Fit:
    """Fit (N, 2) points with targets ±1 or 0/1, or a curve to (N,) points with real targets.

    `task` is `classes` or `regression`. Left out, it is regression for (N,) points and else classes.
    Give `lam` or `budget`, and the other is solved for; neither means λ = 0. `loss` defaults to logistic, and
    is squared for a curve. `scale` is `minmax`, `none`, or a (low, high) pair for each axis. `mix` is the
    elastic net's share of L1. `off` lists weights to hold at 0, by position from 0. `factors` says how much
    each weight counts in Ω. `start` is any earlier fit: it changes the time taken, never the objective.
    Bad arguments raise `InputError`, a `ValueError`.
    """
    with np.errstate(all="ignore"):
        posed = Task.posed(
            points,
            targets,
            task=task,
            degree=degree,
            basis=basis,
            loss=loss,
            penalty=penalty,
            mix=mix,
            scale=scale,
            penalize_intercept=penalize_intercept,
            off=off,
            factors=factors,
        )
        lam, budget = _checked_strength(posed.problem, lam, budget)
        guess = posed.as_start(start)
        solver = posed.solver(guess)
        found = solver.given_lam(lam, guess) if budget is None else solver.given_budget(budget, guess)
        return posed.reported(found, solver.lam_max, budget)


def _checked_strength(
    problem: Problem, lam: float | None, budget: float | None
) -> tuple[float, float | None]:
    if budget is None:
        return 0.0 if lam is None else checks.checked_amount(lam, "lambda"), None
    if lam is not None:
        raise InputError(Text("give lambda or budget, not both"))
    if not problem.penalty.convex:
        return 0.0, float(checks.checked_whole(budget, "budget"))
    budget = checks.checked_amount(budget, "budget")
    if not budget and not problem.penalty.l1 and problem.factors.any():
        raise InputError(Text("an L2 budget must be above 0, where the multiplier would be infinite"))
    return 0.0, budget
