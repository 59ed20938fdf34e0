"""An orthonormal basis for the values that polynomials of a degree can take at given points.

The lifted matrix spans the same space, but too obliquely to tell a small direction from a missing one.
Here each order is made from the last by multiplying with a coordinate (Arnoldi's method), which keeps them
apart: a direction is missing only if the points lie on a curve of that order.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.solvers.curvature import triangular_root

# A new direction shorter than the first is rounding. Up to the second it is too short to tell.
_ROUNDING = 2e-13
_RESOLVED = 1e-10
# The same as the first, among unit columns that were rounded only once.
_DEPENDENT = 4e-15


@dataclass(frozen=True, eq=False)
class Span:
    """`basis` is (N, rank) with basisᵀ·basis = N·I and a first column of ones.

    `blur` estimates its entries' error. It is infinite if the rank itself is in doubt.
    """

    basis: Floats
    blur: float

    @property
    def rank(self) -> int:
        return len(self.basis.T)

    def coordinates(self, values: Floats) -> Floats:
        return np.asarray(self.basis.T @ values / len(values))


def polynomial_span(points: Floats, degree: int) -> Span:
    count, dimensions = points.shape
    axes, lost_detail = _centred(points.T)
    rows = np.empty((math.comb(degree + dimensions, degree), count))
    rows[0] = 1 / math.sqrt(count)
    start, rank, blur, doubtful = 0, 1, 1e-16, False
    for order in range(1, degree + 1):
        if start == rank or rank == count:
            break
        known = rows[:rank]
        products = (axes[:, None] * rows[start:rank]).reshape(-1, count)
        products -= products @ known.T @ known
        _, lengths, turn = np.linalg.svd(triangular_root(products.T), full_matrices=False)
        room = min(math.comb(order + dimensions - 1, order), count - rank, len(lengths))
        added = int(np.count_nonzero(lengths[:room] > _RESOLVED))
        # Lengths beyond the room are 0 in exact arithmetic, so they measure the error so far.
        noise = max(1e-16, float(lengths[room:].max(initial=0)))
        doubtful |= added < room and (lost_detail or lengths[added] > _ROUNDING)
        if added:
            blur = max(blur, noise / lengths[added - 1])
            new = turn[:added] / lengths[:added, None] @ products
            new -= new @ known.T @ known
            rows[rank : rank + added] = 1.5 * new - 0.5 * (new @ new.T) @ new
        start, rank = rank, rank + added
    return Span(rows[:rank].T * math.sqrt(count), math.inf if doubtful else blur)


def column_span(matrix: Floats) -> Span:
    """For a model that lacks some terms. The basis starts with the first column, whatever that is."""
    count = len(matrix)
    first = matrix[:, :1] / (np.linalg.norm(matrix[:, 0]) or 1.0)
    rest = matrix[:, 1:] / np.maximum(np.linalg.norm(matrix[:, 1:], axis=0), 1e-300)
    for _ in range(2):
        rest -= first @ (first.T @ rest)
    directions, lengths, _ = np.linalg.svd(rest, full_matrices=False)
    kept = lengths > _DEPENDENT
    least = float(lengths[kept].min(initial=1))
    others = directions[:, kept] - first @ (first.T @ directions[:, kept])
    basis = np.hstack([first, others]) if first.any() else others
    return Span(basis * math.sqrt(count), 1e-16 / least if least > _ROUNDING else math.inf)


def spans_of(matrix: Floats) -> Callable[[Mask | slice], Span]:
    return lambda rows: column_span(matrix[rows])


def _centred(axes: Floats) -> tuple[Floats, bool]:
    """Each axis within ±1 about its median, and whether an outlier has squeezed other points into one."""
    middle = axes.shape[1] // 2
    offsets = axes / 2 - np.partition(axes, middle)[:, middle, None] / 2
    sizes = np.abs(offsets)
    reach = sizes.max(axis=1, keepdims=True)
    lost = (sizes < _RESOLVED * reach) & (sizes > _ROUNDING * np.maximum(np.abs(axes), 1))
    return np.ascontiguousarray(offsets / np.where(reach > 0, reach, 1)), bool(lost.any())
