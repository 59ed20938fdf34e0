"""Checking the lesson that is being written, in the background."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from regviz.core.text import InputError, Text
from regviz.lessons.checking import SolveScenesRequest, step_faults
from regviz.lessons.lesson import Lesson, LessonStep, Stage
from regviz.lessons.reading import check_texts
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.solution import Solution


class LessonCheck(QObject):
    """Solves the scenes of the lesson that it follows, each only once. `solved` announces new solutions."""

    solved = Signal()

    def __init__(self, model: SolverModel, parent: QObject) -> None:
        super().__init__(parent)
        self._study: Study[list[Solution]] = model.studies["lesson check"]
        self._study.result_changed.connect(self._receive)
        self._solutions: list[Solution] = list(self._study.result or ())

    def follow(self, lesson: Lesson) -> None:
        """Solve those of the lesson's scenes that are new, and forget those that it no longer has."""
        stages = [stage for step in lesson.steps for stage in (step.stage, step.outcome)]
        solutions = [self.solution_of(stage) for stage in stages]
        self._solutions = list(dict.fromkeys(filter(None, solutions)))
        pairs = zip(stages, solutions, strict=True)
        unsolved = {id(stage.scene): stage.scene for stage, solution in pairs if solution is None}
        self._study.submit(SolveScenesRequest(tuple(unsolved.values())) if unsolved else None)

    def solution_of(self, stage: Stage) -> Solution | None:
        """Return the fit of this stage's scene, or None if it is not solved yet."""
        return next((solution for solution in self._solutions if solution.scene == stage.scene), None)

    def faults(self, step: LessonStep) -> list[Text] | None:
        """Return what is wrong with this step, or None if that is not known yet."""
        try:
            check_texts(step)
        except InputError as error:
            return [error.text]
        opening, outcome = self.solution_of(step.stage), self.solution_of(step.outcome)
        if opening is None or outcome is None:
            return None
        return list(step_faults(step, opening, outcome))

    def _receive(self) -> None:
        if self._study.result:
            self._solutions += self._study.result
            self.solved.emit()
