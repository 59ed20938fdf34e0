"""The main window."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow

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
from regviz.ui.shell.export.exporter import Exporter
from regviz.ui.shell.files import Files
from regviz.ui.shell.language import set_language, speaker
from regviz.ui.shell.long_fit import LongFit
from regviz.ui.shell.magnifier import PROJECTOR_ROOM, Magnifier
from regviz.ui.shell.menus import Menus
from regviz.ui.shell.teaching.lessons import Lessons
from regviz.ui.shell.teaching.prose import plain
from regviz.ui.shell.workspaces import PANELS, showing
from regviz.ui.shell.workspaces.bar import WorkspaceBar
from regviz.ui.widgets.style_sheet import apply_theme
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import THEMES, Theme

SIZE = QSize(1366, 768)
LEAST_SIZE = QSize(1180, 660)
# Room for the title bar and borders. The window system tells their size only after the window is shown.
_FRAME = QSize(16, 48)
log = logging.getLogger("regviz")


class MainWindow(QMainWindow):
    def __init__(self, model: SolverModel, theme: Theme = THEMES["light"]) -> None:
        super().__init__()
        self.model, self.theme = model, theme
        self.log_path = ""
        self._last_fault = ""
        self._may_discard = False
        # A system menu bar would have no room for the workspaces.
        self.menuBar().setNativeMenuBar(False)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "regviz.png")))
        self.setAcceptDrops(True)
        self.resize(SIZE.boundedTo(self._room_on_screen()))
        if self.size() != SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.banners = Banners(self)
        self.long_fit = LongFit(self)
        self.files = Files(self)
        self.exporter = Exporter(self)
        self.lessons = Lessons(self)
        self.board, self.menus = self._build()
        speaker.changed.connect(self._rebuild)
        model.lesson.changed.connect(self._show_title)
        model.refused.connect(self._tell_briefly)
        model.informed.connect(self._tell_briefly)
        model.failed.connect(self.report_fault)
        self.files.document.changed.connect(self._show_title)
        self._show_title()
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._shut_down)

    @property
    def editor(self) -> Editor:
        return self.board.editor

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the scene on show to this file, replacing any file there. Raises ValueError on failure."""
        self.files.document.save(Path(path))

    def configure(self, **options: Any) -> None:
        """Change the named options of `regviz.show`, as one step of undo. A bad value raises ValueError."""
        self.model.end_gesture()
        self.model.edit(Text("Change the fit"), self.model.scene.with_fit_options(**options))

    def panel(self, name: str) -> Panel:
        """Bring the named panel forward, in another workspace if need be, and return its widget."""
        scene, grid = self.model.scene, self.board.grid
        if not checked_choice(name, PANELS, "panel").needs.is_offered(scene):
            if scene.task == "regression":
                raise InputError(Text("The panel {panel} needs two classes, not a curve.", panel=name))
            raise InputError(Text("The panel {panel} needs a curve, not two classes.", panel=name))
        if name not in grid.on_show:
            view = showing(self.model.view, name)
            self.model.update_view(workspace=view.workspace, front=view.front, picked=(), highlight=None)
        if self.model.view.maximised != name:
            self.model.update_view(maximised=None)
        return grid.made[name]

    def set_theme(self, name: str) -> None:
        self.theme = replace(THEMES[name], projector=self.theme.projector)
        preferences().setValue("theme", name)
        self._rebuild()

    def set_language(self, language: str) -> None:
        preferences().setValue("language", language)
        set_language(language)

    def set_projector(self, on: bool) -> None:
        self.theme = replace(self.theme, projector=on)
        full = Qt.WindowState.WindowFullScreen
        # The usual least size may be larger than the screen, so it never holds in full screen.
        self.setWindowState(self.windowState() & ~full)
        self._rebuild()
        if on:
            self.setWindowState(self.windowState() | full)
        self.tell(tr("F11 leaves the projector mode.") if on else "", brief=True)

    def tell(
        self,
        text: str,
        actions: dict[str, Callable[[], object]] | None = None,
        *,
        brief: bool = False,
        lasting: bool = False,
    ) -> None:
        """Replace the last message, unless that was a `lasting` one. An empty text only takes it away."""
        self.banners.show(self.theme, text, actions or {}, brief=brief, lasting=lasting)

    def report_fault(self, trace: str) -> None:
        # A fault in painting would otherwise bring up a new banner, and so a new repaint, for ever.
        if trace == self._last_fault and self.banners.texts():
            return
        self._last_fault = trace
        log.error("Unexpected error\n%s", trace)
        cause = trace.strip().splitlines()[-1][:160]
        text = tr("Something went wrong, but your points are safe. {cause}", cause=cause)
        if self.log_path:
            text += " " + tr("The details are in {path}", path=self.log_path)
        QTimer.singleShot(0, self, lambda: self.tell(text))

    def quit(self) -> None:
        """Close, after asking about unsaved work."""
        self.lessons.once_safe(lambda: self.files.once_safe(self._close_for_good))

    def showEvent(self, event: QShowEvent) -> None:
        self.model.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.banners.bring_forward()

    def closeEvent(self, event: QCloseEvent) -> None:
        """The user is asked about unsaved work. A script is not: the work stays in the autosave copy."""
        asks = event.spontaneous() and not self._may_discard
        if asks and (self.files.document.is_modified or not self.lessons.keep_draft()):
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
        self.files.open_offered(event.mimeData())

    def _close_for_good(self) -> None:
        self._may_discard = True
        self.close()

    def _shut_down(self) -> None:
        self.model.end_gesture()
        self.exporter.cancel()
        self.lessons.close()
        self.files.close(keep_copy=self.files.document.is_modified and not self._may_discard)
        self.model.close()
        self.board.hide()

    def _rebuild(self) -> None:
        """Make the widgets again. The model holds all state except the editor's tool and colour."""
        self.model.end_gesture()
        self.lessons.put_composer_away()
        self.board.hide()
        self.menus.remove()
        earlier = self.editor
        self.board, self.menus = self._build()
        self.board.points.choose_tool(earlier.tool, earlier.label, places_test=earlier.places_test)
        self.banners.bring_forward()
        self._show_title()

    def _build(self) -> tuple[Board, Menus]:
        theme, bar = self.theme, self.menuBar()
        apply_theme(self, theme)
        scaled = theme.projector or self._room_on_screen().boundedTo(LEAST_SIZE) != LEAST_SIZE
        self.setMinimumSize(LEAST_SIZE / 2 if scaled else LEAST_SIZE)
        board = Board(self.model, theme)
        board.grid.menu_asked.connect(self._show_panel_menu)
        if isinstance(board.controls, ControlBar):
            board.controls.left.connect(self._leave_projector, Qt.ConnectionType.QueuedConnection)
        room = PROJECTOR_ROOM if theme.projector else LEAST_SIZE
        self.setCentralWidget(central := Magnifier(board, theme, room) if scaled else board)
        central.setFocus()
        board.editor.setFocus()
        if earlier := bar.cornerWidget():
            earlier.deleteLater()
        self.workspaces = WorkspaceBar(self.model)
        bar.setCornerWidget(self.workspaces)
        self.workspaces.show()
        bar.setVisible(not theme.projector)
        # Children are destroyed in order, and panels still speak to the model as they go.
        self.model.setParent(None)
        self.model.setParent(self)
        return board, Menus(self)

    def _room_on_screen(self) -> QSize:
        """Return the largest size at which the window fits its screen, with its title bar."""
        # Qt's offscreen platform makes up a size that limits nothing.
        if QGuiApplication.platformName() == "offscreen":
            return SIZE
        return self.screen().availableSize() - _FRAME

    def _leave_projector(self) -> None:
        self.set_projector(False)

    def _show_panel_menu(self, panel: str, position: QPoint) -> None:
        self.menus.panel_menu(panel).popup(position)

    def _show_title(self) -> None:
        document = self.files.document
        name = tr("Untitled") if document.source is None else document.source.name
        if self.model.lesson.bookmark is not None:
            name = plain(self.model.lesson.bookmark.lesson.title)
        title = f"{name.replace('[*]', '[*][*]')}[*] – regviz"
        if title != self.windowTitle():
            self.setWindowTitle(title)
        self.setWindowModified(document.is_modified)

    def _tell_briefly(self, text: Text) -> None:
        self.tell(translate(text), brief=True)
