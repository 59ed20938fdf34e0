"""The controls have the roles and the keys of Qt's own, and changing their values lays nothing out again."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel

from regviz.ui.widgets.buttons import Button, CheckBox, ComboBox, SegmentedControl
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, container
from regviz.ui.widgets.sliders import NumberField, Slider, SliderRow, SliderScale
from regviz.ui.widgets.style_sheet import apply_theme
from regviz.ui.widgets.table import TableRow, TextTable
from regviz.ui.widgets.tabs import TabBar
from regviz.ui.widgets.theme import THEMES
from tests.ui.driver import LEFT

Role = QAccessible.Role
TITLES = {"a": "The first page", "b": "The second page", "c": "The third page"}


@pytest.fixture
def show(qtbot):
    """Return a function that shows widgets in an active window of the given width."""
    windows = []

    def show(*widgets, width=400):
        window = container(column(*widgets), width)
        windows.append(window)
        qtbot.addWidget(window)
        apply_theme(window, THEMES["light"])
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return show


def announced(widget):
    """Return the role and the name that a screen reader gets."""
    interface = QAccessible.queryAccessibleInterface(widget)
    return interface.role(), interface.text(QAccessible.Text.Name)


def record(*signals):
    """Return a list to which each emission adds its value, or "released" if it has none."""
    values = []
    for signal in signals:
        signal.connect(lambda *value: values.append(value[0] if value else "released"))
    return values


def test_a_screen_reader_gets_each_controls_role_and_name(user):
    controls, geometry = user.controls, user.panel("geometry")
    assert announced(controls.lam.slider) == (Role.Slider, "penalty strength")
    assert announced(controls.lam.field) == (Role.EditableText, "penalty strength")
    assert announced(controls.data.reseed) == (Role.Button, "Draw a new sample")
    assert announced(controls.penalty.buttons["l2"]) == (Role.RadioButton, "L2")
    assert announced(controls.loss)[0] == Role.ComboBox
    assert announced(geometry.probe) == (Role.CheckBox, "Probe")
    assert announced(geometry.sentence.findChild(QLabel)) == (Role.StaticText, geometry.sentence.text())
    assert announced(geometry.tabs)[0] == Role.PageTabList
    tab = QAccessible.queryAccessibleInterface(geometry.tabs).child(1)
    assert (tab.role(), tab.text(QAccessible.Text.Name)) == (Role.PageTab, geometry.tabs.tabText(1))
    assert announced(user.visit("elsewhere").table) == (Role.Table, "λ elsewhere")


def test_a_plot_is_named_after_its_panel(user):
    assert user.editor.accessibleName() == "Points"
    assert user.panel("boundary").plot.accessibleName() == "Decision boundary"
    user.click(user.controls.data.kind.buttons["regression"])
    assert user.panel("boundary").plot.accessibleName() == "Fitted curve"


def test_tabs_keep_their_place_and_follow_the_mouse_and_the_arrow_keys(user):
    def places(tabs):
        return [(tabs.tabText(index), tabs.mapToGlobal(tabs.tabRect(index).center())) for index in range(3)]

    first = user.panel("geometry").tabs
    before = places(first)
    user.click(first, first.tabRect(2).center())
    user.settle()
    last = user.panel(list(first.titles)[2]).tabs
    assert (last.isVisible(), last.currentIndex(), places(last)) == (True, 2, before)
    last.setFocus()
    user.keys("Left")
    user.keys("Left")
    assert (first.isVisible(), first.hasFocus(), first.currentIndex()) == (True, True, 0)


def test_the_last_tab_that_fits_is_cut_short_and_goes_to_the_own_page(show, qtbot):
    def visible():
        return [index for index in range(3) if tabs.isTabVisible(index)]

    tabs = TabBar("c", TITLES["c"])
    tabs.set_tabs(TITLES)
    window = show(tabs, width=600)
    whole = [tabs.tabRect(index) for index in range(3)]
    assert visible() == [0, 1, 2]
    window.setFixedWidth(window.width() - tabs.width() + whole[0].width() + tabs.list_button.width() + 80)
    qtbot.waitUntil(lambda: visible() == [0, 2])
    assert tabs.tabRect(0) == whole[0]
    assert tabs.tabRect(2).right() < tabs.list_button.x() <= tabs.width() - tabs.list_button.width()
    window.setFixedWidth(140)
    qtbot.waitUntil(lambda: visible() == [2])


def test_segments_follow_the_arrow_keys_and_report_only_the_users_choices(show, qtbot):
    segments = SegmentedControl({None: "none", "l1": "L1", "l2": "L2"})
    chosen = record(segments.chosen)
    show(segments)
    segments.value = "l1"
    segments.buttons["l1"].setFocus()
    qtbot.keyClick(segments.buttons["l1"], Qt.Key.Key_Right)
    for _ in range(2):
        qtbot.mouseClick(segments.buttons[None], LEFT)
    assert chosen == ["l2", None, None]
    segments.value = "another"
    assert not any(button.isChecked() for button in segments.buttons.values())


def test_space_works_buttons_and_check_boxes(show, qtbot):
    calls = []
    button, check_box = Button("R&D", lambda: calls.append("clicked")), CheckBox("Probe", calls.append)
    show(button, check_box)
    for widget in (button, check_box):
        qtbot.keyClick(widget, Qt.Key.Key_Space)
    check_box.setChecked(False)
    assert calls == ["clicked", True]
    assert button.shortcut().isEmpty()


class TestSlider:
    @pytest.fixture
    def slider(self, show):
        slider = Slider("value", SliderScale(0, 100, 100))
        slider.show_value(20)
        show(slider)
        return slider

    @staticmethod
    def at(slider, notch, offset=0):
        return QPoint(round(slider.x_of(notch)) + offset, slider.height() // 2)

    def test_a_press_on_the_groove_jumps_there_and_begins_one_drag(self, slider, qtbot):
        events = record(slider.moved, slider.released)
        qtbot.mousePress(slider, LEFT, pos=self.at(slider, 70))
        qtbot.mouseMove(slider, self.at(slider, 90))
        qtbot.mouseRelease(slider, LEFT, pos=self.at(slider, 90))
        assert events == [70, 90, "released"]

    def test_taking_hold_of_the_handle_does_not_move_it(self, slider, qtbot):
        moves = record(slider.moved)
        qtbot.mouseClick(slider, LEFT, pos=self.at(slider, 20, offset=6))
        assert (moves, slider.value()) == ([], 20)

    def test_keys_stop_at_the_limit(self, slider, qtbot):
        events = record(slider.moved, slider.released)
        slider.set_limit(60)
        qtbot.keyClick(slider, Qt.Key.Key_End)
        assert events == [60, "released"]
        assert [slider.mask().contains(self.at(slider, notch)) for notch in (60, 70)] == [True, False]


class EventLog(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.types = set()
        for watched in (window, *window.findChildren(QObject)):
            watched.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.types.add(event.type())
        return False


def test_new_values_cause_no_layout_and_no_restyle(show):
    label, sentence, table = Label(), Sentence(), TextTable("table")
    slider, field = SliderRow("value", SliderScale(0, 1000, 100)), NumberField("value")
    combo_box = ComboBox("value", {1: "one", 1000: "a thousand"})

    def show_value(value):
        label.set_text(f"λ = {value}", "muted")
        sentence.set_text(f"The value is {value}.")
        table.show_rows(("value",), [TableRow((str(value),), "#000000")])
        slider.show_value(value)
        field.show_value(value)
        combo_box.value = value
        QApplication.processEvents()

    window = show(label, sentence, slider, field, table, combo_box)
    show_value(1)
    QApplication.processEvents()
    log = EventLog(window)
    show_value(1000)
    assert QEvent.Type.Paint in log.types
    assert not log.types & {QEvent.Type.LayoutRequest, QEvent.Type.StyleChange, QEvent.Type.PaletteChange}
