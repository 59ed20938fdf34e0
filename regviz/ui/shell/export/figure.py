"""Draws the window or one panel as a PNG, SVG or PDF, from new widgets that are never shown on screen."""

from __future__ import annotations

import math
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
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.solution import has_quick_plane
from regviz.ui.panels.train.descent_panel import DescentViewer
from regviz.ui.shell.board import Board
from regviz.ui.shell.export.outlines import with_outlined_text
from regviz.ui.shell.export.page import FigureStyle, Page
from regviz.ui.shell.grid import PanelGrid
from regviz.ui.shell.workspaces import PANELS, panel_class, shown_panels
from regviz.ui.widgets.style_sheet import apply_theme
from regviz.ui.widgets.theme import Theme, colour

# Given in place of a panel's name, this stands for all the shown panels, with no controls.
ALL_PANELS = "*"
FORMATS = ("png", "svg", "pdf")
LEAST_SIDE = 100
MOST_SIDE = 8000
# The least size at which the widgets are laid out. A larger figure magnifies them.
_WINDOW_ROOM = (1366, 768)
_PANEL_ROOM = (720, 450)
# The range of the theme's `figure_scale`. Even a small figure needs fine lines, since vectors can be zoomed.
_LEAST_DETAIL = 2.0
_MOST_DETAIL = 4.0


def default_size(panel: str | None) -> Size:
    """Return the default size in pixels for a figure of this panel, or of the window for None."""
    if panel == "compare":
        return 3 * _PANEL_ROOM[0], 2 * _PANEL_ROOM[1]
    return _WINDOW_ROOM if panel in (None, ALL_PANELS) else (2 * _PANEL_ROOM[0], 2 * _PANEL_ROOM[1])


def require_descent(scene: Scene, view: View, panel: str | None) -> None:
    """Raise InputError unless a figure of this panel, or of this view's panels, shows the descent."""
    names = [panel] if panel in PANELS else shown_panels(scene, view)
    if not any(issubclass(PANELS[name], DescentViewer) for name in names):
        raise InputError(Text("This figure shows no descent. That is in the Train workspace."))


def format_of(path: Path, *, animated: bool = False) -> str:
    """Return the format that the path's suffix names. Raise InputError if the figure cannot have it."""
    kind = path.suffix.lower().lstrip(".")
    if kind == "gif" and animated:
        return kind
    if kind not in FORMATS:
        raise InputError(
            Text(
                "The name of a figure must end in .png, .svg or .pdf, or .gif for a sweep, unlike {name}.",
                name=path.name,
            )
        )
    return kind


def _magnification(panel: str | None, size: Size, text_scale: float) -> float:
    """Return the number of pixels of the figure for each pixel of its widgets."""
    room = _PANEL_ROOM if panel in PANELS else _WINDOW_ROOM
    scale = min(size[0] / room[0], size[1] / room[1])
    if panel is None:
        # The controls have no room for larger text.
        return scale
    return text_scale * (max(scale, 1.0) if panel == ALL_PANELS else scale)


