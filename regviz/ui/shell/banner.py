"""Messages that float over the foot of the window, and stop nobody from working."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.painting import draw_box, smooth_painter
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme, text_width

Actions = dict[str, Callable[[], object]]

_BRIEF_MS = 5000
_WIDEST = 960


class Banner(QWidget):
    def __init__(self, parent: QWidget, theme: Theme, text: str, actions: Actions, *, lasting: bool) -> None:
        super().__init__(parent)
        self._theme, self.text, self.lasting = theme, text, lasting
        self.buttons = {label: Button(label, action) for label, action in actions.items()}
        self.dismiss = Button(tr("Dismiss"), icon="close")
        spare = sum(button.sizeHint().width() + 6 for button in self.buttons.values()) + 66
        widest = min(_WIDEST, parent.width() - 16)
        lines = min(5, 1 + text_width(text) // max(widest - spare - 40, 1))
        self._sentence = Sentence(text, lines)
        layout = row(self._sentence, *self.buttons.values(), self.dismiss)
        layout.setContentsMargins(14, 2, 4, 2)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setAccessibleName(text)
        self.resize(min(text_width(text) + spare, widest), self.sizeHint().height())

    def reword(self, text: str) -> None:
        self.resize(self.width() + max(0, text_width(text) - text_width(self.text)), self.height())
        self.text = text
        self._sentence.set_text(text)
        self.setAccessibleName(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), self._theme.notice, self._theme.highlight, radius=9)


class Banners(QObject):
    """Any of a banner's buttons also dismisses it. A brief one goes by itself."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.shown: list[Banner] = []

    def texts(self) -> list[str]:
        return [banner.text for banner in self.shown]

    def show(self, theme: Theme, text: str, actions: Actions, *, brief: bool, lasting: bool) -> Banner | None:
        for banner in [each for each in self.shown if not each.lasting and not lasting]:
            self.remove(banner)
        if not text:
            return None
        banner = Banner(self._window, theme, text, actions, lasting=lasting)
        for button in (*banner.buttons.values(), banner.dismiss):
            button.clicked.connect(partial(self.remove, banner))
        if brief:
            QTimer.singleShot(_BRIEF_MS, banner, partial(self.remove, banner))
        self.shown.append(banner)
        banner.show()
        self.bring_forward()
        return banner

    def bring_forward(self) -> None:
        bottom = self._window.height() + 2
        for banner in self.shown:
            bottom -= banner.height() + 4
            banner.move(self._window.width() - banner.width() - 8, bottom)
            banner.raise_()

    def remove(self, banner: Banner, *_: object) -> None:
        if banner in self.shown:
            self.shown.remove(banner)
            banner.hide()
            banner.deleteLater()
            self.bring_forward()
