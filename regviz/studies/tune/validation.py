"""Training, cross-validated and test scores against λ. Only the cross-validated ones choose."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.text import InputError, Text
from regviz.core.validation import Validation, fold_numbers, summarise_folds, validate_stepwise
from regviz.scene.scene import Scene
from regviz.studies.pacing import Pace
from regviz.studies.scoring import score
from regviz.studies.steps import Step
from regviz.studies.tune.sweep import is_counted, strengths, sweep

MEASURES = ("loss", "error")
# As a number of folds: leave one point out at a time.
EACH_POINT = 0
_PER_DECADE = 8


@dataclass(frozen=True, eq=False)
class Scores:
    """`train` and `test` have a row for each fit made so far, and a column for each of `MEASURES`.

    If `is_counted`, `strengths` are values of k and `held_out.lams` their negatives: larger is simpler, as
    with λ. `held_out` is that of the folds finished so far, and makes no choice until `finished`.
    """

    strengths: Floats
    is_counted: bool
    is_curve: bool
    folds: int
    train: Floats
    test: Floats | None
    doubtful: int = 0
    held_out: Validation | None = None
    finished: bool = False

    def measured(self, measure: str) -> Validation | None:
        """With this measure in the place of the loss, by which a `Validation` chooses."""
        found = self.held_out
        if found is None or measure == "loss":
            return found
        return replace(found, loss=found.error, loss_se=found.error_se)

    def choices(self, measure: str) -> tuple[int, int] | None:
        """The rows of the best strength, and of the simplest within one standard error of it."""
        found = self.measured(measure)
        if found is None or not self.finished or not np.isfinite(found.loss).any():
            return None
        lams = found.lams.tolist()
        return lams.index(found.best), lams.index(found.one_standard_error)


def fold_count(scene: Scene, folds: int) -> int:
    return max(len(scene.train), 2) if folds == EACH_POINT else folds


def _deal(scene: Scene, folds: int, seed: int) -> Indices:
    return fold_numbers(scene.examples().targets, folds, seed, stratified=not scene.is_curve)


def fewest_of_a_class(scene: Scene) -> int:
    count, red = len(scene.train), scene.train.red_count
    return count if scene.is_curve else min(red, count - red)


def fold_obstacle(scene: Scene, folds: int) -> Text | None:
    """Why the points cannot be dealt into folds, in the library's words."""
    folds = fold_count(scene, folds)
    try:
        if fewest_of_a_class(scene) < folds:
            _deal(scene, folds, 0)
    except InputError as error:
        return error.text
    return None


def study_validation(scene: Scene, least: int, folds: int, seed: int) -> Iterator[Step[Scores]]:
    pace, folds = Pace(), fold_count(scene, folds)
    values = strengths(scene, least, _PER_DECADE)
    train, test, doubtful = [], [], 0
    for fit in sweep(scene, values):
        train.append(score(fit, scene.examples()))
        if len(scene.test):
            test.append(score(fit, scene.examples(scene.test)))
        doubtful += fit.status != "optimal"
        tested = np.array(test) if test else None
        scores = Scores(values, is_counted(scene), scene.is_curve, folds, np.array(train), tested, doubtful)
        if pace.is_due:
            yield from pace.report(scores, len(train) / len(values) / (folds + 1))
    if is_counted(scene):
        steps = _validate_counts(scene, values, _deal(scene, folds, seed))
    else:
        steps = validate_stepwise(*scene.examples(), values, folds=folds, seed=seed, **scene.model_options())
    for held_out, progress in steps:
        scores = replace(scores, held_out=held_out)
        if pace.is_due:
            yield from pace.report(scores, (1 + folds * progress) / (folds + 1))
    yield Step(replace(scores, finished=True))


def _validate_counts(
    scene: Scene, counts: Floats, numbers: Indices
) -> Iterator[tuple[Validation | None, float]]:
    sizes, found = np.bincount(numbers), None
    means = np.empty((len(MEASURES), len(sizes), len(counts)))
    for fold in range(len(sizes)):
        held_out = scene.examples(scene.train.without(numbers != fold))
        for row, fit in enumerate(sweep(replace(scene, train=scene.train.without(numbers == fold)), counts)):
            means[:, fold, row] = score(fit, held_out)
            if row == len(counts) - 1:
                found = summarise_folds(-counts, means[:, : fold + 1], sizes[: fold + 1])
            yield found, (fold + (row + 1) / len(counts)) / len(sizes)
