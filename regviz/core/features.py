"""Polynomial features. Each input x is scaled to u, of about unit size, and "lifted" to polynomials in u."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Indices
from regviz.core.columns import SUBSCRIPTS, DataColumn, indicator_positions, input_names_of, numbered_names
from regviz.core.text import Text

# The map from x to u. For each input, it holds the values of x that go to u = −1 and to u = +1.
Scale = tuple[tuple[float, float], ...]

IDENTITY_SCALE: Scale = ((-1.0, 1.0), (-1.0, 1.0))
MAX_DEGREE = 15
MAX_CURVE_DEGREE = 20

# Features up to this size leave room for the weights and their sum within float64.
_MAX_FEATURE = 1e250
# Weights are applied to x itself while each input's centre is within this many half-widths of 0, and no
# half-width is so large that dividing by it could underflow.
_MAX_CENTRE = 100.0
_MAX_RADIUS = 1e100
# With more points, a NumPy call for each column costs less than the copies made by lifting all at once.
_MANY_POINTS = 1000
# Scores are computed in blocks of rows whose features have about this many entries.
_BLOCK_ENTRIES = 1_000_000
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def identity_scale(input_count: int) -> Scale:
    """Return the map u = x."""
    return IDENTITY_SCALE[:1] * input_count


def default_scale(input_count: int) -> str:
    """Return the name of the scale that this many inputs get if none is given."""
    return "standard" if input_count > 2 else "minmax"


def standard_scale(points: Floats) -> Scale:
    """Return the map that gives each input of (N, inputs) points the mean 0 and the standard deviation 1.

    The deviation is computed with 1/N. A constant input becomes 0.
    """
    lows, highs = points.min(axis=0), points.max(axis=0)
    # Dividing by a power of two is exact, and keeps the squares from overflowing or vanishing.
    sizes = np.ldexp(0.5, np.frexp(np.maximum(-lows, highs))[1])
    offsets = points / sizes
    means = offsets.mean(axis=0)
    offsets -= means
    deviations = np.sqrt(np.einsum("ij,ij->j", offsets, offsets) / len(points))
    with np.errstate(over="ignore"):
        ends = np.nan_to_num(np.array([means - deviations, means + deviations]) * sizes)
    return tuple(zip(*np.where(lows == highs, lows, ends).tolist(), strict=True))


def minmax_scale(points: ArrayLike) -> Scale:
    """Return the map that sends each input's least value to −1 and its greatest to +1.

    The points are (N, inputs), or (N,) for one input. With no points, the map is u = x.
    """
    columns = np.atleast_2d(np.asarray(points, dtype=float).T)
    if not columns.size:
        return identity_scale(len(columns) if np.ndim(points) == 2 else 2)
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
    return f"P{str(degree).translate(SUBSCRIPTS)}({variable})"


BASES = {
    "monomial": Basis(Text("Monomials"), _monomial_recurrence, _monomial_name),
    "legendre": Basis(Text("Legendre polynomials"), _legendre_recurrence, _legendre_name),
}


@dataclass(frozen=True)
class Lift:
    """The feature map φ(u(x)). Its terms are products of one polynomial of the `basis` for each input.

    Terms are ordered by total degree, from 1 to `degree`, so a lower degree's terms are the first of a higher
    one's. Points are (N, inputs), or (N,) for one input. If the inputs have names, `columns` describes them.
    No term has a power of an indicator above the first, since that would add nothing to the model.
    """

    degree: int
    basis: str
    scale: Scale
    columns: tuple[DataColumn, ...] = ()

    @property
    def input_count(self) -> int:
        return len(self.scale)

    @cached_property
    def indicators(self) -> tuple[int, ...]:
        """The positions of the inputs that stand for categories."""
        return indicator_positions(self.columns)

    @property
    def term_count(self) -> int:
        """The number of terms. It is quick also where there are far too many to list."""
        indicators = len(self.indicators)
        numbers = self.input_count - indicators
        # Choose k indicators, and then any monomial in the numbers with the degree that is left.
        counts = (
            math.comb(indicators, k) * math.comb(numbers + self.degree - k, numbers)
            for k in range(min(indicators, self.degree) + 1)
        )
        return sum(counts) - 1

    @property
    def terms(self) -> tuple[tuple[int, ...], ...]:
        """For each term, the positions of the inputs that it multiplies. u₁²u₃ is (0, 0, 2)."""
        return _terms(self.degree, self.input_count, self.indicators)

    @property
    def exponents(self) -> tuple[tuple[int, ...], ...]:
        """For each term, its degree in each input."""
        return _exponents(self.degree, self.input_count, self.indicators)

    @property
    def names(self) -> tuple[str, ...]:
        """For each term, a label such as u₁²u₂, or age²·weight if the inputs have names."""
        return self.names_in(input_names_of(self.columns) or numbered_names("u", self.input_count))

    def names_in(self, variables: tuple[str, ...]) -> tuple[str, ...]:
        """Return a label for each term, with these names for the inputs."""
        return _term_names(self.terms, self.basis, variables)

    def in_original_units(self, weights: Floats, intercept: float) -> tuple[Floats, float] | None:
        """Return the weights and the intercept of the same f in terms of x, at degree 1 only."""
        if self.degree != 1:
            return None
        centres, radii, constant_inputs = _affine_map(self.scale)
        with np.errstate(all="ignore"):
            slopes = weights / radii[:, 0]
            slopes[constant_inputs] = 0
            return slopes, intercept - float(slopes @ centres[:, 0])

    def to_unit(self, points: ArrayLike) -> Floats:
        """Return u at each point: (N, inputs), or (N,) for one input."""
        u = self._unit_rows(points)
        return u[0] if self.input_count == 1 else u.T

    def matrix(self, points: ArrayLike) -> Floats:
        """Return the features of each point, (N, terms), with no column for the intercept."""
        return self.design(points)[:, 1:]

    def design(self, points: ArrayLike) -> Floats:
        """Return the design matrix, (N, 1 + terms): ones, then the features. Each column is contiguous."""
        if self.degree == 1 and self._is_general:
            # Scaling straight into the matrix saves a copy of a large table.
            x = np.asarray(points, dtype=float).reshape(-1, self.input_count).T
            columns = np.empty((len(x) + 1, x.shape[1]))
            columns[0] = 1
            _to_unit(x, self.scale, out=columns[1:])
            return columns.T
        u = self._unit_rows(points)
        if self._is_general:
            return self._general_columns(u).T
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
        if (linear := self._linear_scores(np.append(intercept, weights)[None], points)) is not None:
            return np.asarray(linear[0])
        with np.errstate(over="ignore"):
            u = self._unit_rows(points)
        limit = _MAX_FEATURE ** (1 / max(self.degree, 1))
        if np.abs(u).max(initial=0) > limit:
            u = np.nan_to_num(u)
            u /= np.maximum(np.abs(u).max(axis=0) / limit, 1)
        if self._is_general:
            return self._general_scores(weights, intercept, u)
        values = BASES[self.basis].values(u, self.degree)
        if self.input_count == 1:
            return np.asarray(np.append(intercept, weights) @ values[:, 0])
        coefficients = self._coefficient_matrix(weights, intercept)
        return np.asarray(np.einsum("in,in->n", coefficients @ values[:, 1], values[:, 0]))

    def scores_of_many(self, coefficients: Floats, points: ArrayLike) -> Floats:
        """Return the (M, N) scores of M models, each given as a row: its intercept and then its weights."""
        linear = self._linear_scores(coefficients, points)
        return coefficients @ self.design(points).T if linear is None else linear

    def _linear_scores(self, coefficients: Floats, points: ArrayLike) -> Floats | None:
        """Return `scores_of_many` for a table at degree 1, without a scaled copy of the table.

        Return None for any other model, and where this would lose digits or overflow.
        """
        if self.degree != 1 or self.input_count <= 2:
            return None
        centres, radii, constant_inputs = _affine_map(self.scale)
        with np.errstate(all="ignore"):
            if (
                constant_inputs
                or not (np.abs(centres) / radii).max() < _MAX_CENTRE
                or radii.max() > _MAX_RADIUS
            ):
                return None
            slopes = coefficients[:, 1:] / radii.T
            x = np.asarray(points, dtype=float).reshape(-1, self.input_count)
            # BLAS is faster at a few products with vectors than at one with a very thin matrix.
            scores: Floats = np.array([x @ row for row in slopes]) + (coefficients[:, :1] - slopes @ centres)
        return scores if np.abs(scores).max(initial=0) < _MAX_FEATURE else None

    def grid(self, weights: Floats, intercept: float, xs: Floats, ys: Floats) -> Floats:
        """Return f on the grid of these values of the two inputs, (len(ys), len(xs))."""
        basis = BASES[self.basis]
        x_values = basis.values(_to_unit(np.asarray(xs, dtype=float), self.scale[:1])[0], self.degree)
        y_values = basis.values(_to_unit(np.asarray(ys, dtype=float), self.scale[1:])[0], self.degree)
        return (self._coefficient_matrix(weights, intercept) @ y_values).T @ x_values

    @property
    def _is_general(self) -> bool:
        """Whether the quicker code for all polynomials in one or two inputs does not apply."""
        return len(self.scale) > 2 or bool(self.columns and self.indicators)

    def _general_columns(self, u: Floats) -> Floats:
        """Return the transposed design matrix of any inputs, given u as (inputs, N)."""
        terms = self.terms
        columns = np.empty((len(terms) + 1, u.shape[1]))
        columns[0] = 1
        if not self.degree:
            return columns
        columns[1 : len(u) + 1] = u
        by_term = dict(zip(((), *terms), columns, strict=True))
        for position in set(range(len(u))).difference(self.indicators):
            BASES[self.basis].recurrence([by_term[(position,) * power] for power in range(self.degree + 1)])
        for term in terms:
            # The part in the last input and the part before it are both earlier terms.
            if split := term.index(term[-1]):
                np.multiply(by_term[term[:split]], by_term[term[split:]], by_term[term])
        return columns

    def _general_scores(self, weights: Floats, intercept: float, u: Floats) -> Floats:
        if self.degree == 1:
            return np.asarray(weights @ u + intercept)
        coefficients = np.append(intercept, weights)
        blocks = np.array_split(u, 1 + u.shape[1] * len(coefficients) // _BLOCK_ENTRIES, axis=1)
        return np.concatenate([coefficients @ self._general_columns(block) for block in blocks])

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


def _to_unit(x: Floats, scale: Scale, out: Floats | None = None) -> Floats:
    """Map x to u, (inputs, N). A constant input becomes 0."""
    centres, radii, constant_inputs = _affine_map(scale)
    u: Floats = np.subtract(x, centres, out=out, order="C")
    u /= radii
    if constant_inputs:
        u[constant_inputs] = 0
    return u


@lru_cache(maxsize=16)
def _affine_map(scale: Scale) -> tuple[Floats, Floats, list[int]]:
    """Return each input's centre and half-width, both (inputs, 1), and the positions of constant inputs."""
    # Halving first keeps ends near ±1e308 from overflowing, and leaves u = x exact for ends of ±1.
    centres = np.array([[low / 2 + high / 2] for low, high in scale])
    # The halves of two subnormal numbers can be equal although the numbers are not.
    radii = np.array([[high / 2 - low / 2 or high - low or 1.0] for low, high in scale])
    return centres, radii, [index for index, (low, high) in enumerate(scale) if low == high]


