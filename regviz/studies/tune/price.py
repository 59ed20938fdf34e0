"""The best loss that each budget C can buy. The slope of this curve is −λ, so λ is the budget's price."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MIN_LAMBDA, Fit
from regviz.scene.scene import Scene
from regviz.studies.base.lambda_range import LambdaRange, lambda_range
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import at_strengths, sweep
from regviz.studies.tune.path import Path
from regviz.studies.tune.strengths import is_counted, strengths

# The curve is drawn on linear axes, close around one fit, so it needs a fine grid of λ.
_SUBDIVISIONS = 5
_USUAL_DECADES = (-7, 3)
_HIGHEST_POWER = 300


def decades_around(lam: float | None) -> tuple[int, int]:
    """Return the powers of ten between which this λ lies with room to spare. They seldom change with λ."""
    least, most = _USUAL_DECADES
    if lam is None:
        return least, most
    power = math.log10(max(lam, MIN_LAMBDA))
    if power <= least + 2:
        least = round(math.log10(MIN_LAMBDA))
    if power >= most - 1:
        most = min(math.ceil(power) + 2, _HIGHEST_POWER)
    return least, most


@dataclass(frozen=True)
class PriceRequest(StudyRequest[Path]):
    """Fit the scene over its own range of λ, and also between the two powers of ten in `decades`.

    The coarse pass ends just past `widest_budget`, which is as far as the chart can show at present.
    """

    scene: Scene
    decades: tuple[int, int] = _USUAL_DECADES
    widest_budget: float = field(default=math.inf, compare=False)

    def run_coarse(self) -> Iterator[StudyStep[Path]]:
        if is_counted(self.scene):
            return
        planned = self._lams(subdivisions=1)

        def fits() -> Iterator[Fit]:
            for fit in sweep(self.scene, at_strengths(self.scene, planned)):
                yield fit
                if fit.budget > self.widest_budget:
                    return

        yield from summarize_in_steps(fits(), len(planned), lambda done: Path.of(done, planned))

    def run(self) -> Iterator[StudyStep[Path]]:
        scene = self.scene
        planned, held = strengths(scene) if is_counted(scene) else (self._lams(_SUBDIVISIONS), "lam")
        fits = sweep(scene, at_strengths(scene, planned, held))
        yield from summarize_in_steps(fits, len(planned), lambda done: Path.of(done, planned))

    def _lams(self, subdivisions: int) -> Floats:
        least, most = self.decades
        own = lambda_range(self.scene)
        near = LambdaRange.around(min(own.low, 10.0**least), 10 * own.high)
        # Far above the scene's own range little changes, so fewer fits will do there.
        beyond = LambdaRange.around(near.high, max(10.0**most, 1000 * near.high)).grid()
        return np.concatenate([beyond[beyond > near.high], near.grid(subdivisions)])


def price_of(fit: Fit) -> float | None:
    """Return the rate at which the best loss falls as the budget grows, or None for L0 given C.

    That is λ, except above λ_max: there the budget is 0 whatever λ is, and its first unit is worth λ_max.
    """
    if fit.lam is None or fit.lam_max is None:
        return fit.lam
    return min(fit.lam, fit.lam_max)
