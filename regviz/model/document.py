"""Which file the scene belongs to, and whether it has changed since."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from regviz.core.text import InputError, Text
from regviz.files.scenes import decode_scene, encode_scene
from regviz.model.solver_model import SolverModel
from regviz.model.storage import fingerprint, preferences, write_atomically
from regviz.scene.scene import Scene
from regviz.scene.view import View, with_home_bounds

_MOST_RECENT_FILES = 8


class Document(QObject):
    """`source` is the scene file or table that was opened. `path` is where Save writes, and never a table."""

    changed = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.model = model
        self.path: Path | None = None
        self.source: Path | None = None
        # None if the user's scene is in no file.
        self._saved_scene: Scene | None = model.scene
        self._saved_fingerprint: bytes | None = None
        model.scene_changed.connect(self.changed)

    @property
    def is_modified(self) -> bool:
        """Whether the user's own scene has unsaved changes. Changes to a lesson's scene do not count."""
        scene, _ = self.model.lesson.user_work()
        return scene != self._saved_scene

    @property
    def has_changed_on_disk(self) -> bool:
        """Whether `path` holds something other than what this document last opened or saved."""
        return self.path is not None and fingerprint(self.path) not in (self._saved_fingerprint, None)

    def set_source(self, source: Path | None, *, is_scene: bool = False, is_saved: bool = True) -> None:
        """Note that the present scene came from this file, and add it to the recent files.

        `is_scene` says that it is a scene file, which Save may replace.
        """
        self.source = None if source is None else source.absolute()
        self.path = self.source if is_scene else None
        self._saved_scene = self.model.scene if is_saved else None
        self._saved_fingerprint = None if self.path is None else fingerprint(self.path)
        if self.source is not None:
            others = [str(path) for path in recent_files() if path != self.source]
            preferences().setValue("recent", [str(self.source), *others][:_MOST_RECENT_FILES])
        self.changed.emit()

    def save(self, path: Path) -> None:
        """Write the scene on screen. During a lesson that is a copy, and the document keeps its own file."""
        self.model.end_gesture()
        write_atomically(path, encode_readable(self.model.scene, self.model.view))
        if not self.model.lesson.is_running:
            self.set_source(path, is_scene=True)
        elif self.has_changed_on_disk:
            # The lesson's scene has replaced the user's, which is now only in memory.
            self._saved_scene = None
            self.changed.emit()


def encode_readable(scene: Scene, view: View) -> bytes:
    """Return the content of a scene file, after checking that it can be opened again.

    If the view is what cannot be read, the default view is saved. If the scene is, raise InputError.
    """
    for saved_view in (view, with_home_bounds(View(), scene)):
        data = encode_scene(scene, saved_view)
        try:
            decode_scene(data)
        except InputError as error:
            cause = error.text
        else:
            return data
    raise InputError(Text("The scene is not saved, since it could not be opened again. {cause}", cause=cause))


def recent_files() -> list[Path]:
    """Return the files that were opened or saved last, the latest first."""
    names = preferences().value("recent", [], list)
    return [Path(name) for name in names] if isinstance(names, list) else []
