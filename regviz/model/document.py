"""Which file the scene belongs to, and whether it has changed since."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from regviz.files.scenes import encode_scene
from regviz.model.solver_model import SolverModel
from regviz.model.storage import preferences, write_atomically
from regviz.scene.scene import Scene
from regviz.scene.view import View

_RECENT = 8


class Document(QObject):
    """`source` is the file that was opened. `path` is where Save writes, which is never a table."""

    changed = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.model = model
        self.path: Path | None = None
        self.source: Path | None = None
        self._saved: object = model.scene
        model.scene_changed.connect(self.changed)

    @property
    def own(self) -> tuple[Scene, View]:
        """The user's work, which is not what is on screen during a lesson."""
        owner = self.model.aside or self.model
        return owner.scene, owner.view

    @property
    def is_modified(self) -> bool:
        return self.own[0] != self._saved

    def belongs_to(self, source: Path | None, *, is_scene: bool = False, is_saved: bool = True) -> None:
        self.source = None if source is None else source.absolute()
        self.path = self.source if is_scene else None
        self._saved = self.model.scene if is_saved else None
        if self.source is not None:
            others = [str(each) for each in recent_files() if each != self.source]
            preferences().setValue("recent", [str(self.source), *others][:_RECENT])
        self.changed.emit()

    def save(self, path: Path) -> None:
        self.model.end_gesture()
        write_atomically(path, encode_scene(self.model.scene, self.model.view))
        if self.model.aside is None:
            self.belongs_to(path, is_scene=True)


def recent_files() -> list[Path]:
    names = preferences().value("recent", [], list)
    return [Path(name) for name in names] if isinstance(names, list) else []
