"""The new points on which the Generalize studies judge a fit. The scene's test points are never used."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.problem import TaskName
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
from regviz.studies.generalize.truth import fresh_points

# A difference in an error rate up to this never earns a verdict.
_NEGLIGIBLE_RATE = 0.002

Source = Literal["exact", "fresh", "folds", "none"]


@dataclass(frozen=True)
class Setup:
    """What a result is about: `used` of the scene's `count` points, judged on new points from `source`.

    The source is the true curve ("exact"), fresh points from the generator, the held-out points of `folds`,
    or nothing if there is no generator and too few points to hold any out.
    """

    task: TaskName
    source: Source
    used: int
    count: int
    folds: Folds = USUAL_FOLDS

    @staticmethod
    def of(scene: Scene, folds: Folds = USUAL_FOLDS) -> Setup:
        """If the points cannot be dealt into `folds`, it takes five, or one for each of the rarer class."""
        count, rarest = len(scene.train), fewest_of_a_class(scene)
        setup = Setup(
            scene.task, "exact" if scene.task == "regression" else "fresh", min(count, MOST_POINTS), count
        )
        if scene.recipe is not None:
            return setup
        if rarest < 2:
            return replace(setup, source="none")
        if fold_obstacle(scene, folds) or (folds.number == EACH_POINT and count > MOST_LEFT_OUT):
            folds = folds._replace(number=min(USUAL_FOLDS.number, rarest))
        return replace(setup, source="folds", folds=folds._replace(number=folds.count_for(scene)))


def errors_of(scene: Scene, fit: Fit, *, rates: bool, held_out: Floats | None = None) -> ModelErrors:
    """Return the fit's error at each training point and at each new point: a mistake if `rates`, else a loss.

    The new points come from the scene's generator. With no generator, `held_out` gives f at each training
    point from the fold that left it out; without that too, there are no new points.
    """

    def errors(targets: Floats, scores: Floats) -> Floats:
        return point_errors(fit.loss_name, targets, scores, rates=rates)

    inputs, targets = scene.train.inputs, scene.train.targets
    train = errors(targets, scores_at(fit, inputs))
    if scene.recipe is None:
        return ModelErrors(train, np.empty(0) if held_out is None else errors(targets, held_out))
    if scene.task == "regression":
        return ModelErrors(train, np.array([expected_error(fit, scene.recipe)]), exact=True)
    fresh = fresh_points(scene.recipe)
    return ModelErrors(train, errors(fresh.targets, scores_at(fit, fresh.inputs)))


def verdicts_on(scene: Scene, models: list[ModelErrors], *, rates: bool) -> tuple[Verdict | None, ...]:
    """Return the verdict on each model, from the simplest on."""
    negligible = _NEGLIGIBLE_RATE if rates else negligible_error(scene.train.targets)
    return tuple(judge(models, negligible=negligible))
