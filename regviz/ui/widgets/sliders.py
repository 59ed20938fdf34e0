"""Sliders over real numbers, and a field for typing a number."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QProxyStyle,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleHintReturn,
    QStyleOption,
    QWidget,
)

from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.painting import RIGHT
from regviz.ui.widgets.style_sheet import SLIDER_HANDLE_WIDTH, SliderRole, set_style_property
from regviz.ui.widgets.text import number, parse_number
from regviz.ui.widgets.theme import font, text_width

_HEIGHT = 22


@dataclass(frozen=True)
class SliderScale:
    """Maps a slider's integer positions, the notches 0 to `notches`, to values from `low` to `high`.

    On a `log` scale the values are rounded to three digits. There, `zero` makes notch 0 stand for 0, and a
    `focus` gives the decades around that value more notches than the far ones.
    """

    low: float
    high: float
    notches: int
    log: bool = False
    zero: bool = False
    focus: float | None = None

    def value_at(self, notch: int) -> float:
        """Return the value of a notch."""
        start, end = self._position(self.low), self._position(self.high)
        position = start + notch / self.notches * (end - start)
        if not self.log:
            return round(position, 10)
        if self.zero and notch == 0:
            return 0.0
        value = self.focus * math.exp(2 * math.sinh(position)) if self.focus else math.exp(position)
        return float(f"{value:.3g}")

    def notch_of(self, value: float) -> int:
        """Return the notch that is nearest to a value."""
        start, end = self._position(self.low), self._position(self.high)
        position = self._position(min(max(value, self.low), self.high))
        return round(self.notches * (position - start) / (end - start))

    def _position(self, value: float) -> float:
        """Map a value to the coordinate in which the notches are evenly spaced."""
        if self.focus:
            return math.asinh(math.log(value / self.focus) / 2)
        return math.log(value) if self.log else value


class _JumpToClickStyle(QProxyStyle):
    """Makes a click on a slider's groove move the handle there. A style sheet cannot set this hint."""

    def styleHint(
        self,
        hint: QStyle.StyleHint,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
        data: QStyleHintReturn | None = None,
    ) -> int:
        if hint == QStyle.StyleHint.SH_Slider_AbsoluteSetButtons:
            return Qt.MouseButton.LeftButton.value
        return super().styleHint(hint, option, widget, data)


@cache
def _slider_style() -> QStyle:
    style = _JumpToClickStyle("Fusion")
    style.setParent(QCoreApplication.instance())
    return style


