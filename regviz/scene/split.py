"""A seeded split of one set of points into training and test points."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Mask
from regviz.core.checks import checked_fraction, checked_integer
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.scene.points import Points


def random_test_rows(points: Points, task: TaskName, share: float, seed: int) -> Mask:
    """Return a mask of this share of the points, chosen at random. Each class gives the same share."""
    share = checked_fraction(share, "split")
    order = np.random.default_rng(checked_integer(seed, "seed")).permutation(len(points))
    is_red = points.targets[order] > 0
    groups = [order[is_red], order[~is_red]] if task == "classes" else [order]
    is_test = np.zeros(len(points), dtype=bool)
    for group in groups:
        is_test[group[: round(share * len(group))]] = True
    if not is_test.any() or any(len(group) and is_test[group].all() for group in groups):
        message = Text("A split of {share:g} of {count:,} rows leaves too few to train on or to test on.")
        raise InputError(message.given(share=share, count=len(points)))
    return is_test
