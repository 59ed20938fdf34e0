"""Moving through a lesson. The user's own work is put aside, with its undo history, until they leave."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from regviz.lessons.lesson import Bookmark, Lesson
from regviz.scene.scene import Scene
from regviz.scene.view import View

if TYPE_CHECKING:
    from regviz.model.solver_model import SolverModel


@dataclass(frozen=True)
class _UserWork:
    scene: Scene
    view: View
    history: QUndoStack


class RunningLesson(QObject):
    """This is `model.lesson`. `bookmark` is the present place in a lesson, or None if none is open."""

    changed = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.bookmark: Bookmark | None = None
        self._model = model
        self._user_work: _UserWork | None = None

    @property
    def is_running(self) -> bool:
        """Whether the scene on screen belongs to a lesson, and the user's own is put aside."""
        return self._user_work is not None

    def user_work(self) -> tuple[Scene, View]:
        """Return the user's own scene and view. They are those on screen unless a lesson is running."""
        owner = self._user_work or self._model
        return owner.scene, owner.view

    def start(self, lesson: Lesson, index: int = 0) -> None:
        """Open the lesson at the step with this index."""
        model = self._model
        model.end_gesture()
        if self._user_work is None:
            self._user_work = _UserWork(model.scene, model.view, model.history)
            model.use_history(model.make_history())
        self._open(Bookmark(lesson, index))

    def leave(self) -> None:
        """Close the lesson, and bring back the user's own work."""
        model, work = self._model, self._user_work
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
        if (bookmark.step.question or bookmark.step.exercise) and not bookmark.revealed:
            self.reveal()
        elif bookmark.index + 1 < len(bookmark.lesson.steps):
            self._open(Bookmark(bookmark.lesson, bookmark.index + 1))

    def back(self) -> None:
        """Hide this step's answer again, or else go to the previous step."""
        if (bookmark := self.bookmark) is not None:
            index = bookmark.index if bookmark.revealed else max(0, bookmark.index - 1)
            self._open(Bookmark(bookmark.lesson, index))

    def return_to_step(self) -> None:
        """Discard the user's changes to this step's scene and view."""
        if self.bookmark is not None:
            self._open(self.bookmark)

    def reveal(self, guess: int | None = None) -> None:
        """Show the answer to this step's question or task. `guess` is the index of the user's choice."""
        if self.bookmark is not None:
            self._open(replace(self.bookmark, revealed=True, guess=guess))

    def check_task(self) -> None:
        """Mark this step's task as done if the scene meets its goal, once the user has let go.

        The scene stays as the user made it.
        """
        model, bookmark = self._model, self.bookmark
        if bookmark is None or bookmark.step.exercise is None or bookmark.revealed or model.in_gesture:
            return
        solution = model.solution
        if solution is None or solution.scene is not model.scene:
            return
        if all(condition.holds(solution, model.view) for condition in bookmark.step.exercise.goal):
            self._set_bookmark(replace(bookmark, revealed=True, guess=0))

    def _open(self, bookmark: Bookmark) -> None:
        # The signals of the new scene must not be taken for an attempt at the old step's task.
        self.bookmark = None
        self._model.open_scene(bookmark.stage.scene, bookmark.stage.view)
        self._set_bookmark(bookmark)

    def _set_bookmark(self, bookmark: Bookmark | None) -> None:
        self.bookmark = bookmark
        self.changed.emit()
