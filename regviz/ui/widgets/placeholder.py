"""The message that takes a plot's place when there is nothing to draw."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.theme import BODY, font


class Placeholder(QWidget):
    """Says why there is nothing to draw, and may offer a button that changes that."""

    def __init__(self) -> None:
        super().__init__()
        self._action: Callable[[], object] | None = None
        self.reason = QLabel(wordWrap=True, alignment=CENTRED, textFormat=Qt.TextFormat.PlainText)
        self.reason.setProperty("role", "muted")
        self.reason.setFont(font(BODY + 1))
        self.remedy = Button("", self._run_action)
        self.setLayout(column(1, self.reason, row(1, self.remedy, 1), 1, gap=12))
        self.setContentsMargins(24, 0, 24, 0)

    def explain(self, reason: str, remedy: str, action: Callable[[], object] | None) -> None:
        """Show the reason, and a button with the text `remedy` that calls `action`. No text hides it."""
        self._action = action
        self.reason.setText(reason)
        self.remedy.setText(remedy)
        self.remedy.setVisible(bool(remedy))

    def _run_action(self) -> None:
        if self._action is not None:
            self._action()