class Slider(QSlider):
    """A horizontal slider over the values of a `SliderScale`. `name` is its accessible name.

    `moved` carries each value that the user sets, and `show_value` does not emit it. `released` is emitted
    once at the end of a drag, a key press or a turn of the wheel, so that each can be one step of undo.
    """

    moved = Signal(float)
    released = Signal()

    def __init__(self, name: str, scale: SliderScale, role: SliderRole = "accent") -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._limit_notch: int | None = None
        self._is_key_down = False
        # The x of the mouse while Qt handles a press. Qt moves the handle before it counts it as down.
        self._press_x: float | None = None
        self.setStyle(_slider_style())
        self.setProperty("role", role)
        self.set_hollow(False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.set_scale(scale)
        self.actionTriggered.connect(self._report_action)
        self.sliderReleased.connect(self.released)

    def set_scale(self, scale: SliderScale) -> None:
        """Change the values that the slider offers."""
        self.scale = scale
        self.setRange(0, scale.notches)
        self.setSingleStep(max(1, scale.notches // 150))
        self.setPageStep(max(1, scale.notches // 15))

    def set_hollow(self, hollow: bool) -> None:
        """Draw the handle as a ring, to show that its value follows from another control."""
        set_style_property(self, "hollow", hollow)

    def set_limit(self, value: float | None) -> None:
        """End the groove at this value without changing the scale, or with None restore all of it."""
        self._limit_notch = None if value is None else self.scale.notch_of(value)
        self._hide_groove_past_limit()

    def show_value(self, value: float) -> None:
        """Move the handle to the notch that is nearest to this value."""
        self.setValue(self.scale.notch_of(value))

    def x_of(self, notch: int) -> float:
        """Return the x coordinate of the handle's centre at this notch."""
        return SLIDER_HANDLE_WIDTH / 2 + (self.width() - SLIDER_HANDLE_WIDTH) * notch / self.maximum()

    def sizeHint(self) -> QSize:
        return QSize(90, _HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(50, _HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hide_groove_past_limit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press_x = event.position().x()
        super().mousePressEvent(event)
        self._press_x = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._is_key_down = True
        super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._end_key_press()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._end_key_press()
        super().focusOutEvent(event)

    def _end_key_press(self) -> None:
        if self._is_key_down and not self.isSliderDown():
            self.released.emit()
        self._is_key_down = False

    def _hide_groove_past_limit(self) -> None:
        visible = QRegion()
        if self._limit_notch is not None:
            end = self.x_of(max(self._limit_notch, self.value())) + SLIDER_HANDLE_WIDTH / 2
            visible = QRegion(0, 0, math.ceil(end), self.height())
        if visible != self.mask():
            self.setMask(visible)

    def _report_action(self) -> None:
        """Emit the signals for a user's action. Qt has set `sliderPosition`, but not yet `value`."""
        if (
            self._press_x is not None
            and abs(self._press_x - self.x_of(self.value())) <= SLIDER_HANDLE_WIDTH / 2
        ):
            # Taking hold of the handle beside its centre must not change the value.
            self.setSliderPosition(self.value())
        elif self._limit_notch is not None and self.sliderPosition() > self._limit_notch:
            self.setSliderPosition(self._limit_notch)
        if self.sliderPosition() != self.value():
            self.moved.emit(self.scale.value_at(self.sliderPosition()))
            if not self.isSliderDown() and not self._is_key_down and self._press_x is None:
                self.released.emit()


class SliderRow(QWidget):
    """A name, a slider and its value on one line. `formatter` turns the value into text."""

    def __init__(
        self,
        name: str,
        scale: SliderScale,
        formatter: Callable[[float], str] = number,
        name_width: int | None = None,
        value_width: int = 36,
        role: SliderRole = "accent",
    ) -> None:
        super().__init__()
        self.slider = Slider(name, scale, role)
        self._formatter = formatter
        self._name = Label(name, role="muted")
        self._name.setFixedWidth(name_width or text_width(name) + 4)
        self._value = Label(align=RIGHT)
        self._value.setFixedWidth(value_width)
        self.setLayout(row(self._name, self.slider, self._value, gap=3))

    def rename(self, name: str) -> None:
        """Change the name that is shown, and the slider's accessible name."""
        self._name.set_text(name)
        self.slider.setAccessibleName(name)

    def show_value(self, value: float) -> None:
        """Show this value on the slider and as text."""
        self.slider.show_value(value)
        self._value.set_text(self._formatter(value))


class NumberField(QLineEdit):
    """A field that shows a number and lets the user type another. `name` is its accessible name.

    When typing ends, `entered` carries the number, or `refused` the text if it is not a finite number. The
    field then goes back to the value that it was last given. Escape abandons the typing.
    """

    entered = Signal(float)
    refused = Signal(str)

    def __init__(self, name: str, width: int = 86) -> None:
        super().__init__()
        self._value_text = ""
        self.setAccessibleName(name)
        self.setAlignment(RIGHT)
        self.setFont(font())
        self.setFixedSize(width, 24)
        self.editingFinished.connect(self._finish_typing)

    def show_value(self, value: float | None) -> None:
        """Show this value, or nothing for None. Text that the user is typing is never overwritten."""
        self._value_text = "" if value is None else number(value, 4)
        if not self.isModified() and self.text() != self._value_text:
            self.setText(self._value_text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._value_text)
            self.clearFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish_typing()
            # Otherwise the field would go on taking keys that are shortcuts of the window.
            self.clearFocus()
        else:
            super().keyPressEvent(event)

    def _finish_typing(self) -> None:
        if not self.isModified():
            return
        typed = self.text()
        self.setText(self._value_text)
        try:
            value = parse_number(typed)
        except ValueError:
            value = math.nan
        if math.isfinite(value):
            self.entered.emit(value)
        else:
            self.refused.emit(typed)
