"""The whole path of the lasso with the squared loss, by the homotopy method (LARS with the lasso step).

The weights are piecewise linear in λ. The method follows them from one knot to the next, where a weight
enters or leaves, and needs only the Gram matrix of the columns. Rounding can lead it astray on an
ill-conditioned matrix, so each result is proved by its duality gap. The caller solves the others.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.problem import RELATIVE_TOLERANCE, Problem

# The relative rounding error to allow for in a product with the Gram matrix.
_GRAM_ERROR = 2e-15
# A column may not enter if the active ones explain all but this fraction of its squared length.
_DEPENDENT = 1e-11
_MAX_KNOTS_PER_COLUMN = 8
# A slack is at least this, so that it can divide a rate.
_LEAST_SLACK = 1e-300


class LassoPath(NamedTuple):
    """Proved optima at K values of λ: `w` and ∂E/∂w as (K, P), and the mean loss and Ω as (K,)."""

    w: Floats
    gradient: Floats
    loss: Floats
    omega: Floats


class Moments(NamedTuple):
    """All that the squared loss needs of some points, with r as their targets minus `offset`.

    `gram` is AᵀA for their matrix A, `products` is Aᵀr, and `square` is rᵀr. Their rounding errors are in
    proportion to `column_norms` and `target_norm`, which do not shrink when points are taken out.
    """

    n_points: int
    offset: float
    gram: Floats
    products: Floats
    square: float
    column_norms: Floats
    target_norm: float

    @staticmethod
    def of(problem: Problem) -> Moments:
        """Return the moments of all the problem's points."""
        count = len(problem.targets)
        offset = float(problem.targets.sum()) / count
        residuals = problem.targets - offset
        gram = problem.matrix.T @ problem.matrix
        square = float(residuals @ residuals)
        norms = np.sqrt(gram.diagonal())
        return Moments(count, offset, gram, residuals @ problem.matrix, square, norms, math.sqrt(square))

    def without(self, problem: Problem, rows: Mask) -> Moments:
        """Return the moments without these of the problem's points, which is quicker than starting again."""
        columns = problem.matrix.T.compress(rows, axis=1)
        residuals = problem.targets[rows] - self.offset
        return self._replace(
            n_points=self.n_points - len(residuals),
            gram=self.gram - columns @ columns.T,
            products=self.products - columns @ residuals,
            square=self.square - float(residuals @ residuals),
        )


def has_linear_path(problem: Problem) -> bool:
    """Return whether the problem is a lasso with the squared loss, in which only the intercept is free."""
    is_lasso = problem.penalty.convex and problem.penalty.l1 == 1 and problem.loss.is_quadratic
    return is_lasso and problem.has_free_intercept and problem.min_factor > 0 and len(problem.factors) > 1


def lasso_path(moments: Moments, factors: Floats, lams: Floats) -> LassoPath:
    """Return the optima at these falling values of λ, up to the first that cannot be proved.

    `factors` has the penalty factor of each weight, without the intercept's.
    Call it with NumPy's warnings off.
    """
    count = moments.n_points
    means = moments.gram[0, 1:] / count
    mean_residual = float(moments.products[0]) / count
    target_mean = moments.offset + mean_residual
    # With the intercept refitted, E = null_loss − correlations·v + vᵀ·hessian·v/2 for v = factors·weights.
    hessian = means[:, None] * -moments.gram[0, 1:]
    hessian += moments.gram[1:, 1:]
    hessian *= (2 / count) / factors
    hessian /= factors[:, None]
    correlations = (moments.products[1:] / count - mean_residual * means) * 2 / factors
    null_loss = moments.square / count - mean_residual**2
    lengths = moments.column_norms[1:] / math.sqrt(count) / factors

    knot_lams, knot_weights = _knots(hessian, correlations, lengths, float(lams[-1]), count - 1)
    lams = lams[lams >= knot_lams[-1]]
    v = _interpolate(knot_lams, knot_weights, lams)
    gradient = v @ hessian - correlations
    loss = null_loss + np.einsum("kj,kj->k", gradient - correlations, v) / 2
    magnitudes = np.abs(v)
    omega = magnitudes.sum(axis=1)

    # The residuals give a dual point, once they are shrunk until no gradient exceeds λ despite its rounding.
    score_size = moments.target_norm / math.sqrt(count) + magnitudes @ lengths
    steepest = (np.abs(gradient) + (2 * _GRAM_ERROR) * score_size[:, None] * lengths).max(axis=1)
    shrink = np.minimum(lams / steepest, 1)
    gap = (1 - shrink) ** 2 * loss + lams * omega + shrink * np.einsum("kj,kj->k", gradient, v)
    rounding = 3 * _GRAM_ERROR * score_size**2 + (_GRAM_ERROR * target_mean) ** 2
    is_proved = gap + rounding < 0.1 * RELATIVE_TOLERANCE * (loss + lams * omega)
    proved = int(np.append(is_proved & (lams > 0), False).argmin())

    w, full_gradient = np.zeros((2, proved, len(factors) + 1))
    w[:, 1:] += v[:proved] / factors
    w[:, 0] = target_mean - w[:, 1:] @ means
    full_gradient[:, 1:] = gradient[:proved] * factors
    return LassoPath(w, full_gradient, loss[:proved], omega[:proved])


