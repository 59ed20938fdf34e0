"""Moving through a lesson. The user's own scene waits aside, with its undo, until the lesson is left."""

from __future__ import annotations

from dataclasses import replace

from regviz.lessons.lesson import Bookmark, Lesson
from regviz.model.solver_model import SolverModel


def start(model: SolverModel, lesson: Lesson, index: int = 0) -> None:
    model.stash_user_scene()
    _open(model, Bookmark(lesson, index))


def leave(model: SolverModel) -> None:
    model.set_bookmark(None)
    model.restore_user_scene()


def forward(model: SolverModel) -> None:
    """A question is revealed, or a task solved, before the next step comes."""
    if (mark := model.bookmark) is None:
        return
    if (mark.step.question or mark.step.task) and not mark.revealed:
        reveal(model)
    elif mark.index + 1 < len(mark.lesson.steps):
        _open(model, Bookmark(mark.lesson, mark.index + 1))


def back(model: SolverModel) -> None:
    if (mark := model.bookmark) is not None:
        _open(model, Bookmark(mark.lesson, max(0, mark.index - (not mark.revealed))))


def return_to_step(model: SolverModel) -> None:
    if model.bookmark is not None:
        _open(model, model.bookmark)


def reveal(model: SolverModel, guess: int | None = None) -> None:
    if model.bookmark is not None:
        _open(model, replace(model.bookmark, revealed=True, guess=guess))


def check_task(model: SolverModel) -> None:
    """Once the user lets go of a scene that meets the goal, the task is done. The scene stays theirs."""
    mark, solution = model.bookmark, model.solution
    if mark is None or mark.step.task is None or mark.revealed or model.in_gesture:
        return
    is_current = solution is not None and solution.scene is model.scene
    if is_current and all(condition.holds(solution, model.view) for condition in mark.step.task.goal):
        model.set_bookmark(replace(mark, revealed=True, guess=0))


def _open(model: SolverModel, mark: Bookmark) -> None:
    model.set_bookmark(None, quietly=True)
    model.open_scene(mark.stage.scene, mark.stage.view)
    model.set_bookmark(mark)
