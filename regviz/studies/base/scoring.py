"""How well a fitted model does on some points, or against the true curve."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES, Loss
from regviz.scene.curves import CURVES, MAX_ORDER
from regviz.scene.generators import Recipe
from regviz.scene.points import Points
from regviz.studies.base.verdicts import mean_error
from regviz.studies.boundary.tracing import Predictor


class Score(NamedTuple):
    """The mean loss, +∞ where it overflows, and the share that is wrong. For a curve both are the loss."""

    loss: float
    error: float


def score(fit: Fit | Predictor, points: Points) -> Score:
    """Return the model's mean loss and error rate on these points."""
    scores = scores_at(fit, points.inputs)
    loss = mean_loss(fit.loss_name, points.targets, scores)
    if fit.task == "regression":
        return Score(loss, loss)
    return Score(loss, mean_error(point_errors(fit.loss_name, points.targets, scores, rates=True)))


def mean_loss(loss_name: str, targets: Floats, scores: Floats) -> float:
    """Return the mean loss of these values of f, which is +∞ if it overflows."""
    return mean_error(point_errors(loss_name, targets, scores, rates=False))


def scores_at(fit: Fit | Predictor, inputs: Floats) -> Floats:
    """Return the model's output f at each point, with no warning if it overflows."""
    with np.errstate(all="ignore"):
        return fit.lift.scores(fit.weights, fit.intercept, inputs)


def point_errors(loss: Loss | str, targets: Floats, scores: Floats, *, rates: bool) -> Floats:
    """Return each point's error: 1 or 0 for a mistake if `rates`, else the loss, which is +∞ on overflow."""
    if rates:
        return np.not_equal(scores > 0, targets > 0).astype(float)
    with np.errstate(all="ignore"):
        losses = (LOSSES[loss] if isinstance(loss, str) else loss).value(targets, scores)
    return np.where(np.isnan(losses), np.inf, losses)


@cache
def _gauss_rule() -> tuple[Floats, Floats]:
    nodes, masses = np.polynomial.legendre.leggauss(MAX_ORDER + 1)
    return nodes, masses / 2


def quadrature(recipe: Recipe) -> tuple[Floats, Floats, Floats]:
    """Return the nodes x of a Gauss–Legendre rule, their masses, and the true curve at the nodes.

    The masses add up to 1. The weighted sum gives the exact mean square of any polynomial that regviz fits.
    """
    nodes, masses = _gauss_rule()
    x = CURVES[recipe.name].reach * nodes
    return x, masses, recipe.true_curve(x)


def expected_error(fit: Fit, recipe: Recipe) -> float:
    """Return the expected squared error of a fitted curve on a new point from this recipe, noise included."""
    x, masses, truth = quadrature(recipe)
    with np.errstate(over="ignore"):
        return float(masses @ (fit.lift.scores(fit.weights, fit.intercept, x) - truth) ** 2) + recipe.noise
