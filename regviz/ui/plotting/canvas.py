"""Painting marks on a plot. Positions are in the plot's coordinates, and sizes in pixels."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike
from pyqtgraph.functions import arrayToQPath
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.plotting.primitives import draw_segments, polygon
from regviz.ui.plotting.symbols import Symbol, draw_symbols
from regviz.ui.widgets.painting import CENTRED, LEFT, draw_box
from regviz.ui.widgets.theme import BODY, LINE, SMALL, Theme, colour, font, pen, text_size

_HEAD = 10.0
_BOLDER = 1.3


def line_width(stroke: QPen, theme: Theme) -> float:
    """Return the width at which to draw with this pen: lines are bolder on a projector."""
    return stroke.widthF() * (_BOLDER if theme.projector else 1.0)


class Canvas:
    """A painter with the map of its plot. It is made for one repaint, and keeps its labels apart."""

    def __init__(self, painter: QPainter, pixel_map: PixelMap, theme: Theme) -> None:
        self.painter, self.map, self.theme = painter, pixel_map, theme
        self._labels: list[QRectF] = []

    def path(self, xy: ArrayLike) -> QPainterPath:
        """A row of NaN lifts the pen."""
        x, y = self.map.pixels(xy).T
        path: QPainterPath = arrayToQPath(x, y, connect="finite")
        return path

    def line(self, xy: ArrayLike, stroke: QPen) -> None:
        points = np.asarray(xy, dtype=float)
        if len(points) < 2:
            return
        if self.theme.projector:
            stroke = QPen(stroke)
            stroke.setWidthF(line_width(stroke, self.theme))
        self.painter.setPen(stroke)
        if (
            self.theme.is_figure
            or (stroke.widthF() <= 1 and len(points) > 2)
            or stroke.style() != Qt.PenStyle.SolidLine
        ):
            pixels = self.map.pixels(points)
            breaks = [-1, *np.flatnonzero(np.isnan(pixels.sum(axis=1))).tolist(), len(pixels)]
            for before, after in pairwise(breaks):
                if after - before > 2:
                    self.painter.drawPolyline(polygon(pixels[before + 1 : after]))
            return
        # Qt strokes separate segments several times faster than one wide path.
        pixels = self.map.pixels(points)
        ends = np.concatenate([pixels[:-1], pixels[1:]], axis=1)
        draw_segments(self.painter, ends[~np.isnan(ends.sum(axis=1))])

    def lines(self, starts: ArrayLike, ends: ArrayLike, stroke: QPen) -> None:
        first, last = np.broadcast_arrays(np.atleast_2d(starts), np.atleast_2d(ends))
        self.line(np.hstack([first, last, np.full(first.shape, np.nan)]).reshape(-1, 2), stroke)

    def vertical(self, x: float, stroke: QPen) -> None:
        self.line([[x, self.map.bounds.bottom], [x, self.map.bounds.top]], stroke)

    def horizontal(self, y: float, stroke: QPen) -> None:
        self.line([[self.map.bounds.left, y], [self.map.bounds.right, y]], stroke)

    def fill(self, xy: ArrayLike, shade: QColor) -> None:
        pixels = self.map.pixels(xy)
        if np.isnan(pixels).any():
            self.painter.fillPath(self.path(xy), shade)
            return
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(shade)
        self.painter.drawPolygon(polygon(pixels))

    def band(self, x: ArrayLike, low: ArrayLike, high: ArrayLike, shade: QColor) -> None:
        x, low, high = np.broadcast_arrays(x, low, high)
        self.fill(np.vstack([np.column_stack([x, low]), np.column_stack([x, high])[::-1]]), shade)

    def box(self, bounds: Bounds, shade: QColor) -> None:
        """A bar, or a cell of a map. Neighbours meet without a seam."""
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.fillRect(self.map.rectangle(bounds).normalized(), shade)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def curve(self, x: ArrayLike, y: ArrayLike, stroke: QPen) -> None:
        """An infinite value runs off the scale; NaN lifts the pen."""
        self.line(np.column_stack(np.broadcast_arrays(x, y)), stroke)

    def symbols(self, xy: ArrayLike, symbol: Symbol) -> None:
        pixels = self.map.pixels(np.reshape(xy, (-1, 2)))
        box = self.map.area.adjusted(-12, -12, 12, 12)
        x, y = pixels.T
        seen = (x > box.left()) & (x < box.right()) & (y > box.top()) & (y < box.bottom())
        draw_symbols(self.painter, pixels[seen], symbol, as_shapes=self.theme.is_figure)

    def arrow(
        self, start: Floats, offset: Floats, tint: str, label: str = "", width: float = LINE + 0.6
    ) -> None:
        """One too short to have a direction is left out."""
        tail, reach = self.map.pixels(start), offset * self.map.scale
        length = float(np.hypot(*reach))
        if not length > 1:
            return
        along = reach / length
        tip, head = tail + along * min(length, 1e4), min(_HEAD, 0.8 * length)
        neck, across = tip - head * along, 0.45 * head * np.array([-along[1], along[0]])
        self.painter.setPen(pen(tint, min(width, length / 4)))
        self.painter.drawLine(QPointF(*tail), QPointF(*neck))
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour(tint))
        self.painter.drawPolygon(QPolygonF([QPointF(*each) for each in (tip, neck + across, neck - across)]))
        if label and length > 10:
            self.label(start + offset, label, tint, away=along * [1, -1], bold=True)

    def label(
        self,
        xy: ArrayLike,
        text: str,
        tint: str,
        away: ArrayLike = (0, 1),
        *,
        size: int = BODY,
        bold: bool = False,
    ) -> None:
        """Beside a point, in this direction from it; but inside the canvas, and clear of earlier labels."""
        (width, height), area = text_size(text, size, bold), self.map.area
        dx, dy = np.asarray(away, dtype=float) / (np.abs(away).max() or 1)
        box = QRectF(0, 0, width + 6, height + 1)
        box.moveCenter(self.map.point(xy) + QPointF(dx * (width / 2 + 6), -dy * (height / 2 + 4)))
        box.moveLeft(max(area.left() + 2, min(box.left(), area.right() - box.width() - 2)))
        top = max(area.top() + 2, min(box.top(), area.bottom() - box.height() - 2))
        for rows in (0, 1, -1, 2, -2, 0):
            box.moveTop(top + rows * box.height())
            if area.contains(box) and not any(box.intersects(other) for other in self._labels):
                break
        self._labels.append(box)
        self.painter.fillRect(box, colour(self.theme.panel, 0.7))
        self.painter.setFont(font(size, bold=bold))
        self.painter.setPen(colour(tint))
        self.painter.drawText(box, CENTRED, text)

    def keep_clear(self, xy: ArrayLike, radius: float = 8) -> None:
        """Later labels will not cover this place."""
        centre = self.map.point(xy)
        self._labels.append(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius))

    def card(self, xy: ArrayLike, lines: list[str]) -> None:
        """A few lines about a point, beside it. The first is their heading."""
        at, area = self.map.point(xy), self.map.area
        width = max(text_size(line, SMALL + 1, not row)[0] for row, line in enumerate(lines))
        box = QRectF(at + QPointF(14, 12), QPointF(at.x() + width + 30, at.y() + 16 * len(lines) + 22))
        if box.right() > area.right():
            box.moveLeft(max(area.left(), at.x() - 14 - box.width()))
        if box.bottom() > area.bottom():
            box.moveTop(max(area.top(), at.y() - 12 - box.height()))
        draw_box(self.painter, box, self.theme.panel, self.theme.contour)
        self.painter.setPen(colour(self.theme.text))
        for row, line in enumerate(lines):
            self.painter.setFont(font(SMALL + 1, bold=not row))
            self.painter.drawText(QRectF(box.left() + 8, box.top() + 5 + 16 * row, width + 4, 16), LEFT, line)
