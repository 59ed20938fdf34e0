"""Best-subset selection: a greedy search finds a good subset, and a branch and bound proves or beats it.

`best_subset` is the search that `fit` runs. For the window, `nearby_subset` takes only a few greedy steps
from an earlier answer, and `prove_subset` runs the branch and bound to its end in short steps.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from regviz.core.arrays import Floats
from regviz.core.losses import Loss
from regviz.core.problem import Problem
from regviz.core.solvers.continuation import spread_sample
from regviz.core.solvers.subsets.branch_and_bound import BranchAndBound
from regviz.core.solvers.subsets.fitter import ColumnNumbers, SubsetFitter
from regviz.core.solvers.subsets.greedy import GreedySearch

# Up to this many columns, which is 14 weights and an intercept, the search always runs to its end.
_MAX_EXHAUSTIVE_COLUMNS = 15
# With more it stops after this much work, in the units of `SubsetFitter`.
_MAX_WORK = 1800.0
# The work of `nearby_subset`, which must fit into one frame of a drag, and of one step of `prove_subset`.
_NEARBY_WORK = 15.0
_STEP_WORK = 100.0
# A search with limited work sees only a sample of this many points.
_SAMPLE_SIZE = 2000


class Subset(NamedTuple):
    """The chosen columns in rising order, and whether it is proved that no other subset is better."""

    columns: ColumnNumbers
    is_proved: bool


def best_subset(problem: Problem, lam: float, budget: float) -> Subset:
    """Return the subset of least E + λ·Ω with Ω ≤ budget. Ties go to fewer columns, then to earlier ones."""
    can_afford_a_column = budget >= problem.factors[problem.factors > 0].min(initial=math.inf)
    is_exhaustive = len(problem.factors) <= _MAX_EXHAUSTIVE_COLUMNS
    if not is_exhaustive and can_afford_a_column and not sees_all_points(problem.loss, len(problem.targets)):
        return best_subset(_sample(problem), lam, budget)._replace(is_proved=False)
    fitter = SubsetFitter(problem, lam, budget, math.inf if is_exhaustive else _MAX_WORK)
    greedy = GreedySearch(fitter)
    greedy.select_forward()
    if not is_exhaustive:
        greedy.swap_columns()
    search = BranchAndBound(fitter)
    for _ in search.run():
        pass
    return Subset(fitter.best, search.is_proved)


def nearby_subset(problem: Problem, lam: float, budget: float, w: Floats) -> Subset:
    """Return a good subset that differs little from the columns in which `w` is not 0. It is not proved."""
    if not sees_all_points(problem.loss, len(problem.targets)):
        problem = _sample(problem)
    fitter = SubsetFitter(problem, lam, budget, _NEARBY_WORK)
    greedy = GreedySearch(fitter)
    greedy.start_from(w)
    greedy.try_neighbours()
    return Subset(fitter.best, is_proved=False)


def prove_subset(problem: Problem, lam: float, budget: float, w: Floats) -> Iterator[Subset]:
    """Search every subset, starting from that of the non-zero `w`, and yield the best one after each step.

    Only the last result can be proved.
    """
    fitter = SubsetFitter(problem, lam, budget, math.inf)
    GreedySearch(fitter).start_from(w)
    search = BranchAndBound(fitter)
    step_end = _STEP_WORK
    for _ in search.run():
        if fitter.work_done > step_end:
            yield Subset(fitter.best, is_proved=False)
            step_end = fitter.work_done + _STEP_WORK
    yield Subset(fitter.best, search.is_proved)


def sees_all_points(loss: Loss, n_samples: int) -> bool:
    """Return whether a search with limited work uses all the points, and not a sample of them."""
    return loss.is_quadratic or n_samples <= _SAMPLE_SIZE


def _sample(problem: Problem) -> Problem:
    return problem.with_rows(spread_sample(len(problem.targets), _SAMPLE_SIZE))
