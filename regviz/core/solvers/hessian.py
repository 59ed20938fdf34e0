"""The Hessian of the mean loss, Aᵀ·diag(curvatures)·A for a matrix A of shape (N, P)."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from regviz.core.arrays import Floats

# The relative rounding error of a Gram matrix. Adding as much to its diagonal keeps it from being singular.
GRAM_DAMPING = 1e-15
# Keeps a diagonal entry positive where a whole column is 0.
TINY = 1e-300
# Rows are taken in blocks of this many entries, which stay in the processor's cache.
_BLOCK_ENTRIES = 131_072
# Up to this many entries, a plain matrix product is quicker than one that uses its symmetry.
_SMALL_ENTRIES = 20_000
# If less than this fraction of a block's rows have any curvature, it pays to copy those rows out.
_SPARSE_FRACTION = 0.7


class Hessian:
    """The Hessian in two forms: the (P, P) matrix `gram`, with its `trace`, and a square root of it.

    `curvatures` is (N,). With a `base`, this is the sum of both Hessians. The root of such a sum is accurate
    enough to choose a step, but not to prove one optimal.
    """

    def __init__(self, matrix: Floats, curvatures: Floats, base: Hessian | None = None) -> None:
        self._matrix = matrix
        self._curvatures = curvatures
        self._base = base
        if matrix.size <= _SMALL_ENTRIES:
            self.gram: Floats = (matrix.T * curvatures).dot(matrix)
        else:
            self.gram = np.add.reduce([block.T @ block for block in self._weighted_blocks()])
        if base is not None:
            self.gram += base.gram
        self.trace = float(sum(self.gram.diagonal().tolist()))

    @cached_property
    def root(self) -> Floats:
        """A matrix B of few rows with BᵀB = `gram`. It comes from A itself, so it is more accurate."""
        if self._base is None:
            return _compress_rows(self._weighted_blocks())
        return np.vstack([self._base.approximate_root(), *self._weighted_blocks()])

    def approximate_root(self) -> Floats:
        """Return `root` if it is cheap or cached, and else a Cholesky factor, which is less accurate."""
        if self._base is not None or "root" in vars(self):
            return self.root
        damping = np.diag(len(self.gram) * GRAM_DAMPING * self.gram.diagonal() + TINY)
        return np.asarray(np.linalg.cholesky(self.gram + damping, upper=True))

    def _weighted_blocks(self) -> Iterator[Floats]:
        """Yield the rows of diag(√curvatures)·A in blocks. Rows of zeros may be left out."""
        for rows in _row_blocks(self._matrix):
            block = self._matrix[rows]
            curvatures = self._curvatures[rows]
            if np.count_nonzero(curvatures) < _SPARSE_FRACTION * len(curvatures):
                (kept,) = curvatures.nonzero()
                # Taken through the transpose, the columns stay contiguous.
                block = block.T.take(kept, 1).T
                curvatures = curvatures[kept]
            yield block * np.sqrt(curvatures)[:, None]


def qr_triangle(matrix: Floats) -> Floats:
    """Return the R of a QR factorization, computed in blocks of rows, which is quicker for a tall matrix."""
    return np.asarray(np.linalg.qr(_compress_rows(matrix[rows] for rows in _row_blocks(matrix)), mode="r"))


def _compress_rows(blocks: Iterator[Floats]) -> Floats:
    """Return a matrix of few rows that has the same Gram matrix as all the blocks stacked together."""
    rows = next(blocks)
    for block in blocks:
        rows = np.vstack([np.linalg.qr(rows, mode="r"), block])
    return rows


def _row_blocks(matrix: Floats) -> Iterator[slice]:
    n_rows, n_columns = matrix.shape
    size = max(_BLOCK_ENTRIES // n_columns, 8 * n_columns)
    return (slice(start, start + size) for start in range(0, max(n_rows, 1), size))
