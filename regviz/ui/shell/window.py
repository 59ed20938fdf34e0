"""The main window, which puts the model, the widgets and the menus' commands together."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeySequence,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from regviz.core.checks import checked_choice
from regviz.core.text import InputError, Text
from regviz.files.resources import RESOURCES
from regviz.model.solver_model import SolverModel
from regviz.model.storage import preferences
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.points.editor import Editor
from regviz.ui.shell.banner import Banners
from regviz.ui.shell.board import Board
from regviz.ui.shell.controls.bar import ControlBar
from regviz.ui.shell.controls.workspace_bar import WorkspaceBar
from regviz.ui.shell.export.exporter import Exporter
from regviz.ui.shell.files import FileActions
from regviz.ui.shell.language import language_changed, set_language
from regviz.ui.shell.magnifier import PROJECTOR_ROOM, Magnifier
from regviz.ui.shell.menus import Menus
from regviz.ui.shell.slow_fit import SlowFitNotice
from regviz.ui.shell.teaching.lessons import LessonActions
from regviz.ui.shell.teaching.text import in_current_language
from regviz.ui.shell.text_size import USUAL_SIZE, remember_size, remembered_size
from regviz.ui.shell.touch import TouchInput
from regviz.ui.shell.workspaces import PANELS, showing, shown_panels
from regviz.ui.widgets.style_sheet import apply_theme
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import THEMES, Theme

SIZE = QSize(1366, 768)
LEAST_SIZE = QSize(1180, 660)
# Room for the title bar and borders. The window system tells their size only after the window is shown.
_DECORATION = QSize(16, 48)


class MainWindow(QMainWindow):
    """The window on one `SolverModel`. Scripts get it from `regviz.show`.

    `board` and `menus` are built again whenever the theme, language, text size or projector mode changes.
    The other parts last as long as the window.
    """

    def __init__(self, model: SolverModel, theme: Theme = THEMES["light"]) -> None:
        super().__init__()
        self.model = model
        self.theme = replace(theme, text_percent=remembered_size(theme.projector))
        self._is_quit_confirmed = False
        # A system menu bar would have no room for the workspaces.
        self.menuBar().setNativeMenuBar(False)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "regviz.png")))
        self.setAcceptDrops(True)
        self.resize(SIZE.boundedTo(self._room_on_screen()))
        if self.size() != SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._touch_input = TouchInput(self)
        self.banners = Banners(self)
        self._slow_fit = SlowFitNotice(model.queue, self.banners)
        self.files = FileActions(self, model, self.banners, lambda: self.theme)
        self.exporter = Exporter(self, model, self.banners, self.files, lambda: self.theme)
        self.lessons = LessonActions(self, model, self.banners, self.files, lambda: self.theme)
        self.board = self._build_board()
        self.menus = self._build_menus()
        language_changed.connect(self._rebuild)
        self.files.lesson_chosen.connect(self.lessons.open)
        model.lesson.changed.connect(self._show_title)
        model.refused.connect(self._show_brief_message)
        model.informed.connect(self._show_brief_message)
        model.failed.connect(self.banners.report_fault)
        self.files.document.changed.connect(self._show_title)
        self._show_title()
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._shut_down)

    @property
    def editor(self) -> Editor:
        """The plot in the Points panel."""
        return self.board.editor

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the current scene to this file, replacing any file there. Raise ValueError on failure."""
        self.files.document.save(Path(path))

    def configure(self, **options: Any) -> None:
        """Change the named options of `regviz.show`, as one step of undo. A bad value raises ValueError."""
        self.model.end_gesture()
        self.model.edit(Text("Change the fit"), self.model.scene.with_fit_options(**options))

    def panel(self, name: str) -> Panel:
        """Bring the named panel forward, in another workspace if need be, and return its widget."""
        scene = self.model.scene
        if not checked_choice(name, PANELS, "panel").needs.is_offered(scene):
            if scene.is_table:
                raise InputError(Text("The panel {panel} cannot show this table.", panel=name))
            if scene.task == "regression":
                raise InputError(Text("The panel {panel} needs two classes, not a curve.", panel=name))
            raise InputError(Text("The panel {panel} needs a curve, not two classes.", panel=name))
        if name not in shown_panels(scene, self.model.view):
            view = showing(self.model.view, name)
            self.model.update_view(workspace=view.workspace, layouts=view.layouts, picked=(), highlight=None)
        if self.model.view.maximised != name:
            self.model.update_view(maximised=None)
        self.board.grid.bring_forward(name)
        return self.board.panels[name]

    def set_theme(self, name: str) -> None:
        """Switch to the "light" or the "dark" theme, and remember that for the next start."""
        self.theme = replace(
            THEMES[name], projector=self.theme.projector, text_percent=self.theme.text_percent
        )
        preferences().setValue("theme", name)
        self._rebuild()

    def set_language(self, language: str) -> None:
        """Switch all windows to this language, and remember that for the next start."""
        preferences().setValue("language", language)
        set_language(language)

    def set_text_size(self, percent: int) -> None:
        """Switch to one of `text_sizes`, and remember it for the present mode."""
        remember_size(self.theme.projector, percent)
        self.theme = replace(self.theme, text_percent=percent)
        self._rebuild()
        self.banners.show(tr("Text size: {percent}%", percent=percent), brief=True)

    def set_projector(self, on: bool) -> None:
        """Enter or leave projector mode: full screen, magnified, and with fewer controls."""
        self.theme = replace(self.theme, projector=on, text_percent=remembered_size(on))
        full_screen = Qt.WindowState.WindowFullScreen
        # The usual least size may be larger than the screen, so it never holds in full screen.
        self.setWindowState(self.windowState() & ~full_screen)
        self._rebuild()
        if on:
            self.setWindowState(self.windowState() | full_screen)
            key = self.menus.actions["projector"].shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            self.banners.show(tr("{key} leaves the projector mode.", key=key), brief=True)
        else:
            self.banners.clear()

    def quit(self) -> None:
        """Close, after asking about unsaved work."""
        self.lessons.confirm_discard(lambda: self.files.confirm_discard(self._close_confirmed))

    def showEvent(self, event: QShowEvent) -> None:
        self._touch_input.attach()
        self.model.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.banners.arrange()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Ask a user about unsaved work. If a script closes the window, the autosave file keeps it."""
        should_ask = event.spontaneous() and not self._is_quit_confirmed
        if should_ask and (self.files.document.is_modified or not self.lessons.keep_draft()):
            event.ignore()
            self.quit()
        else:
            self._shut_down()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # A move would have the source delete its file or cells.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.files.open_mime_data(event.mimeData())

    def _close_confirmed(self) -> None:
        self._is_quit_confirmed = True
        self.close()

    def _shut_down(self) -> None:
        self.model.end_gesture()
        self.exporter.cancel()
        self.lessons.close()
        self.files.close(keep_copy=self.files.document.is_modified and not self._is_quit_confirmed)
        self.model.close()
        self.board.hide()

    def _rebuild(self) -> None:
        """Build the widgets again. The model holds all state, so nothing is lost."""
        self.model.end_gesture()
        self.lessons.delete_composer()
        self.board.hide()
        self.menus.remove()
        self.board = self._build_board()
        self.menus = self._build_menus()
        self.banners.arrange()
        self._show_title()

    def _build_board(self) -> Board:
        theme = self.theme
        apply_theme(self, theme)
        is_screen_small = self._room_on_screen().boundedTo(LEAST_SIZE) != LEAST_SIZE
        board = Board(self.model, theme)
        central: QWidget = board
        zoom = theme.text_percent / USUAL_SIZE
        if theme.projector:
            central = Magnifier(board, theme, PROJECTOR_ROOM / zoom)
        elif is_screen_small or zoom != 1:
            central = Magnifier(board, theme, LEAST_SIZE / zoom, most_zoom=zoom)
        self.setMinimumSize(LEAST_SIZE / 2 if theme.projector or is_screen_small else LEAST_SIZE)
        self.setCentralWidget(central)
        central.setFocus()
        board.editor.setFocus()
        if isinstance(board.controls, ControlBar):
            # Queued, since leaving deletes the button that is handling the click.
            board.controls.leave_asked.connect(self._leave_projector, Qt.ConnectionType.QueuedConnection)
        # Qt destroys children in order. The model must come last, since panels call it as they are hidden.
        self.model.setParent(None)
        self.model.setParent(self)
        return board

    def _build_menus(self) -> Menus:
        menu_bar = self.menuBar()
        if old_workspaces := menu_bar.cornerWidget():
            old_workspaces.hide()
            old_workspaces.deleteLater()
        self.workspaces = WorkspaceBar(self.model)
        menu_bar.setCornerWidget(self.workspaces)
        self.workspaces.show()
        menu_bar.setVisible(not self.theme.projector)
        menus = Menus(self, self.model, self.theme, self.files, self.exporter, self.lessons)
        menus.quit_asked.connect(self.quit)
        menus.projector_toggled.connect(self.set_projector)
        menus.text_size_chosen.connect(self.set_text_size)
        menus.theme_chosen.connect(self.set_theme)
        menus.language_chosen.connect(self.set_language)
        menus.layout_reset.connect(self.board.grid.forget_lesson_dividers)
        self.workspaces.lessons_asked.connect(menus.show_lesson_list)
        self.board.grid.menu_asked.connect(menus.show_panel_menu)
        return menus

    def _room_on_screen(self) -> QSize:
        """Return the largest size at which the window fits its screen, with its title bar."""
        # Qt's offscreen platform makes up a size that limits nothing.
        if QGuiApplication.platformName() == "offscreen":
            return SIZE
        return self.screen().availableSize() - _DECORATION

    def _leave_projector(self) -> None:
        self.set_projector(False)

    def _show_title(self) -> None:
        document = self.files.document
        name = tr("Untitled") if document.source is None else document.source.name
        if self.model.lesson.bookmark is not None:
            name = in_current_language(self.model.lesson.bookmark.lesson.title)
        # Qt shows [*] as the mark for unsaved changes, unless it is doubled.
        title = f"{name.replace('[*]', '[*][*]')}[*] – regviz"
        if title != self.windowTitle():
            self.setWindowTitle(title)
        # During a lesson the title names the lesson, and any unsaved changes are in the user's own scene.
        is_modified = document.is_modified and self.model.lesson.bookmark is None
        # Qt sends the title to the window manager at each call, and this runs in every frame of a drag.
        if is_modified != self.isWindowModified():
            self.setWindowModified(is_modified)

    def _show_brief_message(self, text: Text) -> None:
        self.banners.show(translate(text), brief=True)
