"""Where regviz keeps its own files, and how it writes any file."""

from __future__ import annotations

import os
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QSettings, QStandardPaths

from regviz.core.text import InputError, Text


def home_folder() -> Path:
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("REGVIZ_HOME") or Path(shared, "regviz"))


def preferences() -> QSettings:
    return QSettings(str(home_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def write_atomically(path: Path, data: bytes) -> None:
    """The file gets all of the data, or stays as it was."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise InputError(
            Text("{path} could not be written: {reason}.", path=str(path), reason=file.errorString())
        )
