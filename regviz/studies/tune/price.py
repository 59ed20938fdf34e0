"""The best loss against the budget, and its dual: the least Lagrangian against λ."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MIN_LAMBDA, Fit
from regviz.scene.scene import Scene
from regviz.studies.base.lambda_range import LambdaRange, lambda_range
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import at_strengths, sweep
from regviz.studies.tune.path import Path
from regviz.studies.tune.strengths import is_counted, strengths

# Both curves are drawn on linear axes, close around one λ.
_SUBDIVISIONS = 5
_USUAL_DECADES = (-7, 3)


def decades_around(lam: float | None) -> tuple[int, int]:
    """The range that shows this multiplier with room on both sides. It seldom changes as λ moves."""
    least, most = _USUAL_DECADES
    if lam is None:
        return least, most
    power, floor = math.log10(max(lam, MIN_LAMBDA)), round(math.log10(MIN_LAMBDA))
    return least if power > least + 2 else floor, most if power < most - 1 else min(math.ceil(power) + 2, 300)


def study_price(scene: Scene, decades: tuple[int, int]) -> Iterator[StudyStep[Path]]:
    """The fits cover the scene's range of λ, and also these powers of ten."""
    timer, fits, (least, most) = StepTimer(), [], decades
    planned, held = strengths(scene)
    if not is_counted(scene):
        own = lambda_range(scene)
        # Far above the scene's own range little changes, so fewer fits will do there.
        near = LambdaRange.around(min(own.low, 10.0**least), 10 * own.high)
        beyond = LambdaRange.around(near.high, max(10.0**most, 1000 * near.high)).grid()
        planned = np.concatenate([beyond[beyond > near.high], near.grid(_SUBDIVISIONS)])
    for found in sweep(scene, at_strengths(scene, planned, held)):
        fits.append(found)
        if timer.is_due:
            yield from timer.report(Path.of(fits, planned), len(fits) / len(planned))
    yield StudyStep(Path.of(fits, planned))


def price_of(fit: Fit) -> float | None:
    """Return the rate at which the best loss falls as the budget grows, or None for L0 given C.

    That is λ, except above λ_max: there the budget is 0 whatever λ is, and its first unit is worth λ_max.
    """
    return fit.lam if fit.lam is None or fit.lam_max is None else min(fit.lam, fit.lam_max)


def least_lagrangian(losses: Floats, used: Floats, budget: float, lams: Floats) -> Floats:
    """At each λ, the least of E + λ·(Ω − C) over some fits. It is the true least wherever one of them
    is the optimum for that λ, and above it elsewhere."""
    with np.errstate(over="ignore", invalid="ignore"):
        return np.asarray(np.fmin.reduce(losses + np.outer(lams, used - budget), axis=1))
