"""Mouse gestures that edit what a plot shows, such as brushing over points. pyqtgraph pans and zooms."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt

from regviz.ui.plotting.canvas import Canvas

# The direction of each arrow key, in plot coordinates.
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


class Gesture:
    """What happens from the press of a mouse button to its release. Positions are in the plot's pixels."""

    def move(self, position: QPointF) -> None:
        """Follow the mouse."""

    def finish(self) -> None:
        """End the gesture because the button was released."""
        self.stop()

    def stop(self) -> None:
        """End the gesture for any reason, such as an undo or a loss of focus."""

    def draw(self, canvas: Canvas) -> None:
        """Draw any feedback, such as a selection box."""


class FollowMouse(Gesture):
    """Calls `on_move` with each position, and `on_end` however the gesture ends."""

    def __init__(
        self, on_move: Callable[[QPointF], object], on_end: Callable[[], object] | None = None
    ) -> None:
        self._on_move, self._on_end = on_move, on_end

    def move(self, position: QPointF) -> None:
        self._on_move(position)

    def stop(self) -> None:
        if self._on_end is not None:
            self._on_end()
