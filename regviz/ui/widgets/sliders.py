"""Sliders and number fields."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QHBoxLayout, QLineEdit, QSizePolicy, QSlider, QWidget

from regviz.ui.widgets.buttons import RIGHT, draw_box, smooth_painter, text_width
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.text import number, parse_number
from regviz.ui.widgets.theme import Theme, colour, font, pen

_KNOB = 7.0


@dataclass(frozen=True)
class SliderScale:
    """The values that a slider offers. With `zero`, the first notch of a log scale stands for 0.

    A log scale with a `focus` gives the decades round that value more room than the far ones.
    """

    low: float
    high: float
    notches: int
    log: bool = False
    zero: bool = False
    focus: float | None = None

    def value_at(self, notch: int) -> float:
        low, high = self._place(self.low), self._place(self.high)
        place = low + notch / self.notches * (high - low)
        if not self.log:
            return round(place, 10)
        if self.zero and notch == 0:
            return 0.0
        return float(f"{self.focus * math.exp(2 * math.sinh(place)) if self.focus else math.exp(place):.3g}")

    def notch_of(self, value: float) -> int:
        low, high = self._place(self.low), self._place(self.high)
        return round(self.notches * (self._place(min(max(value, self.low), self.high)) - low) / (high - low))

    def _place(self, value: float) -> float:
        if self.focus:
            return math.asinh(math.log(value / self.focus) / 2)
        return math.log(value) if self.log else value


class Slider(QSlider):
    """`moved` and `released` come only from the user. A drag, or a held key, has one `released`."""

    moved = Signal(float)
    released = Signal()

    def __init__(self, theme: Theme, name: str, scale: SliderScale, tint: str | None = None) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._theme, self.tint = theme, tint or theme.accent
        self.hollow = False
        self._last_notch: int | None = None
        self._key_down = False
        self._grip = 0.0
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.set_scale(scale)
        self.actionTriggered.connect(self._report)

    def set_scale(self, scale: SliderScale) -> None:
        self.scale = scale
        self.setRange(0, scale.notches)
        self.setSingleStep(max(1, scale.notches // 150))
        self.setPageStep(max(1, scale.notches // 15))

    def show_value(self, value: float) -> None:
        self.setValue(self.scale.notch_of(value))

    def end_at(self, value: float | None) -> None:
        """Cut the track short at this value, without changing its scale."""
        notch = None if value is None else self.scale.notch_of(value)
        if notch != self._last_notch:
            self._last_notch = notch
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(90, 22)

    def minimumSizeHint(self) -> QSize:
        return QSize(50, 22)

    def x_of(self, notch: int) -> float:
        return _KNOB + 2 + (self.width() - 2 * _KNOB - 4) * notch / self.maximum()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, y, x = self._theme, self.height() / 2, self.x_of(self.value())
        tint = self.tint if self.isEnabled() else theme.contour
        end = self.x_of(self.maximum() if self._last_notch is None else self._last_notch)
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(_KNOB, y - 2.5, end - _KNOB + 2, 5), theme.border, radius=2)
            draw_box(
                painter,
                QRectF(_KNOB, y - 2.5, x - _KNOB, 5),
                theme.contour if self.hollow else tint,
                radius=2,
            )
            if self.hasFocus():
                painter.setBrush(colour(tint, 0.25))
                painter.drawEllipse(QPointF(x, y), _KNOB + 2, _KNOB + 2)
            painter.setPen(pen(tint, 2))
            painter.setBrush(colour(theme.panel if self.hollow else tint))
            painter.drawEllipse(QPointF(x, y), _KNOB - 1.5, _KNOB - 1.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            offset = event.position().x() - self.x_of(self.value())
            self._grip = offset if abs(offset) <= _KNOB else 0.0
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - self._grip - self.x_of(0)) / (
                self.x_of(self.maximum()) - self.x_of(0)
            )
            self.setSliderPosition(round(share * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.isSliderDown():
            self.setSliderDown(False)
            self.released.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._key_down = True
        super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._lift_key()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._lift_key()
        super().focusOutEvent(event)

    def _lift_key(self) -> None:
        if self._key_down and not self.isSliderDown():
            self.released.emit()
        self._key_down = False

    def _report(self, action: int) -> None:
        if action == QAbstractSlider.SliderAction.SliderNoAction.value:
            return
        if self._last_notch is not None and self.sliderPosition() > self._last_notch:
            self.setSliderPosition(self._last_notch)
        if self.sliderPosition() != self.value():
            self.moved.emit(self.scale.value_at(self.sliderPosition()))
            if not self.isSliderDown() and not self._key_down:
                self.released.emit()


class SliderRow(QWidget):
    """A name, a slider and its value, on one line."""

    def __init__(
        self,
        theme: Theme,
        name: str,
        scale: SliderScale,
        spell: Callable[[float], str] = number,
        name_width: int | None = None,
        value_width: int = 36,
    ) -> None:
        super().__init__()
        self.slider, self._spell = Slider(theme, name, scale), spell
        self._value = Label(theme, align=RIGHT)
        self._value.setFixedWidth(value_width)
        self._title = Label(theme, name, tint=theme.muted)
        self._title.setFixedWidth(name_width or text_width(name) + 4)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for widget in (self._title, self.slider, self._value):
            row.addWidget(widget)

    def rename(self, name: str) -> None:
        self._title.set_text(name)
        self.slider.setAccessibleName(name)

    def show_value(self, value: float) -> None:
        self.slider.show_value(value)
        self._value.set_text(self._spell(value))


class NumberField(QLineEdit):
    """`entered` carries a typed number, and `refused` any other text. Typing is never overwritten."""

    entered = Signal(float)
    refused = Signal(str)

    def __init__(self, name: str, width: int = 86) -> None:
        super().__init__()
        self._shown = ""
        self.setAccessibleName(name)
        self.setAlignment(RIGHT)
        self.setFont(font())
        self.setFixedSize(width, 24)
        self.editingFinished.connect(self._finish)

    def show_value(self, value: float | None) -> None:
        self._shown = "" if value is None else number(value, 4)
        if not self.isModified() and self.text() != self._shown:
            self.setText(self._shown)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._shown)
            self.clearFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()
            # Otherwise the field would take Home and a lesson's answer keys.
            self.clearFocus()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        if not self.isModified():
            return
        typed = self.text()
        self.setText(self._shown)
        try:
            value = parse_number(typed)
        except ValueError:
            value = math.nan
        if math.isfinite(value):
            self.entered.emit(value)
        else:
            self.refused.emit(typed)
