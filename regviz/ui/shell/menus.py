"""The menu bar, and with it the window's keyboard shortcuts."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from regviz.lessons.reading import built_in, lesson_title
from regviz.model import edits
from regviz.model.document import recent_files
from regviz.model.history import SceneCommand
from regviz.model.solver_model import SolverModel
from regviz.studies.workspaces import WORKSPACES
from regviz.ui.shell.dialogs.help import HelpDialog
from regviz.ui.shell.export.exporter import Exporter
from regviz.ui.shell.files import FileActions
from regviz.ui.shell.grid import toggle_maximised
from regviz.ui.shell.language import LANGUAGES, current_language
from regviz.ui.shell.teaching.lessons import LessonActions
from regviz.ui.shell.teaching.text import in_current_language
from regviz.ui.shell.text_size import text_sizes
from regviz.ui.shell.workspaces import maximised_panel, shown_panels
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme

StandardKey = QKeySequence.StandardKey

# Qt calls a Mac's Command key Ctrl, and its Control key Meta. There, F11 shows the desktop, and Option with a
# digit types a character.
_IS_MAC = sys.platform == "darwin"
_PROJECTOR_KEY = "Ctrl+Meta+F" if _IS_MAC else "F11"
_WORKSPACE_MODIFIER = "Meta" if _IS_MAC else "Alt"


class Menus(QObject):
    """Fills a window's menu bar, for one theme and language.

    `actions` holds each action under a name that is the same in every language. The commands that concern
    the window itself are emitted as signals.
    """

    quit_asked = Signal()
    layout_reset = Signal()
    projector_toggled = Signal(bool)
    text_size_chosen = Signal(int)
    theme_chosen = Signal(str)
    language_chosen = Signal(str)

    def __init__(
        self,
        window: QMainWindow,
        model: SolverModel,
        theme: Theme,
        files: FileActions,
        exporter: Exporter,
        lessons: LessonActions,
    ) -> None:
        super().__init__(window)
        self.actions: dict[str, QAction] = {}
        self._window = window
        self._model = model
        self._files = files
        self._exporter = exporter
        self._lessons = lessons
        self._menus: list[QMenu] = []
        self._fill_file(self._add_menu(tr("&File")))
        self._fill_edit(self._add_menu(tr("&Edit")))
        self._fill_view(self._add_menu(tr("&View")), theme)
        self._fill_lessons(self._add_menu(tr("&Lessons")))
        self._fill_help(self._add_menu(tr("&Help")))
        # On the window too, so that their shortcuts work while the menu bar is hidden.
        window.addActions(list(self.actions.values()))
        model.history_changed.connect(self._refresh)
        model.gesture_ended.connect(self._refresh)
        model.selection.changed.connect(self._refresh)
        model.lesson.changed.connect(self._refresh)
        model.snapshot.changed.connect(self._refresh)
        self._refresh()

    def remove(self) -> None:
        """Take the menus and their shortcuts off the window, and delete them."""
        for action in self.actions.values():
            self._window.removeAction(action)
            action.setShortcuts([])
        self._window.menuBar().clear()
        for menu in self._menus:
            menu.deleteLater()
        self.deleteLater()

    def show_panel_menu(self, panel: str, position: QPoint) -> None:
        """Pop up the context menu of the named panel, at this position on the screen."""
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy as a picture"), lambda: self._exporter.copy_figure(panel))
        menu.addAction(tr("Export a figure…"), lambda: self._exporter.choose_figure(panel))
        menu.popup(position)

    def show_lesson_list(self, corner: QPoint) -> None:
        """Pop up the list of lessons, with its top right corner at this position on the screen."""
        self._show_lesson_titles()
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self.actions[f"lesson_{name}"] for name in built_in()])
        menu.addSeparator()
        menu.addAction(self.actions["open_lesson"])
        menu.popup(corner - QPoint(menu.sizeHint().width(), 0))

    # Building the menus

    def _add_menu(self, title: str) -> QMenu:
        menu = QMenu(title, self._window.menuBar())
        self._window.menuBar().addMenu(menu)
        self._menus.append(menu)
        return menu

    def _add(
        self, menu: QMenu, name: str, text: str, command: Callable[[], object], *keys: str | StandardKey
    ) -> QAction:
        # `menu.addAction(text)` would leak: PySide keeps the wrapper of an action that Qt made for ever.
        action = self.actions[name] = QAction(text, self)
        menu.addAction(action)
        sequences: list[QKeySequence] = []
        for key in keys:
            sequences += [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # The same keys twice would make Qt call the shortcut ambiguous, and ignore it.
        action.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
        # The help lists each shortcut with this text, which has no mnemonic and no ellipsis.
        action.setData(re.sub(r"\(&.\)|&|…", "", text))
        action.triggered.connect(lambda: command())
        return action

    def _fill_file(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        files, exporter = self._files, self._exporter
        add("new", tr("&New"), files.new, StandardKey.New)
        add("open", tr("&Open…"), files.choose_file, StandardKey.Open)
        self.recent = QMenu(tr("Open &recent"), menu)
        menu.addMenu(self.recent)
        self.recent.aboutToShow.connect(self._list_recent_files)
        add("columns", tr("Open and choose &columns…"), partial(files.choose_file, ask=True))
        add("test", tr("Open a &test set…"), partial(files.choose_file, as_test=True))
        menu.addSeparator()
        add("save", tr("&Save"), files.save, StandardKey.Save)
        add("save_as", tr("Save &as…"), files.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        add("figure", tr("&Export a figure…"), exporter.choose_figure, "Ctrl+E")
        add("points_csv", tr("Export the &points…"), exporter.save_points)
        add("test_csv", tr("Export the test po&ints…"), exporter.save_test_points)
        add("weights_csv", tr("Export the &weights…"), exporter.save_weights)
        menu.addSeparator()
        add("quit", tr("&Quit"), self.quit_asked.emit, "Ctrl+Q")

    def _fill_edit(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        model = self._model
        add("undo", tr("&Undo"), model.undo, StandardKey.Undo)
        add("redo", tr("&Redo"), model.redo, StandardKey.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        add("picture", tr("&Copy as a picture"), self._copy_picture, StandardKey.Copy)
        add("python", tr("Copy as P&ython"), self._exporter.copy_python, "Ctrl+Shift+C")
        add("formula", tr("Copy the &formula"), self._exporter.copy_formula)
        add("paste", tr("&Paste a table"), self._paste, StandardKey.Paste)
        menu.addSeparator()
        add("select", tr("Select &all points"), partial(edits.select_all, model), StandardKey.SelectAll)
        add("delete", tr("&Delete selected"), partial(edits.delete_selected, model), "Del", "Backspace")
        add("flip", tr("F&lip selected"), partial(edits.flip_selected, model), "Ctrl+F")
        add("clear", tr("Clear all p&oints"), partial(edits.clear, model))

    def _fill_view(self, menu: QMenu, theme: Theme) -> None:
        add = partial(self._add, menu)
        model = self._model
        add("home", tr("Show &all points"), model.show_all_points, "Ctrl+0")
        add("snapshot", tr("Take a &snapshot of the fit"), model.snapshot.take, "P")
        add("remove_snapshot", tr("Remove the snapshot"), model.snapshot.remove, "Shift+P")
        menu.addSeparator()
        for digit, (name, workspace) in enumerate(WORKSPACES.items(), 1):
            key = f"{_WORKSPACE_MODIFIER}+{digit}"
            add(name, translate(workspace.title), partial(model.enter_workspace, name), key)
        menu.addSeparator()
        for digit in range(1, 5):
            text = tr("Enlarge panel {number}", number=digit)
            add(f"enlarge_{digit}", text, partial(self._toggle_maximised, digit - 1), f"Ctrl+{digit}")
        add("reset_layout", tr("&Reset the layout"), self._reset_layout)
        menu.addSeparator()
        add("sweep_lam", tr("Sweep λ"), partial(model.sweep.toggle, "lam"), "Ctrl+L")
        add("sweep_budget", tr("Sweep C"), partial(model.sweep.toggle, "budget"), "Ctrl+B")
        add("sweep_degree", tr("Sweep the degree"), partial(model.sweep.toggle, "degree"), "Ctrl+D")
        menu.addSeparator()
        self._fill_text_sizes(menu, theme)
        toggle_projector = partial(self.projector_toggled.emit, not theme.projector)
        _check(
            add("projector", tr("&Projector mode"), toggle_projector, _PROJECTOR_KEY, "F5"), theme.projector
        )
        is_dark = theme.name == "dark"
        toggle_theme = partial(self.theme_chosen.emit, "light" if is_dark else "dark")
        _check(add("dark", tr("&Dark theme"), toggle_theme, "Ctrl+T"), is_dark)
        menu.addSeparator()
        for language, name in LANGUAGES.items():
            action = add(language, name, partial(self._choose_language, language))
            _check(action, language == current_language())

    def _fill_text_sizes(self, view_menu: QMenu, theme: Theme) -> None:
        menu = QMenu(tr("Text size"), view_menu)
        view_menu.addMenu(menu)
        sizes, present = text_sizes(theme.projector), theme.text_percent
        larger = min((size for size in sizes if size > present), default=present)
        smaller = max((size for size in sizes if size < present), default=present)
        choose = self.text_size_chosen.emit
        self._add(menu, "larger_text", tr("Larger text"), partial(choose, larger), "Ctrl++", "Ctrl+=")
        self._add(menu, "smaller_text", tr("Smaller text"), partial(choose, smaller), "Ctrl+-")
        menu.addSeparator()
        for size in sizes:
            _check(self._add(menu, f"text_{size}", f"{size}%", partial(choose, size)), size == present)

    def _fill_lessons(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        running, lessons = self._model.lesson, self._lessons
        for digit, (name, path) in enumerate(built_in().items(), 1):
            # Ctrl+Alt is AltGr on many keyboards, and Ctrl+Shift with a digit takes a screenshot on macOS.
            keys = f"Ctrl+G, {digit % 10}", f"Ctrl+G, Ctrl+{digit % 10}"
            add(f"lesson_{name}", name, partial(lessons.open, path), *keys)
        # Reading the lessons' titles now would delay the first picture.
        menu.aboutToShow.connect(self._show_lesson_titles)
        add("open_lesson", tr("&Open a lesson…"), lessons.choose_file)
        menu.addSeparator()
        add("next", tr("&Next step"), running.forward, "PgDown")
        add("back", tr("&Previous step"), running.back, "PgUp")
        add("return", tr("&Back to this step"), running.return_to_step, "Home")
        add("handout", tr("Export a &handout…"), lessons.export_handout)
        add("leave", tr("&Leave the lesson"), running.leave, "Ctrl+W")
        menu.addSeparator()
        add("add_step", tr("&Add this scene as a step"), lessons.add_step, "Ctrl+K")
        add("compose", tr("&Go on writing a lesson…"), lessons.compose, "Ctrl+Shift+K")
        self.drafts = QMenu(tr("Other &drafts"), menu)
        menu.addMenu(self.drafts)
        self.drafts.aboutToShow.connect(self._list_drafts)
        add("new_lesson", tr("&Write a new lesson…"), lessons.write_new)
        add("copy_lesson", tr("&Edit a copy of this lesson…"), lessons.edit_copy)
        menu.addSeparator()
        homework = QMenu(tr("Ho&mework"), menu)
        menu.addMenu(homework)
        add = partial(self._add, homework)
        add("assignment", tr("Export an &assignment…"), lessons.homework.export_assignment)
        add("worksheet", tr("Export a &worksheet…"), lessons.export_worksheet)
        add("hand_in", tr("&Hand in…"), lessons.homework.hand_in)
        add("grade", tr("&Grade hand-ins…"), lessons.homework.grade)

    def _fill_help(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("guide", tr("&Guide"), partial(self._show_help, "guide"), "F1")
        add("keys", tr("&Shortcuts"), partial(self._show_help, "keys"), "Ctrl+/")
        add("about", tr("&About regviz"), partial(self._show_help, "about"))

    # Keeping them up to date

    def _list_recent_files(self) -> None:
        names = {path: f"{path.name}  –  {path.parent}" for path in recent_files()}
        _list_files(self.recent, names, self._files.open)

    def _list_drafts(self) -> None:
        _list_files(self.drafts, self._lessons.other_drafts(), self._lessons.open_draft)

    def _show_lesson_titles(self) -> None:
        for digit, (name, path) in enumerate(built_in().items(), 1):
            title = in_current_language(lesson_title(path))
            action = self.actions[f"lesson_{name}"]
            action.setText(f"&{digit}  {title}")
            action.setData(title)

    def _refresh(self) -> None:
        model, history = self._model, self._model.history
        undo, redo = self.actions["undo"], self.actions["redo"]
        undo.setEnabled(history.canUndo())
        redo.setEnabled(history.canRedo())
        if isinstance(previous := history.command(history.index() - 1), SceneCommand):
            undo.setText(tr("&Undo: {edit}", edit=translate(previous.name)))
        else:
            undo.setText(tr("&Undo"))
        if isinstance(following := history.command(history.index()), SceneCommand):
            redo.setText(tr("&Redo: {edit}", edit=translate(following.name)))
        else:
            redo.setText(tr("&Redo"))
        self.actions["remove_snapshot"].setEnabled(model.snapshot.shown is not None)
        self.actions["test_csv"].setEnabled(len(model.scene.test) > 0)
        for name in ("next", "back", "return", "handout", "worksheet", "leave"):
            self.actions[name].setEnabled(model.lesson.bookmark is not None)
        for name in ("copy_lesson", "assignment"):
            self.actions[name].setEnabled(model.lesson.bookmark is not None and model.lesson.homework is None)
        self.actions["hand_in"].setEnabled(model.lesson.homework is not None)
        for name in ("delete", "flip"):
            self.actions[name].setEnabled(model.selection.mask is not None)

    # Commands

    def _show_help(self, page: str) -> None:
        self._show_lesson_titles()
        dialog = HelpDialog(self._window, self.actions.values(), page)
        dialog.finished.connect(dialog.deleteLater)
        dialog.show()

    def _choose_language(self, language: str) -> None:
        # Choosing the current language again has just unchecked it.
        self.actions[language].setChecked(True)
        self.language_chosen.emit(language)

    def _toggle_maximised(self, place: int) -> None:
        names = shown_panels(self._model.scene, self._model.view)
        if place < len(names):
            toggle_maximised(self._model, names[place])

    def _reset_layout(self) -> None:
        self._model.update_view(layouts={}, maximised=None)
        self.layout_reset.emit()

    def _copy_picture(self) -> None:
        self._exporter.copy_figure(maximised_panel(self._model.scene, self._model.view))

    def _paste(self) -> None:
        self._files.open_mime_data(QGuiApplication.clipboard().mimeData())


def _check(action: QAction, checked: bool) -> None:
    action.setCheckable(True)
    action.setChecked(checked)


def _list_files(menu: QMenu, names: dict[Path, str], open_file: Callable[[Path], object]) -> None:
    menu.clear()
    for path, name in names.items():
        # In a menu, & marks a mnemonic and a tab begins the shortcut.
        menu.addAction(name.replace("&", "&&").replace("\t", " "), partial(open_file, path))
    if not names:
        menu.addAction(tr("No files yet")).setEnabled(False)
