"""How far a fitted curve is from points, or from the truth."""

from __future__ import annotations

from functools import cache

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.curves import CURVES, MAX_ORDER
from regviz.scene.generators import Recipe
from regviz.scene.scene import Examples


def squared_errors(fit: Fit, examples: Examples) -> Floats:
    with np.errstate(over="ignore"):
        return np.asarray(
            np.square(fit.lift.scores(fit.weights, fit.intercept, examples.inputs) - examples.targets)
        )


class Truth:
    """The generator of a curve, whose x is uniform."""

    def __init__(self, recipe: Recipe) -> None:
        nodes, self._shares = _quadrature()
        x = CURVES[recipe.name].reach * nodes
        self._curve, self._noise = Examples(x, recipe.true_curve(x)), recipe.noise

    def expected_error(self, fit: Fit) -> float:
        """The mean squared error on a fresh point."""
        return float(self._shares @ squared_errors(fit, self._curve)) + self._noise


@cache
def _quadrature() -> tuple[Floats, Floats]:
    """Exact for the square of any Legendre target."""
    nodes, weights = np.polynomial.legendre.leggauss(MAX_ORDER + 1)
    return nodes, weights / 2
