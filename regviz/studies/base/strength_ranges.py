"""The ranges of λ and of the budget C in which a scene's fit changes, for the sliders and the sweeps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.fit import MIN_LAMBDA
from regviz.core.text import InputError
from regviz.scene.scene import Scene
from regviz.studies.base.lambda_range import LambdaRange, lambda_range
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import thinned
from regviz.studies.base.steps import StudyStep

# The range of C takes a few fits, which are made to at most this many of the points.
_SAMPLE = 5000
# The range of C ends this many times past the optimum that has no constraint, if there is one.
_OVERSHOOT = 1.15
# It begins where λ has fallen to this share of the λ that removes every weight.
_FIRST_WEIGHT = 0.9
_LEAST_BUDGET_RATIO = 20


@dataclass(frozen=True)
class StrengthRanges:
    """The least and the greatest λ and C, all above 0. The defaults serve a scene that has no fit."""

    lam: tuple[float, float] = (1e-6, 1.0)
    budget: tuple[float, float] = (0.02, 200.0)


@dataclass(frozen=True)
class StrengthRangesRequest(StudyRequest[StrengthRanges]):
    """Find the ranges for this scene. Its own λ or C plays no part."""

    scene: Scene

    def run(self) -> Iterator[StudyStep[StrengthRanges]]:
        yield StudyStep(strength_ranges(self.scene))


def strength_ranges(scene: Scene) -> StrengthRanges:
    """Return the ranges of λ and C. Under L0, C counts weights, and its range here means nothing."""
    ranges = StrengthRanges()
    try:
        lams = lambda_range(scene)
        ranges = replace(ranges, lam=(lams.low, lams.high))
        if scene.settings.penalty != "l0":
            budgets = _budget_range(thinned(scene, _SAMPLE), lams)
            ranges = replace(ranges, budget=budgets or ranges.budget)
    except InputError:
        # The solve reports why these points cannot be fitted.
        pass
    return ranges


def _budget_range(scene: Scene, lams: LambdaRange) -> tuple[float, float] | None:
    """Return the budgets that the fits at both ends of the λ range use, or None if no weight helps."""
    scene = scene.without_strength()
    weakest = scene.configured(strength=lams.low).fitted()
    if not weakest.used > 0:
        return None
    high = weakest.used
    if lams.low > MIN_LAMBDA:
        limit = scene.configured(strength=lams.low / 10).fitted(weakest).used
        # If the weights have stopped growing, the range goes on to budgets that are not used up.
        if limit < _OVERSHOOT * high:
            # The weaker fit may be inexact, and then use less than the other or even nothing.
            high = _OVERSHOOT * max(limit, high)
    strong = min(lams.high, _FIRST_WEIGHT * (weakest.lam_max or np.inf))
    low = scene.configured(strength=max(strong, lams.low)).fitted().used
    low = min(low or high, high / _LEAST_BUDGET_RATIO)
    # A log slider needs a finite ratio, which weights near the limits of floating point do not give.
    return (low, high) if low > 0 and high / low < np.inf else None
