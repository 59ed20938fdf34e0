"""The strengths of the penalty that the Tune studies run over: values of λ, or for L0 numbers of weights."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.scene import Scene
from regviz.scene.settings import Held
from regviz.studies.base.lambda_range import lambda_range

# Under L0 each number of weights takes a search through subsets, so the studies stop at this many.
MOST_KEPT = 14


def is_counted(scene: Scene) -> bool:
    """Return whether the penalty counts weights, so that its studies run over C and not over λ."""
    return scene.settings.penalty == "l0"


def strengths(scene: Scene, least: float | None = None, subdivisions: int = 1) -> tuple[Floats, Held]:
    """Return the strengths from the simplest model on, and which they are: falling λ, or for L0 rising C."""
    if not is_counted(scene):
        return lambda_range(scene, least).grid(subdivisions), "lam"
    count = scene.lift.term_count - len(scene.model_options()["off"])
    if scene.settings.penalize_intercept:
        count += 1
    return np.arange(min(count, MOST_KEPT) + 1.0), "budget"
