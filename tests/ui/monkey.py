"""A seeded random user of the real window. For a long run: python -m tests.ui.monkey ACTIONS [SEED]

The long run reports each exception, Qt warning and RuntimeWarning, goes on, and then exits with status 1.
"""

import faulthandler
import logging
import os
import random
import sys
import tempfile
import threading
import time
import traceback
import warnings
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QSplitterHandle,
    QWidget,
)

from regviz.lessons.assignment import without_answers
from regviz.lessons.reading import built_in, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model import edits
from regviz.scene.generators import Recipe
from regviz.scene.table_presets import TABLES as TABLE_PRESETS
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.lift.tiles import Tiles
from regviz.ui.plotting.plot import Plot
from regviz.ui.shell.language import LANGUAGES, set_language
from regviz.ui.shell.preloader import PanelPreloader
from regviz.ui.shell.touch import LONG_PRESS_MS
from regviz.ui.widgets.tabs import TabBar
from tests.ui.driver import LEFT, MIDDLE, PLAIN, RIGHT, Hand, User, wait, wait_until
from tests.ui.reading_back import check_draft, check_scene_files

KEYS = """
    Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+A Ctrl+F Ctrl+0 Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+L Ctrl+B Ctrl+D Ctrl+W Del
    A A S E F V H R B N X P P Shift+P 1 2 3 + - Tab Shift+Tab Esc Return Space
    Left Right Up Down Ctrl+Left Shift+Up PgDown PgDown PgUp Home
""".split()  # noqa: SIM905
NUMBERS = ["0", "1e-12", "1e-6", "0.01", "1", "3", "1000", "1e9", "1e300", "-1", "x", "1/3"]
TEXTS = ["", "Ada", "**a** <b>", "{lambda}", "{unknown}", r"$\frac{a}{b}$", r"$\frac{$", *NUMBERS[:5]]
TABLES = [
    "1,2,0\n3,1,1\n2,2,0\n5,0,1\n",
    "x;y;c\n1e4;2,5;a\n1e100;1;b\n7;7;a\n",
    "1 1 0\n1 1 1\n",
    "x,y\n0,1.5\n1,2.25\n2,2\n3,4.5\n4,3.75\n",
    "id,day,size,age,town,price,sold\n"
    + "".join(
        f"{i},2024-03-{i + 1:02},{i * 37 % 11},{i * 7 % 5 or ''},{'abc'[i % 3]},{i**1.5},{i % 2}\n"
        for i in range(14)
    ),
    "nonsense",
]
LOOK_COMMANDS = ("dark", "projector", "larger_text", "smaller_text", "text_100", *LANGUAGES)
# Other moves cover these commands, or they would end the run.
SKIPPED_COMMANDS = (
    "quit",
    "lesson_",
    "text_",
    "larger_text",
    "smaller_text",
    "projector",
    "dark",
    *LANGUAGES,
)
# This limit only ends a wait that would never end. It is long, so that a slow machine does not reach it.
PATIENCE_SECONDS = 600
ACTIONS_PER_CHECK = 500
# The first is about what the offscreen platform lacks. QTest gives the second for a key that is sent to a
# widget which an earlier key has just disabled.
HARMLESS_MESSAGES = ("This plugin does not", "Keyboard event not accepted")


