"""Timing rivals side by side."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

# The settings that scikit-learn documents for speed. They turn off its checks of the input.
FAST_SKLEARN = {"assume_finite": True, "skip_parameter_validation": True}
# The spam table of The Elements of Statistical Learning. Benchmarks leave it out if it is absent.
SPAM = Path(__file__).parents[2] / "shared" / "data" / "spam.txt"


@dataclass(frozen=True)
class Row:
    """One line of the table. `target` is how many times faster than the peer we mean to be, if stated."""

    work: str
    ours_ms: float
    peer: str
    peer_ms: float
    target: float | None

    @property
    def ratio(self) -> float:
        return self.peer_ms / self.ours_ms


def median_ms(*rivals: Callable[[int], object], runs: int = 200, block: int = 10) -> list[float]:
    """Each rival's median time for one call. Each is called with 0, 1, 2… so that all do the same work.

    Rivals take turns, a block of calls each, so that a busy spell of the machine slows all alike.
    The first block only warms them up.
    """
    times: list[list[float]] = [[] for _ in rivals]
    for first in range(0, runs + block, block):
        for rival, taken in zip(rivals, times, strict=True):
            for step in range(first, min(first + block, runs + block)):
                began = time.perf_counter()
                rival(step)
                taken.append(time.perf_counter() - began)
    return [1000 * median(taken[block:]) for taken in times]
