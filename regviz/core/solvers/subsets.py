"""L0: the best subset of the columns, by branch and bound.

No subset has less loss than a set that holds it. So a branch, which keeps some columns and has others still
open, is bounded by the loss with all of them plus the price of those kept.
"""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.core.problem import Problem, Solution, tolerance
from regviz.core.solvers.continuation import spread_sample
from regviz.core.solvers.curvature import triangular_root
from regviz.core.solvers.hinge.proof import HingePath
from regviz.core.solvers.margins import unpenalised
from regviz.core.solvers.span import column_span

Columns = tuple[int, ...]

# Up to this many columns, which is 14 weights and an intercept, the search always runs to its end.
_ALWAYS_EXACT = 15
# Beyond that it stops after this much work, counted in small fits so that the answer is repeatable.
_ALLOWANCE = 1800.0
_SAMPLE = 2000
# A greedy step tries this many of the most promising columns.
_TRIES = 3


class Choice(NamedTuple):
    columns: Columns
    proved: bool


class _Trial(NamedTuple):
    """The least loss with some columns, or its infimum, and scores that come near it."""

    loss: float
    scores: Floats
    proved: bool


def best_subset(problem: Problem, lam: float, budget: float) -> Choice:
    """The least E + λ·Ω with Ω ≤ budget. Ties go to the smaller subset, then to the earlier columns."""
    count, columns = problem.matrix.shape
    if problem.loss.smooth and not problem.loss.has_tail:
        problem = _condensed(problem)
    elif (
        columns > _ALWAYS_EXACT
        and count > _SAMPLE
        and budget >= problem.factors[problem.factors > 0].min(initial=math.inf)
    ):
        sample = problem.with_rows(spread_sample(count, _SAMPLE))
        return best_subset(sample, lam, budget)._replace(proved=False)
    return _Search(problem, lam, budget).run()


def _condensed(problem: Problem) -> Problem:
    """A few rows with the same squared loss at any weights."""
    rows = triangular_root(np.column_stack([problem.matrix, problem.targets]))
    rows *= math.sqrt(len(rows) / len(problem.targets))
    return replace(problem, matrix=rows[:, :-1], targets=rows[:, -1])


