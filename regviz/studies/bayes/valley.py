"""f = u·v·x: the loss depends on the product alone, so it is level along each hyperbola u·v = constant."""

from __future__ import annotations

import math

import numpy as np

from regviz.core.arrays import Floats


def on_valley(product: float, stretch: float = 1.0) -> Floats:
    """(k·u, v/k) for the balanced u = v, which has the least u² + v² of all with this positive product."""
    root = math.sqrt(product)
    return np.array([root * stretch, root / stretch])


def stretch_toward(position: Floats) -> float:
    """The k of the valley's point that lies straight across the valley from here, where u² − v² is equal.

    `position` is in units of the balanced weight."""
    half = float(position[0] ** 2 - position[1] ** 2) / 2
    return math.exp(math.asinh(half) / 2)


def branch(product: float, reach: float) -> Floats:
    """The half of u·v = product on which u is positive, until either weight is beyond `reach`."""
    u = np.geomspace(abs(product) / reach, reach, 61)
    return np.column_stack([u, product / u])
