"""Files that macOS asks the program to open. Other systems put such a file on the command line."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFileOpenEvent

from regviz.ui.shell.window import MainWindow


class FileOpenEvents(QObject):
    """Opens in a window each file that is double-clicked in the Finder or dropped on the Dock icon."""

    _requested = Signal(object)

    def __init__(self, application: QCoreApplication, window: MainWindow) -> None:
        super().__init__(window)
        # Queued, since PySide crashes if an exception passes through an event filter and a second handler.
        self._requested.connect(window.files.open, Qt.ConnectionType.QueuedConnection)
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.url().isLocalFile():
            self._requested.emit(Path(event.url().toLocalFile()))
            return True
        return False
