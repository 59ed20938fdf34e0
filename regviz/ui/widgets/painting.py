"""Small helpers for widgets and plots that paint marks of their own."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from regviz.ui.widgets.theme import colour, font, pen

CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def smooth_painter(widget: QWidget) -> QPainter:
    """Return a painter on the widget, with antialiasing and the body font."""
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font())
    return painter


def draw_box(
    painter: QPainter, box: QRectF, fill: str | None, edge: str | None = None, radius: float = 6
) -> None:
    """Draw a rounded rectangle inside `box`. `fill` and `edge` are colours, or None to leave that out."""
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else colour(fill))
    painter.setPen(Qt.PenStyle.NoPen if edge is None else pen(edge))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
