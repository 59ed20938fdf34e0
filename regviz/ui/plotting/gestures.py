"""Mouse gestures on a plot, from the press of a button to its release."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent, QMouseEvent, QWheelEvent, QWindow

from regviz.scene.bounds import Frame
from regviz.ui.plotting.axis import Axes, Axis
from regviz.ui.plotting.canvas import Ink
from regviz.ui.plotting.plot import Plot
from regviz.ui.widgets.theme import Theme

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


class Drag:
    """`finish` follows the release. `abandon` comes instead if something else ends the gesture."""

    def move(self, position: QPointF) -> None:
        pass

    def finish(self) -> None:
        self.abandon()

    def abandon(self) -> None:
        pass

    def draw(self, ink: Ink) -> None:
        pass


class Follow(Drag):
    """Calls `on_move` with each position, and `on_end` however it ends."""

    def __init__(
        self, on_move: Callable[[QPointF], object], on_end: Callable[[], object] | None = None
    ) -> None:
        self._on_move, self._on_end = on_move, on_end

    def move(self, position: QPointF) -> None:
        self._on_move(position)

    def abandon(self) -> None:
        if self._on_end is not None:
            self._on_end()


class Pan(Drag):
    def __init__(self, axes: Axes, start: QPointF, show: Callable[[Frame], object]) -> None:
        self._axes, self._start, self._show = axes, axes.value_at(start), show

    def move(self, position: QPointF) -> None:
        self._show(self._axes.frame.shifted(self._start - self._axes.value_at(position)))


def zoomed_by(event: QWheelEvent, axes: Axes) -> Frame:
    return axes.frame.zoomed(0.85 ** (event.angleDelta().y() / 120), axes.value_at(event.position()))


def moved_by_key(event: QKeyEvent, frame: Frame) -> Frame | None:
    """+ and − zoom, and Ctrl with an arrow pans."""
    key = Qt.Key(event.key())
    if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
        return frame.zoomed(1.25 if key == Qt.Key.Key_Minus else 0.8, frame.centre)
    if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return frame.shifted(0.1 * frame.extent * ARROWS[key])
    return None


class DraggablePlot(Plot):
    """One gesture at a time: other buttons are ignored until the first is released."""

    def __init__(self, theme: Theme, name: str, x: Axis | None = None, y: Axis | None = None) -> None:
        super().__init__(theme, name, x, y)
        self.drag: Drag | None = None
        self._button = Qt.MouseButton.NoButton
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.focusWindowChanged.connect(self._check_focus)

    def begin_drag(self, event: QMouseEvent) -> Drag | None:
        raise NotImplementedError

    def hover(self, position: QPointF) -> None:
        pass

    def abandon_drag(self) -> None:
        drag, self.drag = self.drag, None
        if drag is not None:
            drag.abandon()
            self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self.abandon_drag()
        if self.drag is None and self.canvas().contains(event.position().toPoint()):
            self._button = event.button()
            self.drag = self.begin_drag(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.drag is None:
            self.hover(event.position())
        else:
            self.drag.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.drag is not None and event.button() == self._button:
            drag, self.drag = self.drag, None
            drag.finish()
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.abandon_drag()
        super().hideEvent(event)

    def _check_focus(self, focused: QWindow | None) -> None:
        # The release would go to another window.
        if self.drag is not None and focused is not self.window().windowHandle():
            self.abandon_drag()
