"""The L1 and the L2 optimum of many resamples of the training points, each norm within a fixed budget."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit, fit
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import (
    coefficient_factors,
    coefficients,
    constrained_count,
    in_plane,
    spans_plane,
)
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.sampling import resampled, strata, thinned
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.axis_choice import best_pair
from regviz.studies.geometry.region import Region
from regviz.studies.solution import SIDE_BY_SIDE

# L2 refuses a budget of 0.
_LEAST_L2_BUDGET = 1e-200


@dataclass(frozen=True, eq=False)
class Cloud:
    """`fit` is that of the points themselves, and `optima` holds a pair of weights for each resample.

    `region` is all that the pair could reach with the whole budget."""

    fit: Fit
    region: Region
    optima: Floats

    @property
    def on_axis(self) -> Mask:
        return np.asarray((self.optima == 0).any(axis=1))


@dataclass(frozen=True, eq=False)
class Resamples:
    """Each resample has `used` of the scene's `count` points. `unproved` fits are not `optimal`."""

    pair: tuple[int, ...]
    l1: Cloud
    l2: Cloud
    unproved: int
    used: int
    count: int

    @property
    def weight_count(self) -> int:
        return constrained_count(self.l1.fit)


def study_resamples(
    scene: Scene, total: int, seed: int, pair: tuple[int, ...] | None = None
) -> Iterator[StudyStep[Resamples]]:
    """Both norms share the λ or C that is held. Each then keeps its budget for every resample."""
    sample = thinned(scene)
    labels, examples = strata(sample.train, scene.task), sample.train
    scenes = [scene.with_settings(scene.settings.with_penalty(name)) for name in SIDE_BY_SIDE]
    wholes = [fit(examples.inputs, examples.targets, **each.fit_options()) for each in scenes]
    budgets = wholes[0].budget, max(wholes[1].budget, _LEAST_L2_BUDGET)
    if not spans_plane(pair, wholes[0]):
        pair = best_pair(wholes[0], examples)
    factors = tuple(coefficient_factors(wholes[0])[list(pair)].tolist())
    regions = [Region(whole.penalty, whole.budget, factors) for whole in wholes]
    random, optima, unproved = np.random.default_rng(seed), np.zeros((2, total, 2)), 0

    def so_far(done: int) -> Resamples:
        l1, l2 = map(Cloud, wholes, regions, optima[:, :done].copy())
        return Resamples(pair, l1, l2, unproved, len(labels), len(scene.train))

    timer = StepTimer()
    for done in range(1, total + 1):
        drawn = resampled(labels, random)
        inputs, targets = examples.inputs[drawn], examples.targets[drawn]
        for norm, whole in enumerate(wholes):
            found = fit(inputs, targets, budget=budgets[norm], start=whole, **scenes[norm].model_options())
            optima[norm, done - 1] = in_plane(coefficients(found), pair)
            unproved += found.status != "optimal"
        if done < total and timer.is_due:
            yield from timer.report(so_far(done), done / total)
    yield StudyStep(so_far(total))
