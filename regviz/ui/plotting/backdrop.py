"""A cache for the part of a plot that does not move."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from regviz.ui.plotting.canvas import Canvas


class Backdrop:
    """Marks that stand still while λ is dragged. On screen they are painted once, and then copied."""

    def __init__(self) -> None:
        self._key: object = None
        self._picture = QPixmap()

    def draw(self, canvas: Canvas, key: object, paint: Callable[[Canvas], object]) -> None:
        if canvas.theme.is_figure:
            paint(canvas)
            return
        area, ratio = canvas.map.area, canvas.painter.deviceTransform().m11()
        if (key := (key, canvas.map.bounds, area, ratio)) != self._key:
            self._key, self._picture = key, QPixmap((area.size() * ratio).toSize())
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-area.topLeft())
                paint(Canvas(painter, canvas.map, canvas.theme))
        canvas.painter.drawPixmap(area.topLeft(), self._picture)
