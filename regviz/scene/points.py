"""A set of examples: the inputs and the target of each point."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.text import InputError, Text

# The targets of the two classes.
RED = 1.0
BLUE = -1.0

MAX_POINTS = 100_000
# A plot of such points, with its margins, still has a width that float64 can hold.
MAX_COORDINATE = 1e307


@dataclass(frozen=True, eq=False)
class Points:
    """N examples, with `inputs` of shape (N, p) and `targets` of shape (N,).

    A target is RED or BLUE if the task is classes, and any number if it is regression. The arrays become
    read-only, so that scenes can share them, and every edit returns new points. `Points()` is an empty set
    with two inputs.
    """

    inputs: Floats = field(default_factory=lambda: np.empty((0, 2)))
    targets: Floats = field(default_factory=lambda: np.empty(0))

    def __post_init__(self) -> None:
        self.inputs.setflags(write=False)
        self.targets.setflags(write=False)

    @staticmethod
    def empty(input_count: int) -> Points:
        """Return a set of no points that has this many input columns."""
        return Points(np.empty((0, input_count)), np.empty(0))

    @staticmethod
    def of_curve(x: ArrayLike, y: ArrayLike) -> Points:
        """Return points with the single input x and the target y. Both arrays are copied."""
        return Points(np.array(x, dtype=float).reshape(-1, 1), np.array(y, dtype=float))

    def __len__(self) -> int:
        return len(self.targets)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Points)
            and np.array_equal(self.inputs, other.inputs)
            and np.array_equal(self.targets, other.targets)
        )

    @property
    def input_count(self) -> int:
        return int(self.inputs.shape[1])

    @property
    def red_count(self) -> int:
        return int(np.count_nonzero(self.targets > 0))

    @property
    def has_both_colours(self) -> bool:
        return 0 < self.red_count < len(self)

    def as_rows(self) -> Floats:
        """Return an (N, p + 1) array in which each row holds a point's inputs and then its target."""
        return np.column_stack([self.inputs, self.targets])

    def check_limit(self) -> None:
        """Raise InputError if an input or a target lies beyond ±`MAX_COORDINATE`."""
        rows = self.as_rows()
        beyond = np.argwhere(np.abs(rows) > MAX_COORDINATE)
        if len(beyond):
            row, column = beyond[0].tolist()
            message = Text("Point {number:,} has the coordinate {value:g}; the limit is ±{limit:g}.")
            raise InputError(message.given(number=row + 1, value=rows[row, column], limit=MAX_COORDINATE))

    def subset(self, rows: Indices | Mask | slice) -> Points:
        """Return the points in these rows."""
        return Points(self.inputs[rows], self.targets[rows])

    def joined(self, other: Points) -> Points:
        """Return these points followed by the other points."""
        if not len(other):
            return self
        return Points(np.vstack([self.inputs, other.inputs]), np.concatenate([self.targets, other.targets]))

    def without(self, chosen: Mask) -> Points:
        """Return the points that are not chosen."""
        return self.subset(~chosen) if chosen.any() else self

    def with_rows(self, chosen: Mask, rows: Floats) -> Points:
        """Return the points with the chosen ones replaced by these rows, in the form of `as_rows`."""
        if not chosen.any():
            return self
        inputs, targets = self.inputs.copy(), self.targets.copy()
        inputs[chosen] = rows[:, :-1]
        targets[chosen] = rows[:, -1]
        return Points(inputs, targets)

    def flipped(self, chosen: Mask) -> Points:
        """Return the points with the chosen ones in the other class."""
        if not chosen.any():
            return self
        return Points(self.inputs, np.where(chosen, -self.targets, self.targets))
