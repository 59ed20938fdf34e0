"""The expected error of a curve against λ, split into bias², variance and noise."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.generators import generate
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficients
from regviz.studies.base.lambda_range import lambda_range
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.scoring import quadrature
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import at_strengths, sweep
from regviz.studies.generalize.evidence import Setup
from regviz.studies.generalize.truth import fresh_samples

SAMPLES = 200


@dataclass(frozen=True, eq=False)
class Split:
    """Each array runs over `lams`, largest first. `expected` is the fits' mean error, found on its own."""

    setup: Setup
    lams: Floats
    bias: Floats
    variance: Floats
    noise: float
    expected: Floats
    samples: int
    unproved: int


def study_variance(scene: Scene, samples: int = SAMPLES) -> Iterator[StudyStep[Split | None]]:
    """For a generated curve. None until two samples have been fitted."""
    recipe, setup = scene.recipe, Setup.of(scene)
    assert recipe is not None
    x, masses, truth = quadrature(recipe)
    design = scene.lift.design(x)
    # The samples owe nothing to the scene's points, so moving one of those must not change the range.
    lams = lambda_range(replace(scene, train=generate(recipe)[0])).grid()
    sequence = at_strengths(scene, lams)

    def paths() -> Iterator[tuple[Floats, int] | None]:
        for points in islice(fresh_samples(recipe, setup.used), samples):
            fits = []
            for fit in sweep(replace(scene, train=points), sequence):
                fits.append(fit)
                yield None
            if fits:
                weights = np.array([coefficients(each) for each in fits])
                yield weights @ design.T, sum(each.status != "optimal" for each in fits)

    def summary(done: list[tuple[Floats, int]]) -> Split | None:
        if len(done) < 2:
            return None
        curves = np.array([values for values, _ in done])
        missed, scatter = (curves.mean(axis=0) - truth) ** 2 @ masses, curves.var(axis=0) @ masses
        # The mean of a few fits has some variance left, which must not pass for bias.
        left = np.minimum(scatter / (len(done) - 1), missed)
        return Split(
            setup,
            lams,
            bias=missed - left,
            variance=scatter + left,
            noise=recipe.noise,
            expected=((curves - truth) ** 2 @ masses).mean(axis=0) + recipe.noise,
            samples=len(done),
            unproved=sum(unproved for _, unproved in done),
        )

    return summarize_in_steps(paths(), samples, summary, min_parts=0)
