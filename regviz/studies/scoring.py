"""How well an f does on some points, or against the true curve."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.curves import CURVES, MAX_ORDER
from regviz.scene.generators import Recipe
from regviz.scene.scene import Examples
from regviz.studies.boundary import Predictor


class Score(NamedTuple):
    """The mean loss, +∞ where it overflows, and the share that is wrong. For a curve both are the loss."""

    loss: float
    error: float


def score(fit: Fit | Predictor, examples: Examples) -> Score:
    with np.errstate(all="ignore"):
        scores = fit.lift.scores(fit.weights, fit.intercept, examples.inputs)
        loss = float(LOSSES[fit.loss_name].value(examples.targets, scores).mean())
    loss = np.inf if np.isnan(loss) else loss
    return Score(loss, loss if fit.lift.is_curve else float(np.mean((scores > 0) != (examples.targets > 0))))


@cache
def _gauss_rule() -> tuple[Floats, Floats]:
    nodes, masses = np.polynomial.legendre.leggauss(MAX_ORDER + 1)
    return nodes, masses / 2


def quadrature(recipe: Recipe) -> tuple[Floats, Floats, Floats]:
    """Places x, their masses, and the true curve there. Exact for the square of any polynomial we use."""
    nodes, masses = _gauss_rule()
    x = CURVES[recipe.name].reach * nodes
    return x, masses, recipe.true_curve(x)


def expected_error(fit: Fit, recipe: Recipe) -> float:
    """A curve's mean squared error on a fresh point."""
    x, masses, truth = quadrature(recipe)
    with np.errstate(over="ignore"):
        return float(masses @ (fit.lift.scores(fit.weights, fit.intercept, x) - truth) ** 2) + recipe.noise
