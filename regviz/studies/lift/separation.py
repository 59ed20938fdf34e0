"""The degrees at which the points can be separated."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from regviz.core.features import MAX_DEGREE
from regviz.core.separability import separable
from regviz.scene.points import Points
from regviz.studies.base.steps import StudyStep


@dataclass(frozen=True)
class Separation:
    """What has been proved. Each degree holds the ones below it, so two numbers say it all."""

    fails_up_to: int = 0
    works_from: int = MAX_DEGREE + 1
    finished: bool = False

    def at(self, degree: int) -> bool | None:
        if degree <= self.fails_up_to:
            return False
        return True if degree >= self.works_from else None


def study_separation(points: Points, degree: int) -> Iterator[StudyStep[Separation]]:
    """Settle this degree first, then bisect for the least that works."""
    known, undecided = Separation(), list(range(1, MAX_DEGREE + 1))
    trial = max(degree, 1)
    while undecided:
        answer = separable(points.inputs, points.targets, trial)
        if answer is not None:
            known = replace(known, works_from=trial) if answer else replace(known, fails_up_to=trial)
        undecided = [each for each in undecided if each != trial and known.at(each) is None]
        if undecided:
            yield StudyStep(known, 1 - len(undecided) / MAX_DEGREE)
            # Low degrees are the cheap ones.
            trial = undecided[len(undecided) // 3]
    yield StudyStep(replace(known, finished=True))
