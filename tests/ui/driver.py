"""Drives a window as a user would.

Mouse and key events enter at the window, so Qt routes them as it does real ones. `qtbot`'s own go straight to
a widget, even if it is covered or hidden.
"""

import time
from functools import cache

import shiboken6
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from regviz.model.solver_model import SolverModel
from regviz.ui.shell.touch import LONG_PRESS_MS
from regviz.ui.shell.window import MainWindow
from regviz.ui.shell.workspaces import showing
from tests.scenes import clean_moons

LEFT = Qt.MouseButton.LeftButton
RIGHT = Qt.MouseButton.RightButton
MIDDLE = Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
DEEPEST_NESTING = 12

# Scripts in other processes use this module too. They have no `qtbot` fixture, and waiting needs none.
qt_api.set_qt_api("pyside6")
_qtbot = QtBot(request=None)


def wait_until(condition, seconds=60):
    """Run the event loop until the condition is true.

    The condition is tested after each pass. `qtbot.waitUntil` tests it every 10 ms, and so misses brief
    states, such as that between two steps of a study.
    """
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        # Sleeping lets the solver's thread run.
        time.sleep(0.001)
        QApplication.processEvents()


def wait(seconds):
    _qtbot.wait(round(1000 * seconds))


class User:
    """Shows a window, and acts on it. `faults` collects the tracebacks of failures on its workers."""

    def __init__(self, window):
        self.window = window
        self.model = window.model
        self.faults = []
        self.model.failed.connect(self.faults.append)
        window.show()
        self._activate_window()

    @staticmethod
    def at_new_window(scene=None, view=None, processes=False):
        """Open a window, by default on `clean_moons`, and wait until it is solved."""
        user = User(MainWindow(SolverModel(scene or clean_moons(), view, processes=processes)))
        user.settle()
        return user

    def leave(self):
        """Close and delete the window."""
        if shiboken6.isValid(self.window):
            self.window.close()
            self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def scene(self):
        return self.model.scene

    @property
    def editor(self):
        return self.window.editor

    @property
    def controls(self):
        return self.window.board.controls

    @property
    def message(self):
        """The text of all banners."""
        return " ".join(self.window.banners.texts())

    def panel(self, name):
        return self.window.board.panels[name]

    def visit(self, name):
        """Bring a panel forward, in whichever workspace has it, and return it."""
        view = showing(self.model.view, name)
        self.click(self.window.workspaces.segments.buttons[view.workspace])
        self.model.update_view(layouts=view.layouts)
        self.settle()
        return self.panel(name)

    def sentence(self, name):
        """Return the named panel's sentence, once all work is done."""
        self.settle()
        return self.panel(name).sentence.text()

    def settle(self):
        """Wait until nothing is being solved or exported, and return the fit."""
        for _ in range(2):
            QApplication.processEvents()
            wait_until(lambda: self.model.is_idle and self.window.exporter.figure is None)
        # A widget's request for more room rises by one parent in each pass of the event loop.
        for _ in range(DEEPEST_NESTING):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return self.model.fit

    # The mouse. `at` is a QPoint in the widget, or (x, y) in a plot's coordinates. None means the centre.

    def target(self, widget, at):
        """Return the QWindow that would get a mouse event at this place, and the position in it."""
        assert widget.isVisible()
        if at is None:
            at = widget.rect().center()
        elif not isinstance(at, QPoint):
            at = widget.pixel_map().point(at).toPoint()
        window = self.window if widget.window().graphicsProxyWidget() else widget.window()
        x, y = window.mapFromGlobal(widget.mapToGlobal(at)).toTuple()
        handle = window.windowHandle()
        return handle, QPoint(min(max(x, 1), handle.width() - 1), min(max(y, 1), handle.height() - 1))

    def press(self, widget, at=None, button=LEFT, modifier=PLAIN):
        handle, point = self.target(widget, at)
        QTest.mouseMove(handle, point)
        QTest.mousePress(handle, button, modifier, point)

    def move(self, widget, at):
        QTest.mouseMove(*self.target(widget, at))

    def release(self, widget, at=None, button=LEFT):
        handle, point = self.target(widget, at)
        QTest.mouseRelease(handle, button, PLAIN, point)

    def click(self, widget, at=None, button=LEFT):
        handle, point = self.target(widget, at)
        self.press(widget, at, button)
        QTest.mouseRelease(handle, button, PLAIN, point)

    def drag(self, widget, *path, button=LEFT, modifier=PLAIN):
        self.press(widget, path[0], button, modifier)
        for at in path[1:]:
            self.move(widget, at)
            QApplication.processEvents()
        self.release(widget, path[-1], button)

    def slide(self, slider, *values):
        """Drag a slider's handle through these values."""
        notches = [slider.value(), *map(slider.scale.notch_of, values)]
        self.drag(slider, *(QPoint(round(slider.x_of(notch)), slider.height() // 2) for notch in notches))

    def wheel(self, widget, at, notches):
        handle, point = self.target(widget, at)
        QTest.wheelEvent(handle, QPointF(point), QPoint(0, 120 * notches))

    # The keyboard

    def keys(self, sequence):
        QTest.keySequence(self.window.windowHandle(), QKeySequence(sequence))

    def type(self, field, text):
        """Replace a field's text, and press Enter."""
        self.click(field)
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)

    def choose(self, combo_box, value):
        """Open a drop-down list, and choose this value with the keys."""
        self.click(combo_box)
        view = combo_box.view()
        wait_until(view.isVisible)
        QTest.keyClick(view, Qt.Key.Key_Home)
        for _ in range(combo_box.values.index(value)):
            QTest.keyClick(view, Qt.Key.Key_Down)
        QTest.keyClick(view, Qt.Key.Key_Return)

    def menu(self, name):
        """Trigger the action of this name in `Menus.actions`."""
        action = self.window.menus.actions[name]
        assert action.isEnabled()
        action.trigger()

    # Dialogs

    def dialog(self, kind=QDialog):
        """Wait for a dialog of this class, and return it."""

        def visible():
            return [dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()]

        wait_until(visible, seconds=20)
        return visible()[-1]

    def has_dialog(self):
        return any(dialog.isVisible() for dialog in self.window.findChildren(QDialog))

    def name_file(self, path):
        """Type a path into the open file dialog, and accept it."""
        field = self.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self._return_to_window()

    def accept_suggested_name(self):
        self.name_file(self.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit").text())

    def answer(self, text):
        """Press the button with this text in the open message box."""
        [button] = [button for button in self.dialog(QMessageBox).buttons() if button.text() == text]
        self.confirm(button)

    def confirm(self, button):
        """Click a button in a dialog."""
        QTest.mouseClick(button, LEFT)
        self._return_to_window()

    def _return_to_window(self):
        QApplication.processEvents()
        if self.window.isVisible() and not self.has_dialog():
            self._activate_window()

    def _activate_window(self):
        with _qtbot.waitActive(self.window):
            self.window.activateWindow()


@cache
def touch_screen():
    return QTest.createTouchDevice()


class Hand:
    """Puts fingers on a widget. Each position is a QPoint in that widget."""

    def __init__(self, user, widget):
        self.user, self.widget = user, widget

    def send(self, action, *positions, resting=0):
        """Press, move or release a finger at each position, while `resting` earlier fingers stay still."""
        handle = self.user.window.windowHandle()
        sequence = QTest.touchEvent(handle, touch_screen(), False)
        for finger, position in enumerate(positions):
            kind = "move" if finger < resting else action
            getattr(sequence, kind)(finger, self.user.target(self.widget, position)[1], handle)
        sequence.commit()
        QApplication.processEvents()

    def drag(self, *path, hold=False):
        self.send("press", path[0])
        if hold:
            wait(LONG_PRESS_MS / 1000 + 0.1)
        for position in path[1:]:
            self.send("move", position)
        self.send("release", path[-1])
        self.user.settle()

    tap = drag