def _interpolate(knot_lams: Floats, knot_weights: Floats, lams: Floats) -> Floats:
    """Return the weights at each λ, (K, P), on the straight lines between the knots. Zeros stay exact."""
    places = np.interp(-lams, -knot_lams, np.arange(len(knot_lams)))
    before = places.astype(np.intp)
    after = np.minimum(before + 1, len(knot_lams) - 1)
    start = knot_weights[before]
    return np.asarray(start + (places - before)[:, None] * (knot_weights[after] - start))


def _knots(
    hessian: Floats, correlations: Floats, lengths: Floats, least_lam: float, max_active: int
) -> tuple[Floats, Floats]:
    """Return λ and the weights at each knot, from the λ at which all weights are 0 down to `least_lam`.

    The path ends earlier if it has too many knots. `lengths` are those of the columns before centring.
    """
    size = len(correlations)
    max_knots = _MAX_KNOTS_PER_COLUMN * min(size, max_active)
    active_set = _ActiveSet(hessian, _DEPENDENT * lengths**2, max_active, max_knots)
    lam = float(np.abs(correlations).max())
    # Three rows of quantities that must stay positive, and how fast each shrinks as λ falls: the room of each
    # correlation below λ, its room above −λ, and the size of each active weight.
    slacks, rates = np.zeros((2, 3, size))
    slacks[0] = lam - correlations
    slacks[1] = lam + correlations
    signs = np.zeros(size)
    # It is 0 in the first two rows for a column that may not enter.
    is_watched = np.ones((3, size))
    lams = [lam]
    weights = [np.zeros(size)]
    # The loop is so short that slicing, and converting a number to an array, would slow it noticeably.
    ones, least_slacks, urgencies = np.ones(size), np.full((3, size), _LEAST_SLACK), np.empty((3, size))
    upper_rates, lower_rates, size_rates = rates
    sizes = slacks[2]
    for _ in range(max_knots):
        if not lam > least_lam:
            break
        np.subtract(ones, active_set.correlation_rates, upper_rates)
        np.add(ones, active_set.correlation_rates, lower_rates)
        np.multiply(active_set.weight_rates, -signs, size_rates)
        np.divide(rates, np.maximum(slacks, least_slacks, out=urgencies), urgencies)
        urgencies *= is_watched
        row, column = divmod(int(urgencies.argmax()), size)
        urgency = urgencies.item(row, column)
        is_last = not urgency * (lam - least_lam) > 1
        step = lam - least_lam if is_last else 1 / urgency
        slacks -= step * rates
        lam = least_lam if is_last else lam - step
        if not is_last and row == 2:
            active_set.remove(column)
            signs[column] = sizes[column] = 0
            # Columns that depended on this one may now enter.
            is_watched[:2] = 1 - np.abs(signs)
        elif not is_last:
            sign = -1.0 if row else 1.0
            is_watched[0, column] = is_watched[1, column] = 0
            if active_set.add(column, sign):
                signs[column] = sign
        lams.append(lam)
        weights.append(signs * sizes)
    return np.array(lams), np.array(weights)


class _ActiveSet:
    """The columns whose weights are not 0, and how fast the weights grow and the correlations fall with λ.

    The inverse of the active columns' Hessian is held as a sum of terms ±r·rᵀ. A column that enters adds a
    positive term, and one that leaves a negative term. Each r is stored in a row, after its product with the
    whole Hessian, so that a change costs one product with these rows.
    """

    def __init__(self, hessian: Floats, least_pivots: Floats, max_active: int, max_changes: int) -> None:
        self._hessian = hessian
        self._size = size = len(hessian)
        self._least_pivots: list[float] = least_pivots.tolist()
        self._room = max_active
        self._rows = np.empty((max_changes, 2 * size))
        # The inverse is the sum of −factor·r·rᵀ.
        self._factors = np.empty(max_changes)
        self._count = 0
        self._rates = np.zeros(2 * size)
        self.correlation_rates = self._rates[:size]
        self.weight_rates = self._rates[size:]

    def add(self, column: int, sign: float) -> bool:
        """Make the column active with this sign, unless it depends on the others. Return whether it is."""
        if not self._room:
            return False
        row = self._next_row(column)
        row[: self._size] += self._hessian[column]
        row[self._size + column] = 1
        pivot = row.item(column)
        if not pivot > self._least_pivots[column]:
            return False
        self._rates += (sign - self._rates.item(column)) / pivot * row
        self._keep_row(pivot)
        self._room -= 1
        return True

    def remove(self, column: int) -> None:
        """Make an active column inactive."""
        place = self._size + column
        row = self._next_row(place)
        pivot = row[place]
        self._rates -= self._rates[place] / pivot * row
        self._keep_row(pivot)
        self._room += 1
        # The terms now cancel in this place, so it can be made exactly 0.
        self._rows[: self._count, place] = self._rates[place] = 0

    def _next_row(self, place: int) -> Floats:
        """Fill the next free row with the sum of all rows, each times its factor and its entry here."""
        rows = self._rows[: self._count]
        row: Floats = self._rows[self._count]
        np.dot(rows[:, place] * self._factors[: self._count], rows, out=row)
        return row

    def _keep_row(self, pivot: float) -> None:
        self._factors[self._count] = -1 / pivot
        self._count += 1
