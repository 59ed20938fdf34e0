"""The degrees at which the points can be separated."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from regviz.core.features import MAX_DEGREE
from regviz.core.separability import separable
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep


@dataclass(frozen=True)
class Separation:
    """What has been proved: no degree up to `fails_up_to` separates, and each from `works_from` on does.

    Two numbers are enough, since a degree has all the terms of the lower ones.
    """

    fails_up_to: int = 0
    works_from: int = MAX_DEGREE + 1
    finished: bool = False

    def at(self, degree: int) -> bool | None:
        """Return whether the points are separable at this degree, or None if that is not known."""
        if degree <= self.fails_up_to:
            return False
        return True if degree >= self.works_from else None


@dataclass(frozen=True)
class SeparationRequest(StudyRequest[Separation]):
    """Run `study_separation`. `first_degree` changes only the order in which degrees are decided."""

    points: Points
    first_degree: int = field(compare=False)

    @staticmethod
    def of(scene: Scene) -> SeparationRequest:
        """Return the request for a scene's training points, without any input that its scale sends to 0."""
        is_used = [low != high for low, high in scene.scale]
        points = scene.train if all(is_used) else Points(scene.train.inputs * is_used, scene.train.targets)
        return SeparationRequest(points, scene.settings.degree)

    def run(self) -> Iterator[StudyStep[Separation]]:
        return study_separation(self.points, self.first_degree)


def study_separation(points: Points, degree: int) -> Iterator[StudyStep[Separation]]:
    """Decide this degree first, and then search for the least degree that separates the points."""
    known = Separation()
    undecided = list(range(1, MAX_DEGREE + 1))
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
