"""Grading hand-ins. Students' scenes are solved in a worker process, so that a slow one can be stopped."""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from regviz.core.text import InputError, Text
from regviz.lessons.assignment import assignment_id, check_gradable
from regviz.lessons.hand_in import read_hand_in
from regviz.lessons.lesson import Lesson, LessonStep
from regviz.lessons.marks import NOT_ANSWERED, GradedFile, Mark, mark_question, mark_task
from regviz.model.jobs.process import Call, Outcome
from regviz.model.jobs.workers import ProcessWorker

MAX_SOLVE_SECONDS = 20

_UNSOLVED = Mark(None, Text("Not marked: the scene could not be solved."))


class Grader(QObject):
    """Grades the files one after another, once the event loop runs. `files` holds the results so far.

    `progressed` is emitted after each file, and `finished` after the last. `wordings_of` returns the text of
    each choice in a step, for the notes. Raise InputError if the lesson cannot be used for grading.
    """

    progressed = Signal()
    finished = Signal()

    def __init__(
        self,
        lesson: Lesson,
        paths: list[Path],
        wordings_of: Callable[[LessonStep], list[str]],
        parent: QObject | None = None,
    ) -> None:
        check_gradable(lesson)
        super().__init__(parent)
        self.lesson = lesson
        self.paths = paths
        self.files: list[GradedFile] = []
        self._assignment = assignment_id(lesson)
        self._wordings = list(map(wordings_of, lesson.steps))
        self._grading: Generator[Call, Mark, GradedFile] | None = None
        self._worker = ProcessWorker(self)
        self._worker.finished.connect(self._receive)
        self._worker.lost.connect(partial(self._advance, _UNSOLVED))
        self._deadline = QTimer(self, singleShot=True, interval=round(1000 * MAX_SOLVE_SECONDS))
        self._deadline.timeout.connect(self._give_up)
        self._next_file = QTimer(self, singleShot=True, interval=0)
        self._next_file.timeout.connect(self._begin_file)
        self._next_file.start()

    @property
    def is_finished(self) -> bool:
        return len(self.files) == len(self.paths)

    def close(self) -> None:
        """Stop grading, and end the worker process."""
        self._grading = None
        self._deadline.stop()
        self._next_file.stop()
        self._worker.close()

    def _grade(self, path: Path) -> Generator[Call, Mark, GradedFile]:
        """Return one file's marks. For each task, yield the call that marks it, and be sent the mark."""
        try:
            hand_in = read_hand_in(path, self._assignment)
        except InputError as error:
            return GradedFile(path, problem=error.text)
        marks = {}
        for number, step in enumerate(self.lesson.steps, 1):
            if step.question:
                marks[number] = mark_question(
                    step.question, hand_in.choices.get(number), self._wordings[number - 1]
                )
            elif step.exercise and number in hand_in.scenes:
                marks[number] = yield partial(mark_task, step, hand_in.scenes[number])
            elif step.exercise:
                marks[number] = NOT_ANSWERED
        return GradedFile(path, hand_in.name, marks)

    def _begin_file(self) -> None:
        if self.is_finished:
            self.close()
            self.finished.emit()
        else:
            self._grading = self._grade(self.paths[len(self.files)])
            self._advance(None)

    def _advance(self, mark: Mark | None) -> None:
        self._deadline.stop()
        if self._grading is None:
            return
        try:
            call = next(self._grading) if mark is None else self._grading.send(mark)
        except StopIteration as stop:
            self._grading = None
            self.files.append(stop.value)
            self._next_file.start()
            self.progressed.emit()
        else:
            self._worker.submit(call)
            self._deadline.start()

    def _receive(self, outcome: Outcome) -> None:
        self._advance(outcome.value if outcome.trace is None else _UNSOLVED)

    def _give_up(self) -> None:
        self._worker.kill()
        note = Text("Not marked: solving the scene took over {limit} seconds.", limit=MAX_SOLVE_SECONDS)
        self._advance(Mark(None, note))
