"""The same model fitted to other samples: fresh ones from a generator, or else bootstrap resamples."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.problem import TaskName
from regviz.core.text import InputError
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import BLUE, Points
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficients, predictor_of
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import resampled, strata, thinned
from regviz.studies.base.scoring import quadrature
from regviz.studies.base.steps import StudyStep
from regviz.studies.boundary.tracing import trace_line
from regviz.studies.generalize.evaluation import Evaluation, without_generated_points
from regviz.studies.generalize.truth import fresh_points, fresh_samples

# Fits to generated classes are compared on this many fresh points.
_COMPARED_POINTS = 1000


@dataclass(frozen=True, eq=False)
class Spread:
    """The boundary or curve of each fit, and in `average` that of their mean score.

    `scatter` says how far the fits differ where points fall. For curves it is their standard deviation, and
    for classes the chance that two of them disagree. `unproved` counts the fits that are not proved optimal.
    """

    evaluation: Evaluation
    lines: tuple[Floats, ...]
    average: Floats
    scatter: float
    unproved: int


class _TracedFit(NamedTuple):
    fit: Fit
    line: Floats
    scores: Floats


@dataclass(frozen=True)
class SpreadRequest(StudyRequest[Spread]):
    """Fit `count` other samples, and trace each fit for a plot with these bounds and this size in pixels."""

    scene: Scene
    evaluation: Evaluation
    count: int
    bounds: Bounds
    size: Size

    @staticmethod
    def of(scene: Scene, count: int, bounds: Bounds, size: Size) -> SpreadRequest:
        """Return the request for this scene. If it has a generator, only the number of its points matters."""
        return SpreadRequest(without_generated_points(scene), Evaluation.of(scene), count, bounds, size)

    def run(self) -> Iterator[StudyStep[Spread]]:
        scene = self.scene
        if scene.recipe is None:
            scene = thinned(scene)
            samples = resamples(scene.train, scene.task)
        else:
            samples = fresh_samples(scene.recipe, self.evaluation.fitted_count)
        inputs, masses = _comparison_points(scene)

        def traced_fits() -> Iterator[_TracedFit | None]:
            fit = None
            for points in islice(samples, self.count):
                try:
                    fit = replace(scene, train=points).fitted(start=fit)
                except InputError:
                    yield None
                else:
                    line = trace_line(fit, self.bounds, self.size)
                    yield _TracedFit(fit, line, fit.decision_function(inputs))

        def summary(traced: list[_TracedFit]) -> Spread:
            if not traced:
                return Spread(self.evaluation, (), np.empty((0, 2)), 0.0, 0)
            fits, lines, scores = zip(*traced, strict=True)
            mean_fit = predictor_of(fits[0], np.mean([coefficients(fit) for fit in fits], axis=0))
            return Spread(
                self.evaluation,
                lines,
                average=trace_line(mean_fit, self.bounds, self.size),
                scatter=_scatter(np.array(scores), masses, scene.task),
                unproved=sum(fit.status != "optimal" for fit in fits),
            )

        return summarize_in_steps(traced_fits(), self.count, summary, is_coarse=True)


def resamples(points: Points, task: TaskName) -> Iterator[Points]:
    """Yield bootstrap resamples of the points without end. Each class keeps its size."""
    random = np.random.default_rng(0)
    while True:
        yield points.subset(resampled(strata(points, task), random, first=BLUE))


def _comparison_points(scene: Scene) -> tuple[Floats, Floats]:
    """Return the inputs at which the fits are compared, and the probability mass of each."""
    if scene.recipe is None:
        inputs = scene.train.inputs
    elif scene.task == "regression":
        return quadrature(scene.recipe)[:2]
    else:
        inputs = fresh_points(scene.recipe).inputs[:_COMPARED_POINTS]
    return inputs, np.full(len(inputs), 1 / len(inputs))


def _scatter(scores: Floats, masses: Floats, task: TaskName) -> float:
    """Return `Spread.scatter` from scores of the shape (fits, points)."""
    bessel_correction = len(scores) / max(len(scores) - 1, 1)
    if task == "classes":
        # Two fits disagree with probability 2p(1 − p), which is twice the variance of their votes.
        return float(2 * bessel_correction * (scores > 0).var(axis=0) @ masses)
    # The scores are scaled so that their squares cannot overflow.
    unit = np.abs(scores).max() or 1.0
    return float(unit * np.sqrt(bessel_correction * (scores / unit).var(axis=0) @ masses))
