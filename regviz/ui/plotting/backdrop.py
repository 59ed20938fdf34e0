"""A cache for the part of a plot that does not move."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from regviz.ui.plotting.canvas import Ink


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
