"""Touch screens and trackpads.

Qt turns a finger into a left mouse button that goes down at once. That suits buttons and sliders, which are
left to Qt. On a plot it would add a point before a long press or a pinch could be told from a tap. So a touch
anywhere else is held back until its meaning is clear, and then posted to the window as mouse events:

    tap: left click    drag: left drag    long press: tooltip, and a right click when the finger lifts

Two fingers on a plot, or a pinch on a trackpad, zoom that plot directly.
"""

from __future__ import annotations

from enum import Enum, auto

import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QLineF, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QEventPoint,
    QHelpEvent,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QGraphicsProxyWidget,
    QLineEdit,
    QMenuBar,
    QTabBar,
    QWidget,
)

from regviz.ui.plotting.plot import Plot
from regviz.ui.shell.magnifier import Magnifier

LONG_PRESS_MS = 600
# A finger that stays within this many pixels has not begun to drag.
_DRAG_DISTANCE = 10
_CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSlider, QComboBox, QLineEdit, QMenuBar, QTabBar)
_LEFT = Qt.MouseButton.LeftButton
_RIGHT = Qt.MouseButton.RightButton
_NO_BUTTON = Qt.MouseButton.NoButton


class _Touch(Enum):
    """What the present touch, or else the last one, has turned out to be."""

    LEFT_TO_QT = auto()
    TAP = auto()
    LONG_PRESS = auto()
    DRAG = auto()
    # A pinch, or a touch that has ended.
    NO_CLICK = auto()


