"""The presets for regression. Each has a true curve, from which noisy points are drawn."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text

# The highest degree of a random Legendre target.
MAX_ORDER = 100


@dataclass(frozen=True)
class CurvePreset:
    """A true curve over x in [−`reach`, `reach`].

    `target(u, order, seed)` returns its values at u = x / `reach`. Only a preset that `has_order` uses the
    order and the seed.
    """

    title: Text
    target: Callable[[Floats, int, int], Floats]
    reach: float = 1.0
    has_order: bool = False


def legendre_coefficients(order: int, random: np.random.Generator, count: int = 1) -> Floats:
    """Return the (count, order + 1) Legendre coefficients of random polynomials f.

    Each is scaled so that the mean of f² over [−1, 1] is 1.
    """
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
    "sine": CurvePreset(Text("Noisy sine"), _sine),
    "cosine": CurvePreset(Text("Noisy cosine"), _cosine),
    "legendre": CurvePreset(Text("Legendre target"), _legendre, has_order=True),
    "wide_sine": CurvePreset(Text("Sine, x in ±10,000"), _sine, reach=10_000.0),
}
