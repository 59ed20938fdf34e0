"""A plot that paints itself straight to a QPainter, whether that leads to the screen or to a file."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.scene.bounds import Frame, Size
from regviz.ui.plotting.axis import Axes, Axis, Ticks, ticks_along
from regviz.ui.plotting.canvas import Ink, text_size
from regviz.ui.widgets.buttons import CENTRED, RIGHT
from regviz.ui.widgets.theme import BODY, SMALL, Theme, colour, font, pen

UNIT_FRAME = Frame(-1.0, 1.0, -1.0, 1.0)
_LEFT, _TOP, _RIGHT, _BOTTOM = 52, 1, 1, 32


class Plot(QWidget):
    """Subclasses give `frame` and `draw`, and call `refresh`. A `notice` is written across the canvas."""

    reshaped = Signal()

    def __init__(self, theme: Theme, name: str, x: Axis | None = None, y: Axis | None = None) -> None:
        super().__init__()
        self.theme = theme
        self.x_axis, self.y_axis = x or Axis(), y or Axis()
        self.notice = ""
        self.stale = self.shows_focus = False
        self.gridded = True
        # Without rules there are no ticks, no titles, and no room kept for them.
        self.ruled = True
        self._margins_for: tuple[Frame, Axis, Axis] | None = None
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def frame(self) -> Frame:
        return UNIT_FRAME

    def draw(self, ink: Ink) -> None:
        raise NotImplementedError

    def canvas(self) -> QRect:
        left, bottom = (_LEFT, _BOTTOM) if self.ruled else (1, 1)
        return QRect(left, _TOP, max(self.width() - left - _RIGHT, 8), max(self.height() - _TOP - bottom, 8))

    def canvas_size(self) -> Size:
        canvas = self.canvas()
        return canvas.width(), canvas.height()

    def pixel_size(self) -> Size | None:
        """The canvas in real pixels, for whoever traces its lines. None while it is hidden."""
        if not self.isVisible():
            return None
        (width, height), ratio = self.canvas_size(), self.theme.figure_scale or self.devicePixelRatio()
        ratio *= self.window().property("zoom") or 1
        return round(width * ratio), round(height * ratio)

    def axes(self) -> Axes:
        return Axes(QRectF(self.canvas()), self.frame())

    def refresh(self) -> None:
        """Repaint. The ticks and titles are left alone unless they have changed."""
        self.update(
            self.canvas() if self._margins_for == (self.frame(), self.x_axis, self.y_axis) else self.rect()
        )

    def set_stale(self, stale: bool) -> None:
        if stale != self.stale:
            self.stale = stale
            self.refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(140, 110)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.shows_focus = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.shows_focus = False
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.reshaped.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self.reshaped.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.reshaped.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, axes, canvas = self.theme, self.axes(), self.canvas()
        frame = axes.frame
        across = ticks_along(self.x_axis, frame.left, frame.right, canvas.width() // 44)
        up = ticks_along(
            self.y_axis, frame.bottom, frame.top, max(canvas.height() // 36, min(4, canvas.height() // 24))
        )
        x_scale, y_scale = axes.scale.tolist()
        xs = [canvas.left() + (value - frame.left) * x_scale for value, _ in across]
        ys = [canvas.top() + (value - frame.top) * y_scale for value, _ in up]
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(theme.panel))
            if self.gridded:
                for x in xs:
                    painter.fillRect(int(x), canvas.top(), 1, canvas.height(), colour(theme.grid))
                for y in ys:
                    painter.fillRect(canvas.left(), int(y), canvas.width(), 1, colour(theme.grid))
            if not canvas.contains(event.rect()):
                self._draw_margins(painter, across, xs, up, ys)
                if event.rect() == self.rect():
                    self._margins_for = frame, self.x_axis, self.y_axis
            painter.setClipRect(canvas)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(Ink(painter, axes, theme))
            if self.shows_focus:
                painter.setPen(pen(theme.fan, 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(canvas)
            if self.stale:
                painter.fillRect(canvas, colour(theme.panel, 0.55))
            if self.notice:
                painter.setFont(font(BODY + 1))
                painter.setPen(colour(theme.muted))
                flags = CENTRED.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(canvas.adjusted(24, 0, -24, 0), flags, self.notice)

    def _draw_margins(
        self, painter: QPainter, across: Ticks, xs: list[float], up: Ticks, ys: list[float]
    ) -> None:
        canvas = self.canvas()
        painter.setPen(pen(self.theme.border))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawRect(QRectF(canvas).adjusted(-0.5, -0.5, 0.5, 0.5))
        if not self.ruled:
            return
        painter.setPen(colour(self.theme.muted))
        painter.setFont(font(SMALL))
        free = 0.0
        for (_, label), x in zip(across, xs, strict=True):
            half = text_size(label, SMALL)[0] / 2
            if free < x - half and x + half <= self.width():
                painter.drawText(QPointF(x - half, canvas.bottom() + 14), label)
                free = x + half + 6
        widest = max((text_size(label, SMALL)[0] for _, label in up), default=0.0)
        size = SMALL if widest <= _LEFT - 19 else max(8, int(SMALL * (_LEFT - 19) / widest))
        painter.setFont(font(size))
        for (_, label), y in zip(up, ys, strict=True):
            painter.drawText(QRectF(0, max(y - 7, -2), _LEFT - 5, 14), RIGHT, label)
        painter.setPen(colour(self.theme.text))
        painter.setFont(font(SMALL + 1))
        self._draw_title(
            painter, self.x_axis.title, QRectF(canvas.left(), canvas.bottom() + 16, canvas.width(), 16)
        )
        painter.save()
        painter.rotate(-90)
        # Over a label too long even at the smallest size, the title gives way.
        if widest * size / SMALL <= _LEFT - 17:
            self._draw_title(painter, self.y_axis.title, QRectF(-canvas.bottom(), 0, canvas.height(), 15))
        painter.restore()

    @staticmethod
    def _draw_title(painter: QPainter, title: str, box: QRectF) -> None:
        shown = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, CENTRED, shown)