@lru_cache(maxsize=64)
def _terms(degree: int, n_inputs: int, indicators: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Return the terms by total degree. Each is a term of the degree below, times one more input."""
    first_factor = [position + 1 if position in indicators else position for position in range(n_inputs)]
    terms: list[tuple[int, ...]] = []
    latest: list[tuple[int, ...]] = [()]
    for _ in range(degree):
        latest = [
            (*term, position)
            for term in latest
            for position in range(first_factor[term[-1]] if term else 0, n_inputs)
        ]
        terms += latest
    return tuple(terms)


@lru_cache(maxsize=32)
def _exponents(degree: int, n_inputs: int, indicators: tuple[int, ...] = ()) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(map(term.count, range(n_inputs))) for term in _terms(degree, n_inputs, indicators))


@cache
def _exponent_arrays(degree: int) -> tuple[Indices, Indices]:
    """Return the degrees in each of two inputs, for the intercept and then for each term."""
    x_degrees, y_degrees = np.array([(0, 0), *_exponents(degree, 2)], dtype=np.intp).T.copy()
    return x_degrees, y_degrees


@lru_cache(maxsize=64)
def _term_names(
    terms: tuple[tuple[int, ...], ...], basis: str, variables: tuple[str, ...]
) -> tuple[str, ...]:
    name = BASES[basis].name
    # Symbols such as x₁ can stand side by side, but words need a sign between them.
    are_symbols = all(len(variable.rstrip("₀₁₂₃₄₅₆₇₈₉")) == 1 for variable in variables)
    times = "" if are_symbols else "·"
    return tuple(
        times.join(name(variables[position], power) for position, power in Counter(term).items())
        for term in terms
    )
