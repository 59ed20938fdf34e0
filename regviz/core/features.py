"""The map from x to u, and the lift from u to polynomial features."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Indices
from regviz.core.text import Text

# For each axis, the values of x that go to u = −1 and to u = +1.
Scale = tuple[tuple[float, float], ...]

IDENTITY_SCALE: Scale = ((-1.0, 1.0), (-1.0, 1.0))
MAX_DEGREE = 15
MAX_CURVE_DEGREE = 20

_LARGEST_FEATURE = 1e250
# With more, a call for each column costs less than the copies that lifting all at once makes.
_FEW_POINTS = 1000
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def minmax_scale(points: ArrayLike) -> Scale:
    """The map that sends each axis's least value to −1 and its greatest to +1. For no points, u = x."""
    axes = np.atleast_2d(np.asarray(points, dtype=float).T)
    if not axes.size:
        return IDENTITY_SCALE[:1] if np.shape(points)[1:] == (1,) else IDENTITY_SCALE
    return tuple((float(axis.min()), float(axis.max())) for axis in axes)


@dataclass(frozen=True)
class Basis:
    """`extend` is given the polynomials of order 0 and 1, and writes the higher ones after them."""

    title: Text
    extend: Callable[[Floats | Sequence[Floats]], None]
    name: Callable[[str, int], str]

    def values(self, u: Floats, degree: int) -> Floats:
        """The polynomials of order 0 to `degree`, stacked on a new first axis."""
        values = np.empty((degree + 1, *u.shape))
        values[0] = 1
        if degree:
            values[1] = u
            self.extend(values)
        return values


def _powers(values: Floats | Sequence[Floats]) -> None:
    power = u = values[1]
    for order in range(2, len(values)):
        power = np.multiply(power, u, values[order])


def _legendre(values: Floats | Sequence[Floats]) -> None:
    for n in range(1, len(values) - 1):
        values[n + 1][...] = ((2 * n + 1) * values[1] * values[n] - n * values[n - 1]) / (n + 1)


def _power_name(variable: str, order: int) -> str:
    return variable if order == 1 else variable + str(order).translate(_SUPERSCRIPTS)


def _legendre_name(variable: str, order: int) -> str:
    return f"P{str(order).translate(_SUBSCRIPTS)}({variable})"


BASES = {
    "monomial": Basis(Text("Monomials"), _powers, _power_name),
    "legendre": Basis(Text("Legendre polynomials"), _legendre, _legendre_name),
}


