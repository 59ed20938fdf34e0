"""The bias–variance decomposition of a generated curve's expected error, against λ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.generators import generate
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficients
from regviz.studies.base.lambda_range import lambda_range
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.scoring import quadrature
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import at_strengths, sweep
from regviz.studies.generalize.evaluation import Evaluation, without_generated_points
from regviz.studies.generalize.truth import fresh_samples

SAMPLES = 200


@dataclass(frozen=True, eq=False)
class ErrorSplit:
    """The parts of the expected error. Each array has one entry for each of `lams`, largest λ first.

    `bias` is the squared bias. `expected` is the mean error of the fits, which is computed apart from its
    three parts. `unproved` counts the fits that are not proved optimal.
    """

    evaluation: Evaluation
    lams: Floats
    bias: Floats
    variance: Floats
    noise: float
    expected: Floats
    samples: int
    unproved: int


class _SampleFits(NamedTuple):
    """`curves` (λ, x) holds the values of one sample's fits at the nodes of the quadrature."""

    curves: Floats
    unproved: int


@dataclass(frozen=True)
class VarianceRequest(StudyRequest[ErrorSplit | None]):
    """Fit fresh samples of a generated curve over its range of λ. The result is None until two are done."""

    scene: Scene
    evaluation: Evaluation
    samples: int

    @staticmethod
    def of(scene: Scene, samples: int = SAMPLES) -> VarianceRequest:
        """Return the request for this scene. Its own λ plays no part, and of its points only the number."""
        return VarianceRequest(
            without_generated_points(scene.without_strength()), Evaluation.of(scene), samples
        )

    def run(self) -> Iterator[StudyStep[ErrorSplit | None]]:
        recipe = self.scene.recipe
        assert recipe is not None
        scene = replace(self.scene, train=generate(recipe)[0])
        x, masses, truth = quadrature(recipe)
        design = scene.lift.design(x)
        lams = lambda_range(scene).grid()
        settings_along_path = at_strengths(scene, lams)

        def fit_samples() -> Iterator[_SampleFits | None]:
            for points in islice(fresh_samples(recipe, self.evaluation.fitted_count), self.samples):
                fits = []
                for fit in sweep(replace(scene, train=points), settings_along_path):
                    fits.append(fit)
                    # This lets a step end in the middle of a sample.
                    yield None
                if fits:
                    curves = np.array([coefficients(fit) for fit in fits]) @ design.T
                    yield _SampleFits(curves, sum(fit.status != "optimal" for fit in fits))

        def summary(samples: list[_SampleFits]) -> ErrorSplit | None:
            if len(samples) < 2:
                return None
            curves = np.array([sample.curves for sample in samples])
            bias = (curves.mean(axis=0) - truth) ** 2 @ masses
            variance = curves.var(axis=0) @ masses
            # The mean of a few fits has some variance left, which must not pass for bias.
            variance_of_mean = np.minimum(variance / (len(samples) - 1), bias)
            return ErrorSplit(
                self.evaluation,
                lams,
                bias=bias - variance_of_mean,
                variance=variance + variance_of_mean,
                noise=recipe.noise,
                expected=((curves - truth) ** 2 @ masses).mean(axis=0) + recipe.noise,
                samples=len(samples),
                unproved=sum(sample.unproved for sample in samples),
            )

        return summarize_in_steps(fit_samples(), self.samples, summary, min_parts=0)
