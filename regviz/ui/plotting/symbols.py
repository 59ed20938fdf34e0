"""The small shapes that mark points.

On screen a symbol is painted once into a pixmap, which is then copied to every point. That is fast even for
100,000 points. In an exported figure each one is drawn as a vector shape.
"""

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

# A square with this half side, in radii, looks as large as a circle.
_SQUARE_HALF_SIDE = 0.87
_LEAST_RADIUS = 1.3
_MOST_POINTS_AT_FULL_SIZE = 250


@dataclass(frozen=True)
class Symbol:
    """A shape with a radius in pixels. `fill` has the given `opacity`, and `edge` the given `width`."""

    shape: Literal["circle", "square", "diamond", "cross", "times", "tick"]
    radius: float
    fill: str | None = None
    edge: str | None = None
    width: float = 1.0
    opacity: float = 1.0

    def draw(self, painter: QPainter, centres: list[QPointF]) -> None:
        """Draw the shape around each of these pixel positions."""
        painter.setPen(Qt.PenStyle.NoPen if self.edge is None else pen(self.edge, self.width))
        painter.setBrush(Qt.BrushStyle.NoBrush if self.fill is None else colour(self.fill, self.opacity))
        across, up = QPointF(self.radius, 0), QPointF(0, self.radius)
        for centre in centres:
            if self.shape == "circle":
                painter.drawEllipse(centre, self.radius, self.radius)
            elif self.shape == "square":
                to_corner = (across + up) * _SQUARE_HALF_SIDE
                painter.drawRect(QRectF(centre - to_corner, centre + to_corner))
            elif self.shape == "diamond":
                painter.drawPolygon(QPolygonF([centre - across, centre - up, centre + across, centre + up]))
            elif self.shape == "tick":
                painter.drawLine(centre - up, centre + up)
            elif self.shape == "times":
                painter.drawLines([QLineF(centre - arm, centre + arm) for arm in (across + up, across - up)])
            else:
                painter.drawLines(
                    [QLineF(centre - across, centre + across), QLineF(centre - up, centre + up)]
                )


def point_radius(count: int) -> float:
    """Return the radius for a plot of this many points. Many are drawn smaller, so that they overlap less."""
    shrink = min(1.0, (_MOST_POINTS_AT_FULL_SIZE / max(count, 1)) ** 0.25)
    return round(max(_LEAST_RADIUS, POINT_RADIUS * shrink), 1)


def class_symbol(theme: Theme, label: float, radius: float = POINT_RADIUS, *, test: bool = False) -> Symbol:
    """Return a red circle for the label +1, or a blue square for −1. A test point's is small and hollow."""
    shape: Literal["circle", "square"] = "circle" if label > 0 else "square"
    if test:
        return Symbol(shape, 0.62 * radius, None, theme.class_colour(label), 1.1)
    return Symbol(shape, radius, theme.class_colour(label), theme.panel if radius > 2.5 else None)


@lru_cache(maxsize=128)
def _pixmap_of(symbol: Symbol, ratio: float) -> QPixmap:
    """Return the symbol as a pixmap, with `ratio` device pixels for each widget pixel."""
    side = 2 * math.ceil((symbol.radius + symbol.width) * ratio)
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(ratio, ratio)
        symbol.draw(painter, [QPointF()])
    return pixmap


def draw_symbols(painter: QPainter, pixels: Floats, symbol: Symbol, *, as_shapes: bool) -> None:
    """Draw the symbol at each of the (N, 2) pixel positions, as vector shapes or as copies of a pixmap."""
    if as_shapes or len(pixels) < 2:
        symbol.draw(painter, [QPointF(x, y) for x, y in pixels.tolist()])
    else:
        stamp_symbols(painter, pixels, symbol)


def stamp_symbols(painter: QPainter, pixels: Floats, symbol: Symbol) -> None:
    """Copy the symbol's pixmap to each of the (N, 2) positions, rounded to whole device pixels."""
    ratio = round(painter.deviceTransform().m11(), 4)
    draw_copies(painter, np.rint(pixels * ratio) / ratio, _pixmap_of(symbol, ratio), 1 / ratio)
