"""Undo."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PySide6.QtGui import QUndoCommand, QUndoStack

from regviz.core.text import Text
from regviz.scene.scene import Scene
from regviz.scene.view import View


class Edit(QUndoCommand):
    """One gesture. Its name is kept as a Text, so that it follows the language."""

    def __init__(self, restore: Callable[[Scene], None], name: Text, before: Scene, after: Scene) -> None:
        super().__init__(str(name))
        self.name, self._restore, self.before, self._after = name, restore, before, after

    def undo(self) -> None:
        self._restore(self.before)

    def redo(self) -> None:
        self._restore(self._after)


def earlier_scenes(history: QUndoStack) -> Iterator[Scene]:
    """Yield the scenes that repeated undo would bring back, the latest first."""
    for index in reversed(range(history.index())):
        if isinstance(edit := history.command(index), Edit):
            yield edit.before


@dataclass(frozen=True)
class Aside:
    """The user's own work, while a lesson has the window."""

    scene: Scene
    view: View
    history: QUndoStack
