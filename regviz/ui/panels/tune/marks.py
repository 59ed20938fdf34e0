"""Charts and marks that several panels of the Tune workspace use."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap

from regviz.ui.kit.chart import Chart
from regviz.ui.kit.dragging import ARROWS
from regviz.ui.kit.ink import Ink, text_size
from regviz.ui.kit.theme import LINE, SMALL, colour, font, pen


class SteppedChart(Chart):
    """With a `key_step`, an arrow key moves by just that: one count, or one cell."""

    key_step: ArrayLike | None = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way, start = ARROWS.get(Qt.Key(event.key())), self._picked and self._picked()
        if self.key_step is None or way is None or start is None or self._pick is None:
            super().keyPressEvent(event)
            return
        (pick, end), frame = self._pick, self.frame()
        pick((np.asarray(start) + np.asarray(self.key_step) * way).clip(frame.low, frame.high))
        if end is not None:
            end()


def write_above(ink: Ink, xy: ArrayLike, text: str, tint: str) -> None:
    """Unlike a label, it never moves aside."""
    ink.painter.setFont(font(SMALL))
    ink.painter.setPen(colour(tint))
    ink.painter.drawText(ink.axes.point(xy) - QPointF(text_size(text, SMALL)[0] / 2, 3), text)


def draw_now(ink: Ink, x: float, text: str) -> None:
    """The line at the present λ or C. Off the scale, an arrow points to it."""
    frame, tint = ink.axes.frame, ink.theme.text
    if frame.left - 1e-9 <= x <= frame.right + 1e-9:
        ink.vertical(x, pen(tint, LINE))
    else:
        text = f"← {text}" if x < frame.left else f"{text} →"
    at = float(np.clip(x, frame.left, frame.right))
    ink.label((at, frame.top), text, tint, (1 if at < frame.centre[0] else -1, -1), bold=True)


class Backdrop:
    """Marks that stand still while λ is dragged. On screen they are painted once, and then copied."""

    def __init__(self) -> None:
        self._key: object = None
        self._picture = QPixmap()

    def draw(self, ink: Ink, key: object, paint: Callable[[Ink], object]) -> None:
        if ink.theme.is_figure:
            paint(ink)
            return
        canvas, ratio = ink.axes.canvas, ink.painter.deviceTransform().m11()
        if (key := (key, ink.axes.frame, canvas, ratio)) != self._key:
            self._key, self._picture = key, QPixmap((canvas.size() * ratio).toSize())
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-canvas.topLeft())
                paint(Ink(painter, ink.axes, ink.theme))
        ink.painter.drawPixmap(canvas.topLeft(), self._picture)
