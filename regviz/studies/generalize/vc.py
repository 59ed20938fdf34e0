"""Formulas of Vapnik–Chervonenkis theory. The VC dimension h is the most points that a model can shatter."""

from __future__ import annotations

import math
from bisect import bisect_left

# The bound may fail with this probability.
DELTA = 0.05
_MOST_POINTS = 10**15


def vc_dimension(degree: int, off: tuple[int, ...] = ()) -> int:
    """Return h for polynomials in two inputs: the number of terms that are not `off`, counting b."""
    return linear_vc_dimension(math.comb(degree + 2, 2) - 1, off)


def linear_vc_dimension(term_count: int, off: tuple[int, ...] = ()) -> int:
    """Return h for a model that is linear in this many independent terms, of which some are `off`."""
    return 1 + term_count - sum(index < term_count for index in off)


def confidence_term(h: int, count: int) -> float:
    """Return the VC confidence for N = `count` points, or NaN if N ≤ h.

    With probability 1 − δ, the expected error rate is at most the empirical one plus this term.
    """
    if count <= h:
        return math.nan
    return math.sqrt((h * (math.log(2 * count / h) + 1) + math.log(4 / DELTA)) / count)


def points_needed(h: int, term: float) -> int:
    """Return the least N at which the VC confidence is below `term`."""
    return bisect_left(range(_MOST_POINTS), True, lo=h + 1, key=lambda n: confidence_term(h, n) < term)


def labellings_allowed(count: int, h: int) -> int:
    """Return how many labellings of points in general position are separable, by Cover's theorem."""
    return 2 * sum(math.comb(count - 1, k) for k in range(h))
