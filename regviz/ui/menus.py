"""The menu bar."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from regviz.model import edits
from regviz.model.document import recent_files
from regviz.model.solver_model import Edit
from regviz.ui.kit.words import say, tr
from regviz.ui.workspaces import WORKSPACES

if TYPE_CHECKING:
    from regviz.ui.window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    """`actions` holds each action under a name of its own, whatever the language."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        self.actions: dict[str, QAction] = {}
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_edit(bar.addMenu(tr("&Edit")))
        self._fill_view(bar.addMenu(tr("&View")))
        for signal in (
            self._model.history_changed,
            self._model.pointing_changed,
            self._model.gesture_ended,
        ):
            signal.connect(self._refresh)
        self._refresh()

    def _add(
        self, menu: QMenu, name: str, text: str, action: Callable[[], object], *keys: str | Key
    ) -> QAction:
        made = self.actions[name] = menu.addAction(text)
        bound = [
            each
            for key in keys
            for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        ]
        # The same keys twice would make Qt call the shortcut ambiguous, and ignore it.
        made.setShortcuts(list({each.toString(): each for each in bound}.values()))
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
        self.recent = menu.addMenu(tr("Open &recent"))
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
        self.recent.clear()
        for path in recent_files():
            text = f"{path.name}  –  {path.parent}".replace("&", "&&").replace("\t", " ")
            self.recent.addAction(text, partial(self._window.files.open, path))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No files yet")).setEnabled(False)

    def _fill_edit(self, menu: QMenu) -> None:
        model = self._model
        self._add(menu, "undo", "", model.undo, Key.Undo)
        self._add(menu, "redo", "", model.redo, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        window, exporter = self._window, self._window.exporter
        self._add(
            menu,
            "picture",
            tr("&Copy as a picture"),
            lambda: exporter.copy_figure(window.board.maximised),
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
        self._add(menu, "home", tr("Show &all points"), self._model.look_at_all_points, "Ctrl+0")
        menu.addSeparator()
        for place, (name, workspace) in enumerate(WORKSPACES.items(), 1):
            self._add(
                menu, name, say(workspace.title), partial(self._model.look, workspace=name), f"Alt+{place}"
            )
        menu.addSeparator()
        places = [tr("top left"), tr("top right"), tr("bottom left"), tr("bottom right")]
        for place, words in enumerate(places):
            text = tr("Enlarge the {place} panel", place=words)
            self._add(menu, f"enlarge_{place + 1}", text, partial(self._maximise, place), f"Ctrl+{place + 1}")
        menu.addSeparator()
        dark = self._add(
            menu, "dark", tr("&Dark theme"), lambda: window.set_theme("dark" if dark.isChecked() else "light")
        )
        dark.setCheckable(True)
        dark.setChecked(window.theme.name == "dark")

    def _maximise(self, place: int) -> None:
        board = self._window.board
        board.toggle_maximised(board.on_show[place])

    def _paste(self) -> None:
        self._window.files.open_offered(QGuiApplication.clipboard().mimeData())

    def _refresh(self) -> None:
        history = self._model.history
        done, undone = history.command(history.index() - 1), history.command(history.index())
        undo, redo = self.actions["undo"], self.actions["redo"]
        undo.setText(tr("&Undo: {edit}", edit=say(done.name)) if isinstance(done, Edit) else tr("&Undo"))
        redo.setText(tr("&Redo: {edit}", edit=say(undone.name)) if isinstance(undone, Edit) else tr("&Redo"))
        undo.setEnabled(history.canUndo())
        redo.setEnabled(history.canRedo())
        self.actions["test_csv"].setEnabled(len(self._model.scene.test) > 0)
        for name in ("delete", "flip"):
            self.actions[name].setEnabled(self._model.selection is not None)
