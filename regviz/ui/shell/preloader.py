"""Creates the panels of the other workspaces while the window is at rest, so that entering one is quick."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from regviz.ui.shell.window import MainWindow

# The first panel is created this long after the last new picture.
_REST_MS = 300
# A panel takes 10 to 30 ms to create. Input is handled between one and the next.
_PAUSE_MS = 10


class PanelPreloader(QObject):
    """Works for as long as the window lives, since a new theme or kind of scene needs other panels."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._create_next_panel)
        window.model.redrawn.connect(self._wait_for_rest)

    def _wait_for_rest(self) -> None:
        self._timer.start(_REST_MS)

    def _create_next_panel(self) -> None:
        window = self._window
        if not window.isVisible():
            return
        is_pressed = QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton
        if is_pressed or window.model.in_gesture or not window.model.is_idle:
            self._wait_for_rest()
        elif window.board.grid.create_next_hidden_panel():
            self._timer.start(_PAUSE_MS)
