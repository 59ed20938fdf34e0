"""The steps of the undo history. Each holds a whole scene, which shares its arrays with its neighbours."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from PySide6.QtGui import QUndoCommand, QUndoStack

from regviz.core.text import Text
from regviz.scene.scene import Scene


class SceneCommand(QUndoCommand):
    """The change of the scene by one gesture. `name` is untranslated, so that it follows the language."""

    def __init__(self, restore: Callable[[Scene], None], name: Text, before: Scene, after: Scene) -> None:
        super().__init__(str(name))
        self.name = name
        self.before = before
        self._after = after
        self._restore = restore

    def undo(self) -> None:
        self._restore(self.before)

    def redo(self) -> None:
        self._restore(self._after)


def earlier_scenes(history: QUndoStack) -> Iterator[Scene]:
    """Yield the scenes that repeated undo would bring back, the latest first."""
    for index in reversed(range(history.index())):
        if isinstance(command := history.command(index), SceneCommand):
            yield command.before
