"""Labelled points in the plane."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Mask
from regviz.core.text import InputError, Text

RED = 1.0
BLUE = -1.0
MAX_POINTS = 100_000
# A view of such points, with its margins, still has a width that float64 can hold.
MAX_COORDINATE = 1e307


@dataclass(frozen=True, eq=False)
class Points:
    """Positions (N, 2) and labels (N,), each RED or BLUE. The arrays are read-only: edits return a copy."""

    xy: Floats = field(default_factory=lambda: np.empty((0, 2)))
    labels: Floats = field(default_factory=lambda: np.empty(0))

    def __post_init__(self) -> None:
        self.xy.setflags(write=False)
        self.labels.setflags(write=False)

    @staticmethod
    def of_curve(x: Floats, y: Floats) -> Points:
        return Points(np.column_stack([x, y]), np.full(len(x), RED))

    def __len__(self) -> int:
        return len(self.labels)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Points)
            and np.array_equal(self.xy, other.xy)
            and np.array_equal(self.labels, other.labels)
        )

    @property
    def red_count(self) -> int:
        return int(np.count_nonzero(self.labels > 0))

    @property
    def has_both_colours(self) -> bool:
        return 0 < self.red_count < len(self)

    def check_limit(self) -> None:
        """Raises InputError if a point lies beyond `MAX_COORDINATE`."""
        beyond = np.argwhere(np.abs(self.xy) > MAX_COORDINATE)
        if len(beyond):
            row, axis = beyond[0].tolist()
            message = Text("Point {number:,} has the coordinate {value:g}; the limit is ±{limit:g}.")
            raise InputError(message.given(number=row + 1, value=self.xy[row, axis], limit=MAX_COORDINATE))

    def added(self, xy: ArrayLike, label: float) -> Points:
        """Returns a copy with more points. One that is placed beyond the limit lands on it."""
        new = np.reshape(np.asarray(xy, dtype=float), (-1, 2)).clip(-MAX_COORDINATE, MAX_COORDINATE)
        return Points(np.vstack([self.xy, new]), np.append(self.labels, np.full(len(new), label)))

    def without(self, chosen: Mask) -> Points:
        return Points(self.xy[~chosen], self.labels[~chosen]) if chosen.any() else self

    def moved(self, chosen: Mask, offset: Floats) -> Points:
        """Returns a copy in which the chosen points have moved, but no further than the limit."""
        if not chosen.any():
            return self
        xy = self.xy.copy()
        with np.errstate(over="ignore"):
            xy[chosen] = (xy[chosen] + offset).clip(-MAX_COORDINATE, MAX_COORDINATE)
        return Points(xy, self.labels)

    def flipped(self, chosen: Mask) -> Points:
        return Points(self.xy, np.where(chosen, -self.labels, self.labels)) if chosen.any() else self
