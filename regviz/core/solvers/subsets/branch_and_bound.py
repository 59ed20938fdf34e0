"""The search that proves a subset best.

Removing a column never lowers the loss. So the loss with all of a branch's allowed columns, plus λ times the
cost of its included ones, bounds every objective in that branch. `bounds` settles most branches, a batch at a
time. The others, and any subset that could be the best, get an exact fit.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.solvers.subsets.bounds import SubsetBounder, SubsetBounds, suits_batches
from regviz.core.solvers.subsets.branches import Branches, Frontier, split
from regviz.core.solvers.subsets.fitter import ColumnNumbers, SubsetFit, SubsetFitter

# A batch of branches has at most about this many scores, so that its arrays stay in the processor's cache.
_BATCH_SCORES = 50_000
_MAX_BATCH_SIZE = 256
# Up to this many branches are quicker to fit one by one.
_FEW_BRANCHES = 4
# Given λ, each bound is made tight enough to tell how many more columns could pay, up to this many.
_COUNTED_COLUMNS = 10


class BranchAndBound:
    """One search for a subset that beats the fitter's best one, which must exist already."""

    def __init__(self, fitter: SubsetFitter) -> None:
        self._fitter = fitter
        problem = fitter.problem
        self._costs = problem.factors
        self._bounder = SubsetBounder(problem) if suits_batches(problem) else None
        batch_size = min(_BATCH_SCORES // len(problem.targets), _MAX_BATCH_SIZE)
        self._frontier = Frontier(_FEW_BRANCHES if self._bounder is None else batch_size)
        # The least objective that a subset might reach whose own fit could not be proved.
        self._unproved_bound = math.inf
        costs = self._costs[None]
        self._add(Branches(costs == 0, costs >= 0, np.zeros(1), np.zeros_like(costs)))

    @property
    def is_proved(self) -> bool:
        """Whether the search has ended, and shown that the fitter's best subset is the best of all."""
        fitter = self._fitter
        none_in_doubt = self._unproved_bound >= fitter.best_objective - fitter.tie_tolerance
        return not self._frontier and fitter.work_left > 0 and none_in_doubt

    def run(self) -> Iterator[None]:
        """Search for as long as the fitter's work allows. Yield often, so that the caller can pause."""
        while self._frontier and self._fitter.work_left > 0:
            branches = self._promising(self._frontier.take())
            if len(branches.lower):
                yield from self._search(branches)

    def _search(self, branches: Branches) -> Iterator[None]:
        """Bound these branches, try each one's largest subset, and split those that could still win."""
        fitter = self._fitter
        columns = branches.columns()
        branch_limits, subset_limits = (
            self._limits(branches, branches.included),
            self._limits(branches, branches.allowed),
        )
        bounds = self._bound(branches, columns, branch_limits, subset_limits)
        needs_fit = bounds.lower <= np.where(bounds.is_decided, subset_limits, branch_limits)
        for number in np.flatnonzero(needs_fit).tolist():
            yield
            subset = tuple(columns[number].tolist())
            is_decided = bounds.is_decided[number]
            if is_decided and not fitter.could_win(bounds.lower[number], subset):
                continue
            if fitter.work_to_fit(subset) > fitter.work_left:
                fitter.work_done = fitter.max_work
                return
            w = bounds.w[number] if is_decided else branches.w[number, columns[number]]
            fit = self._fit(subset, w, bounds.lower[number])
            bounds.lower[number] = fit.loss
            if not is_decided and fit.loss <= branch_limits[number]:
                bounds.w[number], bounds.inverse_hessians[number] = fitter.quadratic_model(subset, fit.scores)
        is_promising = bounds.lower <= self._limits(branches, branches.included)
        if is_promising.any():
            parents = branches._replace(lower=bounds.lower).select(is_promising)
            self._add(split(parents, bounds.w[is_promising], bounds.inverse_hessians[is_promising]))
        yield

    def _bound(
        self, branches: Branches, columns: Indices, branch_limits: Floats, subset_limits: Floats
    ) -> SubsetBounds:
        """Return what the batched method can tell of these branches, which is nothing if it does not suit."""
        if self._bounder is None or len(columns) <= _FEW_BRANCHES:
            return SubsetBounds.undecided(branches.lower, columns.shape[1])
        fitter = self._fitter
        price = fitter.lam * self._costs.max()
        further_columns = np.arange(_COUNTED_COLUMNS + 1 if price else 1)[:, None]
        limits = np.vstack([branch_limits - price * further_columns, subset_limits])
        w = np.take_along_axis(branches.w, columns, axis=1)
        work_before = self._bounder.work_done
        bounds = self._bounder.bound(columns, w, branches.lower, limits)
        fitter.work_done += self._bounder.work_done - work_before
        return bounds

    def _fit(self, subset: ColumnNumbers, w: Floats, lower: float) -> SubsetFit:
        """Fit a subset, starting from its weights `w`. A fit that is not proved gets the loss `lower`."""
        fitter = self._fitter
        fit = fitter.fit(subset, fitter.problem.matrix[:, subset] @ w, keep=False)
        if fit.is_proved:
            return fit
        if (cost := fitter.cost(subset)) <= fitter.max_cost:
            self._unproved_bound = min(self._unproved_bound, lower + fitter.lam * cost)
        return fit._replace(loss=lower)

    def _add(self, branches: Branches) -> None:
        """Add the branches that could win to the frontier, less any columns that they have no room for."""
        branches = self._promising(branches)
        included = branches.included
        costs = (included @ self._costs)[:, None] + self._costs
        wins_ties = included.sum(axis=1) + 1 <= self._tying_sizes(branches)
        limits = self._fitter.loss_limits(costs, wins_ties[:, None])
        allowed = branches.allowed & (included | (branches.lower[:, None] <= limits))
        self._frontier.add(branches._replace(allowed=allowed))

    def _promising(self, branches: Branches) -> Branches:
        return branches.select(branches.lower <= self._limits(branches, branches.included))

    def _limits(self, branches: Branches, subsets: Mask) -> Floats:
        """Return the highest loss at which a subset of each branch, (B, P), could replace the best one."""
        wins_ties = subsets.sum(axis=1) <= self._tying_sizes(branches)
        return self._fitter.loss_limits(subsets @ self._costs, wins_ties)

    def _tying_sizes(self, branches: Branches) -> Indices:
        """Return the most columns with which a subset of each branch could win a tie with the best one."""
        best = self._fitter.best
        return np.where(branches.can_precede(best), len(best), len(best) - 1)
