"""Getting Newton's method a good start: an earlier solution, a sample of the points, or a larger λ."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from regviz.core.arrays import Indices
from regviz.core.problem import Problem, Solution
from regviz.core.solvers.newton import MAX_STEPS, Stop, descend
from regviz.core.solvers.quadratic import Goal, Target

_TOP_RUNG = 1e-3
_LOWEST_RUNG = 1e-24
_WARM_STEPS = 120
_SAMPLE = 3000


def minimise(problem: Problem, goal: Goal, start: Solution | None, until: Stop | None = None) -> Solution:
    """The solution of `goal`. A start that does not lead to the optimum is dropped for a fresh one."""
    if start is not None:
        found = _down_the_ladder(problem, goal, start, _WARM_STEPS, until)
        if found.status == "optimal" or (until is not None and until(problem.scores(found.w))):
            return found
    return _down_the_ladder(problem, goal, _fresh_start(problem, goal), MAX_STEPS, until)


def spread_sample(count: int, size: int) -> Indices:
    """Up to `size` of the rows, by the golden ratio, which keeps step with no pattern in their order."""
    if count <= size:
        return np.arange(count)
    return np.asarray(np.arange(size) * (math.sqrt(5) - 1) / 2 % 1 * count, dtype=np.intp)


def _needs_ladder(problem: Problem) -> bool:
    """Squared loss with L2 takes one step from anywhere."""
    return problem.loss.has_tail or problem.penalty.l1 > 0


def _fresh_start(problem: Problem, goal: Goal) -> Solution:
    count, columns = problem.matrix.shape
    if count < 4 * _SAMPLE or not _needs_ladder(problem):
        return Solution(np.zeros(columns), 10 * _TOP_RUNG, "inexact")
    rows = spread_sample(count, _SAMPLE)
    sample = replace(problem, matrix=problem.matrix[rows], targets=problem.targets[rows])
    # A sample fitted with less of a penalty would be overfitted, and a poor start.
    return minimise(sample, goal._replace(lam=max(goal.lam, 1e-7)), None)


def _down_the_ladder(
    problem: Problem, goal: Goal, start: Solution, steps: int, until: Stop | None
) -> Solution:
    """Lower λ tenfold at a time. A leap to a tiny λ makes many short steps, each stopped by another point."""
    target = Target(problem.within(goal.budget, start.w), max(start.lam, goal.lam))
    rung = min(start.lam / 10, _TOP_RUNG) if _needs_ladder(problem) else 0.0
    while rung > max(3 * goal.lam, _LOWEST_RUNG):
        found = descend(problem, Goal(rung, goal.budget), target, max_steps=steps, rough=True, until=until)
        if found.status == "optimal" and found.lam > rung:
            return found
        target = Target(found.w, found.lam)
        if rung * problem.omega(found.w) < 1e-4 * problem.mean_loss(problem.scores(found.w)):
            break
        rung /= 10
    return descend(problem, goal, target, max_steps=steps, until=until)
