"""Labels that are written directly on the lines of a plot, in place of a legend."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from regviz.core.arrays import Floats
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.theme import BODY, text_size

# Lines and points are thinned to about this many positions, so that placing a label takes no time.
_MOST_POSITIONS = 120
# In pixels. More room than this around a label is no better.
_ENOUGH_ROOM = 20.0
# A label moves only to a place with this much more room, so that it does not jump about during a drag.
_RELUCTANCE = 8.0


class LabelledLine(NamedTuple):
    """A line's (M, 2) vertices, with rows of NaN between its pieces. An empty `label` is not written."""

    xy: Floats
    label: str
    colour: str


class LineLabels:
    """Writes a label on or beside each line, as far as possible from the other lines and the points."""

    def __init__(self) -> None:
        self._last_pixels: dict[str, Floats] = {}

    def draw(self, canvas: Canvas, lines: list[LabelledLine], points: Floats) -> None:
        """Label the lines that are in view. `points` are (N, 2) positions to keep clear of."""
        if not any(line.label for line in lines):
            return
        vertices = [_in_view(canvas, line.xy) for line in lines]
        obstacles = [_in_view(canvas, points)]
        for index, line in enumerate(lines):
            if line.label and len(vertices[index]):
                others = np.vstack([*obstacles, *vertices[:index], *vertices[index + 1 :]])
                pixel = self._best_pixel(line.label, vertices[index], others, canvas.map.area)
                obstacles.append(pixel[None])
                xy = canvas.map.value_at(QPointF(*pixel))
                canvas.label(xy, line.label, line.colour, away=(0, 0), bold=True)

    def _best_pixel(self, label: str, vertices: Floats, obstacles: Floats, area: QRectF) -> Floats:
        """Return the label's centre: on one of its line's vertices, or just above or below one."""
        half_size = np.divide(text_size(label, BODY, True), 2)
        shifts = np.array([0, 1, -1])[:, None, None] * [0, half_size[1] + 3]
        low, high = area.topLeft().toTuple() + half_size + 5, area.bottomRight().toTuple() - half_size - 5
        candidates = (vertices[::3] + shifts).reshape(-1, 2).clip(low, high)
        # This is the distance from the label's box, and is negative for an obstacle that it would cover.
        distances = (np.abs(candidates[:, None] - obstacles) - half_size).max(axis=2)
        room = distances.min(axis=1, initial=_ENOUGH_ROOM)
        if label in self._last_pixels:
            moves = np.linalg.norm(candidates - self._last_pixels[label], axis=1)
            room -= np.minimum(moves, _RELUCTANCE)
        self._last_pixels[label] = candidates[room.argmax()]
        return self._last_pixels[label]


def _in_view(canvas: Canvas, xy: Floats) -> Floats:
    """Return the pixel positions of an even sample of those positions that lie inside the plot."""
    area = canvas.map.area
    pixels = canvas.map.pixels(xy[:: 1 + len(xy) // (10 * _MOST_POSITIONS)])
    x, y = pixels.T
    inside: Floats = pixels[(x > area.left()) & (x < area.right()) & (y > area.top()) & (y < area.bottom())]
    return inside[:: 1 + len(inside) // _MOST_POSITIONS]
