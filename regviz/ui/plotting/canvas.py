"""Painting marks on a plot. Positions are in the plot's coordinates, and sizes in pixels."""

from __future__ import annotations

import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike
from pyqtgraph.functions import arrayToQPath
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.plotting.primitives import draw_segments, polygon
from regviz.ui.plotting.symbols import Symbol, draw_symbols
from regviz.ui.widgets.painting import CENTRED, LEFT, draw_box
from regviz.ui.widgets.theme import BODY, LINE, SMALL, Theme, colour, font, pen, text_size

# In pixels.
_ARROW_HEAD = 10.0
_LONGEST_ARROW = 1e4
_SYMBOL_REACH = 12
_CARD_LINE_HEIGHT = 16

_PROJECTOR_LINE_FACTOR = 1.3
# `free_label` tries these angles from the preferred direction, and knows lines by points this far apart.
_LABEL_TURNS = [step * math.pi / 6 for step in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)]
_LINE_SAMPLE_GAP = 8


def line_width(stroke: QPen, theme: Theme) -> float:
    """Return the width at which to draw with this pen: lines are bolder on a projector."""
    return stroke.widthF() * (_PROJECTOR_LINE_FACTOR if theme.projector else 1.0)


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


class Canvas:
    """A painter with the `PixelMap` of its plot, made for one repaint.

    An argument named `xy` is one position of shape (2,), or several of shape (N, 2). The canvas remembers
    where it has put labels, so that later ones avoid them.
    """

    def __init__(self, painter: QPainter, pixel_map: PixelMap, theme: Theme) -> None:
        self.painter = painter
        self.map = pixel_map
        self.theme = theme
        self._occupied: list[QRectF] = []
        # The boxes of `free_label` alone. Later ones keep some space from these.
        self._labels: list[QRectF] = []
        self._line_points: Floats = np.empty((0, 2))

    def path(self, xy: ArrayLike) -> QPainterPath:
        """Return a path through the positions, in pixels. A row of NaN starts a new subpath."""
        x, y = self.map.pixels(xy).T
        path: QPainterPath = arrayToQPath(x, y, connect="finite")
        return path

    def line(self, xy: ArrayLike, stroke: QPen) -> None:
        """Draw a line through the positions. A row of NaN breaks it."""
        positions = np.asarray(xy, dtype=float)
        if len(positions) < 2:
            return
        if self.theme.projector:
            stroke = QPen(stroke)
            stroke.setWidthF(line_width(stroke, self.theme))
        self.painter.setPen(stroke)
        pixels = self.map.pixels(positions)
        is_thin = stroke.widthF() <= 1 and len(pixels) > 2
        if self.theme.is_figure or is_thin or stroke.style() != Qt.PenStyle.SolidLine:
            breaks = [-1, *np.flatnonzero(np.isnan(pixels.sum(axis=1))).tolist(), len(pixels)]
            for before, after in pairwise(breaks):
                if after - before > 2:
                    self.painter.drawPolyline(polygon(pixels[before + 1 : after]))
        else:
            # Qt strokes separate segments several times faster than one wide path.
            segments = np.concatenate([pixels[:-1], pixels[1:]], axis=1)
            draw_segments(self.painter, segments[~np.isnan(segments.sum(axis=1))])

    def lines(self, starts: ArrayLike, ends: ArrayLike, stroke: QPen) -> None:
        """Draw a separate segment from each start to its end. The two arrays are broadcast together."""
        first, last = np.broadcast_arrays(np.atleast_2d(starts), np.atleast_2d(ends))
        self.line(np.hstack([first, last, np.full(first.shape, np.nan)]).reshape(-1, 2), stroke)

    def vertical(self, x: float, stroke: QPen) -> None:
        """Draw a vertical line across the whole view."""
        self.line([[x, self.map.bounds.bottom], [x, self.map.bounds.top]], stroke)

    def horizontal(self, y: float, stroke: QPen) -> None:
        """Draw a horizontal line across the whole view."""
        self.line([[self.map.bounds.left, y], [self.map.bounds.right, y]], stroke)

    def curve(self, x: ArrayLike, y: ArrayLike, stroke: QPen) -> None:
        """Draw y against x. NaN breaks the line, and an infinite value runs off the plot."""
        self.line(np.column_stack(np.broadcast_arrays(x, y)), stroke)

    def fill(self, xy: ArrayLike, shade: QColor) -> None:
        """Fill the polygon with these corners. Rows of NaN separate several polygons, or their holes."""
        pixels = self.map.pixels(xy)
        if np.isnan(pixels).any():
            self.painter.fillPath(self.path(xy), shade)
            return
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(shade)
        self.painter.drawPolygon(polygon(pixels))

    def band(self, x: ArrayLike, low: ArrayLike, high: ArrayLike, shade: QColor) -> None:
        """Fill the area between two curves."""
        x, low, high = np.broadcast_arrays(x, low, high)
        self.fill(np.vstack([np.column_stack([x, low]), np.column_stack([x, high])[::-1]]), shade)

    def box(self, bounds: Bounds, shade: QColor) -> None:
        """Fill a rectangle, such as a bar or a cell of a heat map."""
        self.boxes([bounds.low], [bounds.high], shade)

    def boxes(self, corners: ArrayLike, opposite_corners: ArrayLike, shade: QColor) -> None:
        """Fill the rectangle between each of (N, 2) corners and the opposite one."""
        # Antialiasing would leave a seam between neighbours.
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for first, last in zip(*self.map.pixels(np.array([corners, opposite_corners])).tolist(), strict=True):
            self.painter.fillRect(QRectF(QPointF(*first), QPointF(*last)).normalized(), shade)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def symbols(self, xy: ArrayLike, symbol: Symbol) -> None:
        """Draw the symbol at each position that is in view."""
        pixels = self.map.pixels(np.reshape(xy, (-1, 2)))
        area = self.map.area.adjusted(-_SYMBOL_REACH, -_SYMBOL_REACH, _SYMBOL_REACH, _SYMBOL_REACH)
        x, y = pixels.T
        in_view = (x > area.left()) & (x < area.right()) & (y > area.top()) & (y < area.bottom())
        draw_symbols(self.painter, pixels[in_view], symbol, as_shapes=self.theme.is_figure)

    def arrow(
        self, start: Floats, offset: Floats, arrow_colour: str, label: str = "", width: float = LINE + 0.6
    ) -> None:
        """Draw an arrow from `start` to `start + offset`, unless it is shorter than a pixel."""
        pixel_offset = offset * self.map.scale
        length = float(np.hypot(*pixel_offset))
        if not length > 1:
            return
        direction = pixel_offset / length
        tail = self.map.pixels(start)
        tip = tail + direction * min(length, _LONGEST_ARROW)
        head_length = min(_ARROW_HEAD, 0.8 * length)
        head_base = tip - head_length * direction
        half_head = 0.45 * head_length * np.array([-direction[1], direction[0]])
        self.painter.setPen(pen(arrow_colour, min(width, length / 4)))
        self.painter.drawLine(QPointF(*tail), QPointF(*head_base))
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour(arrow_colour))
        corners = tip, head_base + half_head, head_base - half_head
        self.painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        if label and length > _ARROW_HEAD:
            self.label(start + offset, label, arrow_colour, away=direction * [1, -1], bold=True)

    def label(
        self,
        xy: ArrayLike,
        text: str,
        text_colour: str,
        away: ArrayLike = (0, 1),
        *,
        size: int = BODY,
        bold: bool = False,
    ) -> None:
        """Write text beside a position, in the direction `away` (right, up) from it.

        The label is kept inside the plot, and moves up to two lines up or down to avoid earlier labels.
        """
        width, height = text_size(text, size, bold)
        area = self.map.area
        dx, dy = np.asarray(away, dtype=float) / (np.abs(away).max() or 1)
        box = QRectF(0, 0, width + 6, height + 1)
        box.moveCenter(self.map.point(xy) + QPointF(dx * (width / 2 + 6), -dy * (height / 2 + 4)))
        box.moveLeft(max(area.left() + 2, min(box.left(), area.right() - box.width() - 2)))
        top = max(area.top() + 2, min(box.top(), area.bottom() - box.height() - 2))
        for lines_down in (0, 1, -1, 2, -2):
            box.moveTop(top + lines_down * box.height())
            if area.contains(box) and not any(box.intersects(other) for other in self._occupied):
                break
        else:
            box.moveTop(top)
        self._occupied.append(box)
        self.painter.fillRect(box, colour(self.theme.panel, 0.7))
        self.painter.setFont(font(size, bold=bold))
        self.painter.setPen(colour(text_colour))
        self.painter.drawText(box, CENTRED, text)

    def free_label(
        self,
        xy: ArrayLike,
        text: str,
        text_colour: str,
        away: ArrayLike,
        *,
        size: int = BODY,
        bold: bool = False,
        gap: float = 4,
        optional: bool = False,
    ) -> bool:
        """Write lines of text `gap` pixels from a position, on whichever side of it is most free.

        Sides near the direction `away` (right, up) are preferred. An `optional` label is left out if it
        would cover another. Return whether the text was written.
        """
        lines = text.split("\n")
        width = max(text_size(line, size, bold)[0] for line in lines) + 4
        box = self._freest_box(self.map.point(xy), QSizeF(width, len(lines) * (size + 3)), away, gap)
        if optional and any(map(box.intersects, self._occupied)):
            return False
        self._occupied.append(box)
        self._labels.append(box)
        self.painter.fillRect(box, colour(self.theme.panel, 0.8))
        self.painter.setFont(font(size, bold=bold))
        self.painter.setPen(colour(text_colour))
        self.painter.drawText(box, CENTRED.value | Qt.TextFlag.TextDontClip.value, text)
        return True

    def _freest_box(self, anchor: QPointF, size: QSizeF, away: ArrayLike, gap: float) -> QRectF:
        """Return the best place for a box of this size beside a pixel, within the plot.

        Covering a label is worst, then crossing a line, then lying away from the preferred direction.
        """
        right, up = np.ravel(away).tolist()
        half_width, half_height = size.width() / 2, size.height() / 2
        room = self.map.area.adjusted(half_width + 2, half_height + 2, -half_width - 2, -half_height - 2)
        line_x, line_y = self._line_points.T
        best, least_cost = QRectF(), math.inf
        for turn in _LABEL_TURNS:
            if 2 * abs(turn) >= least_cost:
                break
            angle = math.atan2(up, right) + turn
            dx, dy = math.cos(angle), -math.sin(angle)
            wanted_x = anchor.x() + gap * dx + half_width * _clamp(2 * dx, -1, 1)
            wanted_y = anchor.y() + gap * dy + half_height * _clamp(2 * dy, -1, 1)
            x, y = _clamp(wanted_x, room.left(), room.right()), _clamp(wanted_y, room.top(), room.bottom())
            box = QRectF(x - half_width, y - half_height, size.width(), size.height())
            cost = 2 * abs(turn) + (abs(x - wanted_x) + abs(y - wanted_y)) / 20
            cost += 100 * sum(map(box.intersects, self._occupied))
            # Two labels with no space between them read as one.
            cost += 8 * sum(map(box.adjusted(-4, -6, 4, 6).intersects, self._labels))
            if cost < least_cost:
                is_inside = (np.abs(line_x - x) < half_width) & (np.abs(line_y - y) < half_height)
                cost += 2 * np.count_nonzero(is_inside)
            if cost < least_cost:
                best, least_cost = box, cost
        return best

    def keep_line_clear(self, xy: Floats | None) -> None:
        """Make later calls of `free_label` avoid this line where they can."""
        if xy is None:
            return
        pixels = self.map.pixels(xy[~np.isnan(xy[:, 0])])
        lengths = np.append(0, np.hypot(*np.diff(pixels, axis=0).T).cumsum())
        if len(pixels) > 1:
            steps = np.linspace(0, lengths[-1], min(2 + int(lengths[-1] / _LINE_SAMPLE_GAP), 150))
            samples = np.column_stack([np.interp(steps, lengths, coordinate) for coordinate in pixels.T])
            self._line_points = np.vstack([self._line_points, samples])

    def keep_clear(self, xy: ArrayLike, radius: float = 8) -> None:
        """Make later labels avoid a square around this position."""
        centre = self.map.point(xy)
        self._occupied.append(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius))

    def card(self, xy: ArrayLike, lines: list[str]) -> None:
        """Draw a box like a tooltip beside a position. The first line is its heading."""
        anchor, area = self.map.point(xy), self.map.area
        size = SMALL + 1
        width = max(text_size(line, size, index == 0)[0] for index, line in enumerate(lines))
        box = QRectF(anchor.x() + 14, anchor.y() + 12, width + 16, _CARD_LINE_HEIGHT * len(lines) + 10)
        if box.right() > area.right():
            box.moveLeft(max(area.left(), anchor.x() - 14 - box.width()))
        if box.bottom() > area.bottom():
            box.moveTop(max(area.top(), anchor.y() - 12 - box.height()))
        draw_box(self.painter, box, self.theme.panel, self.theme.contour)
        self.painter.setPen(colour(self.theme.text))
        for index, line in enumerate(lines):
            top = box.top() + 5 + _CARD_LINE_HEIGHT * index
            self.painter.setFont(font(size, bold=index == 0))
            self.painter.drawText(QRectF(box.left() + 8, top, width + 4, _CARD_LINE_HEIGHT), LEFT, line)
