"""Which file the scene belongs to, and whether it has changed since."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from regviz.core.text import InputError, Text
from regviz.files.scenes import decode_scene, encode_scene
from regviz.model.solver_model import SolverModel
from regviz.model.storage import fingerprint, preferences, write_atomically
from regviz.scene.scene import Scene
from regviz.scene.view import View, homed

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
        self._on_disk: bytes | None = None
        model.scene_changed.connect(self.changed)

    @property
    def own(self) -> tuple[Scene, View]:
        """The user's work, which is not what is on screen during a lesson."""
        owner = self.model.aside or self.model
        return owner.scene, owner.view

    @property
    def is_modified(self) -> bool:
        return self.own[0] != self._saved

    @property
    def has_changed_on_disk(self) -> bool:
        """Whether `path` holds something other than what this document last opened or saved."""
        return self.path is not None and fingerprint(self.path) not in (self._on_disk, None)

    def belongs_to(self, source: Path | None, *, is_scene: bool = False, is_saved: bool = True) -> None:
        self.source = None if source is None else source.absolute()
        self.path = self.source if is_scene else None
        self._saved = self.model.scene if is_saved else None
        self._on_disk = None if self.path is None else fingerprint(self.path)
        if self.source is not None:
            others = [str(each) for each in recent_files() if each != self.source]
            preferences().setValue("recent", [str(self.source), *others][:_RECENT])
        self.changed.emit()

    def save(self, path: Path) -> None:
        """Write the scene on show. During a lesson that is a copy, and the document keeps its own file."""
        self.model.end_gesture()
        write_atomically(path, encode_readable(self.model.scene, self.model.view))
        if self.model.aside is None:
            self.belongs_to(path, is_scene=True)
        elif self.has_changed_on_disk:
            # The lesson's scene has replaced the user's, which is now only in memory.
            self._saved = None
            self.changed.emit()


def encode_readable(scene: Scene, view: View) -> bytes:
    """Return a scene file that is known to open again, so that it may replace one that does.

    A view that would be refused is replaced by the default view. A scene that would be raises InputError.
    """
    for each in (view, homed(View(), scene)):
        data = encode_scene(scene, each)
        try:
            decode_scene(data)
        except InputError as error:
            cause = error.text
        else:
            return data
    raise InputError(Text("The scene is not saved, since it could not be opened again. {cause}", cause=cause))


def recent_files() -> list[Path]:
    names = preferences().value("recent", [], list)
    return [Path(name) for name in names] if isinstance(names, list) else []
