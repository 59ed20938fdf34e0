"""The window on small screens and in the dark theme."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractScrollArea, QComboBox, QLineEdit

from regviz.ui.widgets.sliders import NumberField
from tests.ui.driver import wait

FITS_THE_SCREEN = """
import regviz
from PySide6.QtTest import QTest
from tests.ui.driver import wait_until
window = regviz.show()
assert QTest.qWaitForWindowActive(window)
window.banners.show("A long message. " * 20, {"Restore it": print})
room, [banner] = window.screen().availableGeometry(), window.banners.shown
wait_until(lambda: window.frameGeometry().height() > window.height(), 10)
wait_until(lambda: room.contains(window.frameGeometry()), 10)
assert room.contains(banner.geometry().translated(window.geometry().topLeft()))
"""


@pytest.mark.skipif(not all(map(shutil.which, ["xvfb-run", "openbox"])), reason="needs Xvfb and openbox")
@pytest.mark.parametrize("size", ["1366x768", "1280x670", "800x600"])
def test_the_window_fits_the_screen_with_its_title_bar(size, pytestconfig):
    with_window_manager = ["sh", "-c", 'openbox & exec "$@"', "sh", sys.executable, "-c", FITS_THE_SCREEN]
    subprocess.run(
        ["xvfb-run", "-a", "-s", f"-screen 0 {size}x24", *with_window_manager],
        env={**os.environ, "QT_QPA_PLATFORM": "xcb"},
        cwd=pytestconfig.rootpath,
        check=True,
        timeout=60,
    )


@pytest.mark.parametrize("action", ["open", "save", "add_step", "guide", "figure"])
def test_the_fields_of_dialogs_are_dark_in_the_dark_theme(user, action):
    user.menu("dark")
    user.menu(action)
    dialog = user.dialog()
    image, kinds = dialog.grab().toImage(), (QAbstractScrollArea, QComboBox, QLineEdit)
    fields = [each for kind in kinds for each in dialog.findChildren(kind) if each.isVisible()]
    assert fields
    for field in fields:
        spot = field.mapTo(dialog, QPoint(field.width() // 2, field.height() - 3))
        assert image.pixelColor(spot).lightness() < 100, field
    dialog.reject()


@pytest.mark.parametrize("value", [0.0008888, 8.888e-12, 888888])
def test_the_projectors_number_fields_show_every_digit(user, value):
    user.menu("projector")
    user.window.panel("yours")
    user.settle()
    for field in filter(NumberField.isVisible, user.window.board.findChildren(NumberField)):
        is_strength = user.controls.isAncestorOf(field)
        field.show_value(value if is_strength else -value)
        field.grab()
        # A field scrolls to its cursor only if the text does not fit.
        at_end = field.cursorRect().x()
        field.home(False)
        field.grab()
        assert at_end - field.cursorRect().x() >= field.fontMetrics().horizontalAdvance(field.text()) - 1


def test_widgets_that_wait_to_be_deleted_do_not_blank_the_new_plots(user):
    user.visit("steps")
    user.window.set_projector(True)
    wait(0.05)
    user.window.set_theme("dark")
    user.window.set_theme("light")
    user.menu("lesson_sparsity")
    user.keys("PgDown")
    user.settle()
    assert user.model.geometry is not None
