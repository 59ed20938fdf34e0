"""Choosing rows of a scene. Each class is drawn from separately, so that neither is ever lost."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator as Random

from regviz.core.arrays import Floats, Indices


def _classes(labels: Floats) -> list[Indices]:
    return [rows for rows in (np.flatnonzero(labels > 0), np.flatnonzero(labels <= 0)) if len(rows)]


def thinned(labels: Floats, most: int) -> Indices:
    """All rows, or about `most` of them at random, in their own order."""
    if len(labels) <= most:
        return np.arange(len(labels))
    random, share = np.random.default_rng(0), most / len(labels)
    kept = [random.choice(rows, max(1, round(share * len(rows))), replace=False) for rows in _classes(labels)]
    return np.sort(np.concatenate(kept))


def resampled(labels: Floats, random: Random) -> Indices:
    """As many rows as there are, drawn with replacement."""
    return np.concatenate([random.choice(rows, len(rows)) for rows in _classes(labels)])
