"""The true curves behind the curve presets, as functions of u in [−1, 1]."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text

MAX_ORDER = 100


@dataclass(frozen=True)
class Curve:
    """`target(u, order, seed)` is the true curve. x is `reach` times u."""

    title: Text
    target: Callable[[Floats, int, int], Floats]
    reach: float = 1.0
    has_order: bool = False


def legendre_coefficients(order: int, random: np.random.Generator, count: int = 1) -> Floats:
    """(count, order + 1) random targets of unit power: the mean of f² over [−1, 1] is 1."""
    coefficients = random.standard_normal((count, order + 1))
    power = (coefficients**2 / (2 * np.arange(order + 1) + 1)).sum(axis=1, keepdims=True)
    return np.asarray(coefficients / np.sqrt(power))


def _sine(u: Floats, order: int, seed: int) -> Floats:
    return np.sin(np.pi * u)


def _cosine(u: Floats, order: int, seed: int) -> Floats:
    return np.cos(np.pi * u)


def _legendre(u: Floats, order: int, seed: int) -> Floats:
    coefficients = legendre_coefficients(order, np.random.default_rng([seed, 1]))[0]
    return np.asarray(np.polynomial.legendre.legval(u, coefficients))


CURVES = {
    "sine": Curve(Text("Noisy sine"), _sine),
    "cosine": Curve(Text("Noisy cosine"), _cosine),
    "legendre": Curve(Text("Legendre target"), _legendre, has_order=True),
    "wide_sine": Curve(Text("Sine, x in ±10,000"), _sine, reach=10_000.0),
}
