"""The Points panel: the editor, with its tools and colours."""

from __future__ import annotations

from PySide6.QtGui import QHideEvent, QShowEvent

from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.points import BLUE, RED
from regviz.scene.scene import Scene
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import class_name, curve_symbol
from regviz.ui.panels.points.columns import ColumnPickers
from regviz.ui.panels.points.editor import Editor
from regviz.ui.panels.points.pickers import TOOLS, ColourPicker, ToolPicker
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.widgets.buttons import Button, CheckBox
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme


class PointsPanel(Panel):
    """In the window its sentence says how to use the tool. A figure of it counts the points instead."""

    name = "points"
    title = Text("Points")
    description = Text("The training points, from which the model learns. Add, drag or erase them here.")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=1)
        self.editor = Editor(model, theme)
        self.tools = ToolPicker(model)
        self.colours = ColourPicker(model, theme)
        tip = tr("Show the test points, as small hollow marks. No fit sees them.")
        self.show_test = CheckBox(tr("Show test"), self._set_test_shown, tip)
        self.place_test = CheckBox(
            tr("Place test"), self._set_places_test, tr("New points become test points")
        )
        self.home = Button(tr("Show all points"), model.show_all_points, icon="home")
        self.clear = Button(tr("Clear all points"), lambda: edits.clear(model), icon="clear")
        self.legend = Legend(theme)
        self.legend.hide()
        self.columns = ColumnPickers(model)
        controls = self.screen_only(container(row(self.colours, 1, self.show_test, self.place_test)))
        self.assemble([self.tools, self.home, self.clear], controls, self.editor, self.legend, self.columns)
        self.refresh_on(model.points_changed, model.selection.changed, model.editing.changed)
        model.solved.connect(self._refresh_hovered_point)
        model.view_changed.connect(self._show_test_switches)

    def become_figure(self) -> None:
        super().become_figure()
        self.legend.show()

    def is_stale(self) -> bool:
        return False

    def refresh(self) -> None:
        scene = self.model.scene
        self.editor.refresh()
        self.columns.setVisible(scene.is_table and self.is_in_window)
        self.colours.setVisible(scene.task == "classes")
        self._show_test_switches()
        if not self.theme.is_figure:
            self.set_sentence(self._hint())
        else:
            self.set_sentence(count_sentence(scene))
            self.legend.show_entries(self._legend_entries())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.model.editing.set_points_panel_shown(True)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self.model.editing.set_points_panel_shown(False)

    def _refresh_hovered_point(self) -> None:
        # Its card shows what the fit says of it.
        if self.model.selection.hovered is not None:
            self.editor.refresh()

    def _hint(self) -> str:
        scene, editing, selection = self.model.scene, self.model.editing, self.model.selection.mask
        if selection is not None:
            return tr("Selected: {count:,}. Drag them, or press Delete.", count=int(selection.sum()))
        if scene.is_table and editing.tool == "add":
            return f"{count_sentence(scene)} {tr('Dragging a point edits these two columns.')}"
        if scene.task == "regression" and editing.tool in ("add", "spray"):
            return f"{count_sentence(scene)} {tr('Click to add a point, or drag one.')}"
        left, right = (tr("red"), tr("blue")) if editing.label == RED else (tr("blue"), tr("red"))
        return translate(TOOLS[editing.tool].hint.given(left=left, right=right))

    def _set_test_shown(self, shown: bool) -> None:
        self.model.selection.select(None)
        self.model.update_view(show_test=shown)

    def _set_places_test(self, places_test: bool) -> None:
        if places_test:
            self.model.update_view(show_test=True)
        self.model.editing.set_places_test(places_test)

    def _show_test_switches(self) -> None:
        editing, shown = self.model.editing, self.model.view.show_test
        # A new test point must never be invisible.
        if editing.places_test and not shown:
            editing.set_places_test(False)
        self.show_test.setChecked(shown)
        self.place_test.setChecked(editing.places_test)

    def _legend_entries(self) -> list[LegendEntry]:
        scene, shows_test = self.model.scene, self.model.view.show_test
        if scene.task == "regression":
            return [(curve_symbol(self.theme, test=True), tr("test point"))] if shows_test else []
        entries: list[LegendEntry] = []
        for label in (RED, BLUE):
            name = class_name(scene, label)
            entries.append((class_symbol(self.theme, label), name))
            if shows_test:
                entries.append((class_symbol(self.theme, label, test=True), tr("{name}, test", name=name)))
        return entries


def count_sentence(scene: Scene) -> str:
    """Return a sentence that counts the training points, by class if they have one."""
    if scene.task == "regression":
        return tr("Points: {count:,}.", count=len(scene.train))
    reds = scene.train.red_count
    blues = len(scene.train) - reds
    if scene.class_names is None:
        return tr("{reds:,} red and {blues:,} blue.", reds=reds, blues=blues)
    red, blue = scene.class_names
    return tr("Class {red}: {reds:,}. Class {blue}: {blues:,}.", red=red, reds=reds, blue=blue, blues=blues)
