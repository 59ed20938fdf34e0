"""Training, cross-validated and test scores against λ. Only the cross-validated ones choose."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import TaskName
from regviz.core.validation import HeldOut, first_within_one_se
from regviz.scene.scene import Scene
from regviz.scene.settings import Held
from regviz.studies.base.lambda_range import coarse_grid
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.scoring import score
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, Folds, at_strengths, sweep, validate
from regviz.studies.base.verdicts import best_of
from regviz.studies.tune.strengths import is_counted, strengths

MEASURES = ("loss", "error")


class Choice(NamedTuple):
    """The rows of the best strength and of the simplest within one standard error of it."""

    best: int
    simplest: int
    at_edge: bool


@dataclass(frozen=True, eq=False)
class Scores:
    """`train` and `test` have a row for each fit made so far, and a column for each of `MEASURES`.

    `strengths` run from the simplest model on. They are values of λ, or of C if `is_counted`. `doubtful`
    counts the fits that are not proved optimal. `held_out` covers the folds that are done so far.
    """

    strengths: Floats
    is_counted: bool
    task: TaskName
    folds: int
    train: Floats
    test: Floats | None
    doubtful: int = 0
    held_out: HeldOut | None = None
    finished: bool = False

    def measured(self, measure: str) -> tuple[Floats, Floats] | None:
        """Return the held-out mean of this measure at each strength, and its standard error."""
        if self.held_out is None:
            return None
        if measure == "loss":
            return self.held_out.loss, self.held_out.loss_se
        return self.held_out.error, self.held_out.error_se

    def choice(self, measure: str) -> Choice | None:
        """Return what this measure chooses, or None if the folds are not done or no score is finite."""
        measured = self.measured(measure)
        if measured is None or not self.finished or (best := best_of(measured[0])) is None:
            return None
        return Choice(best.position, first_within_one_se(*measured), best.at_edge)


@dataclass(frozen=True)
class ValidationRequest(StudyRequest[Scores]):
    """Fit the scene at each strength, and then cross-validate it there. Its own λ or C plays no part.

    `least_lam` is the least λ to try, in place of the low end of the scene's range.
    """

    scene: Scene
    least_lam: float | None = None
    folds: Folds = USUAL_FOLDS

    def run_coarse(self) -> Iterator[StudyStep[Scores]]:
        if not is_counted(self.scene):
            lams, held = strengths(self.scene, self.least_lam)
            yield from self._run_at(coarse_grid(lams), held, chooses=False)

    def run(self) -> Iterator[StudyStep[Scores]]:
        yield from self._run_at(*strengths(self.scene, self.least_lam), chooses=True)

    def _run_at(self, values: Floats, held: Held, *, chooses: bool) -> Iterator[StudyStep[Scores]]:
        scene, timer = self.scene, StepTimer()
        fold_count = self.folds.count_for(scene)
        # One path of fits to all training points, and one for each fold.
        path_count = 1 + fold_count
        train_scores, test_scores = [], []
        doubtful = 0
        for fit in sweep(scene, at_strengths(scene, values, held)):
            train_scores.append(score(fit, scene.train))
            if len(scene.test):
                test_scores.append(score(fit, scene.test))
            if fit.status != "optimal":
                doubtful += 1
            train = np.array(train_scores)
            test = np.array(test_scores) if test_scores else None
            scores = Scores(values, is_counted(scene), scene.task, fold_count, train, test, doubtful)
            if timer.is_due:
                yield from timer.report(scores, len(train) / len(values) / path_count)
        for held_out, progress in validate(scene, values, self.folds, held=held):
            scores = replace(scores, held_out=held_out)
            if timer.is_due:
                yield from timer.report(scores, (1 + fold_count * progress) / path_count)
        yield StudyStep(replace(scores, finished=chooses))
