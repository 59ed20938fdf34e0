"""Widgets that are bound to a panel's options."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.scene.options import Option
from regviz.ui.widgets.buttons import CheckBox, ComboBox, SegmentedControl
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import number

Picker = TypeVar("Picker", SegmentedControl, ComboBox)


class _OptionObserver(QObject):
    """Calls `show` with each value of the option. It is a child of the widget, and is deleted with it."""

    def __init__(
        self, widget: QWidget, model: SolverModel, option: Option[Any], show: Callable[[Any], object]
    ) -> None:
        super().__init__(widget)
        self._model = model
        self._option = option
        self._show = show
        model.options_changed.connect(self._update_widget)
        self._update_widget()

    def _update_widget(self) -> None:
        self._show(self._model.option(self._option))


class OptionControls:
    """Creates widgets that set an option and always show its value. Each panel has one, as `options`."""

    def __init__(self, model: SolverModel) -> None:
        self._model = model

    def check_box(self, option: Option[bool], text: str, tip: str = "") -> CheckBox:
        """Return a check box for a boolean option."""
        check_box = CheckBox(text, lambda on: self._model.set_option(option, on), tip)
        _OptionObserver(check_box, self._model, option, check_box.setChecked)
        return check_box

    def segmented(self, option: Option[Any], labels: Mapping[Any, str]) -> SegmentedControl:
        """Return a row of buttons, one for each value in `labels`."""
        return self._bind(SegmentedControl(labels), option)

    def combo_box(self, option: Option[Any], name: str, labels: Mapping[Any, str]) -> ComboBox:
        """Return a drop-down list of the values in `labels`. `name` is its accessible name."""
        return self._bind(ComboBox(name, labels), option)

    def slider(
        self,
        option: Option[Any],
        name: str,
        scale: SliderScale,
        formatter: Callable[[float], str] = number,
        value_width: int = 44,
    ) -> SliderRow:
        """Return a slider for a numeric option, between its name and its value as `formatter` writes it."""
        slider = SliderRow(name, scale, formatter, value_width=value_width)
        is_integer = isinstance(option.default, int)
        slider.slider.moved.connect(
            lambda value: self._model.set_option(option, round(value) if is_integer else value)
        )
        _OptionObserver(slider, self._model, option, slider.show_value)
        return slider

    def _bind(self, widget: Picker, option: Option[Any]) -> Picker:
        widget.chosen.connect(lambda value: self._model.set_option(option, value))
        _OptionObserver(widget, self._model, option, lambda value: setattr(widget, "value", value))
        return widget
