"""Where regviz keeps its own files, and how it writes any file."""

from __future__ import annotations

import hashlib
import os
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QSettings, QStandardPaths

from regviz.core.text import InputError, Text


def home_folder() -> Path:
    """Return the folder for preferences, the log, autosave files and drafts. REGVIZ_HOME overrides it."""
    user_data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("REGVIZ_HOME") or Path(user_data, "regviz"))


def preferences() -> QSettings:
    """Return the user's preferences, such as the theme and the language."""
    return QSettings(str(home_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def unused_path(folder: Path, stem: str, ending: str) -> Path:
    """Return the first of "stem", "stem (2)", "stem (3)"… with this ending that names no file."""
    path = folder / f"{stem}{ending}"
    number = 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem} ({number}){ending}"
    return path


def written_at(path: Path) -> str:
    """Return the local date and time of the file's last change, to the minute."""
    return datetime.fromtimestamp(path.stat().st_mtime).strftime("%Y-%m-%d %H:%M")


def fingerprint(path: Path) -> bytes | None:
    """Return a hash of the file's content: None if there is no file, and empty if it cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return b""


def write_atomically(path: Path, data: bytes) -> bytes:
    """Write all data, or raise InputError and leave the file as it was. Return its new `fingerprint`."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise InputError(
            Text("{path} could not be written: {reason}.", path=str(path), reason=file.errorString())
        )
    return hashlib.sha256(data).digest()
