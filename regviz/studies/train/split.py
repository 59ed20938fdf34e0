"""Which training points a descent learns from, and which it holds out. Only their colours decide."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.scene.points import Points

MOST_POINTS = 2000


def _from_each_class(labels: Floats, count: Callable[[int], int], seed: int) -> Mask:
    draws, chosen = np.random.default_rng(seed).random(len(labels)), np.zeros(len(labels), dtype=bool)
    for members in (np.flatnonzero(labels > 0), np.flatnonzero(labels <= 0)):
        chosen[members[np.argsort(draws[members])[: count(len(members))]]] = True
    return chosen


def held_out(points: Points) -> Mask:
    """A quarter of each class, but none of a class of one or two."""
    return _from_each_class(points.labels, lambda size: (size + 1) // 4, seed=0)


def sampled(points: Points, most: int = MOST_POINTS) -> Points:
    """About this many at most, with the classes in proportion and neither left out."""
    if len(points) <= most:
        return points
    chosen = _from_each_class(points.labels, lambda size: max(1, round(size * most / len(points))), seed=1)
    return points.without(~chosen)
