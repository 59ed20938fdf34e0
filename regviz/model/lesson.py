"""Moving through a lesson. The user's own work is put aside, with its undo history, until they leave."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoStack

from regviz.core.text import InputError, Text
from regviz.lessons.hand_in import HandIn
from regviz.lessons.lesson import Bookmark, Lesson, Stage
from regviz.model.homework import Homework
from regviz.scene.scene import Scene
from regviz.scene.view import View

if TYPE_CHECKING:
    from regviz.model.solver_model import SolverModel

# A change to a task's scene is on disk within this time.
_HOMEWORK_MS = 1000


@dataclass(frozen=True)
class _UserWork:
    scene: Scene
    view: View
    history: QUndoStack


@dataclass(frozen=True)
class FinalAction:
    """What the last step's button says and does, in place of leaving the lesson."""

    label: Text
    run: Callable[[], object]


class RunningLesson(QObject):
    """This is `model.lesson`. `bookmark` is the present place in a lesson, or None if none is open.

    While the lesson is an assignment, `homework` holds the student's answers. `homework_failed` carries a
    Text if they cannot be written to disk. `hand_in_asked` is emitted when the student wants to hand them in.
    """

    changed = Signal()
    homework_failed = Signal(object)
    hand_in_asked = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.bookmark: Bookmark | None = None
        self._model = model
        self._user_work: _UserWork | None = None
        self.final_action: FinalAction | None = None
        self.homework: Homework | None = None
        self._homework_timer = QTimer(self, singleShot=True, interval=_HOMEWORK_MS)
        self._homework_timer.timeout.connect(self.keep_homework)
        model.scene_changed.connect(self._note_change)
        model.options_changed.connect(self._note_change)

    @property
    def is_running(self) -> bool:
        """Whether the scene on screen belongs to a lesson, and the user's own is put aside."""
        return self._user_work is not None

    def user_work(self) -> tuple[Scene, View]:
        """Return the user's own scene and view. They are those on screen unless a lesson is running."""
        owner = self._user_work or self._model
        return owner.scene, owner.view

    def start(self, lesson: Lesson, index: int = 0, final_action: FinalAction | None = None) -> None:
        """Open the lesson at the step with this index. An assignment has no answers until `resume_as`."""
        model = self._model
        model.end_gesture()
        self.keep_homework()
        self.homework = None if lesson.assignment is None else Homework(lesson)
        hand_in = FinalAction(Text("Hand in…"), self.hand_in_asked.emit)
        self.final_action = final_action if self.homework is None else hand_in
        if self._user_work is None:
            self._user_work = _UserWork(model.scene, model.view, model.history)
            if model.history.canUndo():
                model.informed.emit(Text("Your own scene comes back when you leave the lesson."))
            model.use_history(model.make_history())
        self._open(Bookmark(lesson, index))

    def resume_as(self, student: str) -> None:
        """Go on with the assignment as this student, with their answers, at the step where they stopped."""
        if self.homework is not None:
            self.keep_homework()
            self.homework = Homework(self.homework.assignment, student)
            self._open(Bookmark(self.homework.assignment, self.homework.index))

    def leave(self) -> None:
        """Close the lesson, and bring back the user's own work."""
        model, work = self._model, self._user_work
        self.keep_homework()
        self.homework = None
        self.final_action = None
        self._set_bookmark(None)
        if work is not None:
            model.open_scene(work.scene, work.view)
            model.history.deleteLater()
            self._user_work = None
            model.use_history(work.history)

    def forward(self) -> None:
        """Reveal the answer to this step's question or task, or else go to the next step."""
        if (bookmark := self.bookmark) is None:
            return
        if bookmark.can_reveal:
            self.reveal()
        elif bookmark.index + 1 < len(bookmark.lesson.steps):
            self.go_to(bookmark.index + 1)

    def back(self) -> None:
        """Hide this step's answer again, or else go to the previous step."""
        if (bookmark := self.bookmark) is not None:
            self.go_to(bookmark.index if bookmark.revealed else max(0, bookmark.index - 1))

    def go_to(self, index: int) -> None:
        """Open the step with this index."""
        if self.bookmark is not None:
            self.keep_homework()
            self._open(Bookmark(self.bookmark.lesson, index))

    def return_to_step(self) -> None:
        """Discard the user's changes to this step's scene and view."""
        if self.bookmark is None:
            return
        if self.homework is None:
            self._open(self.bookmark)
        else:
            # The scene may be the student's answer, so Undo must bring it back.
            stage = self.bookmark.stage
            self._model.edit(Text("Back to this step"), stage.scene)
            self._model.update_view(**vars(stage.view))

    def reveal(self, guess: int | None = None) -> None:
        """Show the answer to this step's question or task. `guess` is the index of the user's choice.

        In an assignment the choice is only recorded.
        """
        if (bookmark := self.bookmark) is None:
            return
        if bookmark.step.has_answer:
            self._open(replace(bookmark, revealed=True, guess=guess))
        elif self.homework is not None and guess is not None:
            self.homework.choose(bookmark.index, guess)
            self.keep_homework()
            self.changed.emit()

    def keep_homework(self) -> None:
        """Record the scene on screen in the student's answers, if there are any, and write them to disk."""
        self._homework_timer.stop()
        if self.homework is None or self.bookmark is None:
            return
        try:
            self.homework.record_stage(self.bookmark.index, Stage(self._model.scene, self._model.view))
            self.homework.write()
        except InputError as error:
            self.homework_failed.emit(error.text)

    def replace_answers(self, answers: HandIn) -> None:
        """Go on with the assignment from these answers. The present ones stay on disk under another name."""
        if self.homework is not None:
            self.keep_homework()
            self.homework.replace_answers(answers)
            self._open(Bookmark(self.homework.assignment, self.homework.index))
            self.keep_homework()

    def _note_change(self) -> None:
        if self.homework is not None and not self._homework_timer.isActive():
            self._homework_timer.start()

    def check_task(self) -> None:
        """Mark this step's task as done if the scene meets its goal, once the user has let go.

        The scene stays as the user made it.
        """
        model, bookmark = self._model, self.bookmark
        if bookmark is None or bookmark.step.exercise is None or not bookmark.can_reveal or model.in_gesture:
            return
        solution = model.solution
        if solution is None or solution.scene is not model.scene:
            return
        if all(condition.holds(solution, model.view) for condition in bookmark.step.exercise.goal):
            self._set_bookmark(replace(bookmark, revealed=True, guess=0))

    def _open(self, bookmark: Bookmark) -> None:
        # The signals of the new scene must not be taken for an attempt at the old step's task.
        self.bookmark = None
        stage = bookmark.stage if self.homework is None else self.homework.stage(bookmark.index)
        self._model.open_scene(stage.scene, stage.view)
        self._set_bookmark(bookmark)
        self._note_change()

    def _set_bookmark(self, bookmark: Bookmark | None) -> None:
        self.bookmark = bookmark
        self.changed.emit()
