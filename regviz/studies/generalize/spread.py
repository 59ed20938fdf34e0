"""The same model fitted to other samples: fresh ones from a generator, or else resamples of the points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.problem import TaskName
from regviz.core.text import InputError
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import BLUE, Points
from regviz.scene.scene import Scene
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.sampling import resampled, strata, thinned
from regviz.studies.base.scoring import quadrature
from regviz.studies.base.steps import StudyStep
from regviz.studies.boundary.tracing import Predictor, trace_line
from regviz.studies.generalize.evidence import Setup
from regviz.studies.generalize.truth import fresh_points, fresh_samples

_PROBES = 1000


@dataclass(frozen=True, eq=False)
class Spread:
    """`scatter` is how far the fits differ, where points fall: for a curve their standard deviation, and for
    classes the chance that two of them disagree. `average` is the line of their mean score."""

    setup: Setup
    lines: tuple[Floats, ...]
    average: Floats
    scatter: float
    unproved: int


def resamples(points: Points, task: TaskName) -> Iterator[Points]:
    """Without end."""
    random = np.random.default_rng(0)
    while True:
        yield points.subset(resampled(strata(points, task), random, first=BLUE))


def other_fits(scene: Scene) -> Iterator[Fit | None]:
    """Without end. None for a sample that cannot be fitted."""
    scene, fit = thinned(scene), None
    recipe = scene.recipe
    for points in (
        resamples(scene.train, scene.task) if recipe is None else fresh_samples(recipe, len(scene.train))
    ):
        try:
            fit = replace(scene, train=points).fitted(fit)
        except InputError:
            yield None
        else:
            yield fit


def study_spread(scene: Scene, count: int, bounds: Bounds, size: Size) -> Iterator[StudyStep[Spread]]:
    setup, (places, masses) = Setup.of(scene), _probes(scene)

    def traced(fit: Fit) -> tuple[Fit, Floats, Floats]:
        return fit, trace_line(fit, bounds, size), fit.decision_function(places)

    def summary(done: list[tuple[Fit, Floats, Floats]]) -> Spread:
        if not done:
            return Spread(setup, (), np.empty((0, 2)), 0.0, 0)
        fits, lines, scores = zip(*done, strict=True)
        weights, intercept = np.mean([f.weights for f in fits], axis=0), np.mean([f.intercept for f in fits])
        average = trace_line(
            Predictor(scene.lift, weights, float(intercept), scene.loss_name, scene.task), bounds, size
        )
        scatter = _scatter(np.array(scores), masses, scene.task)
        return Spread(setup, lines, average, scatter, sum(fit.status != "optimal" for fit in fits))

    pieces = (None if fit is None else traced(fit) for fit in islice(other_fits(scene), count))
    return summarize_in_steps(pieces, count, summary)


def _probes(scene: Scene) -> tuple[Floats, Floats]:
    if scene.recipe is not None and scene.task == "regression":
        return quadrature(scene.recipe)[:2]
    places = (
        thinned(scene).train.inputs if scene.recipe is None else fresh_points(scene.recipe).inputs[:_PROBES]
    )
    return places, np.full(len(places), 1 / len(places))


def _scatter(scores: Floats, masses: Floats, task: TaskName) -> float:
    correction = len(scores) / max(len(scores) - 1, 1)
    if task == "classes":
        return float(2 * correction * (scores > 0).var(axis=0) @ masses)
    unit = np.abs(scores).max() or 1.0
    return float(unit * np.sqrt(correction * (scores / unit).var(axis=0) @ masses))
