"""A message that floats over the foot of the window, and stops nobody from working."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from regviz.ui.kit.buttons import Button, draw_box, smooth_painter, text_width
from regviz.ui.kit.labels import Sentence
from regviz.ui.kit.layout import row
from regviz.ui.kit.theme import Theme
from regviz.ui.kit.words import tr

_BRIEF_MS = 6000


class Banner(QWidget):
    """Any of its buttons also dismisses it. A `brief` one goes by itself."""

    def __init__(
        self,
        parent: QWidget,
        theme: Theme,
        text: str,
        actions: dict[str, Callable[[], object]] | None = None,
        *,
        brief: bool = False,
    ) -> None:
        super().__init__(parent)
        self._theme, self._window, self.text = theme, parent, text
        self.buttons = {label: Button(theme, label, action) for label, action in (actions or {}).items()}
        self.dismiss = Button(theme, tr("Dismiss"), icon="close")
        self._spare = sum(button.sizeHint().width() + 6 for button in self.buttons.values()) + 70
        lines = min(5, 1 + text_width(text) // (900 - self._spare))
        layout = row(Sentence(theme, text, lines), *self.buttons.values(), self.dismiss)
        layout.setContentsMargins(14, 8, 8, 8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setAccessibleName(text)
        for button in (*self.buttons.values(), self.dismiss):
            button.clicked.connect(self.hide)
        if brief:
            QTimer.singleShot(_BRIEF_MS, self, self.hide)
        parent.installEventFilter(self)
        self._place()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), self._theme.notice, self._theme.fan, radius=9)

    def _place(self) -> None:
        window, height = self._window, self.sizeHint().height()
        width = min(text_width(self.text) + self._spare, 960, window.width() - 40)
        self.setGeometry((window.width() - width) // 2, window.height() - height - 34, width, height)
