"""Controls for a panel's knobs. Each sets its knob, and follows it whoever else does."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.scene.options import Option
from regviz.ui.widgets.buttons import Choices, Segments, Switch
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import number
from regviz.ui.widgets.theme import Theme

Picker = TypeVar("Picker", Segments, Choices)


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
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        self._model, self._theme = model, theme

    def switch(self, option: Option[bool], text: str, tip: str = "") -> Switch:
        switch = Switch(self._theme, text, lambda on: self._model.set_option(option, on), tip)
        _Follower(switch, self._model, option, switch.setChecked)
        return switch

    def segments(self, option: Option[Any], options: Mapping[Any, str]) -> Segments:
        return self._bind(Segments(self._theme, options), option)

    def choices(self, option: Option[Any], name: str, options: Mapping[Any, str]) -> Choices:
        return self._bind(Choices(self._theme, name, options), option)

    def slider(
        self,
        option: Option[Any],
        name: str,
        scale: SliderScale,
        spell: Callable[[float], str] = number,
        value_width: int = 44,
    ) -> SliderRow:
        slider = SliderRow(self._theme, name, scale, spell, value_width=value_width)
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
