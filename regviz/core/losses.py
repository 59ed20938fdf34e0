"""Losses of one point, as functions of its target y and its score f. y (N,) broadcasts against f (M, N)."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from functools import lru_cache

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.text import Text

# e to this power, and its inverse, are still normal numbers: NumPy is many times slower on the others.
# Constants are arrays because converting a float costs as much as the arithmetic on 200 points.
_LARGEST_EXPONENT, _LEAST_EXPONENT, _ONE = np.array(300.0), np.array(-300.0), np.array(1.0)
# Probabilities are multiplied in runs of this many, so that one logarithm serves them all. That is as exact
# as adding losses while no product is tiny, and the mean loss is far above the rounding of a probability.
_RUN = 128
_LEAST_PRODUCT = 1e-120
_LEAST_MEAN = 0.02


class Loss(ABC):
    title: Text
    # Whether the loss falls for ever as the margin yf grows, so that λ = 0 may have no optimum.
    # The solver relies on |loss‴| ≤ loss″ for such a loss, and takes any other smooth one to be quadratic.
    has_tail = False
    # Whether it has two derivatives. The hinge has not, and has a solver of its own.
    smooth = True

    @abstractmethod
    def value(self, y: Floats, f: Floats) -> Floats: ...

    @abstractmethod
    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        """The first and second derivative in f, both of the shape of f."""

    @abstractmethod
    def flat_fit(self, y: Floats, *, free: bool) -> tuple[float, Floats]:
        """The one score for all points (the best if `free`, else 0), and the first derivatives there."""

    def mean(self, y: Floats, f: Floats) -> float:
        """The mean value, for f (N,)."""
        return float(np.add.reduce(self.value(y, f))) / len(f)

    def expansion(self, y: Floats, f: Floats) -> tuple[float, Floats, Floats]:
        """`mean` and `derivatives` at once, for a loss that can share work between them."""
        return self.mean(y, f), *self.derivatives(y, f)

    def past_bend(self, y: Floats, f: Floats) -> Floats:
        """For a loss with a tail, each score measured from where the second derivative starts to fade."""
        return f

    def probability(self, f: Floats) -> Floats | None:
        """The probability of y = +1, or None for a loss that gives none."""
        return None


class Logistic(Loss):
    title = Text("Logistic")
    has_tail = True

    def value(self, y: Floats, f: Floats) -> Floats:
        shortfall = -y * self.past_bend(y, f)
        value = np.log1p(_bounded_exp(shortfall))
        # ln(1 + eˢ) is s to the last bit long before the bound.
        return np.maximum(value, shortfall, out=value)

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        return self._chance_and_derivatives(y, f)[1:]

    def expansion(self, y: Floats, f: Floats) -> tuple[float, Floats, Floats]:
        right, first, second = self._chance_and_derivatives(y, f)
        products = np.multiply.reduceat(right, _run_starts(len(f))).tolist()
        if min(products) > _LEAST_PRODUCT:
            mean = -math.fsum(map(math.log, products)) / len(f)
            if mean > _LEAST_MEAN:
                return mean, first, second
        return self.mean(y, f), first, second

    def _chance_and_derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats, Floats]:
        # Both tails keep their relative accuracy, which p·(1 − p) would not.
        right = _bounded_exp(y * self.past_bend(y, f))
        wrong = _ONE / (_ONE + right)
        right *= wrong
        second = right * wrong
        wrong *= -y
        return right, wrong, second

    def flat_fit(self, y: Floats, *, free: bool) -> tuple[float, Floats]:
        mean = float(np.add.reduce(y)) / len(y) if free else 0.0
        return 2 * math.atanh(mean), (mean - y) / 2

    def probability(self, f: Floats) -> Floats:
        return 1 / (1 + _bounded_exp(-f))


class Squared(Loss):
    title = Text("Squared")

    def value(self, y: Floats, f: Floats) -> Floats:
        residual = f - y
        return np.square(residual, out=residual)

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        first = f - y
        first *= 2
        return first, np.full(first.shape, 2.0)

    def flat_fit(self, y: Floats, *, free: bool) -> tuple[float, Floats]:
        mean = float(y.sum()) / len(y) if free else 0.0
        return mean, 2 * (mean - y)


class Hinge(Loss):
    title = Text("Hinge")
    smooth = False

    def value(self, y: Floats, f: Floats) -> Floats:
        return np.asarray(np.maximum(_ONE - y * f, 0.0))

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        """A subgradient, which is 0 at the kink, and zeros."""
        first = np.where(y * f < 1, -y, 0.0)
        return first, np.zeros(first.shape)

    def flat_fit(self, y: Floats, *, free: bool) -> tuple[float, Floats]:
        # The larger class lies on the kink, and shares evenly the pull that balances the smaller one.
        mean = float(y.sum()) / len(y) if free else 0.0
        return float(np.sign(mean)), -y * np.where(y * mean > 0, (1 - abs(mean)) / (1 + abs(mean)), 1.0)


class Exponential(Loss):
    title = Text("Exponential")
    has_tail = True

    def value(self, y: Floats, f: Floats) -> Floats:
        """+∞ where it overflows."""
        with np.errstate(over="ignore"):
            return np.asarray(np.exp(np.maximum(-y * f, _LEAST_EXPONENT)))

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        against = -y
        second = _bounded_exp(against * f)
        return against * second, second

    def flat_fit(self, y: Floats, *, free: bool) -> tuple[float, Floats]:
        score = math.atanh(float(y.sum()) / len(y)) if free else 0.0
        return score, -y * np.exp(-score * y)


def _bounded_exp(exponent: Floats) -> Floats:
    bounded: Floats = np.maximum(np.minimum(exponent, _LARGEST_EXPONENT), _LEAST_EXPONENT)
    return np.exp(bounded)


@lru_cache(maxsize=16)
def _run_starts(count: int) -> Indices:
    return np.arange(0, count, _RUN)


LOSSES: dict[str, Loss] = {
    "logistic": Logistic(),
    "squared": Squared(),
    "hinge": Hinge(),
    "exponential": Exponential(),
}
