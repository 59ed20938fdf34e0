"""Buttons, switches and lists, drawn flat in the theme's colours."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Self

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QHBoxLayout,
    QListView,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from regviz.ui.widgets.icons import draw_icon
from regviz.ui.widgets.theme import CONTROL_HEIGHT, Theme, colour, font, pen

CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font())
    return painter


def draw_box(
    painter: QPainter, box: QRectF, fill: str | None, edge: str | None = None, radius: float = 6
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else colour(fill))
    painter.setPen(Qt.PenStyle.NoPen if edge is None else pen(edge))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def text_width(text: str) -> int:
    return QFontMetrics(font()).horizontalAdvance(text)


class Button(QAbstractButton):
    """With an icon and no `label`, the text is only its name and tooltip."""

    def __init__(
        self,
        theme: Theme,
        text: str,
        action: Callable[[], object] | None = None,
        *,
        icon: str | None = None,
        label: bool = False,
        tip: str = "",
    ) -> None:
        super().__init__()
        self.theme, self.icon_name, self.labelled = theme, icon, label or icon is None
        self.outlined = self.labelled
        self.setText(text)
        self.setToolTip(tip or ("" if self.labelled else text))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if action is not None:
            self.clicked.connect(lambda: action())

    def with_key(self, key: str) -> Self:
        """Unlike Qt's own button shortcuts, this one acts at once."""
        QShortcut(QKeySequence(key), self, self.click)
        self.setToolTip(f"{self.toolTip() or self.text()} ({key})")
        return self

    def sizeHint(self) -> QSize:
        width = text_width(self.text()) + 18 + 18 * bool(self.icon_name) if self.labelled else 0
        return QSize(max(width, CONTROL_HEIGHT + 2), CONTROL_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self.theme, QRectF(self.rect())
        fill = theme.border if self.isDown() else theme.grid if self.underMouse() else None
        ink = theme.text if self.isEnabled() else theme.contour
        edge = theme.accent if self.hasFocus() else theme.border if self.outlined else None
        if self.isChecked():
            fill, ink, edge = theme.accent, theme.panel, theme.fan if self.hasFocus() else None
        with smooth_painter(self) as painter:
            draw_box(painter, box, fill, edge)
            if self.icon_name:
                place = QRectF(5, 0, 20, box.height()) if self.labelled else box
                draw_icon(painter, self.icon_name, ink, place)
                box.setLeft(16)
            if self.labelled:
                painter.setPen(colour(ink))
                painter.drawText(box, CENTRED, self.text())


class Switch(Button):
    """A check box. `action` gets the new state, when the user changes it."""

    def __init__(self, theme: Theme, text: str, action: Callable[[bool], object], tip: str = "") -> None:
        super().__init__(theme, text, lambda: action(self.isChecked()), tip=tip)
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.text()) + 25, CONTROL_HEIGHT - 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self.theme, QRectF(1, (self.height() - 16) // 2, 16, 16)
        with smooth_painter(self) as painter:
            on = theme.accent if self.isEnabled() else theme.contour
            edge = theme.fan if self.hasFocus() else theme.accent if self.underMouse() else theme.contour
            draw_box(painter, box, on if self.isChecked() else theme.panel, edge, radius=4)
            if self.isChecked():
                draw_icon(painter, "tick", theme.panel, box)
            painter.setPen(colour(theme.text if self.isEnabled() else theme.contour))
            painter.drawText(self.rect().adjusted(23, 0, 0, 0), LEFT, self.text())


class Segments(QWidget):
    """A row of buttons, of which one is on. `chosen` is emitted only for the user's own choice."""

    chosen = Signal(object)

    def __init__(
        self,
        theme: Theme,
        options: Mapping[Any, str | Button],
        *,
        stretch: bool = False,
        stacked: bool = False,
    ) -> None:
        super().__init__()
        self._theme, self._value = theme, next(iter(options))
        self.buttons = {
            value: Button(theme, option) if isinstance(option, str) else option
            for value, option in options.items()
        }
        row = QVBoxLayout(self) if stacked else QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for value, button in self.buttons.items():
            button.setCheckable(True)
            button.outlined = False
            button.clicked.connect(lambda _=False, value=value: self._choose(value))
            if stretch:
                button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row.addWidget(button, button.sizeHint().width())
        self.value = self._value

    @property
    def value(self) -> Any:
        return self._value

    @value.setter
    def value(self, value: Any) -> None:
        self._value = value
        for each, button in self.buttons.items():
            button.setChecked(each == value)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.childrenRect()), self._theme.sunken)

    def _choose(self, value: Any) -> None:
        self.value = value
        self.chosen.emit(value)


class Choices(QComboBox):
    """A drop-down list. `chosen` is emitted only for the user's own choice."""

    chosen = Signal(object)

    def __init__(self, theme: Theme, name: str, options: Mapping[Any, str]) -> None:
        super().__init__()
        self._theme = theme
        self.values: list[Any] = []
        self.setView(QListView())
        self.setStyleSheet("QComboBox { combobox-popup: 0; } QAbstractItemView::item { min-height: 24px; }")
        self.setAccessibleName(name)
        self.setMaxVisibleItems(14)
        self.setFixedHeight(CONTROL_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.offer(options)
        self.activated.connect(lambda: self.chosen.emit(self.value))

    def offer(self, options: Mapping[Any, str]) -> None:
        self.clear()
        self.values = list(options)
        self.addItems(list(options.values()))
        widest = max(map(text_width, options.values()), default=0)
        self.view().setMinimumWidth(min(widest + 24, 420))

    @property
    def value(self) -> Any:
        return self.values[self.currentIndex()] if self.currentIndex() >= 0 else None

    @value.setter
    def value(self, value: Any) -> None:
        self.setCurrentIndex(self.values.index(value) if value in self.values else -1)

    def sizeHint(self) -> QSize:
        return QSize(self.view().minimumWidth() + 12, CONTROL_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, CONTROL_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._theme, QRectF(self.rect())
        with smooth_painter(self) as painter:
            draw_box(
                painter,
                box,
                theme.panel,
                theme.accent if self.hasFocus() or self.underMouse() else theme.border,
            )
            draw_icon(painter, "down", theme.muted, box.adjusted(box.width() - 24, 0, 0, 0))
            text = self.currentText() if self.currentIndex() >= 0 else self.placeholderText()
            painter.setPen(colour(theme.text if self.isEnabled() else theme.contour))
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width() - 27)
            painter.drawText(box.adjusted(7, 0, -18, 0), LEFT, shown)
