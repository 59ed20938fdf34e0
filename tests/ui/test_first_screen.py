"""What a student who has read nothing finds in the window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QSlider

from regviz.scene.scene import first_curve
from regviz.studies.base.lambda_range import lambda_range
from regviz.ui.widgets.labels import Label
from tests.ui.driver import LEFT


def tooltip_over(widget):
    """Return the tooltip that Qt shows over the widget: its own, or else that of its nearest parent."""
    return "" if widget is None else widget.toolTip() or tooltip_over(widget.parentWidget())


def test_the_lessons_button_starts_a_lesson(user):
    user.click(user.window.workspaces.lessons)
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert user.model.lesson.bookmark.lesson.title["en"] in menu.actions()[0].text()


@pytest.mark.parametrize("projector", [False, True])
def test_every_control_has_a_tooltip(user, projector):
    user.window.set_projector(projector)
    for area in (user.controls, user.window.workspaces):
        for kind in (QAbstractButton, QComboBox, QLineEdit, QSlider):
            assert [
                child.accessibleName() for child in area.findChildren(kind) if not tooltip_over(child)
            ] == []


def test_the_controls_and_the_status_line_speak_plainly(user):
    status = user.window.board.status
    words = " ".join(label.text() for label in (status, *user.controls.findChildren(Label)))
    assert "Lagrange multiplier" in words
    assert not {"Ω", "Ω(w)", "E"} & set(words.split())
    assert status.toolTip()
    assert user.controls.lam.slider.accessibleName() == "penalty strength"


def test_choosing_a_curve_shows_its_opening_scene(user):
    user.click(user.controls.data.kind.buttons["regression"])
    assert user.scene == first_curve()


def test_the_sliders_get_new_ranges_only_when_a_gesture_ends(user):
    lam, budget, degree = user.controls.lam.slider, user.controls.budget.slider, user.controls.degree.slider
    scales = lam.scale, budget.scale
    request = user.model.studies["strength ranges"].request
    user.slide(lam, 1e-4, 0.1)
    user.slide(budget, 1, 30)
    handle, one = (QPoint(round(degree.x_of(notch)), 10) for notch in (3, 1))
    user.press(degree, handle)
    user.move(degree, one)
    user.settle()
    assert (user.scene.settings.degree, lam.scale, budget.scale) == (1, *scales)
    assert user.model.studies["strength ranges"].request is request
    user.release(degree, one)
    user.settle()
    assert (lam.scale.low, lam.scale.high) == lambda_range(user.scene)
    assert budget.scale.high < scales[1].high
