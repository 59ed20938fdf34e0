"""Lessons that are still being written, kept on disk between starts.

A draft overwrites its file only if that still holds what the draft last read or wrote. If it holds anything
else, such as another window's steps or something that cannot be read, the draft moves to a new file.
"""

from __future__ import annotations

import uuid
from contextlib import suppress
from pathlib import Path

from regviz.core.text import InputError, Text
from regviz.lessons.lesson import Lesson
from regviz.lessons.reading import SUFFIX, parse_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model.storage import fingerprint, home_folder, write_atomically

DRAFT_NAME = "lesson"


class Draft:
    """One unfinished lesson. `lesson` is its present state, which `write` copies to `path`.

    `on_disk` is the fingerprint of the file as this draft last saw it.
    """

    def __init__(self, lesson: Lesson, path: Path | None = None, on_disk: bytes | None = None) -> None:
        self.lesson = lesson
        self.path = path or _default_path()
        self._written = lesson
        self._on_disk = on_disk

    @staticmethod
    def read(path: Path) -> Draft:
        """Return the draft in this file, or raise InputError."""
        # Taken first, so that a change between the two reads counts as someone else's.
        on_disk = fingerprint(path)
        cause: Text | str
        try:
            return Draft(parse_lesson(path.read_text("utf-8"), DRAFT_NAME, draft=True), path, on_disk)
        except InputError as error:
            cause = error.text
        except (OSError, UnicodeError) as error:
            cause = str(error)
        raise InputError(
            Text("The draft {path} cannot be read, and is left as it is. {cause}", path=path, cause=cause)
        )

    def write(self) -> None:
        """Write the lesson if it has changed. Raise InputError if that fails."""
        if self.lesson == self._written:
            return
        if fingerprint(self.path) not in (self._on_disk, None):
            self.path = home_folder() / "drafts" / f"{uuid.uuid4().hex}{SUFFIX}"
        # If the folder cannot be made, the write below reports the error.
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self._on_disk = write_atomically(self.path, encode_lesson(self.lesson))
        self._written = self.lesson


def draft_paths() -> list[Path]:
    """Return the files of all drafts, the most recently written first."""
    paths = [_default_path(), *(home_folder() / "drafts").glob(f"*{SUFFIX}")]
    return sorted(filter(Path.is_file, paths), key=lambda path: path.stat().st_mtime_ns, reverse=True)


def _default_path() -> Path:
    return home_folder() / f"{DRAFT_NAME}{SUFFIX}"
