"""A slider and a field for b and for each weight, in a list that scrolls."""

from __future__ import annotations

import math
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.studies.base.coefficients import coefficients
from regviz.ui.panels.base.terms import term_names, weight_name, weight_title
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import smooth_painter
from regviz.ui.widgets.sliders import NumberField, Slider, SliderScale
from regviz.ui.widgets.style_sheet import SLIDER_HANDLE_WIDTH
from regviz.ui.widgets.theme import Theme, colour, text_width

_NOTCHES = 200
# This many rows are created in one turn of the event loop, since each takes a millisecond.
_BATCH = 28


def yours_symbol(theme: Theme) -> Symbol:
    """Return the ring that marks a weight that the user set."""
    return Symbol("circle", 6.5, None, theme.other, 2.2)


def best_symbol(theme: Theme) -> Symbol:
    """Return the dot that marks a weight of the optimum."""
    return Symbol("circle", 3.6, theme.text)


class WeightSlider(Slider):
    """A slider that is filled from 0, with a dot where the optimum has this weight."""

    def __init__(self, theme: Theme) -> None:
        super().__init__("", SliderScale(-1, 1, _NOTCHES), "other")
        self.set_hollow(True)
        self.setProperty("signed", True)
        self._theme = theme
        self._best = 0

    def show_values(self, yours: float, best: float, reach: float) -> None:
        """Show the user's weight and the optimum's, on a scale from −`reach` to `reach`."""
        if self.scale.high != reach:
            self.set_scale(SliderScale(-reach, reach, _NOTCHES))
        self.show_value(yours)
        if (notch := self.scale.notch_of(best)) != self._best:
            self._best = notch
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # The wheel scrolls the list.
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.isEnabled():
            return
        theme, y = self._theme, self.height() / 2
        zero, handle = self.x_of(_NOTCHES // 2), self.x_of(self.value())
        length = abs(handle - zero) - SLIDER_HANDLE_WIDTH / 2
        with smooth_painter(self) as painter:
            if length > 0:
                painter.fillRect(QRectF(zero - 0.5, y - 6, 1, 12), colour(theme.contour))
                bar = QRectF(zero, y - 2, math.copysign(length, handle - zero), 4)
                painter.fillRect(bar.normalized(), colour(theme.other))
            best_symbol(theme).draw(painter, [QPointF(self.x_of(self._best), y)])


class WeightRow(QWidget):
    """One weight's symbol, term, slider and field."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.weight, self.term = Label(bold=True), Label(role="muted")
        self.slider, self.field = WeightSlider(theme), NumberField("")
        self.setLayout(row(self.weight, self.term, self.slider, self.field, gap=4))


class WeightRows(QScrollArea):
    """Row 0 is b, and row k is wₖ. `changed` carries a row and its new value, and `refused` a bad entry."""

    changed = Signal(int, float)
    refused = Signal(str)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.rows: list[WeightRow] = []
        self._named: object = None
        self._reach = 0.0
        self._shown: tuple[Fit, Floats] | None = None
        self._more = QTimer(self, singleShot=True, interval=60)
        self._more.timeout.connect(self._show_more)
        self._list = column(1, gap=2)
        self._list.setContentsMargins(0, 0, 4, 0)
        self.setWidget(inner := container(self._list))
        for widget in (inner, self.viewport()):
            widget.setAutoFillBackground(False)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_values(self, fit: Fit, values: Floats, *, hold: bool) -> None:
        """Show the user's values. With `hold`, the sliders keep their range and hidden rows are skipped."""
        best, self._shown = coefficients(fit), (fit, values)
        if (named := (term_names(fit), fit.off)) != self._named:
            self._named, hold = named, False
            self._name_rows(fit)
        if not hold:
            # Only a value beyond the end widens the range: one at the end was put there by its slider.
            needed = max(1.0, 1.3 * float(np.abs(best).max()), float(np.abs(values).max()))
            if not needed <= self._reach <= 4 * needed:
                power = 10.0 ** math.floor(math.log10(needed))
                self._reach = next(each * power for each in (1, 2, 5, 10) if each * power >= needed)
        for weight_row, yours, optimum in zip(self.rows, values.tolist(), best.tolist(), strict=False):
            if not hold or not weight_row.visibleRegion().isEmpty():
                weight_row.slider.show_values(yours, optimum, self._reach)
                weight_row.field.show_value(yours)

    def _show_more(self) -> None:
        if self._shown is not None:
            self._named = None
            self.show_values(*self._shown, hold=False)

    def _name_rows(self, fit: Fit) -> None:
        count = len(fit.weights)
        missing = count + 1 - len(self.rows)
        for _ in range(missing if self._theme.is_figure else min(missing, _BATCH)):
            index = len(self.rows)
            new_row = WeightRow(self._theme)
            for signal in (new_row.slider.moved, new_row.field.entered):
                signal.connect(partial(self.changed.emit, index))
            new_row.field.refused.connect(self.refused)
            self._list.insertWidget(index, new_row)
            if self.rows:
                self.setTabOrder(self.rows[-1].field, new_row.slider)
                self.setTabOrder(new_row.slider, new_row.field)
            self.rows.append(new_row)
        terms = ["", *term_names(fit)]
        widest = max(map(text_width, terms)) + 4
        # Else each row that is shown lays out all the others again.
        self._list.setEnabled(False)
        for index, weight_row in enumerate(self.rows):
            weight_row.setVisible(index <= count)
            if index <= count:
                weight_row.setEnabled(index - 1 not in fit.off)
                weight_row.weight.set_text(weight_name(index))
                weight_row.weight.setFixedWidth(24 + 5 * len(str(count)))
                weight_row.term.set_text(terms[index])
                weight_row.term.setFixedWidth(widest)
                for widget in (weight_row.slider, weight_row.field):
                    widget.setAccessibleName(weight_title(fit, index))
        self._list.setEnabled(True)
        self._list.invalidate()
        if len(self.rows) <= count:
            self._more.start()
