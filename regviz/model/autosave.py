"""A copy of unsaved work, for the next start if this process is killed.

Each window has a file and a lock of its own. A file whose lock is free is an orphan: its window has gone.
"""

from __future__ import annotations

import logging
import uuid
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from regviz.files.scenes import SUFFIX
from regviz.model.document import Document, encode_readable
from regviz.model.jobs.process import Outcome, attempt
from regviz.model.jobs.workers import ThreadWorker
from regviz.model.storage import home_folder, write_atomically
from regviz.scene.scene import Scene
from regviz.scene.view import View

INTERVAL_MS = 2000


@dataclass(frozen=True)
class AutosaveFile:
    """A scene file, and the lock that marks it as belonging to an open window."""

    path: Path
    lock: QLockFile

    @staticmethod
    def at(path: Path) -> AutosaveFile:
        """Return the autosave file at this path. It is not locked or written yet."""
        lock = QLockFile(str(path.with_suffix(".lock")))
        # Only the death of its process frees a lock, never its age.
        lock.setStaleLockTime(0)
        return AutosaveFile(path, lock)

    def write(self, scene: Scene, view: View) -> None:
        """Lock the file, and write the scene to it."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.lock.isLocked():
            self.lock.tryLock(0)
        write_atomically(self.path, encode_readable(scene, view))

    def discard(self) -> None:
        """Delete the file, if this window holds its lock."""
        if self.lock.isLocked():
            self.path.unlink(missing_ok=True)
            self.lock.unlock()


def claim_orphan() -> AutosaveFile | None:
    """Return the newest autosave file that has no window, locked so that no other window offers it too."""
    copies = [AutosaveFile.at(path) for path in (home_folder() / "autosave").glob(f"*{SUFFIX}")]
    orphans = [copy for copy in copies if copy.lock.tryLock(0) and copy.path.exists()]
    newest = max(orphans, key=lambda copy: copy.path.stat().st_mtime, default=None)
    for copy in copies:
        if copy is not newest:
            copy.lock.unlock()
    return newest


class Autosave(QObject):
    """Writes the user's unsaved work to `copy` on a thread, shortly after each change.

    `failed` is emitted when a write fails, but not again until one has succeeded.
    """

    failed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.copy = AutosaveFile.at(home_folder() / "autosave" / f"{uuid.uuid4().hex}{SUFFIX}")
        self._writer = ThreadWorker(self)
        self._writing = False
        self._failing = False
        self._closed = False
        self._timer = QTimer(self, singleShot=True, interval=INTERVAL_MS)
        self._timer.timeout.connect(self._save)
        self._writer.finished.connect(self._finish_write)
        document.changed.connect(self._note_change)
        document.model.view_changed.connect(self._note_change)

    def take_over(self, copy: AutosaveFile) -> None:
        """Write to a recovered file from now on, so that the recovered work is on disk at every moment."""
        self.copy.discard()
        self.copy = copy

    def close(self, *, keep: bool) -> None:
        """Stop saving. With `keep`, leave an up-to-date file for the next start to offer."""
        if self._closed:
            return
        self._closed = True
        self._timer.stop()
        self._writer.close()
        if keep:
            attempt(partial(self.copy.write, *self._document.model.lesson.user_work()))
            self.copy.lock.unlock()
        else:
            self.copy.discard()

    def _note_change(self) -> None:
        if not self._timer.isActive() and not self._closed:
            self._timer.start()

    def _save(self) -> None:
        if self._writing:
            self._timer.start()
        elif self._document.is_modified:
            self._writing = True
            self._writer.submit(partial(self.copy.write, *self._document.model.lesson.user_work()))
        else:
            self.copy.discard()

    def _finish_write(self, outcome: Outcome) -> None:
        was_failing = self._failing
        self._writing = False
        self._failing = outcome.trace is not None
        if self._failing and not was_failing:
            logging.getLogger("regviz").error("Autosave failed\n%s", outcome.trace)
            self.failed.emit()