class _Search:
    def __init__(self, problem: Problem, lam: float, budget: float) -> None:
        self._problem, self._lam, self._budget = problem, lam, budget
        self._costs: list[float] = problem.factors.tolist()
        self._work_left = math.inf if len(self._costs) <= _ALWAYS_EXACT else _ALLOWANCE
        self._trials: dict[Columns, _Trial] = {}
        self._best: Columns = ()
        self._least = math.inf
        # The least that a subset whose own fit is unproved might reach.
        self._doubt = math.inf
        self._rounding = 1e-24 * float(np.mean(problem.targets**2))

    def run(self) -> Choice:
        free = tuple(column for column, cost in enumerate(self._costs) if not cost)
        others = tuple(column for column, cost in enumerate(self._costs) if cost)
        self._grow(free, others)
        self._branch(free, others, _Trial(0.0, np.zeros(len(self._problem.targets)), True))
        return Choice(self._best, self._work_left > 0 and self._doubt >= self._least - self._slack())

    def _grow(self, kept: Columns, others: Columns) -> None:
        """A good subset to beat: add the best column again and again, then swap while that helps."""
        trial = self._tried(kept, None)
        while self._work_left > 0 and trial.loss > 0 and self._lam * self._cost(kept) < self._least:
            if not (larger := self._with_one_more(kept, others, trial)):
                break
            kept, trial = larger, self._trials[larger]
        before = None
        while before != self._best and self._work_left < math.inf:
            before = self._best
            for column in before:
                if self._work_left > 0 and self._costs[column] and column in self._best:
                    rest = tuple(each for each in self._best if each != column)
                    self._with_one_more(rest, others, self._tried(rest, self._trials[self._best]))

    def _with_one_more(self, kept: Columns, others: Columns, trial: _Trial) -> Columns:
        if not (others := self._affordable(kept, tuple(each for each in others if each not in kept))):
            return ()
        matrix, targets = self._weighted(trial)
        rest = matrix[:, others]
        if kept:
            basis = np.linalg.qr(matrix[:, kept])[0]
            rest = rest - basis @ (basis.T @ rest)
        promise = np.abs(targets @ rest) / (np.linalg.norm(rest, axis=0) + 1e-9)
        larger = [tuple(sorted((*kept, others[index]))) for index in np.argsort(-promise)[:_TRIES]]
        return min(larger, key=lambda columns: self._tried(columns, trial).loss)

    def _branch(self, kept: Columns, undecided: Columns, parent: _Trial) -> None:
        """Search the subsets that hold all of `kept` and any of `undecided`. `parent` bounds their loss."""
        while self._work_left > 0 and self._may_win(parent.loss, kept):
            undecided = self._affordable(kept, undecided)
            columns = tuple(sorted(kept + undecided))
            if self._effort(columns) > self._work_left:
                self._work_left = 0
                return
            trial = self._tried(columns, parent)
            if not trial.proved:
                if self._fits(self._cost(columns)):
                    self._doubt = min(self._doubt, parent.loss + self._lam * self._cost(columns))
                trial = trial._replace(loss=parent.loss)
            if not undecided or not self._may_win(trial.loss, kept):
                return
            column = self._most_missed(columns, undecided, trial)
            undecided = tuple(each for each in undecided if each != column)
            self._branch(tuple(sorted((*kept, column))), undecided, trial)
            parent = trial

    def _most_missed(self, columns: Columns, undecided: Columns, trial: _Trial) -> int:
        """By Wald's test. Leaving it out raises the bound most, and keeping it leads to good subsets."""
        matrix, targets = self._weighted(trial, columns, whole=True)
        self._work_left -= 0.1 + matrix.size * len(columns) / 5e6
        inverse = np.linalg.inv(matrix.T @ matrix + 1e-12 * np.eye(len(columns)))
        missed = dict(zip(columns, (inverse @ (targets @ matrix)) ** 2 / inverse.diagonal(), strict=True))
        return max(undecided, key=missed.__getitem__)

    def _weighted(
        self, trial: _Trial, columns: Columns | slice = slice(None), *, whole: bool = False
    ) -> tuple[Floats, Floats]:
        """Unit columns and targets whose least squares give Newton's step, or if `whole` where it ends."""
        problem = self._problem
        loss = problem.loss if problem.loss.smooth else LOSSES["logistic"]
        first, second = loss.derivatives(problem.targets, trial.scores)
        roots = np.sqrt(np.minimum(second, 1e6) + 1e-6)
        matrix = problem.matrix[:, columns] * roots[:, None]
        matrix /= np.linalg.norm(matrix, axis=0) + 1e-300
        return matrix, whole * roots * trial.scores - first / roots

    def _tried(self, columns: Columns, near: _Trial | None) -> _Trial:
        if columns not in self._trials:
            self._trials[columns] = trial = self._fitted(columns, near)
            cost = self._cost(columns)
            if self._fits(cost) and self._may_win(trial.loss, columns):
                self._best, self._least = columns, min(self._least, trial.loss + self._lam * cost)
        return self._trials[columns]

    def _fitted(self, columns: Columns, near: _Trial | None) -> _Trial:
        problem, scores = self._problem, np.zeros(len(self._problem.targets))
        loss = problem.loss
        if not columns or not (span := column_span(problem.matrix[:, columns])).rank:
            return _Trial(problem.mean_loss(scores), scores, True)
        start = span.coordinates(scores if near is None else near.scores)
        if loss.has_tail:
            tame = Solution(start, 0.0, "inexact") if start.dot(start) < 1e4 else None
            found = unpenalised(span.basis, problem.targets, loss, tame, held_first=True)
        elif loss.smooth:
            found = Solution(span.coordinates(problem.targets), 0.0, "optimal")
        else:
            orthonormal = replace(problem.plain(), matrix=span.basis, factors=np.ones(span.rank))
            found = HingePath(orthonormal).at(0.0, start).solution
        scores = span.basis @ found.w
        # Newton's method takes more steps the larger the weights grow.
        growth = math.log10(1 + min(found.w.dot(found.w) / 100, 1e12)) if loss.has_tail else 0
        self._work_left -= self._effort(columns) * (1 + growth)
        least = 0.0 if found.status == "unbounded" else problem.mean_loss(scores)
        return _Trial(least, scores, found.status != "inexact" and span.blur < math.inf)

    def _effort(self, columns: Columns) -> float:
        loss, size = self._problem.loss, len(columns)
        steps = 1 if loss.has_tail else 0.2 if loss.smooth else 1 + size / 6
        return steps * (1 + len(self._problem.targets) * (size + 5) ** 2 / 1e5)

    def _may_win(self, loss: float, kept: Columns) -> bool:
        """Whether these columns or more, with no less loss than this, could replace the best so far."""
        excess = loss + self._lam * self._cost(kept) - self._least
        if self._least == math.inf or abs(excess) > self._slack():
            return excess < 0
        return (len(kept), kept) < (len(self._best), self._best)

    def _slack(self) -> float:
        return 0.1 * tolerance(self._least) + tolerance(0) + self._rounding

    def _affordable(self, kept: Columns, others: Columns) -> Columns:
        spent = self._cost(kept)
        return tuple(column for column in others if self._fits(spent + self._costs[column]))

    def _fits(self, cost: float) -> bool:
        return cost <= self._budget * (1 + 1e-12)

    def _cost(self, columns: Columns) -> float:
        return sum(self._costs[column] for column in columns)
