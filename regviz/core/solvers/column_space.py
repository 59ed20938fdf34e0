"""An orthonormal basis for the column space of a design matrix.

That space holds every vector of scores f(x) that the model can give to the points. For polynomials of high
degree the matrix is too ill-conditioned to reveal its rank, so the basis is built by Arnoldi's method
("Vandermonde with Arnoldi"): multiply the basis vectors of one degree by each coordinate, and orthogonalise.
The rank is then deficient only if the points lie on a curve of that degree.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.solvers.hessian import TINY, qr_triangle

_UNIT_ROUNDOFF = 1e-16
# A singular value below `_MAX_NOISE` is rounding error, and one above `_MIN_RESOLVED` adds to the rank.
# Between them, the rank is in doubt.
_MAX_NOISE = 2e-13
_MIN_RESOLVED = 1e-10
# Replaces `_MAX_NOISE` as the rank cutoff in `column_space`, whose unit columns were rounded only once.
_MAX_COLUMN_NOISE = 4e-15


@dataclass(frozen=True, eq=False)
class ColumnSpace:
    """`basis` is (N, rank), with basisᵀ·basis = N·I. If the model has an intercept, its first column is ones.

    `error` estimates the rounding error of the entries. It is infinite if the rank itself is in doubt.
    """

    basis: Floats
    error: float

    @property
    def rank(self) -> int:
        return len(self.basis.T)

    def coordinates(self, values: Floats) -> Floats:
        """Project values at the points, (N,) or (N, K), on the basis. Return (rank,) or (rank, K)."""
        return np.asarray(self.basis.T @ values / len(values))


# Takes a selection of a problem's rows, and returns the column space of those rows alone.
ColumnSpaceOfRows = Callable[[Mask | slice], ColumnSpace]


def polynomial_column_space(points: Floats, degree: int, max_rank: int | None = None) -> ColumnSpace:
    """Return the space of the values that polynomials of this degree take at the points, (N, inputs).

    Give `max_rank` if fewer polynomials are known to span it, as they do where an input has only two values.
    """
    n_samples, n_inputs = points.shape
    max_rank = min(n_samples, max_rank or math.comb(degree + n_inputs, degree))
    coordinates, has_lost_detail = _centre_and_scale(points.T)
    # One basis vector in each row. Those of the last degree are `vectors[first:rank]`.
    vectors = np.empty((max_rank, n_samples))
    vectors[0] = 1 / math.sqrt(n_samples)
    first, rank = 0, 1
    error = _UNIT_ROUNDOFF
    is_rank_in_doubt = False
    for order in range(1, degree + 1):
        if first == rank or rank == max_rank:
            break
        known = vectors[:rank]
        candidates = (coordinates[:, None] * vectors[first:rank]).reshape(-1, n_samples)
        candidates -= candidates @ known.T @ known
        _, singular_values, rotation = np.linalg.svd(qr_triangle(candidates.T), full_matrices=False)
        n_monomials = math.comb(order + n_inputs - 1, order)
        max_new = min(n_monomials, max_rank - rank, len(singular_values))
        n_new = int(np.count_nonzero(singular_values[:max_new] > _MIN_RESOLVED))
        if n_new < max_new and (has_lost_detail or singular_values[n_new] > _MAX_NOISE):
            is_rank_in_doubt = True
        if n_new:
            # The further singular values are 0 in exact arithmetic, so they measure the error so far.
            noise = max(_UNIT_ROUNDOFF, float(singular_values[max_new:].max(initial=0)))
            error = max(error, noise / singular_values[n_new - 1])
            new = rotation[:n_new] / singular_values[:n_new, None] @ candidates
            # Orthogonalise a second time, and restore orthonormality by one Newton–Schulz step.
            new -= new @ known.T @ known
            vectors[rank : rank + n_new] = 1.5 * new - 0.5 * (new @ new.T) @ new
        first, rank = rank, rank + n_new
    return ColumnSpace(vectors[:rank].T * math.sqrt(n_samples), math.inf if is_rank_in_doubt else error)


def column_space(matrix: Floats) -> ColumnSpace:
    """Return the column space of any matrix, by an SVD.

    The first basis vector is parallel to the first column, unless that column is 0.
    """
    first = matrix[:, :1] / (np.linalg.norm(matrix[:, 0]) or 1.0)
    rest = matrix[:, 1:] / np.maximum(np.linalg.norm(matrix[:, 1:], axis=0), TINY)
    # Orthogonalise twice: the second pass removes the rounding error of the first.
    for _ in range(2):
        rest -= first @ (first.T @ rest)
    directions, singular_values, _ = np.linalg.svd(rest, full_matrices=False)
    kept = singular_values > _MAX_COLUMN_NOISE
    others = directions[:, kept] - first @ (first.T @ directions[:, kept])
    basis = np.hstack([first, others]) if first.any() else others
    smallest = float(singular_values[kept].min(initial=1))
    error = _UNIT_ROUNDOFF / smallest if smallest > _MAX_NOISE else math.inf
    return ColumnSpace(basis * math.sqrt(len(matrix)), error)


def column_spaces_of(matrix: Floats) -> ColumnSpaceOfRows:
    """Return a function that gives the column space of any selection of this matrix's rows."""
    return lambda rows: column_space(matrix[rows])


def _centre_and_scale(coordinates: Floats) -> tuple[Floats, bool]:
    """Centre each row of (inputs, N) on its median, and scale it into [−1, 1].

    Also return whether an outlier has squeezed distinct points so close together that they cannot be
    resolved.
    """
    middle = coordinates.shape[1] // 2
    medians = np.partition(coordinates, middle)[:, middle, None]
    # Halving first keeps the difference from overflowing. It would round a subnormal number, so an input that
    # is tiny throughout is left whole.
    divisors = np.where(np.abs(coordinates).max(axis=1, keepdims=True) < TINY, 1.0, 2.0)
    offsets = coordinates / divisors - medians / divisors
    distances = np.abs(offsets)
    radius = distances.max(axis=1, keepdims=True)
    is_distinct = distances > _MAX_NOISE * np.maximum(np.abs(coordinates), 1)
    is_lost = is_distinct & (distances < _MIN_RESOLVED * radius)
    return np.ascontiguousarray(offsets / np.where(radius > 0, radius, 1)), bool(is_lost.any())
