"""The model f = u·v·x. Its loss depends on the product alone, so it is least all along a hyperbola.

That hyperbola is called the valley. Its *balanced* point has u = v, and the least u² + v².
"""

from __future__ import annotations

import math

import numpy as np

from regviz.core.arrays import Floats

_VERTICES = 201


def on_valley(product: float, stretch: float = 1.0) -> Floats:
    """Return the point (k·u, v/k), where k is `stretch`, and u = v have this positive product."""
    root = math.sqrt(product)
    return np.array([root * stretch, root / stretch])


def stretch_toward(position: Floats) -> float:
    """Return the k of the valley's point that has the same u² − v² as this position.

    That point lies straight across the valley. `position` is in units of the balanced weight.
    """
    half_difference = float(position[0] ** 2 - position[1] ** 2) / 2
    return math.exp(math.asinh(half_difference) / 2)


def branch(product: float, reach: float) -> Floats:
    """Return vertices along the half of u·v = product on which u > 0, until a weight exceeds `reach`."""
    u = np.geomspace(abs(product) / reach, reach, _VERTICES)
    return np.column_stack([u, product / u])
