"""Polynomial features. Each input x is mapped to u in [−1, 1], and then "lifted" to polynomials in u."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Indices
from regviz.core.text import Text

# The map from x to u. For each input, it holds the values of x that go to u = −1 and to u = +1.
Scale = tuple[tuple[float, float], ...]

IDENTITY_SCALE: Scale = ((-1.0, 1.0), (-1.0, 1.0))
MAX_DEGREE = 15
MAX_CURVE_DEGREE = 20

# Features up to this size leave room for the weights and their sum within float64.
_MAX_FEATURE = 1e250
# With more points, a NumPy call for each column costs less than the copies made by lifting all at once.
_MANY_POINTS = 1000
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def minmax_scale(points: ArrayLike) -> Scale:
    """Return the map that sends each input's least value to −1 and its greatest to +1.

    The points are (N, inputs), or (N,) for one input. With no points, the map is u = x.
    """
    columns = np.atleast_2d(np.asarray(points, dtype=float).T)
    if not columns.size:
        return IDENTITY_SCALE[:1] if np.shape(points)[1:] == (1,) else IDENTITY_SCALE
    return tuple((float(column.min()), float(column.max())) for column in columns)


@dataclass(frozen=True)
class Basis:
    """A family of polynomials in one variable, with one of each degree. It starts with 1 and u.

    `recurrence` takes one array for each degree. It reads the first two, and overwrites the others with the
    polynomials' values. `name` takes a variable's name and a degree, and returns a label such as u².
    """

    title: Text
    recurrence: Callable[[Floats | Sequence[Floats]], None]
    name: Callable[[str, int], str]

    def values(self, u: Floats, degree: int) -> Floats:
        """Return the polynomials of degree 0 to `degree` at u, stacked on a new first axis."""
        values = np.empty((degree + 1, *u.shape))
        values[0] = 1
        if degree:
            values[1] = u
            self.recurrence(values)
        return values


def _monomial_recurrence(values: Floats | Sequence[Floats]) -> None:
    power = u = values[1]
    for degree in range(2, len(values)):
        power = np.multiply(power, u, values[degree])


def _legendre_recurrence(values: Floats | Sequence[Floats]) -> None:
    for n in range(1, len(values) - 1):
        values[n + 1][...] = ((2 * n + 1) * values[1] * values[n] - n * values[n - 1]) / (n + 1)


def _monomial_name(variable: str, degree: int) -> str:
    if degree == 1:
        return variable
    base = variable if variable.replace("_", "").isalnum() else f"({variable})"
    return base + str(degree).translate(_SUPERSCRIPTS)


def _legendre_name(variable: str, degree: int) -> str:
    return f"P{str(degree).translate(_SUBSCRIPTS)}({variable})"


BASES = {
    "monomial": Basis(Text("Monomials"), _monomial_recurrence, _monomial_name),
    "legendre": Basis(Text("Legendre polynomials"), _legendre_recurrence, _legendre_name),
}


@dataclass(frozen=True)
class Lift:
    """The feature map φ(u(x)). Its terms are products of one polynomial of the `basis` for each input.

    Terms are ordered by total degree, from 1 to `degree`, so a lower degree's terms are the first of a higher
    one's. Points are (N, 2), or (N,) if the `scale` has only one input.
    """

    degree: int
    basis: str
    scale: Scale

    @property
    def input_count(self) -> int:
        return len(self.scale)

    @property
    def exponents(self) -> tuple[tuple[int, ...], ...]:
        """For each term, its degree in each input."""
        return _exponents(self.degree, len(self.scale))

    @property
    def names(self) -> tuple[str, ...]:
        """For each term, a label such as u₁²u₂."""
        return self.names_in(("u",) if self.input_count == 1 else ("u₁", "u₂"))

    def names_in(self, variables: tuple[str, ...]) -> tuple[str, ...]:
        """Return a label for each term, with these names for the inputs."""
        return _term_names(self.degree, self.basis, variables)

    def to_unit(self, points: ArrayLike) -> Floats:
        """Return u at each point: (N, 2), or (N,) for one input."""
        u = self._unit_rows(points)
        return u[0] if self.input_count == 1 else u.T

    def matrix(self, points: ArrayLike) -> Floats:
        """Return the features of each point, (N, terms), with no column for the intercept."""
        return self.design(points)[:, 1:]

    def design(self, points: ArrayLike) -> Floats:
        """Return the design matrix, (N, 1 + terms): ones, then the features. Each column is contiguous."""
        u = self._unit_rows(points)
        if self.input_count == 2 and self.degree and u.shape[1] > _MANY_POINTS:
            return self._columns_one_by_one(u).T
        values = BASES[self.basis].values(u, self.degree)
        if self.input_count == 1:
            return values[:, 0].T
        x_degrees, y_degrees = _exponent_arrays(self.degree)
        columns = values[:, 0].take(x_degrees, 0)
        columns *= values[:, 1].take(y_degrees, 0)
        return columns.T

    def scores(self, weights: Floats, intercept: float, points: ArrayLike) -> Floats:
        """Return f = intercept + weights·φ at each point, (N,), without forming the design matrix.

        A point so far out that f would overflow is first moved towards the origin, so that f keeps its sign.
        """
        with np.errstate(over="ignore"):
            u = self._unit_rows(points)
        limit = _MAX_FEATURE ** (1 / max(self.degree, 1))
        if np.abs(u).max(initial=0) > limit:
            u = np.nan_to_num(u)
            u /= np.maximum(np.abs(u).max(axis=0) / limit, 1)
        values = BASES[self.basis].values(u, self.degree)
        if self.input_count == 1:
            return np.asarray(np.append(intercept, weights) @ values[:, 0])
        coefficients = self._coefficient_matrix(weights, intercept)
        return np.asarray(np.einsum("in,in->n", coefficients @ values[:, 1], values[:, 0]))

    def grid(self, weights: Floats, intercept: float, xs: Floats, ys: Floats) -> Floats:
        """Return f on the grid of these values of the two inputs, (len(ys), len(xs))."""
        basis = BASES[self.basis]
        x_values = basis.values(_to_unit(np.asarray(xs, dtype=float), self.scale[:1])[0], self.degree)
        y_values = basis.values(_to_unit(np.asarray(ys, dtype=float), self.scale[1:])[0], self.degree)
        return (self._coefficient_matrix(weights, intercept) @ y_values).T @ x_values

    def _columns_one_by_one(self, u: Floats) -> Floats:
        """Return the transposed design matrix of two inputs, with each of its rows computed in place."""
        columns = np.empty((len(self.exponents) + 1, u.shape[1]))
        columns[0] = 1
        columns[1:3] = u
        by_exponents = dict(zip(((0, 0), *self.exponents), columns, strict=True))
        # The polynomials in one input are terms themselves, and the other terms are their products.
        x_values = [by_exponents[degree, 0] for degree in range(self.degree + 1)]
        y_values = [by_exponents[0, degree] for degree in range(self.degree + 1)]
        BASES[self.basis].recurrence(x_values)
        BASES[self.basis].recurrence(y_values)
        for (x_degree, y_degree), column in by_exponents.items():
            if x_degree and y_degree:
                np.multiply(x_values[x_degree], y_values[y_degree], column)
        return columns

    def _unit_rows(self, points: ArrayLike) -> Floats:
        """Return u with one row for each input, (inputs, N)."""
        return _to_unit(np.asarray(points, dtype=float).reshape(-1, len(self.scale)).T, self.scale)

    def _coefficient_matrix(self, weights: Floats, intercept: float) -> Floats:
        """Return a square matrix whose entry (i, j) is the weight of the term with those two degrees."""
        coefficients = np.zeros((self.degree + 1, self.degree + 1))
        coefficients[_exponent_arrays(self.degree)] = np.append(intercept, weights)
        return coefficients


def _to_unit(x: Floats, scale: Scale) -> Floats:
    """Map x to u, (inputs, N). A constant input becomes 0."""
    centres, radii, constant_inputs = _affine_map(scale)
    u: Floats = np.subtract(x, centres, order="C")
    u /= radii
    if constant_inputs:
        u[constant_inputs] = 0
    return u


@lru_cache(maxsize=16)
def _affine_map(scale: Scale) -> tuple[Floats, Floats, list[int]]:
    """Return each input's centre and half-width, both (inputs, 1), and the positions of constant inputs."""
    # Halving first keeps ends near ±1e308 from overflowing, and leaves u = x exact for ends of ±1.
    halves = [(low / 2, high / 2) for low, high in scale]
    centres = np.array([[low + high] for low, high in halves])
    radii = np.array([[high - low or 1.0] for low, high in halves])
    return centres, radii, [index for index, (low, high) in enumerate(halves) if low == high]


@cache
def _exponents(degree: int, n_inputs: int) -> tuple[tuple[int, ...], ...]:
    if n_inputs == 1:
        return tuple((total,) for total in range(1, degree + 1))
    return tuple((total - j, j) for total in range(1, degree + 1) for j in range(total + 1))


@cache
def _exponent_arrays(degree: int) -> tuple[Indices, Indices]:
    """Return the degrees in each of two inputs, for the intercept and then for each term."""
    x_degrees, y_degrees = np.array([(0, 0), *_exponents(degree, 2)], dtype=np.intp).T.copy()
    return x_degrees, y_degrees


@cache
def _term_names(degree: int, basis: str, variables: tuple[str, ...]) -> tuple[str, ...]:
    name = BASES[basis].name
    # Symbols such as x₁ can stand side by side, but words need a sign between them.
    are_symbols = all(len(variable.rstrip("₁₂")) == 1 for variable in variables)
    times = "" if are_symbols else "·"
    return tuple(
        times.join(name(variable, power) for variable, power in zip(variables, term, strict=True) if power)
        for term in _exponents(degree, len(variables))
    )
