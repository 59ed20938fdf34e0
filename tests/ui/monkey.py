"""A seeded random user of the real window. For a long run: python -m tests.ui.monkey ACTIONS [SEED]"""

import os
import random
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QDialog, QLineEdit, QWidget

from regviz.lessons.reading import built_in
from regviz.model import edits
from regviz.scene.generators import Recipe
from regviz.scene.table_presets import TABLES as TABLE_PRESETS
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.panels.lift.tiles import Tiles
from regviz.ui.plotting.plot import Plot
from regviz.ui.shell.language import LANGUAGES, set_language
from regviz.ui.widgets.buttons import ComboBox
from regviz.ui.widgets.tabs import TabBar
from tests.ui.driver import LEFT, MIDDLE, RIGHT, User, wait_until
from tests.ui.reading_back import check_draft, check_scene_files

KEYS = [
    *(
        "Ctrl+Z",
        "Ctrl+Z",
        "Ctrl+Y",
        "Ctrl+A",
        "Ctrl+F",
        "Ctrl+0",
        "Ctrl+1",
        "Ctrl+2",
        "Ctrl+3",
        "Ctrl+4",
        "Ctrl+L",
        "Ctrl+D",
        "Del",
    ),
    *(
        "A",
        "A",
        "S",
        "E",
        "F",
        "V",
        "H",
        "R",
        "B",
        "N",
        "X",
        "1",
        "2",
        "+",
        "-",
        "Tab",
        "Esc",
        "Return",
        "Space",
    ),
    *("Left", "Right", "Up", "Down", "Ctrl+Left", "PgDown", "PgDown", "PgUp", "Home", "Ctrl+W"),
]
NUMBERS = ["0", "1e-12", "1e-6", "0.01", "1", "3", "1000", "1e9", "1e300", "-1", "x", "1/3"]
TABLES = [
    "1,2,0\n3,1,1\n2,2,0\n5,0,1\n",
    "x;y;c\n1e4;2,5;a\n1e100;1;b\n7;7;a\n",
    "1 1 0\n1 1 1\n",
    "nonsense",
]


