"""Controls for a panel's knobs. Each sets its knob, and follows it whoever else does."""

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


class _Follower(QObject):
    """A child of the widget, so that Qt disconnects it when the widget goes."""

    def __init__(
        self, widget: QWidget, model: SolverModel, option: Option[Any], show: Callable[[Any], object]
    ) -> None:
        super().__init__(widget)
        self._model, self._knob, self._show = model, option, show
        model.options_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._show(self._model.option(self._knob))


class OptionControls:
    def __init__(self, model: SolverModel) -> None:
        self._model = model

    def check_box(self, option: Option[bool], text: str, tip: str = "") -> CheckBox:
        check_box = CheckBox(text, lambda on: self._model.set_option(option, on), tip)
        _Follower(check_box, self._model, option, check_box.setChecked)
        return check_box

    def segmented(self, option: Option[Any], options: Mapping[Any, str]) -> SegmentedControl:
        return self._bind(SegmentedControl(options), option)

    def combo_box(self, option: Option[Any], name: str, options: Mapping[Any, str]) -> ComboBox:
        return self._bind(ComboBox(name, options), option)

    def slider(
        self,
        option: Option[Any],
        name: str,
        scale: SliderScale,
        formatter: Callable[[float], str] = number,
        value_width: int = 44,
    ) -> SliderRow:
        slider = SliderRow(name, scale, formatter, value_width=value_width)
        whole = isinstance(option.default, int)
        slider.slider.moved.connect(
            lambda value: self._model.set_option(option, round(value) if whole else value)
        )
        _Follower(slider, self._model, option, slider.show_value)
        return slider

    def _bind(self, widget: Picker, option: Option[Any]) -> Picker:
        widget.chosen.connect(lambda value: self._model.set_option(option, value))
        _Follower(widget, self._model, option, lambda value: setattr(widget, "value", value))
        return widget
