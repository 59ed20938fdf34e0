"""Plain text that may change on every frame. It never moves the layout, and never reads as markup."""

from __future__ import annotations

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.ui.widgets.theme import BODY, SMALL, Theme, colour, font

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Label(QWidget):
    """One line, cut short with an ellipsis where it does not fit."""

    def __init__(
        self,
        theme: Theme,
        text: str = "",
        *,
        size: int = BODY,
        bold: bool = False,
        tint: str | None = None,
        align: Qt.AlignmentFlag = _LEFT,
    ) -> None:
        super().__init__()
        self.text, self.tint = "", tint or theme.text
        self._theme, self._font, self._align = theme, font(size, bold=bold), align
        self._hint = QSize(QFontMetrics(self._font).horizontalAdvance(text) + 2, size + 6)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_text(text)

    def set_text(self, text: str, tint: str | None = None) -> None:
        if (text, tint or self.tint) != (self.text, self.tint):
            self.text, self.tint = text, tint or self.tint
            self.setAccessibleName(text)
            self.update()

    def sizeHint(self) -> QSize:
        return self._hint

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self._font)
            painter.setPen(colour(self.tint if self.isEnabled() else self._theme.contour))
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        shown = painter.fontMetrics().elidedText(self.text, Qt.TextElideMode.ElideRight, self.width())
        painter.drawText(self.rect(), self._align, shown)


class Sentence(Label):
    """A fixed number of lines. Longer text is set smaller."""

    def __init__(self, theme: Theme, text: str = "", lines: int = 2, tint: str | None = None) -> None:
        super().__init__(theme, text, tint=tint)
        self._hint = QSize(100, lines * QFontMetrics(font()).lineSpacing() + 2)
        self._flags = Qt.TextFlag.TextWordWrap.value | _LEFT.value

    def fitting_size(self) -> int | None:
        for size in range(BODY, SMALL - 1, -1):
            needed = QFontMetrics(font(size)).boundingRect(
                QRect(0, 0, self.width(), 0), self._flags, self.text
            )
            if needed.height() <= self.height():
                return size
        return None

    def draw(self, painter: QPainter) -> None:
        painter.setFont(font(self.fitting_size() or SMALL - 1))
        painter.drawText(self.rect(), self._flags, self.text)
