"""What the VC dimension h promises."""

from __future__ import annotations

import math
from bisect import bisect_left

DELTA = 0.05
_MOST_POINTS = 10**15


def vc_dimension(degree: int, off: tuple[int, ...] = ()) -> int:
    """Of polynomials in the plane, less the terms that are switched off."""
    terms = math.comb(degree + 2, 2)
    return terms - sum(index < terms - 1 for index in off)


def confidence_term(h: int, count: int) -> float:
    """With probability 1 − δ the expected error rate is at most the empirical one plus this. NaN if N ≤ h."""
    if count <= h:
        return math.nan
    return math.sqrt((h * (math.log(2 * count / h) + 1) + math.log(4 / DELTA)) / count)


def points_needed(h: int, term: float) -> int:
    """The least N at which the confidence term is below this."""
    return bisect_left(range(_MOST_POINTS), True, lo=h + 1, key=lambda n: confidence_term(h, n) < term)


def labellings_allowed(count: int, h: int) -> int:
    """Cover's count for points in general position."""
    return 2 * sum(math.comb(count - 1, k) for k in range(h))
