"""The controls that choose the tool and the colour with which points are edited."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.points import BLUE, RED
from regviz.ui.panels.base.scene_plot import class_name
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.widgets.buttons import Button, SegmentedControl
from regviz.ui.widgets.painting import smooth_painter
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme, text_width

# In pixels: the width of a colour's button, and the part of it that its symbol and padding take.
_COLOUR_WIDTH = 118
_SYMBOL_WIDTH = 40


class Tool(NamedTuple):
    """A tool's name, its shortcut, and one line on how to use it."""

    title: Text
    key: str
    hint: Text


TOOLS = {
    "add": Tool(
        Text("Add and drag"),
        "A",
        Text("Left click adds {left}, right click {right}. Drag a point to move it."),
    ),
    "spray": Tool(
        Text("Spray"), "S", Text("Hold the left button to spray {left}, or the right to spray {right}.")
    ),
    "erase": Tool(Text("Erase"), "E", Text("Brush over points to erase them.")),
    "flip": Tool(Text("Flip colour"), "F", Text("Click or brush over points to flip their colour.")),
    "select": Tool(Text("Select"), "V", Text("Drag a box round points, then drag them or press Delete.")),
    "pan": Tool(Text("Pan"), "H", Text("Drag to pan. With any tool, the middle button pans too.")),
}


class ToolPicker(SegmentedControl):
    """A row of buttons that sets and shows `model.editing.tool`."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__(
            {
                name: Button(translate(tool.title), icon=name).with_key(tool.key)
                for name, tool in TOOLS.items()
            }
        )
        self._model = model
        self.chosen.connect(model.editing.set_tool)
        model.editing.changed.connect(self._follow_model)
        model.points_changed.connect(self._follow_model)
        self._follow_model()

    def _follow_model(self) -> None:
        self.value = self._model.editing.tool
        self.buttons["flip"].setEnabled(self._model.scene.task == "classes")


class _ColourButton(Button):
    """A button that shows a class's symbol, its name and its number of training points."""

    def __init__(self, theme: Theme, label: float, key: str) -> None:
        super().__init__("", tip=tr("Place this colour with the left button"))
        self._symbol = class_symbol(theme, label, 6.5)
        self._shown: tuple[str, int] | None = None
        self.setProperty("look", "swatch")
        self.setFixedWidth(_COLOUR_WIDTH)
        self.with_key(key)

    def show_class(self, name: str, count: int) -> None:
        if (name, count) == self._shown:
            return
        self._shown = name, count
        suffix = f" ({count:,})"
        room = _COLOUR_WIDTH - _SYMBOL_WIDTH - text_width(suffix)
        self.setText(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room) + suffix)
        self.setAccessibleName(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            self._symbol.draw(painter, [QPointF(15, self.height() / 2)])


class ColourPicker(SegmentedControl):
    """Two buttons that set and show `model.editing.label`. Its panel hides it for a curve."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        red, blue = _ColourButton(theme, RED, "R"), _ColourButton(theme, BLUE, "B")
        super().__init__({RED: red, BLUE: blue})
        self._red, self._blue = red, blue
        self._model = model
        self.chosen.connect(model.editing.set_label)
        model.editing.changed.connect(self._follow_model)
        model.points_changed.connect(self._follow_model)
        self._follow_model()

    def _follow_model(self) -> None:
        scene = self._model.scene
        self.value = self._model.editing.label
        red_count = scene.train.red_count
        self._red.show_class(class_name(scene, RED), red_count)
        self._blue.show_class(class_name(scene, BLUE), len(scene.train) - red_count)