class TouchInput(QObject):
    """Filters the events of a window, before Qt hands them to its widgets. Positions are on the screen."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._touch = _Touch.LEFT_TO_QT
        self._start = QPointF()
        self._position = QPointF()
        self._plot: Plot | None = None
        # The line between the two fingers at the last event of a pinch.
        self._span: QLineF | None = None
        self._hold_timer = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._hold_timer.timeout.connect(self._hold)

    def attach(self) -> None:
        """Begin to filter. The window must have been shown. A second call changes nothing."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent) and event.deviceType() == QInputDevice.DeviceType.TouchScreen:
            return self._filter_touch(event)
        if isinstance(event, QNativeGestureEvent):
            return self._filter_trackpad(event)
        if isinstance(event, QMouseEvent):
            if event.deviceType() == QInputDevice.DeviceType.TouchScreen:
                # Windows sends its own mouse events for a touch, also for one that has been handled.
                return self._touch is not _Touch.LEFT_TO_QT
            if event.spontaneous() and self._touch is not _Touch.DRAG:
                self._set_plot(None)
        return False

    def _filter_trackpad(self, event: QNativeGestureEvent) -> bool:
        plot = _enclosing(self._widget_at(event.globalPosition()), Plot)
        if not isinstance(plot, Plot) or event.gestureType() != Qt.NativeGestureType.ZoomNativeGesture:
            return False
        centre = plot.mapFromGlobal(event.globalPosition())
        plot.pinch(centre, centre, 1 + event.value())
        return True

    def _filter_touch(self, event: QTouchEvent) -> bool:
        fingers = [point for point in event.points() if point.state() != QEventPoint.State.Released]
        positions = [finger.globalPosition() for finger in sorted(fingers, key=QEventPoint.id)]
        if event.type() == QEvent.Type.TouchBegin:
            self._begin(positions[0])
        if self._touch is _Touch.LEFT_TO_QT:
            return False
        if event.type() == QEvent.Type.TouchCancel:
            self._stop_one_finger()
        elif event.type() == QEvent.Type.TouchEnd:
            self._lift()
        elif len(positions) > 1 or self._touch is _Touch.NO_CLICK:
            self._pinch(positions)
        elif positions:
            self._move(positions[0])
        # Qt makes mouse events of a touch that is not accepted.
        event.accept()
        return True

    def _begin(self, position: QPointF) -> None:
        widget = self._widget_at(position)
        if QApplication.activePopupWidget() is not None or _enclosing(widget, *_CONTROLS) is not None:
            self._touch = _Touch.LEFT_TO_QT
            return
        self._touch = _Touch.TAP
        self._start = self._position = position
        self._span = None
        plot = _enclosing(widget, Plot)
        self._set_plot(plot if isinstance(plot, Plot) else None)
        # Whatever the mouse would show at this place, the finger shows too.
        self._post(QEvent.Type.MouseMove, position, _NO_BUTTON, _NO_BUTTON)
        self._hold_timer.start()

    def _hold(self) -> None:
        self._touch = _Touch.LONG_PRESS
        widget, position = self._widget_at(self._start), self._start.toPoint()
        tip = QHelpEvent(QEvent.Type.ToolTip, widget.mapFromGlobal(position), position)
        QCoreApplication.postEvent(widget, tip)

    def _move(self, position: QPointF) -> None:
        self._position = position
        if self._touch is not _Touch.DRAG and QLineF(self._start, position).length() > _DRAG_DISTANCE:
            self._hold_timer.stop()
            self._touch = _Touch.DRAG
            self._post(QEvent.Type.MouseButtonPress, self._start, _LEFT, _LEFT)
        if self._touch is _Touch.DRAG:
            self._post(QEvent.Type.MouseMove, position, _NO_BUTTON, _LEFT)

    def _lift(self) -> None:
        if self._touch in (_Touch.TAP, _Touch.LONG_PRESS):
            button = _LEFT if self._touch is _Touch.TAP else _RIGHT
            self._post(QEvent.Type.MouseButtonPress, self._start, button, button)
            self._post(QEvent.Type.MouseButtonRelease, self._start, button, _NO_BUTTON)
            # A tapped point then shows its details, as it does under the mouse.
            self._post(QEvent.Type.MouseMove, self._start, _NO_BUTTON, _NO_BUTTON)
        self._stop_one_finger()

    def _stop_one_finger(self) -> None:
        """End any drag, and make sure that no click follows."""
        self._hold_timer.stop()
        if self._touch is _Touch.DRAG:
            self._post(QEvent.Type.MouseButtonRelease, self._position, _LEFT, _NO_BUTTON)
        self._touch = _Touch.NO_CLICK

    def _pinch(self, positions: list[QPointF]) -> None:
        self._stop_one_finger()
        before = self._span
        self._span = after = QLineF(*positions) if len(positions) == 2 else None
        plot = self._plot
        if before is None or after is None or plot is None or not shiboken6.isValid(plot):
            return
        growth = max(after.length(), 1) / max(before.length(), 1)
        plot.pinch(plot.mapFromGlobal(before.center()), plot.mapFromGlobal(after.center()), growth)

    def _set_plot(self, plot: Plot | None) -> None:
        """Record the plot under the finger, and let it know."""
        if self._plot is not None:
            self._plot.is_touched = False
        self._plot = plot
        if plot is not None:
            plot.is_touched = True

    def _post(
        self, kind: QEvent.Type, position: QPointF, button: Qt.MouseButton, buttons: Qt.MouseButton
    ) -> None:
        # Not sent at once, since PySide crashes if an exception passes through two Python handlers.
        local = self._window.mapFromGlobal(position)
        event = QMouseEvent(kind, local, position, button, buttons, QApplication.keyboardModifiers())
        QCoreApplication.postEvent(self._window.windowHandle(), event)

    def _widget_at(self, position: QPointF) -> QWidget:
        """Return the innermost widget at this position, also among those that a `Magnifier` shows."""
        widget = _child_at(self._window, position)
        if isinstance(magnifier := widget.parentWidget(), Magnifier):
            item = magnifier.itemAt(magnifier.mapFromGlobal(position).toPoint())
            if isinstance(item, QGraphicsProxyWidget):
                return _child_at(item.widget(), position)
        return widget


def _child_at(parent: QWidget, position: QPointF) -> QWidget:
    return parent.childAt(parent.mapFromGlobal(position)) or parent


def _enclosing(widget: QWidget | None, *kinds: type[QWidget]) -> QWidget | None:
    """Return the widget itself or its nearest ancestor that is of one of these classes, or else None."""
    while widget is not None and not isinstance(widget, kinds):
        widget = widget.parentWidget()
    return widget