@dataclass(frozen=True)
class Lift:
    """φ(u(x)). Terms run by total order, so a lower degree's terms are the first of a higher one's.

    Points are (N, 2), or (N,) for a curve, whose scale has one pair.
    """

    degree: int
    basis: str
    scale: Scale

    @property
    def input_count(self) -> int:
        return len(self.scale)

    @property
    def exponents(self) -> tuple[tuple[int, ...], ...]:
        return _exponents(self.degree, len(self.scale))

    @property
    def names(self) -> tuple[str, ...]:
        return _names(self.degree, self.basis, len(self.scale))

    def to_unit(self, points: ArrayLike) -> Floats:
        """u, (N, 2) or for a curve (N,)."""
        axes = self._unit_axes(points)
        return axes[0] if self.input_count == 1 else axes.T

    def matrix(self, points: ArrayLike) -> Floats:
        """The features of each point, (N, P), with no column for the intercept."""
        return self.design(points)[:, 1:]

    def design(self, points: ArrayLike) -> Floats:
        """A column of ones and then the features, (N, P + 1), with each column contiguous."""
        axes = self._unit_axes(points)
        if self.input_count == 2 and self.degree and axes.shape[1] > _FEW_POINTS:
            return self._columns_in_place(axes).T
        values = BASES[self.basis].values(axes, self.degree)
        if self.input_count == 1:
            return values[:, 0].T
        first, second = _exponent_indices(self.degree)
        columns = values[:, 0].take(first, 0)
        columns *= values[:, 1].take(second, 0)
        return columns.T

    def scores(self, weights: Floats, intercept: float, points: ArrayLike) -> Floats:
        """f at each point, (N,), without lifting them.

        A point so far out that f would overflow is drawn in along its ray, so f is vast but keeps its sign.
        """
        with np.errstate(over="ignore"):
            axes = self._unit_axes(points)
        limit = _LARGEST_FEATURE ** (1 / max(self.degree, 1))
        if np.abs(axes).max(initial=0) > limit:
            axes = np.nan_to_num(axes)
            axes /= np.maximum(np.abs(axes).max(axis=0) / limit, 1)
        values = BASES[self.basis].values(axes, self.degree)
        if self.input_count == 1:
            return np.asarray(np.append(intercept, weights) @ values[:, 0])
        return np.asarray(np.einsum("in,in->n", self._table(weights, intercept) @ values[:, 1], values[:, 0]))

    def grid(self, weights: Floats, intercept: float, xs: Floats, ys: Floats) -> Floats:
        """f at every node of the plane, (len(ys), len(xs))."""
        values = BASES[self.basis].values
        across = values(_to_unit(np.asarray(xs, dtype=float), self.scale[:1])[0], self.degree)
        down = values(_to_unit(np.asarray(ys, dtype=float), self.scale[1:])[0], self.degree)
        return (self._table(weights, intercept) @ down).T @ across

    def _columns_in_place(self, axes: Floats) -> Floats:
        """Each axis's own polynomials are columns already, and the rest are products of those."""
        columns = np.empty((len(self.exponents) + 1, axes.shape[1]))
        columns[0], columns[1:3] = 1, axes
        terms = dict(zip(((0, 0), *self.exponents), columns, strict=True))
        across = [terms[order, 0] for order in range(self.degree + 1)]
        down = [terms[0, order] for order in range(self.degree + 1)]
        BASES[self.basis].extend(across)
        BASES[self.basis].extend(down)
        for (first, second), column in terms.items():
            if first and second:
                np.multiply(across[first], down[second], column)
        return columns

    def _unit_axes(self, points: ArrayLike) -> Floats:
        axes = np.asarray(points, dtype=float).reshape(-1, len(self.scale)).T
        return _to_unit(axes, self.scale)

    def _table(self, weights: Floats, intercept: float) -> Floats:
        """The weight of each pair of exponents."""
        table = np.zeros((self.degree + 1, self.degree + 1))
        table[_exponent_indices(self.degree)] = np.append(intercept, weights)
        return table


def _to_unit(axes: Floats, scale: Scale) -> Floats:
    """A row of u for each axis of the scale."""
    middles, reaches, constant = _middles_and_reaches(scale)
    unit: Floats = np.subtract(axes, middles, order="C")
    unit /= reaches
    if constant:
        unit[constant] = 0
    return unit


@lru_cache(maxsize=16)
def _middles_and_reaches(scale: Scale) -> tuple[Floats, Floats, list[int]]:
    # Halving first keeps ends near ±1e308 from overflowing, and leaves u = x exact for ends of ±1.
    halves = [(low / 2, high / 2) for low, high in scale]
    middles, reaches = np.array([[[low + high], [high - low or 1.0]] for low, high in halves]).swapaxes(0, 1)
    return middles, reaches, [axis for axis, (low, high) in enumerate(halves) if low == high]


@cache
def _exponents(degree: int, dimensions: int) -> tuple[tuple[int, ...], ...]:
    if dimensions == 1:
        return tuple((order,) for order in range(1, degree + 1))
    return tuple((order - j, j) for order in range(1, degree + 1) for j in range(order + 1))


@cache
def _exponent_indices(degree: int) -> tuple[Indices, Indices]:
    """The exponents of the constant and then of each term, an array for each axis."""
    first, second = np.array([(0, 0), *_exponents(degree, 2)], dtype=np.intp).T.copy()
    return first, second


@cache
def _names(degree: int, basis: str, dimensions: int) -> tuple[str, ...]:
    name, variables = BASES[basis].name, ("u",) if dimensions == 1 else ("u₁", "u₂")
    return tuple(
        "".join(name(variable, order) for variable, order in zip(variables, term, strict=True) if order)
        for term in _exponents(degree, dimensions)
    )
