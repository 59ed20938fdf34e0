"""The base of every 2D plot: a pyqtgraph `PlotWidget` in the window's theme."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QShowEvent,
    QTransform,
    QWheelEvent,
    QWindow,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from regviz.scene.bounds import Bounds, Size
from regviz.ui.plotting.axis import BOTTOM_HEIGHT, LEFT_WIDTH, Axis, AxisView
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.gestures import ARROWS, Gesture
from regviz.ui.plotting.items import MarksItem
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BODY, Theme, colour, font, pen

UNIT_BOUNDS = Bounds(-1.0, 1.0, -1.0, 1.0)
# How many pixels a finger may miss something by, and still take hold of it.
_FINGER_REACH = 22.0
_ZOOM_PER_NOTCH = 0.85
_ZOOM_KEYS = {Qt.Key.Key_Plus: 0.8, Qt.Key.Key_Equal: 0.8, Qt.Key.Key_Minus: 1.25}


class _ViewBox(pg.ViewBox):  # type: ignore[misc]
    """Stops zooming and panning where float64 could no longer tell the pixels apart, or would overflow."""

    def scaleBy(self, factors: Sequence[float | None], center: QPointF | None = None) -> None:
        low, high = np.transpose(self.state["viewRange"])
        about = (low + high) / 2 if center is None else np.array([center.x(), center.y()])
        scale = np.array([factor or 1.0 for factor in factors])
        with np.errstate(over="ignore", invalid="ignore"):
            zoomed = Bounds.spanning(about + scale * (low - about), about + scale * (high - about))
        if zoomed.is_proper and zoomed == zoomed.drawable():
            super().scaleBy(factors, center)

    def translateBy(self, x: float | None = None, y: float | None = None) -> None:
        (left, right), (bottom, top) = self.state["viewRange"]
        moved = Bounds(left + (x or 0), right + (x or 0), bottom + (y or 0), top + (y or 0))
        if moved.is_proper and moved == moved.drawable():
            super().translateBy(x=x, y=y)


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """A plot that the user can pan and zoom, with a button that brings the default view back.

    A subclass sets the default view with `set_bounds`, paints its own marks in `draw`, and calls `refresh`
    when they change. It can take mouse gestures for itself in `begin_gesture`. A `notice` is written across
    the plot. `resized` is emitted when the plot is shown or hidden, or changes size while shown.

    `description` tells screen readers what the plot shows. It is also the accessible name, until a panel
    replaces that with its title.
    """

    resized = Signal()

    def __init__(self, theme: Theme, description: str, x: Axis | None = None, y: Axis | None = None) -> None:
        left, bottom = AxisView("left", theme), AxisView("bottom", theme)
        super().__init__(
            background=colour(theme.panel),
            viewBox=_ViewBox(enableMenu=False),
            enableMenu=False,
            axisItems={"left": left, "bottom": bottom},
        )
        self.theme, self.notice = theme, ""
        self.is_stale = self.is_moved = self._shows_focus = False
        self.gesture: Gesture | None = None
        # Whether the mouse events come from a finger. The window sets this.
        self.is_touched = False
        self.view_box = self.plotItem.getViewBox()
        self._left, self._bottom = left, bottom
        self._default_bounds, self._has_equal_axes = UNIT_BOUNDS, False
        self.left_margin: int | None = None
        self._pixel_map: PixelMap | None = None
        self._gesture_button = Qt.MouseButton.NoButton
        self._set_up_view()
        self._marks = MarksItem(self, self.view_box.rect, self._draw_marks)
        self._marks.setParentItem(self.view_box)
        self._marks.setZValue(1)
        self.reset_button = Button(tr("Reset the view"), self.reset_view, icon="home")
        self.reset_button.setParent(self)
        self.reset_button.hide()
        self.x_axis, self.y_axis = x or Axis(), y or Axis()
        self.setAccessibleName(description)
        self.setAccessibleDescription(description)
        self.view_box.sigResized.connect(self._area_changed)
        self.view_box.sigRangeChanged.connect(self._range_changed)
        self.view_box.sigRangeChangedManually.connect(self._moved_by_user)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.focusWindowChanged.connect(self._check_focus)

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(name)
        self.viewport().setAccessibleName(name)

    def _set_up_view(self) -> None:
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # Files that are dropped go to the window.
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.plotItem.hideButtons()
        for hidden_side in ("top", "right"):
            # Otherwise they lay out their empty titles at every change of the view.
            self.plotItem.getAxis(hidden_side).autoSIPrefix = False
        # pyqtgraph builds this menu even if it is disabled, and gives it no parent that would delete it.
        self.destroyed.connect(self.plotItem.ctrlMenu.deleteLater)
        # `Bounds.drawable` limits the view. pyqtgraph's default limits lie inside that.
        self.view_box.setLimits(xMin=-8e307, xMax=8e307, yMin=-8e307, yMax=8e307)
        # pyqtgraph zooms by 1.02 to the power of this times the wheel's angle, which is 120 for a notch.
        self.view_box.state["wheelScaleFactor"] = math.log(_ZOOM_PER_NOTCH, 1.02) / 120
        self.plotItem.layout.setContentsMargins(0, 1, 1, 0)
        self._left.setWidth(LEFT_WIDTH)
        self._bottom.setHeight(BOTTOM_HEIGHT)
        for axis in (self._left, self._bottom):
            # The axes draw the grid, which belongs behind the data.
            axis.setZValue(-1000)
        self.show_grid(True)
        self._apply(UNIT_BOUNDS)

    # For subclasses

    def draw(self, canvas: Canvas) -> None:
        """Paint the plot's own marks, above its pyqtgraph items."""

    def begin_gesture(self, event: QMouseEvent) -> Gesture | None:
        """Return the gesture that this press begins, or None to leave the mouse to pyqtgraph."""
        return None

    def hover(self, position: QPointF | None) -> None:
        """Follow the mouse while no button is down. None means that it has left the plot."""

    def view_moved(self, bounds: Bounds) -> None:
        """Respond to a pan or a zoom. By default the view then stays until the user resets it."""
        self.set_moved(True)

    # The axes

    @property
    def x_axis(self) -> Axis:
        return self._bottom.axis

    @x_axis.setter
    def x_axis(self, axis: Axis) -> None:
        self._bottom.show_axis(axis)

    @property
    def y_axis(self) -> Axis:
        return self._left.axis

    @y_axis.setter
    def y_axis(self, axis: Axis) -> None:
        if axis != self._left.axis:
            self._left.show_axis(axis)
            self._fit_left_axis(LEFT_WIDTH)

    def tick_labels(self) -> tuple[list[str], list[str]]:
        return self._bottom.labels(), self._left.labels()

    def show_grid(self, shown: bool) -> None:
        grid = 255 if shown else False
        for axis in (self._left, self._bottom):
            if axis.grid != grid:
                axis.setGrid(grid)

    def show_axes(self, shown: bool) -> None:
        """Without axes, the plotting area takes their room."""
        self.set_left_margin(None if shown else 1)
        self._bottom.setHeight(BOTTOM_HEIGHT if shown else 1)
        for axis in (self._left, self._bottom):
            axis.setOpacity(float(shown))

    def set_left_margin(self, pixels: int | None) -> None:
        """Fix the width of the left axis, as for one without numbers. None lets it fit its numbers."""
        self.left_margin = pixels
        self._fit_left_axis(LEFT_WIDTH)

    def _fit_left_axis(self, least: int) -> None:
        width = max(least, self._left.needed_width()) if self.left_margin is None else self.left_margin
        if width != self._left.fixedWidth:
            self._left.setWidth(width)
            self.plotItem.layout.activate()

    # The view

    def bounds(self) -> Bounds:
        """Return the part of the plane that is in view."""
        (left, right), (bottom, top) = self.view_box.state["viewRange"]
        return Bounds(float(left), float(right), float(bottom), float(top))

    def set_bounds(self, bounds: Bounds, *, equal: bool = False) -> None:
        """Set the default view. With `equal`, it is widened until both axes have the same scale."""
        self._default_bounds, self._has_equal_axes = bounds, equal
        if not self.is_moved:
            self._apply(bounds)

    def reset_view(self) -> None:
        self.set_moved(False)
        self._apply(self._default_bounds)
        self._fit_left_axis(LEFT_WIDTH)

    def set_moved(self, moved: bool) -> None:
        self.is_moved = moved
        self.reset_button.setVisible(moved and not self.theme.is_figure)

    def area(self) -> QRect:
        """Return the plotting area inside the axes, in pixels."""
        area: QRect = self.view_box.geometry().toRect()
        return QRect(area.topLeft(), area.size().expandedTo(QSize(8, 8)))

    def area_size(self) -> Size:
        area = self.area()
        return area.width(), area.height()

    def pixel_size(self) -> Size | None:
        """Return the plotting area in device pixels, to trace lines for. Return None while it is hidden."""
        if not self.isVisible():
            return None
        (width, height), ratio = self.area_size(), self.theme.figure_scale or self.devicePixelRatio()
        ratio *= self.window().property("zoom") or 1
        return round(width * ratio), round(height * ratio)

    def pixel_map(self) -> PixelMap:
        if self._pixel_map is None:
            self._pixel_map = PixelMap(QRectF(self.area()), self.bounds())
        return self._pixel_map

    def _apply(self, bounds: Bounds) -> None:
        # pyqtgraph's own aspect lock overflows in very wide views.
        bounds = bounds.filling(self.area_size()) if self._has_equal_axes else bounds.drawable()
        wanted = [[bounds.left, bounds.right], [bounds.bottom, bounds.top]]
        if wanted != self.view_box.state["targetRange"]:
            self.view_box.setRange(xRange=wanted[0], yRange=wanted[1], padding=0)

    def _area_changed(self) -> None:
        self._pixel_map = None
        self._apply(self.bounds() if self.is_moved else self._default_bounds)
        self.reset_button.resize(self.reset_button.sizeHint())
        self.reset_button.move(self.area().right() - self.reset_button.width() - 3, self.area().top() + 4)
        # A hidden plot may be one that waits to be deleted, and must not speak for its replacement.
        if self.isVisible():
            self.resized.emit()

    def _range_changed(self) -> None:
        self._pixel_map = None
        # It only grows here, since a narrower axis could bring the wider numbers back, without end.
        self._fit_left_axis(self._left.fixedWidth)

    def _moved_by_user(self) -> None:
        self._apply(self.bounds())
        self.view_moved(self.bounds())

    # Painting

    def refresh(self) -> None:
        """Repaint the plotting area."""
        self.viewport().update(self.area())

    def set_stale(self, stale: bool) -> None:
        """Fade the plot while it shows an earlier scene."""
        if stale != self.is_stale:
            self.is_stale = stale
            self.refresh()

    def canvas_on(self, painter: QPainter) -> Canvas:
        """Return a canvas for an item's painter, which from then on counts in the plot's pixels."""
        painter.setWorldTransform(QTransform())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        return Canvas(painter, self.pixel_map(), self.theme)

    def _draw_marks(self, canvas: Canvas) -> None:
        self.draw(canvas)
        if self.gesture is not None:
            self.gesture.draw(canvas)

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        area, theme = self.area(), self.theme
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not area.contains(exposed.toRect()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.border))
            painter.drawRect(QRectF(area).adjusted(-0.5, -0.5, 0.5, 0.5))
        if self._shows_focus:
            painter.setPen(pen(theme.accent, 2))
            painter.drawRect(area.adjusted(1, 1, -1, -1))
        if self.is_stale:
            painter.fillRect(area, colour(theme.panel, 0.55))
        if self.notice:
            painter.setFont(font(BODY + 1))
            painter.setPen(colour(theme.muted))
            flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
            painter.drawText(area.adjusted(24, 0, -24, 0), flags, self.notice)

    # Input

    def reach(self, mouse_reach: float = 0.0) -> float:
        """Return the distance in pixels within which a press takes hold. A finger gets more than a mouse."""
        return max(mouse_reach, _FINGER_REACH) if self.is_touched else mouse_reach

    def pinch(self, start: QPointF, end: QPointF, growth: float) -> None:
        """Magnify the view by `growth`, and move what was at the pixel `start` to the pixel `end`."""
        if self.gesture is not None or growth <= 0:
            return
        centre = self.pixel_map().value_at(start)
        self.view_box.scaleBy((1 / growth, 1 / growth), QPointF(*centre))
        self.view_box.translateBy(*(centre - self.pixel_map().value_at(end)).tolist())
        self._moved_by_user()

    def stop_gesture(self) -> None:
        gesture, self.gesture = self.gesture, None
        if gesture is not None:
            gesture.stop()
            self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._gesture_button:
            self.stop_gesture()
        if self.gesture is None and self.area().contains(event.position().toPoint()):
            self._gesture_button, self.gesture = event.button(), self.begin_gesture(event)
        # The right button opens the panel's menu.
        if self.gesture is None and event.button() != Qt.MouseButton.RightButton:
            super().mousePressEvent(event)
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.gesture is not None:
            self.gesture.move(event.position())
            return
        super().mouseMoveEvent(event)
        if not event.buttons():
            self.hover(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.gesture is None:
            super().mouseReleaseEvent(event)
        elif event.button() == self._gesture_button:
            gesture, self.gesture = self.gesture, None
            gesture.finish()
            self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # pyqtgraph would also zoom for a sideways swipe on a trackpad, which makes scrolling jerk.
        if self.gesture is None and abs(event.angleDelta().y()) > abs(event.angleDelta().x()):
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """+ and − zoom, Ctrl with an arrow key pans, and 0 resets the view."""
        key, with_control = Qt.Key(event.key()), event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if self.gesture is None and key in _ZOOM_KEYS:
            self.view_box.scaleBy((_ZOOM_KEYS[key], _ZOOM_KEYS[key]))
            self._moved_by_user()
        elif self.gesture is None and key in ARROWS and with_control:
            self.view_box.translateBy(*np.multiply(0.1 * self.bounds().extent, ARROWS[key]).tolist())
            self._moved_by_user()
        elif self.gesture is None and key == Qt.Key.Key_0:
            self.reset_view()
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.hover(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_keyboard = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self._shows_focus = event.reason() in by_keyboard
        self.refresh()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._shows_focus = False
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.resized.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop_gesture()
        self.resized.emit()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(140, 110)

    def _check_focus(self, focused: QWindow | None) -> None:
        # The release of the button would go to another window.
        if self.gesture is not None and focused is not self.window().windowHandle():
            self.stop_gesture()
