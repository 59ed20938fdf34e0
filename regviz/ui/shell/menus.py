"""The menu bar."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from regviz.lessons.reading import built_in, lesson_title
from regviz.model import edits
from regviz.model.document import recent_files
from regviz.model.history import SceneCommand
from regviz.model.sweep import Swept
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.shell.dialogs.help import HelpDialog
from regviz.ui.shell.language import LANGUAGES, current_language
from regviz.ui.shell.teaching.prose import plain
from regviz.ui.widgets.text import tr, translate

if TYPE_CHECKING:
    from regviz.ui.shell.window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    """`actions` holds each action under a name of its own, whatever the language."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        self.actions: dict[str, QAction] = {}
        bar = window.menuBar()
        self._menus = [
            QMenu(title, bar)
            for title in (tr("&File"), tr("&Edit"), tr("&View"), tr("&Lessons"), tr("&Help"))
        ]
        fillers = (self._fill_file, self._fill_edit, self._fill_view, self._fill_lessons, self._fill_help)
        for fill, menu in zip(fillers, self._menus, strict=True):
            bar.addMenu(menu)
            fill(menu)
        # So that their keys work while the menu bar is hidden.
        window.addActions(list(self.actions.values()))
        model = self._model
        for signal in (
            model.history_changed,
            model.selection.changed,
            model.gesture_ended,
            model.lesson.changed,
        ):
            signal.connect(self._refresh)
        self._refresh()

    def remove(self) -> None:
        for action in self.actions.values():
            self._window.removeAction(action)
            action.setShortcuts([])
        self._window.menuBar().clear()
        for each in (*self._menus, self):
            each.deleteLater()

    def _add(
        self, menu: QMenu, name: str, text: str, action: Callable[[], object], *keys: str | Key
    ) -> QAction:
        # Made here, not by the menu: PySide would keep the wrapper of one that Qt made for ever.
        made = self.actions[name] = QAction(text, self)
        menu.addAction(made)
        bound = [
            each
            for key in keys
            for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        ]
        # The same keys twice would make Qt call the shortcut ambiguous, and ignore it.
        made.setShortcuts(list({each.toString(): each for each in bound}.values()))
        made.setData(re.sub(r"\(&.\)|&|…", "", text))
        made.triggered.connect(lambda: action())
        return made

    def panel_menu(self, panel: str) -> QMenu:
        menu, exporter = QMenu(self._window), self._window.exporter
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy as a picture"), lambda: exporter.copy_figure(panel))
        menu.addAction(tr("Export a figure…"), lambda: exporter.choose_figure(panel))
        return menu

    def _fill_file(self, menu: QMenu) -> None:
        files, exporter = self._window.files, self._window.exporter
        self._add(menu, "new", tr("&New"), files.new, Key.New)
        self._add(menu, "open", tr("&Open…"), files.choose_file, Key.Open)
        self.recent = QMenu(tr("Open &recent"), menu)
        menu.addMenu(self.recent)
        self.recent.aboutToShow.connect(self._list_recent)
        self._add(menu, "columns", tr("Open and choose &columns…"), partial(files.choose_file, ask=True))
        self._add(menu, "test", tr("Open a &test set…"), partial(files.choose_file, as_test=True))
        menu.addSeparator()
        self._add(menu, "save", tr("&Save"), files.save, Key.Save)
        self._add(menu, "save_as", tr("Save &as…"), files.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        self._add(menu, "figure", tr("&Export a figure…"), exporter.choose_figure, "Ctrl+E")
        self._add(menu, "points_csv", tr("Export the &points…"), exporter.save_points)
        self._add(menu, "test_csv", tr("Export the test po&ints…"), exporter.save_test_points)
        self._add(menu, "weights_csv", tr("Export the &weights…"), exporter.save_weights)
        menu.addSeparator()
        self._add(menu, "quit", tr("&Quit"), self._window.quit, "Ctrl+Q")

    def _list_recent(self) -> None:
        names = {path: f"{path.name}  –  {path.parent}" for path in recent_files()}
        self._list_files(self.recent, names, self._window.files.open)

    def _list_drafts(self) -> None:
        self._list_files(self.drafts, self._window.lessons.other_drafts(), self._window.lessons.open_draft)

    @staticmethod
    def _list_files(menu: QMenu, names: dict[Path, str], open_file: Callable[[Path], object]) -> None:
        menu.clear()
        for path, name in names.items():
            menu.addAction(name.replace("&", "&&").replace("\t", " "), partial(open_file, path))
        if not names:
            menu.addAction(tr("No files yet")).setEnabled(False)

    def _fill_edit(self, menu: QMenu) -> None:
        model = self._model
        self._add(menu, "undo", tr("&Undo"), model.undo, Key.Undo)
        self._add(menu, "redo", tr("&Redo"), model.redo, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        window, exporter = self._window, self._window.exporter
        self._add(
            menu,
            "picture",
            tr("&Copy as a picture"),
            lambda: exporter.copy_figure(window.board.grid.maximised),
            Key.Copy,
        )
        self._add(menu, "python", tr("Copy as P&ython"), exporter.copy_python, "Ctrl+Shift+C")
        self._add(menu, "formula", tr("Copy the &formula"), exporter.copy_formula)
        self._add(menu, "paste", tr("&Paste a table"), self._paste, Key.Paste)
        menu.addSeparator()
        self._add(menu, "select", tr("Select &all points"), partial(edits.select_all, model), Key.SelectAll)
        self._add(
            menu, "delete", tr("&Delete selected"), partial(edits.delete_selected, model), "Del", "Backspace"
        )
        self._add(menu, "flip", tr("F&lip selected"), partial(edits.flip_selected, model), "Ctrl+F")
        self._add(menu, "clear", tr("Clear all p&oints"), partial(edits.clear, model))

    def _fill_view(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "home", tr("Show &all points"), self._model.show_all_points, "Ctrl+0")
        menu.addSeparator()
        for place, (name, workspace) in enumerate(WORKSPACES.items(), 1):
            self._add(
                menu,
                name,
                translate(workspace.title),
                partial(self._model.enter_workspace, name),
                f"Alt+{place}",
            )
        menu.addSeparator()
        places = [tr("top left"), tr("top right"), tr("bottom left"), tr("bottom right")]
        for place, words in enumerate(places):
            text = tr("Enlarge the {place} panel", place=words)
            self._add(menu, f"enlarge_{place + 1}", text, partial(self._maximise, place), f"Ctrl+{place + 1}")
        menu.addSeparator()
        self._add(menu, "sweep_lam", tr("Sweep λ"), partial(self._sweep, "lam"), "Ctrl+L")
        self._add(menu, "sweep_budget", tr("Sweep C"), partial(self._sweep, "budget"), "Ctrl+B")
        self._add(menu, "sweep_degree", tr("Sweep the degree"), partial(self._sweep, "degree"), "Ctrl+D")
        menu.addSeparator()
        theme = window.theme
        flip = partial(window.set_projector, not theme.projector)
        self._check(self._add(menu, "projector", tr("&Projector mode"), flip, "F11", "F5"), theme.projector)
        darken = partial(window.set_theme, "light" if theme.name == "dark" else "dark")
        self._check(self._add(menu, "dark", tr("&Dark theme"), darken, "Ctrl+T"), theme.name == "dark")
        menu.addSeparator()
        for language, name in LANGUAGES.items():
            self._check(
                self._add(menu, language, name, partial(self._speak, language)),
                language == current_language(),
            )

    def _fill_lessons(self, menu: QMenu) -> None:
        model, lessons = self._model, self._window.lessons
        for number, (name, path) in enumerate(built_in().items(), 1):
            self._add(menu, f"lesson_{name}", name, partial(lessons.open, path), f"Ctrl+Alt+{number}")
        # Reading the titles can wait until someone looks.
        menu.aboutToShow.connect(self._name_lessons)
        self._add(menu, "open_lesson", tr("&Open a lesson…"), lessons.choose)
        menu.addSeparator()
        self._add(menu, "next", tr("&Next step"), model.lesson.forward, "PgDown")
        self._add(menu, "back", tr("&Previous step"), model.lesson.back, "PgUp")
        self._add(menu, "return", tr("&Back to this step"), model.lesson.return_to_step, "Home")
        self._add(menu, "handout", tr("Export a &handout…"), lessons.export_handout)
        self._add(menu, "leave", tr("&Leave the lesson"), model.lesson.leave, "Ctrl+W")
        menu.addSeparator()
        self._add(menu, "add_step", tr("&Add this scene as a step"), lessons.add_step, "Ctrl+K")
        self._add(menu, "compose", tr("&Go on writing a lesson…"), lessons.compose)
        self.drafts = QMenu(tr("Other &drafts"), menu)
        menu.addMenu(self.drafts)
        self.drafts.aboutToShow.connect(self._list_drafts)
        self._add(menu, "new_lesson", tr("&Write a new lesson…"), partial(lessons.begin_with, None))
        self._add(
            menu,
            "copy_lesson",
            tr("&Edit a copy of this lesson…"),
            lambda: lessons.begin_with(model.lesson.bookmark.lesson if model.lesson.bookmark else None),
        )

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, "guide", tr("&Guide"), partial(self._help, "guide"), "F1")
        self._add(menu, "keys", tr("&Shortcuts"), partial(self._help, "keys"), "Ctrl+/")
        self._add(menu, "about", tr("&About regviz"), partial(self._help, "about"))

    @staticmethod
    def _check(action: QAction, checked: bool) -> None:
        action.setCheckable(True)
        action.setChecked(checked)

    def _name_lessons(self) -> None:
        for number, (name, path) in enumerate(built_in().items(), 1):
            action, title = self.actions[f"lesson_{name}"], plain(lesson_title(path))
            action.setText(f"&{number}  {title}")
            action.setData(title)

    def _help(self, page: str) -> None:
        self._name_lessons()
        dialog = HelpDialog(self._window, self._window.theme, self.actions.values(), page)
        dialog.finished.connect(dialog.deleteLater)
        dialog.show()

    def _speak(self, language: str) -> None:
        self.actions[language].setChecked(True)
        self._window.set_language(language)

    def _sweep(self, swept: Swept) -> None:
        self._model.sweep.toggle(swept)

    def _maximise(self, place: int) -> None:
        grid = self._window.board.grid
        if place < len(grid.on_show):
            grid.toggle_maximised(grid.on_show[place])

    def _paste(self) -> None:
        self._window.files.open_offered(QGuiApplication.clipboard().mimeData())

    def _refresh(self) -> None:
        history = self._model.history
        done, undone = history.command(history.index() - 1), history.command(history.index())
        undo, redo = self.actions["undo"], self.actions["redo"]
        undo.setText(
            tr("&Undo: {edit}", edit=translate(done.name)) if isinstance(done, SceneCommand) else tr("&Undo")
        )
        redo.setText(
            tr("&Redo: {edit}", edit=translate(undone.name))
            if isinstance(undone, SceneCommand)
            else tr("&Redo")
        )
        undo.setEnabled(history.canUndo())
        redo.setEnabled(history.canRedo())
        self.actions["test_csv"].setEnabled(len(self._model.scene.test) > 0)
        for name in ("next", "back", "return", "handout", "leave", "copy_lesson"):
            self.actions[name].setEnabled(self._model.lesson.bookmark is not None)
        for name in ("delete", "flip"):
            self.actions[name].setEnabled(self._model.selection.mask is not None)
