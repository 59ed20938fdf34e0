"""`fit`, the library's entry point: one regularized linear model on polynomial features."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.frames import Names
from regviz.core.preparation import ScaleOption, prepare_problem
from regviz.core.problem import MAX_LAMBDA, MIN_LAMBDA, Problem
from regviz.core.result import Fit
from regviz.core.text import InputError, Text

__all__ = ["MAX_LAMBDA", "MIN_LAMBDA", "Fit", "fit"]


def fit(
    points: ArrayLike,
    targets: ArrayLike,
    *,
    task: str | None = None,
    names: Names | None = None,
    degree: int = 1,
    basis: str = "monomial",
    loss: str | None = None,
    penalty: str = "l2",
    lam: float | None = None,
    budget: float | None = None,
    mix: float = 0.5,
    scale: ScaleOption = None,
    penalize_intercept: bool = False,
    off: Iterable[int] = (),
    factors: ArrayLike | None = None,
    start: Fit | None = None,
) -> Fit:
    """Fit (N, p) points or a data frame to two classes, given as ±1 or 0/1, or to real numbers.

    It minimises E + lam·Ω(w), or E subject to Ω(w) ≤ budget, where E is the mean loss of a polynomial with
    the weights w. Give `lam` or `budget`, and the other is solved for. Giving neither means λ = 0.

    - `task` is `classes` or `regression`. Left out, it is regression for (N,) points and otherwise classes.
    - `names` names the columns. A data frame brings its own, and its columns of text become indicators.
    - `basis` is `monomial` or `legendre`.
    - `loss` is `logistic`, `squared`, `hinge` or `exponential`. It defaults to logistic for classes, and is
      always squared for regression.
    - `penalty` is `l1`, `l2`, `elastic` or `l0`. `mix` is the elastic net's share of L1.
    - `scale` is `minmax`, `standard`, `none`, or for each input the (low, high) that go to −1 and 1. It
      defaults to `minmax` for one or two inputs, and to `standard` for more.
    - `off` lists the weights to hold at 0, by position from 0.
    - `factors` says how much each weight counts in Ω.
    - `start` is any earlier fit. It changes the time taken, but never the objective.

    Bad arguments raise `InputError`, a `ValueError`.
    """
    with np.errstate(all="ignore"):
        prepared = prepare_problem(
            points,
            targets,
            task=task,
            names=names,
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
        if lam is not None and budget is not None:
            raise InputError(Text("give lambda or budget, not both"))
        lam = 0.0 if lam is None else checks.checked_non_negative(lam, "lambda")
        if budget is not None:
            budget = _checked_budget(budget, prepared.problem)
        guess = prepared.warm_start(start)
        solver = prepared.solver(guess)
        result = solver.given_lam(lam, guess) if budget is None else solver.given_budget(budget, guess)
        return prepared.to_fit(result, solver.lam_max, budget)


def _checked_budget(budget: float, problem: Problem) -> float:
    if not problem.penalty.convex:
        return float(checks.checked_integer(budget, "budget"))
    budget = checks.checked_non_negative(budget, "budget")
    if budget == 0 and not problem.penalty.l1 and problem.factors.any():
        raise InputError(Text("an L2 budget must be above 0, where the multiplier would be infinite"))
    return budget
