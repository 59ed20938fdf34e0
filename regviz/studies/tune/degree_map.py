"""The cross-validated score at every degree and λ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import InputError, Text
from regviz.core.validation import validate_stepwise
from regviz.scene.scene import Scene
from regviz.studies.pacing import Pace
from regviz.studies.sampling import thinned
from regviz.studies.steps import Step
from regviz.studies.tune.sweep import lam_grid, top_decade
from regviz.studies.tune.validation import MEASURES, fold_count

PER_DECADE = 4
# A sample keeps enough of a rare class for any number of folds.
_LEAST_OF_A_CLASS = 20


@dataclass(frozen=True, eq=False)
class DegreeMap:
    """`scores` is indexed by measure, degree and λ, and has only the degrees that are done.

    `points` is how many of the `available` training points it uses. `cut` says why it ends below `highest`.
    """

    lams: Floats
    highest: int
    is_curve: bool
    points: int
    available: int
    scores: Floats
    cut: Text | None = None
    finished: bool = False

    def best(self, measure: str) -> tuple[int, int] | None:
        """The degree and the column of the least score. Of equals, the lowest degree and the largest λ."""
        scores = self.scores[MEASURES.index(measure)]
        if not self.finished or not np.isfinite(scores).any():
            return None
        # The same count of mistakes can differ in the last bit, when they fall in other folds.
        degree, column = np.argwhere(scores <= scores.min() * (1 + 1e-12))[0].tolist()
        return degree, column


def study_map(
    scene: Scene, highest: int, least: int, folds: int, seed: int
) -> Iterator[Step[DegreeMap | Text]]:
    """It does not depend on the scene's own degree. A `Text` says why there can be no map."""
    pace, available, scene = Pace(), len(scene.train), thinned(scene, least=_LEAST_OF_A_CLASS, seed=seed)
    folds = fold_count(scene, folds)
    try:
        lams = lam_grid(top_decade(scene.configured(degree=2)), least, PER_DECADE)
    except InputError as error:
        yield Step(error.text)
        return
    empty = np.empty((len(MEASURES), 0, len(lams)))
    found = DegreeMap(lams, highest, scene.is_curve, len(scene.train), available, empty)
    for degree in range(highest + 1):
        options = scene.configured(degree=degree).model_options()
        try:
            steps = validate_stepwise(*scene.examples(), lams, folds=folds, seed=seed, **options)
        except InputError as error:
            found = replace(found, cut=error.text)
            break
        for held_out, progress in steps:
            if held_out is not None and progress == 1:
                row = np.array([[held_out.loss], [held_out.error]])
                found = replace(found, scores=np.hstack([found.scores, row]))
            if pace.is_due:
                yield from pace.report(found, ((degree + progress) / (highest + 1)) ** 2)
    yield Step(replace(found, finished=True))
