"""The window or one panel, laid out afresh at any size and drawn to PNG, SVG or PDF."""

from __future__ import annotations

from pathlib import Path
from typing import Self

import shiboken6
from PySide6.QtCore import (
    QBuffer,
    QEventLoop,
    QIODevice,
    QMarginsF,
    QObject,
    QPoint,
    QRect,
    QSize,
    QSizeF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QPicture, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from regviz.core.text import InputError, Text
from regviz.lessons.lesson import Bookmark
from regviz.model.solver_model import PLANE_POINTS, SolverModel
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.ui.shell.board import Board
from regviz.ui.shell.export.outlines import with_outlined_text
from regviz.ui.shell.grid import Grid
from regviz.ui.shell.workspaces import PANELS
from regviz.ui.widgets.style_sheet import apply_theme
from regviz.ui.widgets.theme import Theme, colour

# In place of a panel's name: all the panels on show, with no controls.
BARE = "*"
FORMATS = ("png", "svg", "pdf")
LEAST_SIDE, MOST_SIDE = 100, 8000
# The least room in which each is laid out. A larger figure is this one magnified.
_WINDOW_ROOM, _PANEL_ROOM = (1366, 768), (720, 450)
# Lines are traced at least this finely, since a vector figure can be magnified later.
_LEAST_DETAIL, _MOST_DETAIL = 2.0, 4.0


def default_size(panel: str | None) -> Size:
    return _WINDOW_ROOM if panel is None else (2 * _PANEL_ROOM[0], 2 * _PANEL_ROOM[1])


def format_of(path: Path) -> str:
    kind = path.suffix.lower().lstrip(".")
    if kind not in FORMATS:
        raise InputError(
            Text("The name of a figure must end in .png, .svg or .pdf, unlike {name}.", name=path.name)
        )
    return kind


class Figure(QObject):
    """It solves for itself, starting from what `like` has, and can be drawn once it is `ready`."""

    ready = Signal()

    def __init__(
        self,
        scene: Scene,
        view: View | None,
        theme: Theme,
        panel: str | None,
        size: Size,
        like: SolverModel | None = None,
        bookmark: Bookmark | None = None,
    ) -> None:
        if not LEAST_SIDE <= min(size) <= max(size) <= MOST_SIDE:
            raise InputError(
                Text(
                    "Each side of a figure must be from {low} to {high} pixels.",
                    low=LEAST_SIDE,
                    high=MOST_SIDE,
                )
            )
        super().__init__()
        room = _WINDOW_ROOM if panel is None else size if panel == BARE else _PANEL_ROOM
        self._size, self._scale = QSize(*size), min(size[0] / room[0], size[1] / room[1])
        self._theme = theme.for_figure(min(max(self._scale, _LEAST_DETAIL), _MOST_DETAIL))
        self.model = SolverModel(scene, view, processes=len(scene.train) > PLANE_POINTS)
        self.model.lesson.bookmark = bookmark
        if like is not None:
            self.model.solution, self.model.overlays, self.model.lesson.bookmark = (
                like.solution,
                like.overlays,
                like.lesson.bookmark,
            )
        self.fault: str | None = None
        self.widget = self._build(panel)
        self._quiet_polls = 0
        self._poll = QTimer(self, interval=5)
        self._poll.timeout.connect(self._check)
        self.model.failed.connect(self._fail)
        self.model.start()
        self._poll.start()

    @property
    def obstacle(self) -> InputError | None:
        """Why there is no fit, although there are points enough."""
        solution = self.model.solution
        if solution is None or solution.obstacle is None or not solution.scene.can_be_fitted:
            return None
        return InputError(solution.obstacle)

    def wait(self) -> None:
        if self._poll.isActive():
            loop = QEventLoop()
            self.ready.connect(loop.quit)
            loop.exec()

    def draw(self, painter: QPainter) -> None:
        """At the widget's own size."""
        if self.fault is not None:
            raise RuntimeError(self.fault)
        if focused := self.widget.focusWidget():
            focused.clearFocus()
        self.widget.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)

    def image(self) -> QImage:
        image = QImage(self._size, QImage.Format.Format_RGB32)
        self._paint(image)
        return image

    def encoded(self, kind: str) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        if kind == "png":
            self.image().save(buffer, "PNG")  # type: ignore[call-overload]
        elif kind == "pdf":
            writer = QPdfWriter(buffer)
            writer.setCreator("regviz")
            writer.setResolution(72)
            writer.setPageSize(
                QPageSize(QSizeF(self._size), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
            )
            writer.setPageMargins(QMarginsF())
            self._paint(writer)
        else:
            generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
            generator.setOutputDevice(buffer)
            generator.setResolution(QPicture().logicalDpiX())
            generator.setSize(self._size)
            generator.setViewBox(QRect(QPoint(), self._size))
            generator.setTitle(self.widget.accessibleName() or "regviz")
            generator.setDescription(self.widget.accessibleDescription() or "regviz")
            # Painted directly, Qt would write each widget's clip path without that widget's offset.
            self._paint(picture := QPicture())
            with QPainter(generator) as painter:
                picture.play(painter)
            return with_outlined_text(bytes(buffer.data().data()))
        return bytes(buffer.data().data())

    def close(self) -> None:
        self._poll.stop()
        self.model.close()
        shiboken6.delete(self.widget)
        self.model.deleteLater()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _build(self, panel: str | None) -> QWidget:
        widget: QWidget
        if panel is None:
            widget = Board(self.model, self._theme)
        elif panel == BARE:
            widget = Grid(self.model, self._theme, as_figures=True)
        else:
            widget = alone = PANELS[panel](self.model, self._theme)
            alone.become_figure()
        widget.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        widget.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        apply_theme(widget, self._theme)
        widget.setFixedSize(self._size / self._scale)
        widget.show()
        return widget

    def _fail(self, trace: str) -> None:
        self.fault = trace

    def _check(self) -> None:
        # Twice in a row: a result may move the layout, which asks for another.
        self._quiet_polls = self._quiet_polls + 1 if self.model.is_idle else 0
        if self._quiet_polls == 2:
            self._poll.stop()
            self.ready.emit()

    def _paint(self, device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            painter.fillRect(QRect(QPoint(), self._size), colour(self._theme.panel))
            painter.scale(self._scale, self._scale)
            self.draw(painter)
