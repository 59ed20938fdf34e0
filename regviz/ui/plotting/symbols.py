"""Small repeated shapes. On screen they are stamped from one picture, which is fast for 100,000 of them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from regviz.core.arrays import Floats
from regviz.ui.plotting.primitives import draw_copies
from regviz.ui.widgets.theme import POINT_RADIUS, Theme, colour, pen


@dataclass(frozen=True)
class Symbol:
    shape: Literal["circle", "square", "diamond", "cross", "times"]
    radius: float
    fill: str | None = None
    edge: str | None = None
    width: float = 1.0
    opacity: float = 1.0

    def draw(self, painter: QPainter, centres: list[QPointF]) -> None:
        painter.setPen(Qt.PenStyle.NoPen if self.edge is None else pen(self.edge, self.width))
        painter.setBrush(Qt.BrushStyle.NoBrush if self.fill is None else colour(self.fill, self.opacity))
        across, up = QPointF(self.radius, 0), QPointF(0, self.radius)
        for centre in centres:
            if self.shape == "circle":
                painter.drawEllipse(centre, self.radius, self.radius)
            elif self.shape == "square":
                painter.drawRect(QRectF(centre - (across + up) * 0.87, centre + (across + up) * 0.87))
            elif self.shape == "diamond":
                painter.drawPolygon(QPolygonF([centre - across, centre - up, centre + across, centre + up]))
            elif self.shape == "times":
                painter.drawLines([QLineF(centre - arm, centre + arm) for arm in (across + up, across - up)])
            else:
                painter.drawLines(
                    [QLineF(centre - across, centre + across), QLineF(centre - up, centre + up)]
                )


def point_radius(count: int) -> float:
    """Many points are drawn smaller, so that they do not hide each other."""
    return round(max(1.3, POINT_RADIUS * min(1.0, (250 / max(count, 1)) ** 0.25)), 1)


def class_symbol(theme: Theme, label: float, radius: float = POINT_RADIUS, *, test: bool = False) -> Symbol:
    """Red points are round and blue ones square. Test points are small and hollow."""
    shape: Literal["circle", "square"] = "circle" if label > 0 else "square"
    if test:
        return Symbol(shape, 0.62 * radius, None, theme.class_colour(label), 1.1)
    return Symbol(shape, radius, theme.class_colour(label), theme.panel if radius > 2.5 else None)


@lru_cache(maxsize=128)
def _stamp(symbol: Symbol, ratio: float) -> QPixmap:
    side = 2 * math.ceil((symbol.radius + symbol.width) * ratio)
    stamp = QPixmap(side, side)
    stamp.fill(Qt.GlobalColor.transparent)
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(ratio, ratio)
        symbol.draw(painter, [QPointF()])
    return stamp


def draw_symbols(painter: QPainter, pixels: Floats, symbol: Symbol, *, as_shapes: bool) -> None:
    if as_shapes or len(pixels) < 2:
        symbol.draw(painter, [QPointF(x, y) for x, y in pixels.tolist()])
    else:
        stamp_symbols(painter, pixels, symbol)


def stamp_symbols(painter: QPainter, pixels: Floats, symbol: Symbol) -> None:
    ratio = round(painter.deviceTransform().m11(), 4)
    draw_copies(painter, np.rint(pixels * ratio) / ratio, _stamp(symbol, ratio), 1 / ratio)
