"""A grid search: the cross-validated score at every pair of a degree and a λ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.scene.scene import Scene
from regviz.studies.base.lambda_range import LambdaRange, coarse_grid, lambda_range
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import thinned_for_folds
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import EACH_POINT, USUAL_FOLDS, Folds, validate
from regviz.studies.base.verdicts import best_of
from regviz.studies.tune.validation import MEASURES

# A coarse map fits these degrees and the highest, at this many values of λ, and holds out this many folds.
_COARSE_DEGREES = (0, 1, 2, 4)
_COARSE_LAMS = 8
_COARSE_FOLDS = 2


class Cell(NamedTuple):
    """A degree and an index into `DegreeMap.lams`.

    `at_edge` is true at either end of the degrees tried, and at either end of this degree's range of λ.
    """

    degree: int
    column: int
    at_edge: bool


@dataclass(frozen=True, eq=False)
class DegreeMap:
    """The scores of the grid search, indexed by measure, degree and λ. Only finished degrees have a row.

    `ranges` holds each degree's own range of λ, and `lams` covers them all. The search uses `points` of the
    `available` training points. If it ends below the degree `highest`, `stop_reason` says why.

    If it `is_coarse`, only some cells were fitted, on some of the folds. The others repeat a neighbour.
    """

    lams: Floats
    ranges: tuple[LambdaRange, ...]
    highest: int
    task: TaskName
    points: int
    available: int
    scores: Floats
    stop_reason: Text | None = None
    finished: bool = False
    is_coarse: bool = False

    def measured(self, measure: str) -> Floats:
        """Return the scores by this measure, with a row for each degree and a column for each λ."""
        return np.asarray(self.scores[MEASURES.index(measure)])

    def best(self, measure: str) -> Cell | None:
        """Return the cell of least score. Of equals, it takes the lowest degree and the largest λ.

        Each degree is searched over its own range of λ, as `ValidationRequest` does at that degree.
        """
        if not self.finished:
            return None
        lows, highs = np.transpose(self.ranges)[:, :, None]
        rows = np.where((lows <= self.lams) & (self.lams <= highs), self.measured(measure), np.nan)
        best_columns = [best_of(row) for row in rows]
        least_scores = [
            np.inf if best is None else row[best.position]
            for row, best in zip(rows, best_columns, strict=True)
        ]
        degree = best_of(np.array(least_scores))
        if degree is None or (column := best_columns[degree.position]) is None:
            return None
        return Cell(degree.position, column.position, column.at_edge or degree.at_edge)


@dataclass(frozen=True)
class MapRequest(StudyRequest[DegreeMap | Text]):
    """Cross-validate the degrees from 0 to `highest`. The scene's own degree and λ play no part.

    `least_lam` is as in `ValidationRequest`. A result that is a `Text` says why there can be no map.
    """

    scene: Scene
    highest: int
    least_lam: float | None = None
    folds: Folds = USUAL_FOLDS

    def run_coarse(self) -> Iterator[StudyStep[DegreeMap | Text]]:
        scene = thinned_for_folds(self.scene, self.folds.seed)
        empty = self._empty_map(scene)
        if isinstance(empty, Text):
            return
        last = len(empty.ranges) - 1
        degrees = [*(degree for degree in _COARSE_DEGREES if degree < last), last]
        lams = coarse_grid(empty.lams, _COARSE_LAMS)
        # A few single points would say nothing, so leaving out each point in turn is never cut short.
        share = 1.0 if self.folds.number == EACH_POINT else _COARSE_FOLDS / self.folds.number
        rows = []
        for degree in degrees:
            for held_out, progress in validate(scene.configured(degree=degree), lams, self.folds):
                if held_out is not None and progress >= share:
                    rows.append([held_out.loss, held_out.error])
                    break
                yield StudyStep(empty, len(rows) / len(degrees))
        nearest_lams = np.abs(np.log(empty.lams[:, None] / lams)).argmin(axis=1)
        next_degrees = np.searchsorted(degrees, np.arange(last + 1))
        scores = np.swapaxes(rows, 0, 1)[:, next_degrees][:, :, nearest_lams]
        yield StudyStep(replace(empty, scores=scores, is_coarse=True))

    def run(self) -> Iterator[StudyStep[DegreeMap | Text]]:
        timer = StepTimer()
        scene = thinned_for_folds(self.scene, self.folds.seed)
        result = self._empty_map(scene)
        if isinstance(result, Text):
            yield StudyStep(result)
            return
        lams, ranges = result.lams, result.ranges
        for degree, own_range in enumerate(ranges):
            # The path begins where `ValidationRequest` begins it, so that the two give the very same scores.
            order = np.roll(np.arange(len(lams)), -np.count_nonzero(lams > own_range.high))
            for held_out, progress in validate(scene.configured(degree=degree), lams[order], self.folds):
                if held_out is not None and progress == 1:
                    row = np.array([[held_out.loss], [held_out.error]])[..., np.argsort(order)]
                    result = replace(result, scores=np.hstack([result.scores, row]))
                if timer.is_due:
                    # Higher degrees take longer, so the progress is squared.
                    yield from timer.report(result, ((degree + progress) / len(ranges)) ** 2)
        yield StudyStep(replace(result, finished=True))

    def _empty_map(self, scene: Scene) -> DegreeMap | Text:
        """Return the map of this sample of the points with no scores yet, or why there can be none."""
        ranges = []
        stop_reason = None
        try:
            for degree in range(self.highest + 1):
                ranges.append(lambda_range(scene.configured(degree=degree), self.least_lam))
        except InputError as error:
            stop_reason = error.text
        if stop_reason is not None and len(ranges) < 2:
            return stop_reason
        if not scene.settings.penalize_intercept:
            # At degree 0, λ then has nothing to act on.
            ranges[0] = ranges[1]
        lows, highs = zip(*ranges, strict=True)
        lams = LambdaRange(min(lows), max(highs)).grid()
        return DegreeMap(
            lams,
            tuple(ranges),
            self.highest,
            scene.task,
            points=len(scene.train),
            available=len(self.scene.train),
            scores=np.empty((len(MEASURES), 0, len(lams))),
            stop_reason=stop_reason,
        )
