"""Solving H·x = b on a changing set of active columns, where H is the loss's Hessian plus diag(ridge).

`GramSystem` forms H. That is quick, but it squares the condition number of the data, so it needs a penalty
that outweighs the rounding error. `TriangularSystem` keeps a triangular factor of H instead, and works on
data whose condition number is a million times larger. Only the second uses SciPy, so a fit with a moderate
penalty never imports it.
"""

from __future__ import annotations

from typing import Protocol

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.solvers.hessian import GRAM_DAMPING, TINY, Hessian, qr_triangle

# Added to the triangular factor, relative to each column's norm, so that it is never singular.
_FACTOR_DAMPING = 1e-13
# The condition numbers of the factor up to which Cholesky and QR leave enough correct digits.
_MAX_CHOLESKY_CONDITION = 1e6
_MAX_QR_CONDITION = 1e12


class LinearSystem(Protocol):
    """The matrix H, (P, P), with a set of active columns. All vectors are (P,)."""

    is_gram: bool

    def solve(self, b: Floats) -> tuple[Floats, Floats]:
        """Return x and H·x, where x is 0 in the inactive columns and H·x equals b in the active ones."""

    def multiply(self, x: Floats) -> Floats:
        """Return H·x."""

    def activate(self, column: int) -> None:
        """Add an inactive column to the active set."""

    def deactivate(self, column: int) -> None:
        """Remove an active column from the active set."""


class GramSystem:
    """A `LinearSystem` that holds H itself. Without an `active` mask, all columns are always active."""

    is_gram = True

    def __init__(self, hessian: Hessian, ridge: Floats | float, active: Mask | None = None) -> None:
        self._matrix = hessian.gram.copy()
        diagonal = self._matrix.ravel()[:: len(hessian.gram) + 1]
        diagonal += ridge + (GRAM_DAMPING * hessian.trace + TINY)
        self._active = None if active is None else active.copy()

    def solve(self, b: Floats) -> tuple[Floats, Floats]:
        if self._active is None:
            return np.asarray(np.linalg.solve(self._matrix, b)), b
        (columns,) = self._active.nonzero()
        rows = self._matrix.take(columns, 0)
        x = np.zeros(len(b))
        x[columns] = active_x = np.linalg.solve(rows.take(columns, 1), b[columns])
        return x, active_x.dot(rows)

    def multiply(self, x: Floats) -> Floats:
        return np.asarray(self._matrix.dot(x))

    def activate(self, column: int) -> None:
        assert self._active is not None
        self._active[column] = True

    def deactivate(self, column: int) -> None:
        assert self._active is not None
        self._active[column] = False


class TriangularSystem:
    """A `LinearSystem` that holds a square factor R with RᵀR = H, for the columns in a certain order.

    The active columns come first in that order, and are upper triangular. So the leading block of R is the
    factor of their own system. A change of the active set updates R in O(P²) time.
    """

    is_gram = False

    def __init__(self, hessian: Hessian, ridge: Floats | float, active: Mask | None = None) -> None:
        n_columns = len(hessian.gram)
        ridge = np.full(n_columns, ridge)
        self._n_active = n_columns if active is None else int(np.count_nonzero(active))
        self._order = order = np.arange(n_columns) if active is None else np.argsort(~active, kind="stable")
        self._norms = np.sqrt(hessian.gram.diagonal() + ridge + TINY)
        # Cholesky is far cheaper than QR, but starts from the Gram matrix and so has half the digits.
        try:
            ordered = (hessian.gram + np.diag(ridge))[order][:, order]
            self._factor: Floats = np.asfortranarray(np.linalg.cholesky(ordered, upper=True))
            worst_pivot = (self._norms[order] / self._factor.diagonal()).max()
            if worst_pivot < _MAX_CHOLESKY_CONDITION and self.condition() < _MAX_CHOLESKY_CONDITION:
                return
        except np.linalg.LinAlgError:
            pass
        damping = np.diag(np.hypot(np.sqrt(ridge), _FACTOR_DAMPING * self._norms)[order])
        self._factor = np.asfortranarray(qr_triangle(np.vstack([hessian.root[:, order], damping])))

    def condition(self) -> float:
        """Return the Frobenius norm of the active block's inverse, with its columns scaled to unit length.

        LAPACK's cheaper estimate can be too low, and a proof of optimality rests on this number.
        """
        from scipy.linalg.lapack import dtrtri

        size = self._n_active
        if size == 0:
            return 0.0
        inverse, is_singular = dtrtri(self._factor[:size, :size] / self._norms[self._order[:size]])
        return np.inf if is_singular else float(np.linalg.norm(inverse))

    def solve(self, b: Floats) -> tuple[Floats, Floats]:
        # This is the routine behind `solve_triangular`, whose checks take ten times as long as the solve.
        from scipy.linalg.lapack import dtrtrs

        size = self._n_active
        x, product = np.zeros((2, len(b)))
        if size:
            columns = self._order[:size]
            # LAPACK reads only the leading square of these columns, so they need no copy.
            block = self._factor[:, :size]
            halfway, is_singular = dtrtrs(block, b[columns], trans=1)
            if is_singular:
                raise np.linalg.LinAlgError("the triangular factor is singular")
            x[columns] = dtrtrs(block, halfway)[0]
            product[self._order] = halfway.dot(self._factor[:size])
        return x, product

    def multiply(self, x: Floats) -> Floats:
        product = np.empty(len(x))
        product[self._order] = self._factor.dot(x[self._order]).dot(self._factor)
        return product

    def activate(self, column: int) -> None:
        """Move the column to just after the active ones, and zero it below the diagonal by a reflection."""
        from scipy.linalg.lapack import dlarf, dlarfg

        size = self._n_active
        self._move_column(self._order.tolist().index(column), size)
        self._n_active += 1
        block = self._factor[size:, size:]
        if len(block) > 1:
            _, tail, tau = dlarfg(len(block), block[0, 0], block[1:, 0])
            block[:] = dlarf(np.concatenate(([1.0], tail)), tau, block, np.empty(len(block)))
            block[1:, 0] = 0

    def deactivate(self, column: int) -> None:
        """Move the column behind the other active ones, and make those triangular again by rotations."""
        from scipy.linalg import qr_delete

        position = self._order.tolist().index(column)
        size = self._n_active
        self._move_column(position, size - 1)
        self._n_active -= 1
        block = self._factor[position:size, position:]
        if len(block) > 1:
            # With a copy of the column in its old place the block is triangular, so delete that copy.
            triangle = np.hstack([block[:, len(block) - 1, None], block])
            block[:] = qr_delete(np.eye(len(block)), triangle, 0, which="col", check_finite=False)[1]

    def _move_column(self, source: int, target: int) -> None:
        """Move a column from one position in the order to another. Those between shift by one."""
        for array in (self._order, self._factor.T):
            moved = array[source].copy()
            if source < target:
                array[source:target] = array[source + 1 : target + 1]
            else:
                array[target + 1 : source + 1] = array[target:source]
            array[target] = moved


def is_well_conditioned(hessian: Hessian, ridge: Floats) -> bool:
    """Return whether the Hessian plus diag(ridge) is nonsingular to working precision."""
    # It can be nearly singular only if at least two columns have a negligible ridge.
    if np.count_nonzero(ridge * _MAX_QR_CONDITION**2 <= hessian.gram.diagonal()) <= 1:
        return True
    return TriangularSystem(hessian, ridge).condition() < _MAX_QR_CONDITION
