"""A plot that is drawn by a function, with a frame that does not jump."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from regviz.core.arrays import Floats
from regviz.scene.bounds import Frame
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Ink
from regviz.ui.plotting.gestures import ARROWS, Drag, DraggablePlot, Follow
from regviz.ui.plotting.plot import UNIT_FRAME
from regviz.ui.widgets.theme import Theme

Span = tuple[float, float]


def span_of(*values: ArrayLike, margin: float = 0.06) -> Span:
    """From the least to the greatest finite value, with a margin. It is never empty."""
    every = np.concatenate([np.ravel(np.asarray(each, dtype=float)) for each in values])
    every = every[np.abs(every) < 1e300]
    low, high = (float(every.min()), float(every.max())) if len(every) else (0.0, 1.0)
    spare = (
        margin * (high - low)
        if high - low > 1e-9 * max(abs(low), abs(high), 1e-200)
        else abs(low) / 10 or 0.5
    )
    return low - spare, high + spare


class Chart(DraggablePlot):
    """With `equal`, both axes share one scale. `ticks=()` on an axis takes away its numbers.

    With a `margin` it keeps only that many pixels on its left, too few for numbers. With a `key_step`, an
    arrow key moves by just that: one count, or one cell.
    """

    def __init__(
        self,
        theme: Theme,
        name: str,
        draw: Callable[[Ink], object],
        x: Axis | None = None,
        y: Axis | None = None,
        *,
        equal: bool = False,
    ) -> None:
        super().__init__(theme, name, x, y)
        self._draw, self._equal = draw, equal
        self.margin: int | None = None
        self.key_step: ArrayLike | None = None
        self._frame: Frame | None = None
        self._pick: tuple[Callable[[Floats], object], Callable[[], object] | None] | None = None
        self._picked: Callable[[], ArrayLike | None] | None = None

    def frame(self) -> Frame:
        frame = self._frame or UNIT_FRAME
        return frame.filling(self.canvas_size()) if self._equal else frame

    def canvas(self) -> QRect:
        canvas = super().canvas()
        if self.margin is not None:
            canvas.setLeft(self.margin)
        return canvas

    def draw(self, ink: Ink) -> None:
        self._draw(ink)

    def show_range(self, x: Span, y: Span, *, hold: bool = False, exact: bool = False) -> None:
        """An axis changes only if the marks left it or shrank to under half of it, and never while `hold`."""
        wanted, present = [x, y], self._frame
        if present is not None and not exact:
            for axis, (low, high) in enumerate(zip(present.low, present.high, strict=True)):
                (least, most), slack = wanted[axis], 0.03 * (high - low)
                if hold or (
                    low - slack <= least and most <= high + slack and most - least > 0.5 * (high - low)
                ):
                    wanted[axis] = float(low), float(high)
        self._frame = Frame(*wanted[0], *wanted[1])
        self.refresh()

    def on_pick(
        self,
        pick: Callable[[Floats], object],
        end: Callable[[], object] | None = None,
        picked: Callable[[], ArrayLike | None] | None = None,
    ) -> None:
        """A click or drag calls `pick` with each position, then `end`. Arrow keys step on from `picked()`."""
        self._pick, self._picked = (pick, end), picked
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if picked is None else Qt.FocusPolicy.StrongFocus)

    def begin_drag(self, event: QMouseEvent) -> Drag | None:
        if self._pick is None or event.button() != Qt.MouseButton.LeftButton:
            return None
        (pick, end), axes = self._pick, self.axes()
        drag = Follow(lambda at: pick(axes.value_at(at).clip(axes.frame.low, axes.frame.high)), end)
        drag.move(event.position())
        return drag

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way, start = ARROWS.get(Qt.Key(event.key())), self._picked and self._picked()
        if way is None or start is None or self._pick is None:
            super().keyPressEvent(event)
            return
        (pick, end), frame = self._pick, self.frame()
        step = frame.extent / 24 if self.key_step is None else np.asarray(self.key_step)
        pick((np.asarray(start) + step * way).clip(frame.low, frame.high))
        if end is not None:
            end()
