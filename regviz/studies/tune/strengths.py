"""The strengths of the penalty that the Tune studies run over: values of λ, or for L0 numbers of weights."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.scene import Scene
from regviz.scene.settings import Held
from regviz.studies.base.lambda_range import lambda_range

# Each number of weights is a search of its own.
MOST_KEPT = 14


def problem_key(scene: Scene) -> tuple[object, ...]:
    """Return a key that is equal for scenes that differ only in λ, C or their test points."""
    settings = scene.settings
    mix = settings.mix if settings.penalty == "elastic" else None
    return scene.train, scene.scale, settings.terms, scene.loss_name, settings.penalty, mix


def is_counted(scene: Scene) -> bool:
    """Return whether the penalty counts weights, so that its studies run over C and not over λ."""
    return scene.settings.penalty == "l0"


def strengths(scene: Scene, least: float | None = None, subdivisions: int = 1) -> tuple[Floats, Held]:
    """Return the strengths from the simplest model on, and which they are: falling λ, or for L0 rising C."""
    if not is_counted(scene):
        return lambda_range(scene, least).grid(subdivisions), "lam"
    count = len(scene.lift.exponents) - len(scene.model_options()["off"]) + scene.settings.penalize_intercept
    return np.arange(min(count, MOST_KEPT) + 1.0), "budget"