class Figure(QObject):
    """A figure of `size` pixels. `panel` is a panel's name, `ALL_PANELS`, or None for the whole window.

    The figure has its own model, which solves the scene again. It can be drawn once `ready` has been emitted,
    or `wait` has returned, and must then be closed. A `source` model lends it a solution to start from, the
    weights on the geometry's axes, its overlays and its place in a lesson. `fault` holds the traceback if a
    worker failed. `widget` holds the panels, and `page` holds that with what `style` adds.
    """

    ready = Signal()
    closed = Signal()

    def __init__(
        self,
        scene: Scene,
        view: View | None,
        theme: Theme,
        panel: str | None,
        size: Size,
        source: SolverModel | None = None,
        bookmark: Bookmark | None = None,
        style: FigureStyle | None = None,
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
        style = style or FigureStyle()
        self._size = QSize(*size)
        self._scale = _magnification(panel, size, style.text_scale)
        self._theme = theme.for_figure(min(max(self._scale, _LEAST_DETAIL), _MOST_DETAIL))
        self.model = SolverModel(scene, view, processes=not has_quick_plane(scene))
        self.model.lesson.bookmark = bookmark
        self.model.frame_seconds = math.inf
        if source is not None:
            self.model.solution = source.solution
            self.model.plane = source.plane
            self.model.overlays = source.overlays
            self.model.lesson.bookmark = source.lesson.bookmark
        self.fault: str | None = None
        self.widget = self._build(panel)
        self.page = self._build_page(style)
        self._idle_polls = 0
        self._poll = QTimer(self, interval=5)
        self._poll.timeout.connect(self._check_ready)
        self.model.failed.connect(self._record_fault)
        self.model.start()
        self._poll.start()

    @property
    def obstacle(self) -> InputError | None:
        """The error that prevents a fit, or None if there is a fit or there are too few points for one."""
        solution = self.model.solution
        if solution is None or solution.obstacle is None or not solution.scene.can_be_fitted:
            return None
        return InputError(solution.obstacle)

    def expect_change(self) -> None:
        """Emit `ready` again once the model has dealt with a change that was just made to it."""
        self._idle_polls = 0
        self._poll.start()

    def wait(self) -> None:
        """Run an event loop until the figure is ready."""
        if self._poll.isActive():
            loop = QEventLoop()
            self.ready.connect(loop.quit)
            loop.exec()

    def draw(self, painter: QPainter) -> None:
        """Paint the figure at the size of `page`, without magnification."""
        if self.fault is not None:
            raise RuntimeError(self.fault)
        if focused := self.page.focusWidget():
            focused.clearFocus()
        self.page.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)

    def image(self, within: QSize | None = None) -> QImage:
        """Return the figure as a bitmap, at its own size or at the largest that fits `within`."""
        size = self._size.scaled(within or self._size, Qt.AspectRatioMode.KeepAspectRatio)
        image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
        self._paint(image, image.width() / self._size.width())
        return image

    def encoded(self, kind: str) -> bytes:
        """Return the content of a file in this format, which is one of `FORMATS`."""
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        if kind == "png":
            self.image().save(buffer, "PNG")  # type: ignore[call-overload]
        elif kind == "pdf":
            self._write_pdf(buffer)
        else:
            self._write_svg(buffer)
        data = bytes(buffer.data().data())
        return with_outlined_text(data) if kind == "svg" else data

    def close(self) -> None:
        """Stop the workers, and delete the widgets."""
        self._poll.stop()
        self.closed.emit()
        self.model.close()
        shiboken6.delete(self.page)
        self.model.deleteLater()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _build(self, panel: str | None) -> QWidget:
        widget: QWidget
        if panel is None:
            widget = Board(self.model, self._theme)
        elif panel == ALL_PANELS:
            widget = PanelGrid(self.model, self._theme, as_figures=True)
        else:
            widget = panel_class(panel, self.model.scene)(self.model, self._theme)
            widget.become_figure()
        return widget

    def _build_page(self, style: FigureStyle) -> Page:
        size = self._size / self._scale
        page = Page(self.widget, self.model, self._theme, style, size.width())
        page.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        page.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        apply_theme(page, self._theme)
        page.setFixedSize(size)
        page.show()
        page.refresh()
        return page

    def _record_fault(self, trace: str) -> None:
        self.fault = trace

    def _check_ready(self) -> None:
        # The model must stay idle for a while, since a result may move the layout and cause another solve.
        self._idle_polls = self._idle_polls + 1 if self.model.is_idle else 0
        if self._idle_polls == 1:
            self.page.refresh()
        elif self._idle_polls == 3:
            self._poll.stop()
            self.ready.emit()

    def _write_pdf(self, buffer: QBuffer) -> None:
        writer = QPdfWriter(buffer)
        writer.setCreator("regviz")
        # At 72 dots an inch, a pixel of the figure is a point of the page.
        writer.setResolution(72)
        exact = QPageSize.SizeMatchPolicy.ExactMatch
        writer.setPageSize(QPageSize(QSizeF(self._size), QPageSize.Unit.Point, "", exact))
        writer.setPageMargins(QMarginsF())
        self._paint(writer)

    def _write_svg(self, buffer: QBuffer) -> None:
        # Painted directly to SVG, Qt would write each widget's clip path without that widget's offset.
        picture = QPicture()
        self._paint(picture)
        generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setResolution(picture.logicalDpiX())
        generator.setSize(self._size)
        generator.setViewBox(QRect(QPoint(), self._size))
        generator.setTitle(self.widget.accessibleName() or "regviz")
        generator.setDescription(self.widget.accessibleDescription() or "regviz")
        with QPainter(generator) as painter:
            picture.play(painter)

    def _paint(self, device: QPaintDevice, zoom: float = 1.0) -> None:
        with QPainter(device) as painter:
            whole = QRect(QPoint(), self._size * max(zoom, 1.0)).adjusted(0, 0, 1, 1)
            painter.fillRect(whole, colour(self._theme.panel))
            painter.scale(zoom * self._scale, zoom * self._scale)
            self.draw(painter)
