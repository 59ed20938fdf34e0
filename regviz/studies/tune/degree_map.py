"""The cross-validated score at every degree and λ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.scene.scene import Scene
from regviz.studies.base.lambda_range import LambdaRange, lambda_range
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.sampling import thinned_for_folds
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, Folds, validate
from regviz.studies.base.verdicts import best_of
from regviz.studies.tune.validation import MEASURES


class Cell(NamedTuple):
    """`at_edge` is true at either end of the degrees tried, and of this degree's range of λ."""

    degree: int
    column: int
    at_edge: bool


@dataclass(frozen=True, eq=False)
class DegreeMap:
    """`scores` is indexed by measure, degree and λ, and has only the degrees that are done.

    `lams` covers the `ranges` of all degrees. `points` is how many of the `available` training points it
    uses. `cut` says why it ends below `highest`.
    """

    lams: Floats
    ranges: tuple[LambdaRange, ...]
    highest: int
    task: TaskName
    points: int
    available: int
    scores: Floats
    cut: Text | None = None
    finished: bool = False

    def best(self, measure: str) -> Cell | None:
        """Return the cell of least score. Of equals, it takes the lowest degree and the largest λ.

        Each degree is searched over its own range of λ, which is what `study_validation` does at that degree.
        """
        if not self.finished:
            return None
        lows, highs = np.transpose(self.ranges)[:, :, None]
        rows = np.where(
            (lows <= self.lams) & (self.lams <= highs), self.scores[MEASURES.index(measure)], np.nan
        )
        in_rows = [best_of(row) for row in rows]
        least = [
            np.inf if each is None else row[each.position] for row, each in zip(rows, in_rows, strict=True)
        ]
        if (degree := best_of(np.array(least))) is None or (column := in_rows[degree.position]) is None:
            return None
        return Cell(degree.position, column.position, column.at_edge or degree.at_edge)


def study_map(
    scene: Scene, highest: int, least: float | None = None, folds: Folds = USUAL_FOLDS
) -> Iterator[StudyStep[DegreeMap | Text]]:
    """The scene's own degree plays no part. A `Text` says why there can be no map."""
    timer, available, scene = StepTimer(), len(scene.train), thinned_for_folds(scene, folds.seed)
    ranges, cut = [], None
    try:
        for degree in range(highest + 1):
            ranges.append(lambda_range(scene.configured(degree=degree), least))
    except InputError as error:
        cut = error.text
    if cut is not None and len(ranges) < 2:
        yield StudyStep(cut)
        return
    if not scene.settings.penalize_intercept:
        # At degree 0, λ then has nothing to act on.
        ranges[0] = ranges[1]
    lams = LambdaRange(min(each.low for each in ranges), max(each.high for each in ranges)).grid()
    empty = np.empty((len(MEASURES), 0, len(lams)))
    found = DegreeMap(lams, tuple(ranges), highest, scene.task, len(scene.train), available, empty, cut)
    for degree, own in enumerate(ranges):
        # The path begins where `study_validation` begins it, so that the two give the very same scores.
        order = np.roll(np.arange(len(lams)), -np.count_nonzero(lams > own.high))
        for held_out, progress in validate(scene.configured(degree=degree), lams[order], folds):
            if held_out is not None and progress == 1:
                row = np.array([[held_out.loss], [held_out.error]])[..., np.argsort(order)]
                found = replace(found, scores=np.hstack([found.scores, row]))
            if timer.is_due:
                yield from timer.report(found, ((degree + progress) / len(ranges)) ** 2)
    yield StudyStep(replace(found, finished=True))
