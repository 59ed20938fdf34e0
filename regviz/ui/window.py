"""The main window."""

from __future__ import annotations

import logging
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QIcon, QShowEvent
from PySide6.QtWidgets import QMainWindow

from regviz.core.text import Text
from regviz.files.resources import RESOURCES
from regviz.model.solver_model import SolverModel
from regviz.ui.banner import Banner
from regviz.ui.board import Board
from regviz.ui.kit.theme import THEMES, Theme, font, palette, style_sheet
from regviz.ui.kit.words import say, tr
from regviz.ui.menus import Menus
from regviz.ui.panels.editor import Editor

SIZE = QSize(1366, 768)
LEAST_SIZE = QSize(1180, 660)
log = logging.getLogger("regviz")


class MainWindow(QMainWindow):
    def __init__(self, model: SolverModel, theme: Theme = THEMES["light"]) -> None:
        super().__init__()
        self.model, self.theme = model, theme
        self.banner: Banner | None = None
        self.log_path = ""
        model.setParent(self)
        self.setFont(font())
        self.setWindowTitle("regviz")
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "regviz.png")))
        self.setMinimumSize(LEAST_SIZE)
        self.resize(SIZE.boundedTo(self.screen().availableSize()) if self.screen().name() else SIZE)
        self.board = self._build()
        self.menus = Menus(self)
        model.refused.connect(self._tell_briefly)
        model.failed.connect(self.report_fault)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(model.close)

    @property
    def editor(self) -> Editor:
        return self.board.editor

    def set_theme(self, name: str) -> None:
        """The model holds all that matters, so the widgets are simply made again."""
        self.model.end_gesture()
        self.theme = THEMES[name]
        self.board.hide()
        self.board = self._build()

    def tell(
        self, text: str, actions: dict[str, Callable[[], object]] | None = None, *, brief: bool = False
    ) -> None:
        if self.banner is not None:
            self.banner.hide()
            self.banner.deleteLater()
        self.banner = Banner(self, self.theme, text, actions, brief=brief)

    def report_fault(self, trace: str) -> None:
        log.error("Unexpected error\n%s", trace)
        cause = trace.strip().splitlines()[-1][:160]
        text = tr("Something went wrong, but your points are safe. {cause}", cause=cause)
        if self.log_path:
            text += " " + tr("The details are in {path}", path=self.log_path)
        # A fault in painting would otherwise bring up a new banner, and so a new repaint, for ever.
        if self.banner is None or self.banner.text != text or self.banner.isHidden():
            QTimer.singleShot(0, self, lambda: self.tell(text))

    def showEvent(self, event: QShowEvent) -> None:
        self.model.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.model.end_gesture()
        self.model.close()

    def _build(self) -> Board:
        self.setPalette(palette(self.theme))
        self.setStyleSheet(style_sheet(self.theme))
        board = Board(self.model, self.theme)
        self.setCentralWidget(board)
        board.editor.setFocus()
        return board

    def _tell_briefly(self, text: Text) -> None:
        self.tell(say(text), brief=True)
