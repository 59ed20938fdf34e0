"""What a click on a plot of the points does. Every plot that edits points uses the same tool and colour."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from regviz.scene.points import RED


class EditingMode(QObject):
    """This is `model.editing`. It is not saved with the scene, and undo leaves it alone.

    `tool` names the tool. `label` is the class that the left button places; the right button places the
    other. With `places_test`, new points are test points. `is_points_panel_shown` tells other panels that
    the Points panel is offering the tools, so that they need not.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tool = "add"
        self.label = RED
        self.places_test = False
        self.is_points_panel_shown = False

    def set_tool(self, tool: str) -> None:
        self.tool = tool
        self.changed.emit()

    def set_label(self, label: float) -> None:
        self.label = label
        self.changed.emit()

    def set_places_test(self, places_test: bool) -> None:
        self.places_test = places_test
        self.changed.emit()

    def set_points_panel_shown(self, shown: bool) -> None:
        self.is_points_panel_shown = shown
        self.changed.emit()
