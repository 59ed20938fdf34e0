"""The new points on which the Generalize studies judge a fit. The scene's test points are never used."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.problem import TaskName
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.base.sampling import MOST_POINTS
from regviz.studies.base.scoring import expected_error, point_errors, scores_at
from regviz.studies.base.sweep import (
    EACH_POINT,
    MOST_LEFT_OUT,
    USUAL_FOLDS,
    Folds,
    fewest_of_a_class,
    fold_obstacle,
)
from regviz.studies.base.verdicts import ModelErrors, Verdict, judge
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.generalize.truth import FRESH_COUNT, fresh_count, fresh_points

# A difference in an error rate up to this never earns a verdict.
_NEGLIGIBLE_RATE = 0.002

ErrorSource = Literal["exact", "fresh", "folds", "none"]


@dataclass(frozen=True)
class Evaluation:
    """How a study evaluates its fits. It fits `fitted_count` of the scene's `point_count` training points.

    `source` says where the expected error comes from: the true curve ("exact"), fresh points from the
    generator ("fresh"), or the held-out points of `folds` ("folds"). It is "none" if there is no generator
    and there are too few points to hold any out.
    """

    task: TaskName
    source: ErrorSource
    fitted_count: int
    point_count: int
    folds: Folds = USUAL_FOLDS
    fresh_count: int = FRESH_COUNT

    @staticmethod
    def of(scene: Scene, folds: Folds = USUAL_FOLDS) -> Evaluation:
        """Return the evaluation for this scene.

        If the points cannot be dealt into `folds`, it takes five folds, or as many as the rarer class has
        points.
        """
        count = len(scene.train)
        source: ErrorSource = "exact" if scene.task == "regression" and not scene.is_table else "fresh"
        evaluation = Evaluation(scene.task, source, min(count, MOST_POINTS), count)
        if scene.recipe is not None:
            return replace(evaluation, fresh_count=fresh_count(scene.recipe))
        rarer_count = fewest_of_a_class(scene)
        if rarer_count < 2:
            return replace(evaluation, source="none")
        if fold_obstacle(scene, folds) or (folds.number == EACH_POINT and count > MOST_LEFT_OUT):
            folds = folds._replace(number=min(USUAL_FOLDS.number, rarer_count))
        return replace(evaluation, source="folds", folds=folds._replace(number=folds.count_for(scene)))


def without_generated_points(scene: Scene) -> Scene:
    """Return the scene as a study of other samples sees it: with no points, if a generator can draw them."""
    no_points = Points.empty(scene.input_count)
    return replace(scene, train=scene.train if scene.recipe is None else no_points, test=no_points)


def errors_of(scene: Scene, fit: Fit, *, rates: bool, held_out: Floats | None = None) -> ModelErrors:
    """Return the fit's error at each training point and at each new point: a mistake if `rates`, else a loss.

    The new points come from the scene's generator. With no generator, `held_out` gives f at each training
    point from the fold that left it out. Without that too, there are no new points.
    """

    def errors(targets: Floats, scores: Floats) -> Floats:
        return point_errors(fit.loss_name, targets, scores, rates=rates)

    targets = scene.train.targets
    train = errors(targets, scores_at(fit, scene.train.inputs))
    if scene.recipe is None:
        return ModelErrors(train, np.empty(0) if held_out is None else errors(targets, held_out))
    if scene.task == "regression" and not scene.is_table:
        return ModelErrors(train, np.array([expected_error(fit, scene.recipe)]), exact=True)
    fresh = fresh_points(scene.recipe)
    return ModelErrors(train, errors(fresh.targets, scores_at(fit, fresh.inputs)))


def verdicts_on(scene: Scene, models: list[ModelErrors], *, rates: bool) -> tuple[Verdict | None, ...]:
    """Return the verdict on each model. The models must be in order, from the simplest on."""
    negligible = _NEGLIGIBLE_RATE if rates else negligible_error(scene.train.targets)
    return tuple(judge(models, negligible=negligible))
