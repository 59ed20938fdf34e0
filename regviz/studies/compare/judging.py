"""The errors by which compared fits are judged: on the test points, or else by cross-validation."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.validation import fold_numbers
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.sampling import MOST_POINTS
from regviz.studies.base.scoring import point_errors, scores_at
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, fewest_of_a_class, sweep

Result = TypeVar("Result")


def errors_at(fit: Fit, points: Points) -> Floats:
    """Return the error at each point: 0 or 1 for classes, and the squared error for a curve."""
    scores = scores_at(fit, points.inputs)
    return point_errors(fit.loss_name, points.targets, scores, rates=fit.task == "classes")


def can_cross_validate(scene: Scene) -> bool:
    """Return whether the scene has enough training points for the folds, and few enough to be quick.

    A table may have any number, since it often has thousands of rows and no test rows.
    """
    is_quick = scene.is_table or len(scene.train) <= MOST_POINTS
    return is_quick and fewest_of_a_class(scene) >= USUAL_FOLDS.number


def held_out_errors(
    scene: Scene, sequence: Sequence[Settings], meanwhile: Result
) -> Generator[StudyStep[Result], None, Floats]:
    """Cross-validate each of the settings. After each fold, yield a step with the result `meanwhile`.

    Return the (settings, points) errors of each point while it was held out. A fit that fails has NaN.
    """
    train, (fold_count, seed) = scene.train, USUAL_FOLDS
    folds = fold_numbers(train.targets, fold_count, seed, stratified=scene.task == "classes")
    errors = np.full((len(sequence), len(train)), np.nan)
    for fold in range(fold_count):
        is_held_out = folds == fold
        held_out = train.without(~is_held_out)
        for index, fit in enumerate(sweep(replace(scene, train=train.without(is_held_out)), sequence)):
            errors[index, is_held_out] = errors_at(fit, held_out)
        yield StudyStep(meanwhile, (fold + 1) / (fold_count + 1))
    return errors
