"""Touch screens and trackpads, with Qt's synthetic touch events, in the window and in projector mode."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from regviz.ui.panels.base.strength import StrengthChart
from regviz.ui.panels.geometry.plot import GeometryPlot
from regviz.ui.widgets.sliders import Slider
from tests.ui.driver import PLAIN, RIGHT, Hand, touch_screen

EMPTY_PLACE = (1.4, 1.05)


@pytest.fixture(params=["window", "projector"])
def user(start, request):
    user = start()
    if request.param == "projector":
        user.window.set_projector(True)
        user.window.resize(1366, 768)
        user.window.banners.clear()
        user.settle()
    return user


def pixel(plot, xy):
    return plot.pixel_map().point(xy).toPoint()


def test_a_tap_adds_one_point_and_a_long_press_one_of_the_other_colour(user):
    before, hand, place = user.scene.train, Hand(user, user.editor), pixel(user.editor, EMPTY_PLACE)
    hand.tap(place, place + QPoint(3, 2))
    hand.tap(place - QPoint(40, 0), hold=True)
    assert user.scene.train.targets[len(before) :].tolist() == [1, -1]
    assert (pixel(user.editor, user.scene.train.inputs[-2]) - place).manhattanLength() <= 2
    assert QApplication.activePopupWidget() is None


def test_a_near_miss_takes_hold_of_a_point_and_adds_none(user):
    point = pixel(user.editor, EMPTY_PLACE) - QPoint(50, 0)
    user.click(user.editor, point)
    before, hand = user.scene, Hand(user, user.editor)
    beside = point - QPoint(16, 0)
    hand.tap(beside)
    assert (user.scene, user.model.selection.hovered) == (before, len(before.train) - 1)
    # Resting on a point before dragging it is no long press.
    hand.drag(beside, beside + QPoint(15, 0), beside + QPoint(30, 0), hold=True)
    assert len(user.scene.train) == len(before.train)
    assert (pixel(user.editor, user.scene.train.inputs[-1]) - point - QPoint(30, 0)).manhattanLength() <= 2
    user.keys("Ctrl+Z")
    assert user.scene == before
    user.click(user.editor, beside)
    assert len(user.scene.train) == len(before.train) + 1


def test_the_mouse_events_that_windows_adds_to_a_touch_are_dropped(user):
    count, place = len(user.scene.train), pixel(user.editor, EMPTY_PLACE)
    Hand(user, user.editor).tap(place, hold=True)
    handle, point = user.target(user.editor, place)
    places = QPointF(point), QPointF(handle.mapToGlobal(point))
    press = QMouseEvent(QEvent.Type.MouseButtonPress, *places, RIGHT, RIGHT, PLAIN, touch_screen())
    QApplication.sendEvent(handle, press)
    assert len(user.scene.train) == count + 1


def test_a_pinch_keeps_what_is_under_the_fingers_and_changes_no_point(user):
    before, editor, hand = user.scene, user.editor, Hand(user, user.editor)
    first = editor.area().center()
    second = first + QPoint(60, 0)
    held = [editor.pixel_map().value_at(QPointF(finger)) for finger in (first, second)]
    hand.send("press", first)
    hand.send("press", first, second, resting=1)
    for step in range(1, 5):
        fingers = first + step * QPoint(-5, 5), second + step * QPoint(10, 5)
        hand.send("move", *fingers)
    hand.send("release", *fingers)
    assert user.scene == before
    for xy, finger in zip(held, fingers, strict=True):
        assert (pixel(editor, xy) - finger).manhattanLength() <= 3


def test_a_finger_drags_a_cursor_from_beside_it_and_pans_elsewhere(user):
    user.model.enter_workspace("tune")
    user.settle()
    chart = next(chart for chart in user.window.board.findChildren(StrengthChart) if chart.isVisible())
    hand, lam, bounds = Hand(user, chart), user.model.fit.lam, chart.bounds()
    beside = QPoint(pixel(chart, chart.handle.position()).x() + 18, chart.area().center().y())
    hand.drag(beside, beside + QPoint(20, 0), beside + QPoint(40, 0))
    assert user.model.fit.lam > 1.5 * lam
    assert not chart.is_moved
    scene = user.scene
    hand.drag(beside - QPoint(30, 0), beside - QPoint(10, 0), beside + QPoint(10, 0))
    assert user.scene == scene
    assert chart.bounds().left < bounds.left


def test_a_finger_drags_the_edge_of_the_region_from_beside_it(user):
    plot = next(plot for plot in user.window.board.findChildren(GeometryPlot) if plot.isVisible())
    budget = user.model.fit.budget
    outline = plot.pixel_map().pixels(plot.shown.outline)
    beside = QPoint(*outline[outline[:, 0].argmax()].astype(int).tolist()) + QPoint(16, 0)
    Hand(user, plot).drag(beside, beside + QPoint(15, 0))
    assert user.model.fit.budget > 1.05 * budget


def test_a_long_press_on_a_panel_opens_its_menu(user):
    panel = next(panel for panel in user.window.board.panels.values() if panel.name == "geometry")
    Hand(user, panel.sentence).tap(panel.sentence.rect().center(), hold=True)
    menu = QApplication.activePopupWidget()
    assert menu.actions()[0].text() == "Copy as a picture"
    menu.close()


def test_a_finger_works_sliders_and_buttons(user):
    sliders = user.controls.findChildren(Slider)
    slider = next(
        slider for slider in sliders if slider.property("role") == "constraint" and slider.isVisible()
    )
    lam, handle = user.model.fit.lam, QPoint(round(slider.x_of(slider.value())), slider.height() // 2)
    Hand(user, slider).drag(handle, handle + QPoint(10, 0), handle + QPoint(25, 0))
    assert user.model.fit.lam > lam
    user.wheel(user.editor, (0, 0), 1)
    scene, button = user.scene, user.editor.reset_button
    Hand(user, button).tap(button.rect().center())
    assert (user.editor.is_moved, user.scene) == (False, scene)


def test_a_trackpad_zooms_by_as_little_as_it_moves(user):
    editor = user.editor
    handle, centre = user.target(editor, editor.area().center())
    width = editor.bounds().extent[0]
    QTest.wheelEvent(handle, QPointF(centre), QPoint(-30, 2))
    assert editor.bounds().extent[0] == width
    phase = Qt.ScrollPhase
    for now in [phase.ScrollBegin, phase.ScrollUpdate, phase.ScrollUpdate, phase.ScrollEnd]:
        QTest.wheelEvent(handle, QPointF(centre), QPoint(0, 3), QPoint(0, 3), PLAIN, now)
    assert editor.bounds().extent[0] == pytest.approx(width * 0.85**0.1)
    width, places = editor.bounds().extent[0], (centre, centre, handle.mapToGlobal(centre))
    zoom, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(
        handle, QNativeGestureEvent(zoom, device, 2, *map(QPointF, places), 0.02, QPointF())
    )
    assert editor.bounds().extent[0] == pytest.approx(width / 1.02)
