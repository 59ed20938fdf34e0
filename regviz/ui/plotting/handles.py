"""Draggable lines and points on a chart. Each shows a value that lives elsewhere, and asks for a new one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from regviz.core.arrays import Floats
from regviz.ui.plotting.gestures import FollowMouse, Gesture
from regviz.ui.plotting.items import Host
from regviz.ui.plotting.symbols import Symbol

# The width in pixels within which the mouse takes hold of a line or a point.
_GRIP = 20


class Handle:
    """A value that the user sets by dragging an item, by a click on the chart, or with the arrow keys.

    `get` returns the present position, or None to hide the item. `move` is called with each position that the
    user asks for, and `end` when they let go. `key_step` is how far an arrow key moves along x and y, such as
    1 for a count; by default it is a 24th of the view.
    """

    def __init__(
        self,
        host: Host,
        item: Any,
        get: Callable[[], ArrayLike | None],
        move: Callable[[Floats], object],
        end: Callable[[], object] | None,
    ) -> None:
        self.item = item
        self.key_step: ArrayLike | None = None
        self._host, self._get, self._move, self._end = host, get, move, end
        self._is_updating = False
        item.sigPositionChanged.connect(self._dragged)
        item.sigPositionChangeFinished.connect(self._released)

    def position(self) -> Floats | None:
        """Return the present position, brought inside the view so that the item can always be grabbed."""
        position = self._get()
        return None if position is None else self._inside(np.asarray(position, dtype=float))

    def update(self) -> None:
        """Put the item at the present position."""
        position = self.position()
        self.item.setVisible(position is not None)
        if position is not None:
            self._is_updating = True
            self.item.setPos(position.tolist())
            self._is_updating = False

    def jump_to(self, position: Floats) -> None:
        self._move(self._inside(position))
        self._released()

    def grab(self, start: QPointF, reach: float) -> Gesture | None:
        """Return a gesture that drags the item, if it is within `reach` pixels of `start`, or else None."""
        if (position := self.position()) is None:
            return None
        offset = self._host.pixel_map().point(position) - start
        if isinstance(self.item, CursorLine):
            offset.setY(0)
        if np.hypot(offset.x(), offset.y()) > reach:
            return None
        return FollowMouse(
            lambda to: self._move(self._inside(self._host.pixel_map().value_at(to + offset))), self._released
        )

    def step(self, direction: tuple[int, int]) -> bool:
        """Move by one key step. Return False if there is no position to start from."""
        if (position := self.position()) is None:
            return False
        step = self._host.pixel_map().bounds.extent / 24 if self.key_step is None else self.key_step
        self.jump_to(position + np.multiply(step, direction))
        return True

    def _inside(self, position: Floats) -> Floats:
        bounds = self._host.pixel_map().bounds
        return position.clip(bounds.low, bounds.high)

    def _dragged(self) -> None:
        if not self._is_updating:
            self._move(self._inside(np.array([self.item.x(), self.item.y()])))
            # The value may have been rounded or refused.
            self.update()

    def _released(self) -> None:
        if self._end is not None:
            self._end()


class CursorLine(pg.InfiniteLine):  # type: ignore[misc]
    """A vertical line that can be dragged sideways. It grows bolder under the mouse."""

    def __init__(self, host: Host, stroke: QPen) -> None:
        self._host, self._stroke = host, stroke
        # pyqtgraph takes the width of the area that can be grabbed from the hover pen.
        super().__init__(angle=90, movable=True, hoverPen=pg.mkPen(width=_GRIP))
        self.setCursor(Qt.CursorShape.SizeHorCursor)

    def paint(self, painter: QPainter, *_: object) -> None:
        stroke = QPen(self._stroke)
        stroke.setWidthF(stroke.widthF() * (1.8 if self.mouseHovering else 1))
        self._host.canvas_on(painter).vertical(self.x(), stroke)


class PointHandle(pg.TargetItem):  # type: ignore[misc]
    """A symbol that can be dragged anywhere."""

    def __init__(self, host: Host, symbol: Symbol) -> None:
        self._host, self._symbol = host, symbol
        super().__init__(size=max(_GRIP, 2 * (symbol.radius + symbol.width)) + 2, symbol="s")
        self.setCursor(Qt.CursorShape.SizeAllCursor)

    def paint(self, painter: QPainter, *_: object) -> None:
        self._host.canvas_on(painter).symbols((self.x(), self.y()), self._symbol)
