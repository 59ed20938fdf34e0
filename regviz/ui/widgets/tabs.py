"""A panel's title, with the titles of the panels that can take its place."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from regviz.ui.widgets.buttons import CENTRED, LEFT, draw_box, smooth_painter
from regviz.ui.widgets.icons import draw_icon
from regviz.ui.widgets.theme import BODY, CONTROL_HEIGHT, TITLE, Theme, colour, font, text_size

_PADDING, _GAP = 7, 3


@dataclass(frozen=True)
class Tab:
    name: str
    title: str
    short: str


class Tabs(QWidget):
    """The title comes first and the others follow as small buttons, or as a list if there is no room."""

    chosen = Signal(str)

    def __init__(self, theme: Theme, own: Tab) -> None:
        super().__init__()
        self._theme, self._own = theme, own
        self.tabs = [own]
        self.setAccessibleName(own.title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def offer(self, tabs: list[Tab]) -> None:
        self.tabs = tabs
        self._own = next(tab for tab in tabs if tab.name == self._own.name)
        many = len(tabs) > 1
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if many else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if many else Qt.CursorShape.ArrowCursor)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, CONTROL_HEIGHT)

    def places(self) -> dict[str, tuple[QRectF, str]]:
        """Where each tab is drawn, and its words. Only the panel's own is there if they do not all fit."""
        others = [tab for tab in self.tabs if tab.name != self._own.name]
        widths = [text_size(tab.short, BODY - 1)[0] + 2 * _PADDING for tab in others]
        for title in (self._own.title, self._own.short):
            left = text_size(title, TITLE, True)[0] + 10
            places = {self._own.name: (QRectF(0, 0, left, self.height()), title)}
            for tab, width in zip(others, widths, strict=True):
                places[tab.name] = QRectF(left, 3, width, self.height() - 6), tab.short
                left += width + _GAP
            if left - 10 * (not others) <= self.width():
                return places
        fits = text_size(self._own.title, TITLE, True)[0] + 22 <= self.width()
        title = self._own.title if fits else self._own.short
        return {self._own.name: (QRectF(0, 0, text_size(title, TITLE, True)[0] + 2, self.height()), title)}

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, places = self._theme, self.places()
        with smooth_painter(self) as painter:
            for name, (box, words) in places.items():
                own = name == self._own.name
                if not own:
                    draw_box(
                        painter, box, theme.sunken, theme.accent if self.hasFocus() else theme.border, 10
                    )
                painter.setFont(font(TITLE, bold=True) if own else font(BODY - 1))
                painter.setPen(colour(theme.text))
                painter.drawText(box, LEFT if own else CENTRED, words)
            if len(places) < len(self.tabs):
                arrow = QRectF(places[self._own.name][0].right() + 2, 4, 18, self.height() - 8)
                draw_box(painter, arrow, theme.sunken, theme.accent if self.hasFocus() else theme.border)
                draw_icon(painter, "down", theme.text, arrow)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        places = self.places()
        if event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
        elif len(places) < len(self.tabs):
            self._drop_down()
        elif hit := [name for name, (box, _) in places.items() if box.contains(event.position())]:
            self.chosen.emit(hit[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Down):
            self._drop_down()
        else:
            super().keyPressEvent(event)

    def _drop_down(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for tab in self.tabs:
            action = menu.addAction(tab.title, partial(self.chosen.emit, tab.name))
            action.setCheckable(True)
            action.setChecked(tab.name == self._own.name)
        menu.popup(self.mapToGlobal(QPoint(0, self.height())))