class Monkey:
    """Makes random moves in the window of `user`, and keeps its files in `folder`.

    `log` names the last moves. `first` is the scene that undoing everything must bring back.
    """

    def __init__(self, user, seed, folder):
        self.user, self.model, self.random, self.folder = user, user.model, random.Random(seed), folder
        self.first = user.scene
        self.log = []
        # Each move has a weight. Those of slow moves are small.
        self._moves = {
            self.click_a_plot: 20,
            self.drag_in_a_plot: 12,
            self.press_a_button: 20,
            self.move_a_slider: 10,
            self.press_a_key: 18,
            self.choose_from_a_list: 5,
            self.type_a_number: 2,
            self.turn_the_wheel: 2,
            self.point_at_anything: 4,
            self.click_anything: 3,
            self.touch_a_plot: 2,
            self.long_press_a_plot: 0.03,
            self.drag_a_divider: 0.6,
            self.change_panel: 3,
            self.use_the_title_menu: 0.8,
            self.use_a_panel_menu: 0.05,
            self.use_a_command: 0.6,
            self.answer_a_banner: 0.4,
            self.interrupt_a_drag: 1,
            self.use_a_file: 0.6,
            self.choose_columns: 0.15,
            self.open_many_columns: 0.4,
            self.write_and_read_back: 0.4,
            self.start_a_lesson: 0.3,
            self.work_on_the_lesson: 2,
            self.start_an_assignment: 0.1,
            self.hand_in_and_grade: 0.03,
            self.edit_a_lesson: 0.15,
            self.change_the_look: 0.12,
            self.resize_the_window: 0.1,
        }

    def act(self):
        """Make one move, and answer the menus and dialogs that it opens."""
        [move] = self.random.choices(list(self._moves), list(self._moves.values()))
        try:
            self._do(move)
            self._use_popups()
            self._use_dialogs()
            # Otherwise two panels, or none, would offer the tools and the lists of columns.
            assert self.model.editing.is_points_panel_shown == self.user.window.board.points.isVisible()
        finally:
            self._return_to_window()
        # Mostly the next action comes in the middle of a solve.
        time.sleep(self.random.choice([0, 0, 0, 0, 0.001, 0.001, 0.01]))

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

    def _do(self, move):
        self._note(move.__name__)
        move()
        QApplication.processEvents()
        self._note_opened_scene()

    def _note(self, text):
        self.log = [*self.log[-19:], text]

    def _note_opened_scene(self):
        """Opening a scene empties the undo history, so that scene becomes the first."""
        if not (self.model.lesson.is_running or self.model.in_gesture or self.model.history.count()):
            self.first = self.model.scene

    def _wait_for_rest(self):
        """Some studies take minutes, such as hundreds of L0 searches. They must keep taking steps."""
        QApplication.processEvents()
        wait_until(lambda: not self.model.queue.busy, PATIENCE_SECONDS)
        enough, steps = time.monotonic() + 2, []
        wait_until(lambda: self.model.is_idle or time.monotonic() > enough, PATIENCE_SECONDS)
        if not self.model.is_idle:
            self.model.studies.jobs.process.finished.connect(count := lambda outcome: steps.append(outcome))
            wait_until(lambda: self.model.is_idle or len(steps) > 1, PATIENCE_SECONDS)
            self.model.studies.jobs.process.finished.disconnect(count)
        wait_until(lambda: not self.model.queue.busy, PATIENCE_SECONDS)

    def _stop_moving(self):
        """Sweeps and players stop when their widgets are made again."""
        self.user.window.set_theme(self.user.window.theme.name)
        QApplication.processEvents()

    def _any(self, kind, within=None):
        """Return a random widget of this class that can be used, by default from the board, or else None."""
        found = [each for each in (within or self.user.window.board).findChildren(kind) if each.isVisible()]
        self.random.shuffle(found)
        return next((each for each in found if each.isEnabled() and not each.visibleRegion().isEmpty()), None)

    def _spot(self, widget):
        return QPoint(*(self.random.randrange(max(side, 1)) for side in widget.size().toTuple()))

    def _plot(self):
        editor = self.user.editor
        return (
            editor
            if editor.isVisible() and self.random.random() < 0.4
            else self._any(self.random.choice([Plot] * 4 + [Tiles]))
        )

    def _stroke(self, widget, button=LEFT, modifier=PLAIN):
        """Press on the widget and move the mouse. Return the function that releases the button."""
        spot = self._spot(widget)
        handle, at = self.user.target(widget, spot)
        self.user.press(widget, spot, button, modifier)
        for _ in range(self.random.randint(1, 3)):
            at += QPoint(self.random.randint(-120, 120), self.random.randint(-80, 80))
            at = QPoint(min(max(at.x(), 1), handle.width() - 2), min(max(at.y(), 1), handle.height() - 2))
            QTest.mouseMove(handle, at)
            QApplication.processEvents()
        return lambda: QTest.mouseRelease(handle, button, PLAIN, at)

    # Menus and dialogs

    def _use_popups(self):
        """Choose an entry of the open menu or drop-down list, if there is one."""
        popup = QApplication.activePopupWidget()
        if isinstance(popup, QMenu):
            menus = [popup, *popup.findChildren(QMenu)]
            actions = [action for menu in menus for action in menu.actions() if action.isEnabled()]
            action = self.random.choice(actions)
            self._note(f"entry {action.text()}")
            popup.close()
            action.trigger()
        elif popup is not None and (view := popup.findChild(QAbstractItemView)):
            QTest.mouseClick(view.viewport(), LEFT, PLAIN, self._spot(view.viewport()))
        self._close_popups()

    def _close_popups(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        QApplication.processEvents()

    def _dialogs(self):
        return [dialog for dialog in self.user.window.findChildren(QDialog) if dialog.isVisible()]

    def _use_dialogs(self, most_moves=8):
        """Make moves in the frontmost dialog, for as long as there is one."""
        for _ in range(most_moves):
            if not (dialogs := self._dialogs()):
                return
            dialog = QApplication.activeModalWidget() or dialogs[-1]
            self._note(f"in {type(dialog).__name__}")
            if isinstance(dialog, QFileDialog):
                self._name_a_file(dialog)
            elif isinstance(dialog, QMessageBox):
                QTest.mouseClick(self.random.choice(dialog.buttons()), LEFT)
            else:
                self._use_a_control(dialog)
            self._close_popups()
            self._note_opened_scene()

    def _use_a_control(self, dialog):
        kinds = [QAbstractButton] * 4 + [QComboBox] * 2 + [QLineEdit, QPlainTextEdit, QAbstractItemView]
        widget = self._any(self.random.choice(kinds), dialog)
        if isinstance(widget, QAbstractButton):
            self._note(f"button {widget.text()}")
            self.user.click(widget)
        elif isinstance(widget, QComboBox):
            self._choose_with_keys(widget)
        elif isinstance(widget, QAbstractItemView):
            self.user.click(widget.viewport(), self._spot(widget.viewport()))
        elif widget is not None:
            widget.setFocus()
            widget.selectAll()
            QTest.keyClicks(widget, self.random.choice(TEXTS))

    def _name_a_file(self, dialog):
        """Answer a file dialog. It makes no random clicks there, so it reaches no file outside `folder`."""
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"written.{dialog.defaultSuffix()}"
            path.unlink(missing_ok=True)
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            path = self.folder
        else:
            path = self.random.choice([self._table_file(), *sorted(self.folder.glob("written.*"))])
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.findChild(QDialogButtonBox).accepted.emit()

    def _return_to_window(self):
        self._close_popups()
        for dialog in reversed(self._dialogs()):
            dialog.reject()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not self.user.window.isActiveWindow():
            self.user.window.activateWindow()

    # Moves with the mouse, the keys and fingers

    def click_a_plot(self):
        if plot := self._plot():
            self.user.click(plot, self._spot(plot), self.random.choice([LEFT, LEFT, RIGHT]))
            # A panel's menu exports figures, which is slow. It has a move of its own.
            self._close_popups()

    def drag_in_a_plot(self):
        if plot := self._plot():
            modifier = self.random.choice([PLAIN] * 8 + [Qt.KeyboardModifier.ShiftModifier])
            self._stroke(plot, self.random.choice([LEFT] * 6 + [RIGHT, MIDDLE]), modifier)()
            self._close_popups()

    def interrupt_a_drag(self):
        if target := self._plot() if self.random.random() < 0.6 else self._any(QAbstractSlider):
            release = self._stroke(target)
            self._do(self.random.choice([self.press_a_key, self.use_a_file, self.change_panel]))
            release()

    def press_a_button(self):
        if button := self._any(QAbstractButton):
            self._note(f"button {button.text() or button.accessibleName()}")
            self.user.click(button)

    def move_a_slider(self):
        if slider := self._any(QAbstractSlider):
            self._stroke(slider)()

    def press_a_key(self):
        self._note(key := self.random.choice(KEYS))
        self.user.keys(key)

    def choose_from_a_list(self):
        if choices := self._any(QComboBox):
            self._choose_with_keys(choices)

    def _choose_with_keys(self, choices):
        self._note(f"list {choices.accessibleName()}")
        choices.showPopup()
        QTest.keyClick(choices.view(), Qt.Key.Key_Home)
        for _ in range(self.random.randrange(max(choices.count(), 1))):
            QTest.keyClick(choices.view(), Qt.Key.Key_Down)
        QTest.keyClick(choices.view(), Qt.Key.Key_Return)

    def type_a_number(self):
        if field := self._any(QLineEdit):
            self._note(number := self.random.choice(NUMBERS))
            self.user.type(field, number)
            field.clearFocus()

    def turn_the_wheel(self):
        if widget := self._any(self.random.choice([Plot, Plot, QWidget])):
            self.user.wheel(widget, self._spot(widget), self.random.choice([-6, -1, 1, 6]))

    def point_at_anything(self):
        self.user.move(self.user.window.board, self._spot(self.user.window.board))

    def click_anything(self):
        """This reaches the widgets that no other move names, such as the bars of a table's weights."""
        board = self.user.window.board
        click = self.random.choice([QTest.mouseClick] * 3 + [QTest.mouseDClick])
        handle, at = self.user.target(board, self._spot(board))
        click(handle, LEFT, PLAIN, at)

    def touch_a_plot(self):
        """Tap, drag or pinch."""
        if plot := self._plot():
            hand, fingers = Hand(self.user, plot), range(self.random.choice([1, 1, 2]))
            hand.send("press", *(spots := [self._spot(plot) for _ in fingers]))
            for _ in range(self.random.randrange(3)):
                hand.send("move", *(spots := [self._spot(plot) for _ in fingers]))
            hand.send("release", *spots)

    def long_press_a_plot(self):
        if plot := self._plot():
            hand, spot = Hand(self.user, plot), self._spot(plot)
            hand.send("press", spot)
            wait(LONG_PRESS_MS / 1000 + 0.05)
            hand.send("release", spot)

    def drag_a_divider(self):
        if divider := self._any(QSplitterHandle):
            self._stroke(divider)()

    def change_panel(self):
        if self.random.random() < 0.4:
            self.user.menu(self.random.choice(list(WORKSPACES)))
        elif tabs := self._any(TabBar):
            self._note(name := self.random.choice(list(tabs.titles)))
            tabs.chosen.emit(name)

    def use_the_title_menu(self):
        if tabs := self._any(TabBar):
            self.user.click(tabs.list_button)

    def use_a_panel_menu(self):
        if panel := self._any(Panel):
            panel.menu_asked.emit(panel.mapToGlobal(QPoint()))

    def use_a_command(self):
        actions = self.user.window.menus.actions
        names = [name for name in actions if actions[name].isEnabled()]
        self._note(
            name := self.random.choice([name for name in names if not name.startswith(SKIPPED_COMMANDS)])
        )
        self.user.menu(name)

    def answer_a_banner(self):
        if banners := self.user.window.banners.shown:
            button = self._any(QAbstractButton, self.random.choice(banners))
            if button is not None:
                self.user.click(button)

    def change_the_look(self):
        names = [name for name in LOOK_COMMANDS if name in self.user.window.menus.actions]
        self._note(name := self.random.choice(names))
        self.user.menu(name)

    def resize_the_window(self):
        size = self.random.choice([(1180, 660), (1366, 768), (1366, 768), (1600, 900)])
        if not self.user.window.isFullScreen():
            self.user.window.resize(*size)

    # Moves with files

    def _table_file(self):
        path = self.folder / "table.csv"
        path.write_text(self.random.choice(TABLES))
        return path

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

    def choose_columns(self):
        self.user.window.files.open(self.random.choice([TABLES[-2], self._table_file()]), ask=True)
        self._use_dialogs(self.random.randrange(6))
        if dialogs := self._dialogs():
            QTest.keyClick(dialogs[-1], Qt.Key.Key_Return)

    def open_many_columns(self):
        recipe = Recipe.of_table(self.random.choice(list(TABLE_PRESETS)))
        edits.generate(self.model, replace(recipe, count=30, noise_columns=self.random.choice([0, 3, 3, 40])))

    def write_and_read_back(self):
        """Save the scene, and add it to a draft that holds the last few."""
        window = self.user.window
        check_scene_files(window, self.folder / "checked.regviz")
        self.user.menu("add_step")
        composer = window.lessons.composer
        composer.replace_steps(self._steps_added_here(composer.lesson.steps[-3:]), 0)
        check_draft(window)
        composer.hide()

    @staticmethod
    def _steps_added_here(steps):
        """Leave out the steps that `edit_a_lesson` may have left unfinished, since those cannot be played."""
        return [type(step)({"en": "Step"}, {}, replace(step.stage, claims=())) for step in steps]

    # Moves with lessons

    def _any_lesson(self):
        return self.random.choice(list(built_in()))

    def start_a_lesson(self):
        self.user.menu(f"lesson_{self._any_lesson()}")

    def work_on_the_lesson(self):
        """Press a button of the lesson's strip, such as an answer, or else try the step's task."""
        if self.model.lesson.bookmark is None:
            return
        if self.random.random() < 0.3:
            self.move_a_slider()
        elif button := self._any(QAbstractButton, self.user.window.board.strip):
            self.user.click(button)

    def start_an_assignment(self):
        lesson = read_lesson(built_in()[self._any_lesson()])
        (self.folder / "key.toml").write_bytes(encode_lesson(lesson))
        path = self.folder / "assignment.toml"
        path.write_bytes(encode_lesson(without_answers(lesson)))
        self.user.window.files.open(path)
        [dialog] = self._dialogs()
        QApplication.processEvents()
        dialog.name.setText(self.random.choice(["Ada", "Bo"]))
        self.user.confirm(dialog.confirm)

    def hand_in_and_grade(self):
        if self.model.lesson.homework is None:
            self.start_an_assignment()
        self.user.menu("hand_in")
        [dialog] = self._dialogs()
        dialog.name.setText("Ada")
        QTest.mouseClick(dialog.confirm, LEFT)
        self._use_dialogs()
        self.user.window.files.open(self.folder / "key.toml")
        self.user.menu("grade")

    def edit_a_lesson(self):
        can_copy = self.user.window.menus.actions["copy_lesson"].isEnabled()
        self.user.menu("copy_lesson" if can_copy else "add_step")
        self._use_dialogs(20)


class Troubles(logging.Handler):
    """Collects, in `found`, everything that goes wrong in this process and in the workers that it starts."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []
        # The window logs the failures of its workers.
        logging.getLogger("regviz").addHandler(self)
        qInstallMessageHandler(self._add_qt_message)
        sys.excepthook = lambda *error: self.found.append("".join(traceback.format_exception(*error)))
        warnings.simplefilter("always", RuntimeWarning)
        warnings.showwarning = lambda message, kind, *_: self.add_here(f"{kind.__name__}: {message}")
        os.environ["PYTHONWARNINGS"] = "error::RuntimeWarning"

    def _add_qt_message(self, kind, context, message):
        if not message.startswith(HARMLESS_MESSAGES):
            self.add_here(message)

    def add_here(self, message):
        self.found.append("".join(traceback.format_stack()[-14:-2]) + message)

    def emit(self, record):
        self.found.append(record.getMessage())


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def run(monkey, actions, troubles):
    """Make this many moves, print the progress and the troubles, and return how many troubles there were."""
    began, count, printed = time.monotonic(), 0, set()
    for done in range(1, actions + 1):
        try:
            monkey.act()
            if done % ACTIONS_PER_CHECK == 0:
                monkey.check()
                monkey.undo_everything()
        except Exception:
            troubles.found.append(traceback.format_exc())
        for trouble in troubles.found:
            count += 1
            if trouble not in printed:
                printed.add(trouble)
                print(f"After action {done}, moves {monkey.log},\n{monkey.user.scene.settings}:\n{trouble}")
        troubles.found.clear()
        if done % ACTIONS_PER_CHECK == 0:
            seconds = f"{time.monotonic() - began:.0f} s ({time.process_time():.0f} s of CPU)"
            resources = f"{resident_mb():.0f} MB, {threading.active_count()} threads"
            print(f"{done} actions, {seconds}, {resources}, {count} troubles")
        sys.stdout.flush()
    return count


def main(actions, seed=0):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    faulthandler.enable()
    from regviz import app

    with tempfile.TemporaryDirectory() as folder:
        os.environ["REGVIZ_HOME"] = str(Path(folder) / "home")
        app.application()
        troubles = Troubles()
        user = User.at_new_window(processes=True)
        PanelPreloader(user.window)
        app.freeze_long_lived_objects()
        count = run(Monkey(user, seed, Path(folder)), actions, troubles)
        user.leave()
        set_language("en")
    print(*troubles.found, f"Finished, with {count + len(troubles.found)} troubles.", sep="\n")
    return 1 if count or troubles.found else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
