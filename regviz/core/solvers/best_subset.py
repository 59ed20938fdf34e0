"""The L0 penalty: best-subset selection by branch and bound.

A subset's objective is its least loss plus λ times its cost, and its cost is the sum of its columns' penalty
factors. A branch of the search has some columns `included` and others `undecided`. Removing a column never
lowers the loss, so the loss with all of those, plus λ times the cost of the included ones, bounds the branch.
A greedy search first finds a good subset to beat.

`best_subset` is the search that `fit` runs. For the window, `nearby_subset` takes only a few greedy steps
from an earlier answer, and `prove_subset` runs the branch and bound to its end in short steps.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES, Loss
from regviz.core.problem import ABSOLUTE_TOLERANCE, Problem, SolverResult, tolerance
from regviz.core.solvers.column_space import column_space
from regviz.core.solvers.continuation import spread_sample
from regviz.core.solvers.finite_optimum import MAX_START_NORM, minimise_or_separate
from regviz.core.solvers.hessian import TINY, qr_triangle
from regviz.core.solvers.hinge.fixed_lambda import FixedLambdaSolver

ColumnNumbers = tuple[int, ...]

# Up to this many columns, which is 14 weights and an intercept, the search always runs to its end.
_MAX_EXHAUSTIVE_COLUMNS = 15
# With more it stops after this much work. The unit is a small fit, not a second, so the answer is repeatable.
_MAX_WORK = 1800.0
# The work of `nearby_subset`, which must fit into one frame of a drag, and of one step of `prove_subset`.
_NEARBY_WORK = 15.0
_STEP_WORK = 100.0
# Between its steps, `prove_subset` forgets its fits once they hold this many scores.
_MAX_CACHED_SCORES = 500_000
# A search with limited work sees only a sample of this many points.
_SAMPLE_SIZE = 2000
# A greedy step fits this many of the most promising columns.
_GREEDY_CANDIDATES = 3
# The weights of the least-squares approximation are kept in this range, so that it stays well-conditioned.
_MIN_CURVATURE = 1e-6
_MAX_CURVATURE = 1e6


class Subset(NamedTuple):
    """The chosen columns in rising order, and whether it is proved that no other subset is better."""

    columns: ColumnNumbers
    is_proved: bool


class _SubsetFit(NamedTuple):
    """The least loss with some columns, or its infimum, and scores that come near it."""

    loss: float
    scores: Floats
    is_proved: bool


def best_subset(problem: Problem, lam: float, budget: float) -> Subset:
    """Return the subset of least E + λ·Ω with Ω ≤ budget. Ties go to fewer columns, then to earlier ones."""
    n_columns = len(problem.factors)
    can_afford_a_column = budget >= problem.factors[problem.factors > 0].min(initial=math.inf)
    is_exhaustive = n_columns <= _MAX_EXHAUSTIVE_COLUMNS
    if not is_exhaustive and can_afford_a_column and not sees_all_points(problem.loss, len(problem.targets)):
        return best_subset(_sample(problem), lam, budget)._replace(is_proved=False)
    return _SubsetSearch(problem, lam, budget, math.inf if is_exhaustive else _MAX_WORK).run()


def nearby_subset(problem: Problem, lam: float, budget: float, w: Floats) -> Subset:
    """Return a good subset that differs little from the columns in which `w` is not 0. It is not proved."""
    if not sees_all_points(problem.loss, len(problem.targets)):
        problem = _sample(problem)
    return _SubsetSearch(problem, lam, budget, _NEARBY_WORK).run_near(w)


def prove_subset(problem: Problem, lam: float, budget: float, w: Floats) -> Iterator[Subset]:
    """Search every subset, starting from those of the non-zero `w`, and yield the best one after each step.

    Only the last result can be proved.
    """
    return _SubsetSearch(problem, lam, budget, math.inf).run_in_steps(w)


def sees_all_points(loss: Loss, n_samples: int) -> bool:
    """Return whether a search with limited work uses all the points, and not a sample of them."""
    return loss.is_quadratic or n_samples <= _SAMPLE_SIZE


def _sample(problem: Problem) -> Problem:
    return problem.with_rows(spread_sample(len(problem.targets), _SAMPLE_SIZE))


def _compress_least_squares(problem: Problem) -> Problem:
    """Return a problem of at most P + 1 rows that has the same squared loss at any weights."""
    rows = qr_triangle(np.column_stack([problem.matrix, problem.targets]))
    rows *= math.sqrt(len(rows) / len(problem.targets))
    return replace(problem, matrix=rows[:, :-1], targets=rows[:, -1])


class _SubsetSearch:
    """One search. Every subset is fitted through `_evaluate`, which also keeps the best one so far."""

    def __init__(self, problem: Problem, lam: float, budget: float, max_work: float) -> None:
        if problem.loss.is_quadratic:
            problem = _compress_least_squares(problem)
        self._problem = problem
        self._lam = lam
        self._budget = budget
        self._costs: list[float] = problem.factors.tolist()
        self._free = tuple(column for column, cost in enumerate(self._costs) if cost == 0)
        self._penalised = tuple(column for column, cost in enumerate(self._costs) if cost > 0)
        self._max_work = max_work
        self._work_done = 0.0
        self._fits: dict[ColumnNumbers, _SubsetFit] = {}
        self._best: ColumnNumbers = ()
        self._best_objective = math.inf
        # The least objective that a subset might reach whose own fit could not be proved.
        self._unproved_bound = math.inf
        # The squared loss of a perfect fit is about this, from rounding.
        self._loss_rounding = 1e-24 * float(np.mean(problem.targets**2))

    @property
    def _work_left(self) -> float:
        return self._max_work - self._work_done

    def run(self) -> Subset:
        """Search greedily, and then by branch and bound for as long as the work allows."""
        self._select_forward(self._free, self._penalised)
        if self._max_work < math.inf:
            self._swap_columns(self._penalised)
        for _ in self._branch_from_root():
            pass
        return self._result()

    def run_in_steps(self, w: Floats) -> Iterator[Subset]:
        """Run the branch and bound with the subset of `w` as the one to beat."""
        self._start_from(w)
        step_end = _STEP_WORK
        for _ in self._branch_from_root():
            if self._work_done > step_end:
                yield Subset(self._best, is_proved=False)
                step_end = self._work_done + _STEP_WORK
                if len(self._fits) * len(self._problem.targets) > _MAX_CACHED_SCORES:
                    self._fits.clear()
        yield self._result()

    def run_near(self, w: Floats) -> Subset:
        """From the subset of `w`, try adding a column, removing one, and replacing one."""
        self._start_from(w)
        previous = None
        while previous != self._best and (previous is None or self._work_left > 0):
            previous = self._best
            fit = self._fits[previous]
            self._add_best_column(previous, self._penalised, fit, n_trials=1)
            if self._best == previous and self._cost(previous):
                rest = self._without_weakest(previous, fit)
                rest_fit = self._evaluate(rest, fit)
                if self._work_left > 0:
                    others = tuple(column for column in self._penalised if column not in previous)
                    self._add_best_column(rest, others, rest_fit, n_trials=1)
        return Subset(self._best, is_proved=False)

    def _start_from(self, w: Floats) -> None:
        """Evaluate the subset in which `w` is not 0, less its weakest columns if it is over the budget."""
        columns = tuple(sorted({*self._free, *np.flatnonzero(w).tolist()}))
        fit = _SubsetFit(math.inf, self._problem.scores(w), is_proved=False)
        while not self._is_within_budget(self._cost(columns)):
            columns = self._without_weakest(columns, fit)
        self._evaluate(columns, fit)

    def _without_weakest(self, columns: ColumnNumbers, fit: _SubsetFit) -> ColumnNumbers:
        """Return the columns without the penalised one that has the least Wald statistic."""
        statistics = self._wald_statistics(columns, fit)
        weakest = min((column for column in columns if self._costs[column]), key=statistics.__getitem__)
        return tuple(column for column in columns if column != weakest)

    def _branch_from_root(self) -> Iterator[None]:
        root = _SubsetFit(0.0, np.zeros(len(self._problem.targets)), is_proved=True)
        return self._branch(self._free, self._penalised, root)

    def _result(self) -> Subset:
        is_complete = self._work_left > 0
        none_in_doubt = self._unproved_bound >= self._best_objective - self._tie_tolerance()
        return Subset(self._best, is_complete and none_in_doubt)

    def _select_forward(self, included: ColumnNumbers, candidates: ColumnNumbers) -> None:
        """Add the best column again and again, while a larger subset could still win."""
        fit = self._evaluate(included, None)
        while (
            self._work_left > 0 and fit.loss > 0 and self._lam * self._cost(included) < self._best_objective
        ):
            included = self._add_best_column(included, candidates, fit)
            if not included:
                break
            fit = self._fits[included]

    def _swap_columns(self, candidates: ColumnNumbers) -> None:
        """Replace one column of the best subset at a time, while that helps."""
        previous = None
        while previous != self._best:
            previous = self._best
            for column in previous:
                if self._work_left > 0 and self._costs[column] and column in self._best:
                    rest = tuple(other for other in self._best if other != column)
                    self._add_best_column(rest, candidates, self._evaluate(rest, self._fits[self._best]))

    def _add_best_column(
        self,
        included: ColumnNumbers,
        candidates: ColumnNumbers,
        fit: _SubsetFit,
        n_trials: int = _GREEDY_CANDIDATES,
    ) -> ColumnNumbers:
        """Return `included` with the best of the candidates added, or () if the budget allows none.

        The candidates are ranked by a score test, and only the first `n_trials` are fitted.
        """
        candidates = self._affordable(included, tuple(other for other in candidates if other not in included))
        if not candidates:
            return ()
        matrix, residuals = self._least_squares_model(fit, slice(None), for_step=True)
        novel = matrix[:, candidates]
        if included:
            basis = np.linalg.qr(matrix[:, included])[0]
            novel = novel - basis @ (basis.T @ novel)
        # The small constant keeps a column that the included ones span from ranking high by rounding.
        statistics = np.abs(residuals @ novel) / (np.linalg.norm(novel, axis=0) + 1e-9)
        promising = np.argsort(-statistics)[:n_trials]
        subsets = [tuple(sorted((*included, candidates[index]))) for index in promising]
        return min(subsets, key=lambda columns: self._evaluate(columns, fit).loss)

    def _branch(
        self, included: ColumnNumbers, undecided: ColumnNumbers, parent: _SubsetFit
    ) -> Iterator[None]:
        """Search the subsets that hold all of `included` and any of `undecided`. `parent` bounds their loss.

        The branch that includes the next column is a recursive call. The one without it is the next round.
        It yields before each fit, so that the caller can pause.
        """
        while self._work_left > 0 and self._could_win(parent.loss, included):
            yield
            undecided = self._affordable(included, undecided)
            columns = tuple(sorted(included + undecided))
            if self._work_to_fit(columns) > self._work_left:
                self._work_done = self._max_work
                return
            fit = self._evaluate(columns, parent)
            if not fit.is_proved:
                cost = self._cost(columns)
                if self._is_within_budget(cost):
                    self._unproved_bound = min(self._unproved_bound, parent.loss + self._lam * cost)
                fit = fit._replace(loss=parent.loss)
            if not undecided or not self._could_win(fit.loss, included):
                return
            # The most significant column raises the bound most if left out, and gives good subsets if kept.
            column = max(undecided, key=self._wald_statistics(columns, fit).__getitem__)
            undecided = tuple(other for other in undecided if other != column)
            yield from self._branch(tuple(sorted((*included, column))), undecided, fit)
            parent = fit

    def _wald_statistics(self, columns: ColumnNumbers, fit: _SubsetFit) -> dict[int, float]:
        """Return each column's Wald statistic in this fit, which estimates the loss of leaving it out."""
        matrix, response = self._least_squares_model(fit, columns, for_step=False)
        self._work_done += 0.1 + matrix.size * len(columns) / 5e6
        covariance = np.linalg.inv(matrix.T @ matrix + 1e-12 * np.eye(len(columns)))
        w = covariance @ (response @ matrix)
        return dict(zip(columns, w**2 / covariance.diagonal(), strict=True))

    def _least_squares_model(
        self, fit: _SubsetFit, columns: ColumnNumbers | slice, *, for_step: bool
    ) -> tuple[Floats, Floats]:
        """Return the matrix, with unit columns, and the response of reweighted least squares at this fit.

        Their solution is the Newton step if `for_step`, and otherwise the weights at which that step ends.
        The logistic loss stands in for the hinge, which has no curvature.
        """
        problem = self._problem
        loss = problem.loss if problem.loss.smooth else LOSSES["logistic"]
        first, second = loss.derivatives(problem.targets, fit.scores)
        row_scales = np.sqrt(np.minimum(second, _MAX_CURVATURE) + _MIN_CURVATURE)
        matrix = problem.matrix[:, columns] * row_scales[:, None]
        matrix /= np.linalg.norm(matrix, axis=0) + TINY
        residuals = -first / row_scales
        return matrix, residuals if for_step else row_scales * fit.scores + residuals

    def _evaluate(self, columns: ColumnNumbers, start: _SubsetFit | None) -> _SubsetFit:
        """Return the fit of these columns, which is cached, and record them if they are the best so far."""
        if columns not in self._fits:
            self._fits[columns] = fit = self._fit(columns, start)
            cost = self._cost(columns)
            if self._is_within_budget(cost) and self._could_win(fit.loss, columns):
                self._best = columns
                self._best_objective = min(self._best_objective, fit.loss + self._lam * cost)
        return self._fits[columns]

    def _fit(self, columns: ColumnNumbers, start: _SubsetFit | None) -> _SubsetFit:
        """Minimise the loss on these columns, in an orthonormal basis of their column space."""
        problem = self._problem
        zeros = np.zeros(len(problem.targets))
        if not columns or (space := column_space(problem.matrix[:, columns])).rank == 0:
            return _SubsetFit(problem.mean_loss(zeros), zeros, True)
        w = space.coordinates(zeros if start is None else start.scores)
        work = self._work_to_fit(columns)
        if problem.loss.has_exponential_tail:
            guess = SolverResult(w, 0.0) if w.dot(w) < MAX_START_NORM**2 else None
            result = minimise_or_separate(space.basis, problem.targets, problem.loss, guess, ridge_first=True)
            # Newton's method takes more steps the larger the weights grow.
            work *= 1 + math.log10(1 + min(result.w.dot(result.w) / 100, 1e12))
        elif problem.loss.is_quadratic:
            result = SolverResult(space.coordinates(problem.targets), 0.0, "optimal")
        else:
            orthonormal = replace(problem.with_uniform_l2(), matrix=space.basis, factors=np.ones(space.rank))
            result = FixedLambdaSolver(orthonormal).solve(0.0, w).result
        self._work_done += work
        scores = space.basis @ result.w
        loss = 0.0 if result.status == "unbounded" else problem.mean_loss(scores)
        return _SubsetFit(loss, scores, result.status != "inexact" and space.error < math.inf)

    def _work_to_fit(self, columns: ColumnNumbers) -> float:
        """Estimate the time to fit these columns, where a small logistic fit takes 1."""
        problem = self._problem
        if problem.loss.has_exponential_tail:
            relative_time = 1.0
        elif problem.loss.is_quadratic:
            relative_time = 0.2
        else:
            relative_time = 1 + len(columns) / 6
        return relative_time * (1 + len(problem.targets) * (len(columns) + 5) ** 2 / 1e5)

    def _could_win(self, loss: float, included: ColumnNumbers) -> bool:
        """Return whether these columns or more, with this loss or more, could replace the best subset."""
        excess = loss + self._lam * self._cost(included) - self._best_objective
        if self._best_objective == math.inf or abs(excess) > self._tie_tolerance():
            return excess < 0
        return (len(included), included) < (len(self._best), self._best)

    def _tie_tolerance(self) -> float:
        return 0.1 * tolerance(self._best_objective) + ABSOLUTE_TOLERANCE + self._loss_rounding

    def _affordable(self, included: ColumnNumbers, candidates: ColumnNumbers) -> ColumnNumbers:
        """Return the candidates that could each be added to `included` within the budget."""
        spent = self._cost(included)
        return tuple(column for column in candidates if self._is_within_budget(spent + self._costs[column]))

    def _is_within_budget(self, cost: float) -> bool:
        # A sum of factors such as 0.1 + 0.2 must not miss its budget by rounding.
        return cost <= self._budget * (1 + 1e-12)

    def _cost(self, columns: ColumnNumbers) -> float:
        return sum(self._costs[column] for column in columns)
