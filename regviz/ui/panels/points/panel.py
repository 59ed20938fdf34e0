"""The Points panel: the editor, with its tools and colours."""

from __future__ import annotations

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent

from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.points import BLUE, RED
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import class_name, curve_symbol
from regviz.ui.panels.points.editor import Editor
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.widgets.buttons import Button, CheckBox, SegmentedControl
from regviz.ui.widgets.layout import column, container
from regviz.ui.widgets.painting import smooth_painter
from regviz.ui.widgets.sidebar import SIDE_WIDTH, WithSidebar
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme

# Each tool's name, key, and what it does.
TOOLS = {
    "add": (
        Text("Add and drag"),
        "A",
        Text("Left click adds {left}, right click {right}. Drag a point to move it."),
    ),
    "spray": (
        Text("Spray"),
        "S",
        Text("Hold the left button to spray {left}, or the right to spray {right}."),
    ),
    "erase": (Text("Erase"), "E", Text("Brush over points to erase them.")),
    "flip": (Text("Flip colour"), "F", Text("Click or brush over points to flip their colour.")),
    "select": (Text("Select"), "V", Text("Drag a box round points, then drag them or press Delete.")),
    "pan": (
        Text("Pan"),
        "H",
        Text("Drag to pan. The wheel zooms, and the middle button pans, with any tool."),
    ),
}


class ColourButton(Button):
    """A button that shows a class's symbol and name."""

    def __init__(self, theme: Theme, label: float, key: str) -> None:
        super().__init__("", tip=tr("Place this colour with the left button"))
        self._symbol = class_symbol(theme, label, 6.5)
        self.setProperty("look", "swatch")
        self.setFixedWidth(SIDE_WIDTH)
        self.with_key(key)

    def show_name(self, name: str) -> None:
        self.setText(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, SIDE_WIDTH - 34))
        self.setAccessibleName(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            self._symbol.draw(painter, [QPointF(15, self.height() / 2)])


class PointsPanel(Panel):
    name = "points"
    title = Text("Points")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.editor = Editor(model, theme)
        self.tools = SegmentedControl(
            {
                name: Button(translate(title), icon=name).with_key(key)
                for name, (title, key, _) in TOOLS.items()
            },
        )
        self._swatches = {RED: ColourButton(theme, RED, "R"), BLUE: ColourButton(theme, BLUE, "B")}
        self.colours = SegmentedControl(self._swatches, stacked=True)
        self.show_test = CheckBox(
            tr("Show test"), self._show_test, tr("Show the test points. No fit sees them.")
        )
        self.place_test = CheckBox(tr("Place test"), self._place_test, tr("New points become test points"))
        self.home = Button(tr("Show all points"), model.show_all_points, icon="home")
        self.clear = Button(tr("Clear all points"), lambda: edits.clear(model), icon="clear")
        self.key = Legend(theme, column=True)
        switches = self.screen_only(container(column(self.show_test, self.place_test, gap=2)))
        body = WithSidebar(
            self.editor, [self.screen_only(container(column(self.colours)))], [switches], [self.key]
        )
        self.assemble([self.tools, self.home, self.clear], body)
        self.tools.chosen.connect(self._take_up)
        self.colours.chosen.connect(self._take_up)
        self.refresh_on(model.scene_changed, model.selection.changed)
        model.view_changed.connect(self._show_switches)

    def choose_tool(self, tool: str, label: float, *, places_test: bool) -> None:
        """Select a tool, a colour and the kind of point to place, as their buttons would."""
        self.tools.value, self.colours.value, self.editor.places_test = tool, label, places_test
        self._take_up()

    def is_stale(self) -> bool:
        return False

    def refresh(self) -> None:
        scene, editor = self.model.scene, self.editor
        editor.notice = "" if scene.point_count else tr("Click here to add points")
        editor.refresh()
        for label, swatch in self._swatches.items():
            swatch.show_name(class_name(scene, label))
        self._show_switches()
        self.colours.setVisible(scene.task == "classes")
        self.tools.buttons["flip"].setEnabled(scene.task == "classes")
        red = scene.train.red_count
        names = {"red": class_name(scene, RED), "blue": class_name(scene, BLUE)}
        if scene.task == "regression":
            sentence = tr("Points: {count:,}.", count=len(scene.train))
        elif scene.class_names is None:
            sentence = tr("{reds:,} red and {blues:,} blue.", reds=red, blues=len(scene.train) - red)
        else:
            sentence = tr(
                "Class {red}: {reds:,}. Class {blue}: {blues:,}.",
                reds=red,
                blues=len(scene.train) - red,
                **names,
            )
        if self.model.selection.mask is not None:
            count = int(self.model.selection.mask.sum())
            sentence += " " + tr("Selected: {count:,}. Drag them, or press Delete.", count=count)
        elif self.is_in_window and scene.task == "regression" and editor.tool in ("add", "spray"):
            sentence += " " + tr("Click to add a point at (x, y). Drag a point to move it.")
        elif self.is_in_window:
            left, right = (tr("red"), tr("blue"))[:: int(editor.label)]
            sentence += " " + translate(TOOLS[editor.tool][2].given(left=left, right=right))
        self.set_sentence(sentence)

    def _take_up(self) -> None:
        self.editor.stop_gesture()
        self.editor.tool, self.editor.label = self.tools.value, self.colours.value
        self.refresh()

    def _show_test(self, shown: bool) -> None:
        self.model.selection.select(None)
        self.model.update_view(show_test=shown)

    def _place_test(self, placed: bool) -> None:
        self.editor.places_test = placed
        if placed:
            self.model.update_view(show_test=True)

    def _show_switches(self) -> None:
        scene, shown = self.model.scene, self.model.view.show_test
        self.editor.places_test &= shown
        self.show_test.setChecked(shown)
        self.place_test.setChecked(self.editor.places_test)
        entries: list[LegendEntry] = []
        if scene.task == "regression" and shown:
            entries.append((curve_symbol(self.theme, test=True), tr("test point")))
        for label in () if scene.task == "regression" else (RED, BLUE):
            name = class_name(scene, label)
            if not self.is_in_window:
                entries.append((class_symbol(self.theme, label), name))
            if shown:
                entries.append((class_symbol(self.theme, label, test=True), tr("{name}, test", name=name)))
        self.key.show_entries(entries)
