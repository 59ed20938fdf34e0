"""A user's hands. Events enter at the window, so Qt routes them as it would those of a real mouse."""

import time

import shiboken6
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from regviz.model.solver_model import SolverModel
from regviz.scene.scene import first_scene
from regviz.ui.shell.window import MainWindow
from regviz.ui.shell.workspaces import showing

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        # Unlike QTest.qWait, this lets the solver's thread run.
        time.sleep(0.001)
        QApplication.processEvents()


def wait(seconds):
    end = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > end)


class User:
    def __init__(self, window):
        self.window, self.model = window, window.model
        self.faults = []
        self.model.failed.connect(self.faults.append)
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)

    @staticmethod
    def at_new_window(scene=None, view=None, processes=False):
        user = User(MainWindow(SolverModel(scene or first_scene(), view, processes=processes)))
        user.settle()
        return user

    def leave(self):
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
        return " ".join(self.window.banners.texts())

    def panel(self, name):
        return self.window.board.panels[name]

    def visit(self, name):
        """Bring a panel forward, in whichever workspace has it."""
        view = showing(self.model.view, name)
        self.click(self.window.workspaces.segments.buttons[view.workspace])
        self.model.update_view(front=view.front)
        self.settle()
        return self.panel(name)

    def sentence(self, name):
        self.settle()
        return self.panel(name).sentence.text()

    def settle(self):
        for _ in range(2):
            QApplication.processEvents()
            wait_until(lambda: self.model.is_idle and self.window.exporter.figure is None)
        return self.model.fit

    # The mouse. `at` is a QPoint in the widget, or a position in a plot's own numbers; by default its middle.

    def target(self, widget, at):
        assert widget.isVisible()
        if at is None:
            at = widget.rect().center()
        elif not isinstance(at, QPoint):
            at = widget.pixel_map().point(at).toPoint()
        window = self.window if widget.window().graphicsProxyWidget() else widget.window()
        x, y = window.mapFromGlobal(widget.mapToGlobal(at)).toTuple()
        return window.windowHandle(), QPoint(
            min(max(x, 1), window.width() - 1), min(max(y, 1), window.height() - 1)
        )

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
        notches = [slider.value(), *map(slider.scale.notch_of, values)]
        self.drag(slider, *(QPoint(round(slider.x_of(notch)), slider.height() // 2) for notch in notches))

    def wheel(self, widget, at, notches):
        handle, point = self.target(widget, at)
        QTest.wheelEvent(handle, QPointF(point), QPoint(0, 120 * notches))

    # The keyboard

    def keys(self, sequence):
        QTest.keySequence(self.window.windowHandle(), QKeySequence(sequence))

    def type(self, field, text):
        self.click(field)
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)

    def choose(self, choices, value):
        self.click(choices)
        view = choices.view()
        wait_until(view.isVisible)
        QTest.keyClick(view, Qt.Key.Key_Home)
        for _ in range(choices.values.index(value)):
            QTest.keyClick(view, Qt.Key.Key_Down)
        QTest.keyClick(view, Qt.Key.Key_Return)

    def menu(self, name):
        action = self.window.menus.actions[name]
        assert action.isEnabled()
        action.trigger()

    # Dialogs

    def dialog(self, kind=QDialog):
        def showing():
            return [each for each in self.window.findChildren(kind) if each.isVisible()]

        wait_until(showing, seconds=20)
        return showing()[-1]

    def has_dialog(self):
        return any(each.isVisible() for each in self.window.findChildren(QDialog))

    def name_file(self, path):
        field = self.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self._come_back()

    def accept_suggested_name(self):
        self.name_file(self.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit").text())

    def answer(self, text):
        [button] = [each for each in self.dialog(QMessageBox).buttons() if each.text() == text]
        self.confirm(button)

    def confirm(self, button):
        QTest.mouseClick(button, LEFT)
        self._come_back()

    def _come_back(self):
        QApplication.processEvents()
        if self.window.isVisible() and not self.has_dialog():
            self.window.activateWindow()
            assert QTest.qWaitForWindowActive(self.window)
