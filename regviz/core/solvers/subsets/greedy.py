"""Greedy searches for a good subset: adding, removing and replacing one column at a time."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.solvers.subsets.fitter import ColumnNumbers, SubsetFitter

# A step of a full greedy search fits this many of the most promising columns.
_TRIALS = 3


class GreedySearch:
    """Each method tries subsets through the fitter, which keeps the best one."""

    def __init__(self, fitter: SubsetFitter) -> None:
        self._fitter = fitter
        self._free = tuple(column for column, cost in enumerate(fitter.costs) if cost == 0)

    def select_forward(self) -> None:
        """Add the best column again and again, while a larger subset could still win."""
        fitter = self._fitter
        included = self._free
        while fitter.fit(included).loss > 0 and fitter.work_left > 0:
            if fitter.lam * fitter.cost(included) >= fitter.best_objective:
                break
            if not (included := self._add_best_column(included, _TRIALS)):
                break

    def swap_columns(self) -> None:
        """Replace one column of the best subset at a time, while that helps."""
        fitter = self._fitter
        previous = None
        while previous != fitter.best:
            previous = fitter.best
            for column in previous:
                if fitter.work_left > 0 and fitter.costs[column] and column in fitter.best:
                    rest = tuple(other for other in fitter.best if other != column)
                    fitter.fit(rest, fitter.fit(fitter.best).scores)
                    self._add_best_column(rest, _TRIALS)

    def start_from(self, w: Floats) -> None:
        """Try the subset in which `w` is not 0, less its weakest columns if it is over the budget."""
        fitter = self._fitter
        columns = tuple(sorted({*self._free, *np.flatnonzero(w).tolist()}))
        scores = fitter.problem.scores(w)
        while fitter.cost(columns) > fitter.max_cost:
            columns = self._without_weakest(columns, scores)
        fitter.fit(columns, scores)

    def try_neighbours(self) -> None:
        """From the best subset, try adding a column, removing one, and replacing one."""
        fitter = self._fitter
        previous = None
        while previous != fitter.best and (previous is None or fitter.work_left > 0):
            previous = fitter.best
            scores = fitter.fit(previous).scores
            self._add_best_column(previous, 1)
            if fitter.best == previous and fitter.cost(previous):
                rest = self._without_weakest(previous, scores)
                fitter.fit(rest, scores)
                if fitter.work_left > 0:
                    self._add_best_column(rest, 1, excluded=previous)

    def _without_weakest(self, columns: ColumnNumbers, scores: Floats) -> ColumnNumbers:
        """Return the columns without the penalised one that has the least Wald statistic."""
        w, inverse_hessian = self._fitter.quadratic_model(columns, scores)
        statistics = dict(zip(columns, w**2 / inverse_hessian.diagonal(), strict=True))
        weakest = min(
            (column for column in columns if self._fitter.costs[column]), key=statistics.__getitem__
        )
        return tuple(column for column in columns if column != weakest)

    def _add_best_column(
        self, included: ColumnNumbers, n_trials: int, excluded: ColumnNumbers = ()
    ) -> ColumnNumbers:
        """Return `included` with the best further column, or () if the budget allows none.

        The candidates are ranked by a score test, and only the first `n_trials` are fitted.
        """
        fitter = self._fitter
        spent = fitter.cost(included)
        candidates = [
            column
            for column, cost in enumerate(fitter.costs)
            if spent + cost <= fitter.max_cost and column not in included and column not in excluded
        ]
        if not candidates:
            return ()
        scores = fitter.fit(included).scores
        model = fitter.least_squares_model(slice(None), scores)
        novel = model.matrix[:, candidates]
        if included:
            basis = np.linalg.qr(model.matrix[:, included])[0]
            novel = novel - basis @ (basis.T @ novel)
        # The small constant keeps a column that the included ones span from ranking high by rounding.
        statistics = np.abs(model.residuals @ novel) / (np.linalg.norm(novel, axis=0) + 1e-9)
        promising = np.argsort(-statistics)[:n_trials]
        subsets = [tuple(sorted((*included, candidates[index]))) for index in promising]
        return min(subsets, key=lambda columns: fitter.fit(columns, scores).loss)
