"""Linear systems in the Hessian H = Aᵀ·diag(weights)·A + diag(ridge), on a changing set of columns.

A face is such a set. `GramFace` forms H, which is quick but squares the condition number. `RootFace` keeps
a square root of H instead, and so resolves directions a million times flatter.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from regviz.core.arrays import Floats, Mask

# Added to the diagonal of H, or of its root, in proportion to its size, so that no face is singular.
GRAM_DAMPING = 1e-15
_ROOT_DAMPING = 1e-13
# Condition numbers of the root, with unit columns, up to which Cholesky and QR leave enough digits.
_CHOLESKY_CONDITION = 1e6
_QR_CONDITION = 1e12
# Rows are taken in blocks of this many numbers, which stay in the processor's cache.
_BLOCK = 131_072
# Up to this many numbers, a plain product is quicker than one that uses its symmetry.
_SMALL = 20_000
# With less than this share of its rows in use, a block is worth copying without the others.
_WORTH_GATHERING = 0.7
_TINY = 1e-300


class Face(Protocol):
    def solve(self, right: Floats) -> tuple[Floats, Floats]:
        """x with (H·x = right) on the face and 0 off it, and H·x in every column."""

    def times(self, x: Floats) -> Floats: ...

    def add(self, column: int) -> None: ...

    def remove(self, column: int) -> None: ...


class Curvature:
    """The Hessian of the loss alone, `gram`, and its trace, `size`.

    With a `base` it is the sum of both, and good for aiming a step but not for proving one.
    """

    def __init__(self, matrix: Floats, weights: Floats, base: Curvature | None = None) -> None:
        self._matrix, self._weights, self._base = matrix, weights, base
        if matrix.size <= _SMALL:
            self.gram: Floats = (matrix.T * weights).dot(matrix)
        else:
            self.gram = np.add.reduce([block.T @ block for block in self._blocks()])
        if base is not None:
            self.gram += base.gram
        self.size = float(sum(self.gram.diagonal().tolist()))

    def _blocks(self) -> Iterator[Floats]:
        for part in _parts(self._matrix):
            block, weights = self._matrix[part], self._weights[part]
            if np.count_nonzero(weights) < _WORTH_GATHERING * len(weights):
                (kept,) = weights.nonzero()
                block, weights = block.T.take(kept, 1).T, weights[kept]
            yield block * np.sqrt(weights)[:, None]

    @cached_property
    def rows(self) -> Floats:
        """Few rows B with BᵀB equal to `gram`, found without forming it."""
        if self._base is None:
            return _condensed(self._blocks())
        return np.vstack([self._base.rough_rows(), *self._blocks()])

    def rough_rows(self) -> Floats:
        """`rows` if known or cheap, and else a root of `gram`, which loses the flattest directions."""
        if self._base is not None or "rows" in vars(self):
            return self.rows
        damping = np.diag(len(self.gram) * GRAM_DAMPING * self.gram.diagonal() + _TINY)
        return np.asarray(np.linalg.cholesky(self.gram + damping, upper=True))

    def resolves(self, ridge: Floats) -> bool:
        """Whether H, with this ridge, is curved in every direction by more than rounding could feign."""
        diagonal = self.gram.diagonal()
        # A free column beside stiff ones cannot be part of a flat direction.
        if np.count_nonzero(ridge * _QR_CONDITION**2 <= diagonal) <= 1:
            return True
        return RootFace(self, ridge, np.ones(len(ridge), dtype=bool)).condition < _QR_CONDITION


class GramFace:
    def __init__(self, curvature: Curvature, ridge: Floats | float, on: Mask | None = None) -> None:
        self._hessian = curvature.gram.copy()
        diagonal = self._hessian.ravel()[:: len(curvature.gram) + 1]
        diagonal += ridge + (GRAM_DAMPING * curvature.size + _TINY)
        self._on = on

    def solve(self, right: Floats) -> tuple[Floats, Floats]:
        if self._on is None:
            return np.asarray(np.linalg.solve(self._hessian, right)), right
        (columns,) = self._on.nonzero()
        rows = self._hessian.take(columns, 0)
        x = np.zeros(len(right))
        x[columns] = found = np.linalg.solve(rows.take(columns, 1), right[columns])
        return x, found.dot(rows)

    def times(self, x: Floats) -> Floats:
        return np.asarray(self._hessian.dot(x))

    def add(self, column: int) -> None:
        assert self._on is not None
        self._on[column] = True

    def remove(self, column: int) -> None:
        assert self._on is not None
        self._on[column] = False


class RootFace:
    """H = RᵀR, turned so that the face's k columns are 0 below row k, beside the inverse of that block.

    Neither stays triangular, so one reflection adds or removes a column, and solving is multiplying.
    """

    def __init__(self, curvature: Curvature, ridge: Floats | float, on: Mask | None = None) -> None:
        count = len(curvature.gram)
        ridge = np.full(count, ridge)
        self._size = count if on is None else int(np.count_nonzero(on))
        self._order = np.arange(count) if on is None else np.argsort(~on, kind="stable")
        self._norms = np.sqrt(curvature.gram.diagonal() + ridge + _TINY)
        self._root, self._inverse = np.zeros((2, count, count))
        order = self._order
        try:
            self._keep(np.linalg.cholesky((curvature.gram + np.diag(ridge))[order][:, order], upper=True))
            pivots = self._root[np.arange(count), order]
            if max(self.condition, (self._norms[order] / pivots).max()) < _CHOLESKY_CONDITION:
                return
        except np.linalg.LinAlgError:
            pass
        damping = np.diag(np.hypot(np.sqrt(ridge), _ROOT_DAMPING * self._norms)[order])
        self._keep(triangular_root(np.vstack([curvature.rows[:, order], damping])))

    def _keep(self, triangle: NDArray[np.floating]) -> None:
        size = self._size
        self._root[:, self._order] = triangle
        self._inverse[:size, self._order[:size]] = np.linalg.inv(triangle[:size, :size]).T

    @property
    def condition(self) -> float:
        return float(np.linalg.norm(self._inverse * self._norms))

    def solve(self, right: Floats) -> tuple[Floats, Floats]:
        inverse = self._inverse[: self._size]
        half = inverse.dot(right)
        return half.dot(inverse), half.dot(self._root[: self._size])

    def times(self, x: Floats) -> Floats:
        return np.asarray(self._root.dot(x).dot(self._root))

    def add(self, column: int) -> None:
        size = self._size
        below = self._root[size:]
        _reflect(below[:, column], 0, below)
        below[1:, column] = 0
        row = -self._root[:size, column].dot(self._inverse[:size])
        row[column] = 1
        self._inverse[size] = row / below[0, column]
        self._size += 1

    def remove(self, column: int) -> None:
        inverse, root = self._inverse[: self._size], self._root[: self._size]
        _reflect(inverse[:, column], -1, inverse, root)
        inverse[:, column] = 0
        self._size -= 1


def _reflect(vector: Floats, onto: int, *matrices: Floats) -> None:
    """Turn the rows of each matrix, in place, by the reflection that sends `vector` onto one axis."""
    normal = vector / np.abs(vector).max()
    normal[onto] += math.copysign(math.sqrt(normal.dot(normal)), normal[onto])
    scaled = (normal * (2 / normal.dot(normal)))[:, None]
    for matrix in matrices:
        matrix -= scaled.dot(normal.dot(matrix)[None])


def triangular_root(matrix: Floats) -> Floats:
    """The R of a QR factorization."""
    return np.asarray(np.linalg.qr(_condensed(matrix[part] for part in _parts(matrix)), mode="r"))


def _condensed(blocks: Iterator[Floats]) -> Floats:
    rows = next(blocks)
    for block in blocks:
        rows = np.vstack([np.linalg.qr(rows, mode="r"), block])
    return rows


def _parts(matrix: Floats) -> Iterator[slice]:
    count, columns = matrix.shape
    rows = max(_BLOCK // columns, 8 * columns)
    return (slice(start, start + rows) for start in range(0, max(count, 1), rows))