class Monkey:
    def __init__(self, user, seed, folder):
        self.user, self.model, self.random, self.folder = user, user.model, random.Random(seed), folder
        self.first = user.scene
        self.log = []
        self._moves = {
            self.click_a_plot: 22,
            self.drag_in_a_plot: 14,
            self.press_a_button: 20,
            self.move_a_slider: 12,
            self.press_a_key: 16,
            self.choose_from_a_list: 4,
            self.type_a_number: 2,
            self.turn_the_wheel: 2,
            self.change_panel: 5,
            self.interrupt_a_drag: 1,
            self.use_a_file: 0.8,
            self.write_and_read_back: 4,
            self.start_a_lesson: 0.4,
            self.open_many_columns: 0.6,
            self.change_the_look: 0.4,
        }

    def act(self):
        [move] = self.random.choices(list(self._moves), list(self._moves.values()))
        self.log = [*self.log[-19:], move.__name__]
        move()
        QApplication.processEvents()
        while popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in self.user.window.findChildren(QDialog):
            dialog.reject()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not self.user.window.isActiveWindow():
            self.user.window.activateWindow()
        # Mostly the next action comes in the middle of a solve.
        time.sleep(self.random.choice([0, 0, 0.001, 0.01]))

    def check(self):
        """Once idle, the window shows what a cold fit gives."""
        self._stop_moving()
        self._wait_for_rest()
        fit, scene = self.model.fit, self.model.scene
        assert self.model.solution.scene == scene
        if fit is not None and fit.status == "optimal" and (cold := scene.fitted()).status == "optimal":
            # Given C, the loss is what is minimised.
            name = "loss" if scene.settings.held == "budget" else "objective"
            assert getattr(fit, name) == pytest.approx(getattr(cold, name), rel=1e-5, abs=1e-12), scene

    def undo_everything(self):
        self._stop_moving()
        self.model.lesson.leave()
        while self.model.history.canUndo():
            self.model.undo()
        assert self.model.scene == self.first

    def _wait_for_rest(self):
        """Some studies take minutes, such as hundreds of L0 searches. They must keep taking steps."""
        QApplication.processEvents()
        wait_until(lambda: not self.model.queue.busy)
        enough, steps = time.monotonic() + 5, []
        wait_until(lambda: self.model.is_idle or time.monotonic() > enough)
        if not self.model.is_idle:
            self.model.studies.jobs.process.finished.connect(count := lambda outcome: steps.append(outcome))
            wait_until(lambda: self.model.is_idle or len(steps) > 1)
            self.model.studies.jobs.process.finished.disconnect(count)
            running = {
                name: round(each.progress, 2)
                for name, each in self.model.studies.by_name.items()
                if each.running
            }
            print(f"Still at work: {running}, on {self.model.scene.settings}", flush=True)
        wait_until(lambda: not self.model.queue.busy)

    def _stop_moving(self):
        """Sweeps and players stop when their widgets are made again."""
        self.user.window.set_theme(self.user.window.theme.name)

    def _any(self, kind):
        found = [
            each
            for each in self.user.window.board.findChildren(kind)
            if each.isVisible() and each.isEnabled() and not each.visibleRegion().isEmpty()
        ]
        return self.random.choice(found) if found else None

    def _spot(self, widget):
        return QPoint(*(self.random.randrange(max(side, 1)) for side in widget.size().toTuple()))

    def _plot(self):
        editor = self.user.editor
        return (
            editor
            if editor.isVisible() and self.random.random() < 0.5
            else self._any(self.random.choice([Plot] * 4 + [Tiles]))
        )

    def _stroke(self, widget, button=LEFT):
        self.user.press(widget, self._spot(widget), button)
        handle, at = (
            self.user.target(widget, None)
            if widget.isVisible()
            else (self.user.window.windowHandle(), QPoint())
        )
        for _ in range(self.random.randint(1, 3)):
            at += QPoint(self.random.randint(-120, 120), self.random.randint(-80, 80))
            at = QPoint(min(max(at.x(), 1), handle.width() - 2), min(max(at.y(), 1), handle.height() - 2))
            QTest.mouseMove(handle, at)
            QApplication.processEvents()
        return lambda: QTest.mouseRelease(handle, button, Qt.KeyboardModifier.NoModifier, at)

    def click_a_plot(self):
        if plot := self._plot():
            self.user.click(plot, self._spot(plot), self.random.choice([LEFT, LEFT, RIGHT]))

    def drag_in_a_plot(self):
        if plot := self._plot():
            self._stroke(plot, self.random.choice([LEFT] * 6 + [RIGHT, MIDDLE]))()

    def interrupt_a_drag(self):
        if target := self._plot() if self.random.random() < 0.6 else self._any(QAbstractSlider):
            release = self._stroke(target)
            self.random.choice([self.press_a_key, self.use_a_file, self.change_panel])()
            release()

    def press_a_button(self):
        if button := self._any(QAbstractButton):
            self.user.click(button)

    def move_a_slider(self):
        if slider := self._any(QAbstractSlider):
            self._stroke(slider)()

    def press_a_key(self):
        self.user.keys(self.random.choice(KEYS))

    def choose_from_a_list(self):
        if choices := self._any(ComboBox):
            QTest.keyClick(choices, Qt.Key.Key_Home)
            for _ in range(self.random.randrange(3)):
                QTest.keyClick(choices, self.random.choice([Qt.Key.Key_Down, Qt.Key.Key_End, Qt.Key.Key_Up]))

    def type_a_number(self):
        if field := self._any(QLineEdit):
            self.user.type(field, self.random.choice(NUMBERS))
            field.clearFocus()

    def turn_the_wheel(self):
        if widget := self._any(self.random.choice([Plot, Plot, QWidget])):
            self.user.wheel(widget, self._spot(widget), self.random.choice([-6, -1, 1, 6]))

    def change_panel(self):
        if self.random.random() < 0.4:
            self.user.menu(self.random.choice(list(WORKSPACES)))
        elif tabs := self._any(TabBar):
            tabs.chosen.emit(self.random.choice(list(tabs.titles)))

    def use_a_file(self):
        files, path = self.user.window.files, self.folder / "monkey.regviz"
        if self.random.random() < 0.5:
            files.open(self.random.choice(TABLES), as_test=self.random.random() < 0.3)
        elif self.model.lesson.bookmark is None:
            files.document.save(path)
            if self.random.random() < 0.3:
                saved = self.model.scene
                files.open(path)
                assert self.model.scene == saved, self.user.message
                self.first = saved

    def write_and_read_back(self):
        """Save the scene, and add it to a draft that holds the last few."""
        window = self.user.window
        check_scene_files(window, self.folder / "checked.regviz")
        self.user.menu("add_step")
        composer = window.lessons.composer
        composer.replace_steps(composer.lesson.steps[-3:], 0)
        check_draft(window)
        composer.hide()

    def open_many_columns(self):
        recipe = replace(Recipe.of_table(self.random.choice(list(TABLE_PRESETS))), count=30, noise_columns=3)
        edits.generate(self.model, recipe)

    def start_a_lesson(self):
        if built_in():
            self.user.menu(f"lesson_{self.random.choice(list(built_in()))}")

    def change_the_look(self):
        self.user.menu(self.random.choice(["dark", "projector", *LANGUAGES]))


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def main(actions, seed=0):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from regviz import app

    troubles = []
    with tempfile.TemporaryDirectory() as os.environ["REGVIZ_HOME"]:
        app.application()
        qInstallMessageHandler(lambda *message: "This plugin" in message[2] or troubles.append(message[2]))
        sys.excepthook = lambda *error: troubles.append(sys.__excepthook__(*error) or repr(error[1]))
        user = User.at_new_window(processes=True)
        user.model.failed.connect(troubles.append)
        monkey, began, reported = Monkey(user, seed, Path(os.environ["REGVIZ_HOME"])), time.monotonic(), 0
        for done in range(1, actions + 1):
            monkey.act()
            if done % 500 == 0:
                monkey.check()
                monkey.undo_everything()
                print(f"{done} actions, {time.monotonic() - began:.0f} s, {resident_mb():.0f} MB", flush=True)
            for trouble in troubles[reported:]:
                print(
                    f"After action {done} ({monkey.log[-1]}), {user.scene.settings}:\n{trouble}", flush=True
                )
            reported = len(troubles)
        user.leave()
        set_language("en")
    return 1 if troubles else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
