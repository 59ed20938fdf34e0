"""What every study over λ shares: its range and its fits."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MAX_LAMBDA, Fit, fit
from regviz.core.path import fit_path
from regviz.scene.scene import Scene

# Each value of k is a search of its own.
MOST_KEPT = 14
_LEAST_DECADES = 3
_SAMPLE = 2000


def problem_key(scene: Scene) -> tuple[object, ...]:
    """Equal for scenes that differ only in λ, C or their test points."""
    settings = scene.settings
    mix = settings.mix if settings.penalty == "elastic" else None
    return scene.train, scene.scale, settings.terms, scene.loss_name, settings.penalty, mix


def is_counted(scene: Scene) -> bool:
    """Whether the penalty counts weights, so that its studies run over k and not over λ."""
    return scene.settings.penalty == "l0"


def top_decade(scene: Scene) -> int:
    """The power of ten at which λ leaves the penalised weights at 0, or for L2 close to it."""
    inputs, targets = scene.examples()
    if scene.settings.has_corner_at_zero:
        top = 1.2 * (fit(inputs, targets, lam=MAX_LAMBDA, **scene.model_options()).lam_max or 1.0)
    else:
        with np.errstate(over="ignore"):
            squares = scene.lift.design(inputs[:: 1 + len(inputs) // _SAMPLE]) ** 2
            top = 10 * float(squares.mean(axis=0).max())
    return math.ceil(math.log10(min(max(top, 1e-9), MAX_LAMBDA)))


def lam_grid(top: int, least: int, per_decade: int) -> Floats:
    """Falling from one power of ten to another, over three decades or more."""
    decades = max(top - least, _LEAST_DECADES)
    return np.asarray(10.0 ** (top - np.arange(decades * per_decade + 1) / per_decade))


def strengths(scene: Scene, least: int, per_decade: int) -> Floats:
    """From the simplest model on: falling λ, or for L0 rising k."""
    if not is_counted(scene):
        return lam_grid(top_decade(scene), least, per_decade)
    count = len(scene.lift.exponents) - len(scene.model_options()["off"]) + scene.settings.penalize_intercept
    return np.arange(min(count, MOST_KEPT) + 1.0)


def sweep(scene: Scene, values: Floats) -> Iterator[Fit]:
    """A fit at each of `strengths`."""
    examples, options = scene.examples(), scene.model_options()
    if is_counted(scene):
        return (fit(*examples, budget=k, **options) for k in values.tolist())
    return fit_path(*examples, values, **options)
