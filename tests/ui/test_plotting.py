"""The layer over pyqtgraph, used with a real mouse and keyboard."""

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import percent
from regviz.ui.widgets.theme import THEMES, colour, pen

LEFT = Qt.MouseButton.LeftButton
THEME = THEMES["light"]


@pytest.fixture
def make(qtbot):
    def make(x=None, y=None, theme=THEME, across=(0, 10), up=(0, 1)):
        chart = Chart(theme, "chart", None, x, y)
        qtbot.addWidget(chart)
        chart.resize(500, 300)
        chart.show_range(across, up)
        with qtbot.waitExposed(chart):
            chart.show()
        return chart

    return make


def at(chart, x, y):
    return chart.pixel_map().point((x, y)).toPoint()


def drag(chart, start, end):
    window = chart.windowHandle()
    QTest.mouseMove(window, start)
    QTest.mousePress(window, LEFT, pos=start)
    for share in (0.5, 1):
        QTest.mouseMove(window, start + (end - start) * share)
    QTest.mouseRelease(window, LEFT, pos=end)


def wheel(chart, position, notches):
    QTest.wheelEvent(chart.windowHandle(), QPointF(position), QPoint(0, 120 * notches))


def test_a_panned_view_stays_until_its_button_resets_it(make):
    chart = make()
    assert isinstance(chart, pg.PlotWidget)
    assert not chart.reset_button.isVisible()
    drag(chart, at(chart, 6, 0.5), at(chart, 4, 0.5))
    chart.show_range((0, 100), (0, 1))
    assert [chart.bounds().left, chart.bounds().right] == pytest.approx([2, 12], abs=0.05)

    QTest.mouseClick(chart.reset_button, LEFT)
    assert (chart.bounds().left, chart.bounds().right) == (0, 100)
    assert not chart.reset_button.isVisible()


def test_the_keyboard_zooms_pans_and_resets(make):
    chart = make()
    QTest.keyClick(chart, Qt.Key.Key_Plus)
    QTest.keyClick(chart, Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
    assert [chart.bounds().left, chart.bounds().right] == pytest.approx([1.8, 9.8])
    QTest.keyClick(chart, Qt.Key.Key_0)
    assert (chart.bounds().left, chart.bounds().right) == (0, 10)


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize(("notches", "times"), [(10, 60), (-10, 500)])
def test_zooming_without_end_leaves_a_view_that_can_be_drawn(make, log, notches, times):
    chart = make(Axis(log=log))
    chart.add_curve([0, 5, 10], [0, 1, np.inf], pen(THEME.loss, 2, dashed=True))
    for turn in range(times):
        wheel(chart, chart.area().center(), notches)
        if turn % 20 == 0:
            chart.repaint()
    assert chart.bounds() == chart.bounds().drawable()
    assert (chart.bounds().extent > 0).all()
    assert np.isfinite(chart.pixel_map().pixels([5, 0.5])).all()


@pytest.mark.parametrize(
    ("axis", "across", "labels"),
    [
        (Axis(), (-0.31, 0.31), ["−0.3", "−0.2", "−0.1", "0", "0.1", "0.2", "0.3"]),
        (Axis(), (1000.09, 1000.61), ["1000.1", "1000.2", "1000.3", "1000.4", "1000.5", "1000.6"]),
        (Axis(whole=True), (0.5, 3.5), ["1", "2", "3"]),
        (Axis(label=percent), (-0.01, 0.51), ["0%", "10%", "20%", "30%", "40%", "50%"]),
        (Axis(log=True), (-3.1, 0.1), ["0.001", "0.01", "0.1", "1"]),
        (Axis(log=True), (-0.1, 1.1), ["1", "2", "5", "10"]),
        (Axis(log=True), (0.28, 0.49), ["2", "2.2", "2.4", "2.6", "2.8", "3"]),
    ],
)
def test_ticks_are_round_numbers_at_every_scale(make, axis, across, labels):
    assert make(axis, across=across).tick_labels()[0] == labels


def test_zooming_stops_where_pixels_would_merge(make):
    chart = make(across=(1e4, 1e4 + 1))
    for _ in range(200):
        QTest.keyClick(chart, Qt.Key.Key_Plus)
    assert 1e-8 < chart.bounds().extent[0] < 1e-6


def test_a_title_is_never_read_as_markup(make):
    chart = make(Axis("<b>a & b</b>"))
    assert chart.getAxis("bottom").label.toPlainText() == "<b>a & b</b>"


def test_a_cursor_follows_a_drag_a_click_and_the_arrow_keys(make):
    chart, values, ends = make(), [3.0], []
    handle = chart.add_cursor(
        lambda: values[-1], lambda x: values.append(round(x)), lambda: ends.append(values[-1])
    )
    handle.key_step = 1
    chart.refresh()
    drag(chart, at(chart, 3, 0.5) + QPoint(6, 0), at(chart, 7, 0.2) + QPoint(6, 0))
    QTest.mouseClick(chart.windowHandle(), LEFT, pos=at(chart, 2, 0.9))
    QTest.keyClick(chart, Qt.Key.Key_Left)
    assert ends == [7, 2, 1]
    assert not chart.is_moved


def test_a_point_handle_follows_a_drag(make):
    chart, places = make(), [(3.0, 0.5)]
    chart.add_point_handle(Symbol("circle", 5, THEME.text), lambda: places[-1], places.append)
    chart.refresh()
    drag(chart, at(chart, 3, 0.5), at(chart, 8, 0.25))
    assert places[-1] == pytest.approx([8, 0.25], abs=0.03)


def test_linked_charts_pan_and_reset_together(make):
    first, second = make(), make()
    second.link_x(first)
    drag(second, at(second, 6, 0.5), at(second, 4, 0.5))
    assert first.bounds().left == pytest.approx(2, abs=0.1)
    QTest.mouseClick(first.reset_button, LEFT)
    assert [first.bounds().left, second.bounds().left] == pytest.approx([0, 0], abs=0.1)


@pytest.mark.parametrize("theme", [THEME, THEME.for_figure(3)], ids=["screen", "figure"])
@pytest.mark.parametrize("scale", [1, 3])
def test_lines_and_bars_are_magnified_with_the_chart(make, theme, scale):
    chart = make(theme=theme)
    chart.add_bars([1], [2], 0, [0.8], colour(THEME.test))
    chart.add_curve([0, 10], [0.5, 0.5], pen(THEME.loss, 4))
    image = QImage(chart.size() * scale, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        pg.QtWidgets.QWidget.render(chart, painter, QPoint())
    x = at(chart, 5.3, 0).x() * scale
    thickness = sum(image.pixelColor(x, y) == colour(THEME.loss) for y in range(image.height()))
    assert 4 * scale - 1 <= thickness <= 4 * scale
    assert image.pixelColor(at(chart, 1.5, 0.7) * scale) == colour(THEME.test)
