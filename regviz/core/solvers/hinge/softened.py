"""A fresh start for the hinge: Newton's method on the hinge with its kink rounded off, less and less.

From there a few pivots remain, where from w = 0 a small λ takes thousands.
"""

from __future__ import annotations

from dataclasses import replace

from regviz.core.arrays import Floats
from regviz.core.losses import Logistic
from regviz.core.problem import Problem
from regviz.core.solvers.continuation import minimise
from regviz.core.solvers.newton import descend
from regviz.core.solvers.quadratic import Goal, Target

_LEAST_LAMBDA = 1e-13
_FIRST_SHARPNESS = 2.0
_GROWTH = 3.0
_STEPS = 12


class _Softened(Logistic):
    """`sharpness` times the rounded hinge, of scores that are `sharpness` times as large."""

    def __init__(self, sharpness: float) -> None:
        self._sharpness = sharpness

    def past_bend(self, y: Floats, f: Floats) -> Floats:
        return f - self._sharpness * y


def softened_optimum(problem: Problem, lam: float) -> Floats:
    def softened(sharpness: float) -> Problem:
        penalty = replace(problem.penalty, l2=problem.penalty.l2 / sharpness)
        return replace(problem, loss=_Softened(sharpness), penalty=penalty)

    goal, sharpness = Goal(max(lam, _LEAST_LAMBDA)), _FIRST_SHARPNESS
    w = minimise(softened(sharpness), goal, None).w
    # The more points there are, the more kinks lie within the rounding.
    while sharpness**2 < len(problem.targets) / 20:
        sharpness *= _GROWTH
        w = descend(softened(sharpness), goal, Target(w * _GROWTH, goal.lam), max_steps=_STEPS).w
    return w / sharpness
