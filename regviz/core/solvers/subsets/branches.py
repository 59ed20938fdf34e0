"""The open branches of a best-subset search, held in arrays so that many can be bounded at once.

A branch holds every subset that has all of its `included` columns, and no others than its `allowed` ones.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask


class Branches(NamedTuple):
    """B branches. `included` and `allowed` are (B, P), and `lower`, (B,), bounds the loss of their subsets.

    `w`, (B, P), is a guess at the best weights of the allowed columns.
    """

    included: Mask
    allowed: Mask
    lower: Floats
    w: Floats

    def select(self, which: Mask | Indices | slice) -> Branches:
        """Return some of the branches."""
        return Branches(self.included[which], self.allowed[which], self.lower[which], self.w[which])

    def columns(self) -> Indices:
        """Return the numbers of the allowed columns, (B, k). Every branch must have as many."""
        return self.allowed.nonzero()[1].reshape(len(self.lower), -1)

    def can_precede(self, subset: tuple[int, ...]) -> Mask:
        """Return for each branch whether it may hold an equally large subset with earlier columns than this.

        Such a subset has a column that this one lacks, and all of this one's columns before that.
        """
        n_columns = self.allowed.shape[1]
        positions = np.arange(n_columns)
        is_in_subset = np.isin(positions, subset)
        first_extra = np.where(self.allowed & ~is_in_subset, positions, n_columns).min(axis=1)
        first_missing = np.where(is_in_subset & ~self.allowed, positions, n_columns).min(axis=1)
        return np.asarray(first_extra < first_missing)


def split(parents: Branches, w: Floats, inverse_hessians: Floats) -> Branches:
    """Return branches that hold each subset of the parents once, but for that of all the allowed columns.

    `w`, (B, k), and `inverse_hessians`, (B, k, k), model the loss in the allowed columns. A parent's
    undecided columns are ordered by falling Wald statistic, which estimates the loss of leaving one out. Each
    child leaves out one of them, and includes those before it. So the largest child has the highest bound.
    """
    columns = parents.columns()
    variances = inverse_hessians.diagonal(axis1=1, axis2=2)
    ranks = np.argsort(-w * w / variances, axis=1).argsort(axis=1)
    is_undecided = ~np.take_along_axis(parents.included, columns, axis=1)
    numbers, dropped = is_undecided.nonzero()
    children = parents.select(numbers)
    positions = np.arange(len(numbers))[:, None], columns[numbers]
    children.included[positions] |= ranks[numbers] < ranks[numbers, dropped, None]
    children.allowed[np.arange(len(numbers)), columns[numbers, dropped]] = False
    # This is the minimum of the model with the dropped weight held at 0.
    shifts = (w / variances)[numbers, dropped, None] * inverse_hessians[numbers, dropped]
    children.w[positions] = np.nan_to_num(w[numbers] - shifts)
    return children


class Frontier:
    """The branches that are still to be searched. Those of one batch allow equally many columns."""

    def __init__(self, batch_size: int) -> None:
        self._batch_size = batch_size
        self._by_size: dict[int, Branches] = {}

    def __bool__(self) -> bool:
        return bool(self._by_size)

    def add(self, branches: Branches) -> None:
        """Add branches of any sizes."""
        sizes = branches.allowed.sum(axis=1)
        for size in np.unique(sizes).tolist():
            new = branches.select(sizes == size)
            if (old := self._by_size.get(size)) is not None:
                new = Branches._make(np.concatenate(pair) for pair in zip(old, new, strict=True))
            self._by_size[size] = new

    def take(self) -> Branches:
        """Remove and return a full batch of the smallest branches, or else a part of one of the largest.

        Small branches first keeps the frontier short, and finds good subsets early.
        """
        full = [size for size, group in self._by_size.items() if len(group.lower) >= self._batch_size]
        size = min(full, default=max(self._by_size))
        group = self._by_size.pop(size)
        if len(group.lower) > self._batch_size:
            self._by_size[size] = group.select(slice(-self._batch_size))
        return group.select(slice(-self._batch_size, None))
