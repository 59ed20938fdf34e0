"""Why a panel has nothing to draw, and what to try next."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from regviz.ui.widgets.buttons import CENTRED, Button
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.theme import BODY, Theme, font


class Placeholder(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._action: Callable[[], object] | None = None
        self.reason = QLabel(wordWrap=True, alignment=CENTRED, textFormat=Qt.TextFormat.PlainText)
        self.reason.setStyleSheet(f"color: {theme.muted}; font-size: {BODY + 1}px; padding: 0 24px;")
        # A style sheet alone would leave the hinting, and so the widths, to the system.
        self.reason.setFont(font(BODY + 1))
        self.remedy = Button(theme, "", self._act)
        self.setLayout(column(1, self.reason, row(1, self.remedy, 1), 1, gap=12))

    def explain(self, reason: str, remedy: str, action: Callable[[], object] | None) -> None:
        self._action = action
        self.reason.setText(reason)
        self.remedy.setText(remedy)
        self.remedy.setVisible(bool(remedy))

    def _act(self) -> None:
        if self._action is not None:
            self._action()
