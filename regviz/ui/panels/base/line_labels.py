"""Labels that are written directly on the lines of a plot, in place of a legend."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF

from regviz.core.arrays import Floats
from regviz.ui.plotting.canvas import Canvas

# Lines and points are thinned to about this many positions, so that placing a label takes no time.
_MOST_POSITIONS = 120
# In pixels. More room than this around a label is no better, and it stays this far from the plot's edge.
_ENOUGH_ROOM = 36.0
_EDGE_MARGIN = 14.0
# A label moves only to a place with this much more room, so that it does not jump about during a drag.
_RELUCTANCE = 12.0


class LabelledLine(NamedTuple):
    """A line's (M, 2) vertices, with rows of NaN between its pieces. An empty `label` is not written."""

    xy: Floats
    label: str
    colour: str


class LineLabels:
    """Writes each line's label on it, where it is furthest from the other lines and from the points."""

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
                pixel = self._best_pixel(line.label, vertices[index], others)
                obstacles.append(pixel[None])
                xy = canvas.map.value_at(QPointF(*pixel))
                canvas.label(xy, line.label, line.colour, away=(0, 0), bold=True)

    def _best_pixel(self, label: str, candidates: Floats, obstacles: Floats) -> Floats:
        distances = np.linalg.norm(candidates[:, None] - obstacles, axis=2)
        room = distances.min(axis=1, initial=_ENOUGH_ROOM)
        if label in self._last_pixels:
            moves = np.linalg.norm(candidates - self._last_pixels[label], axis=1)
            room -= np.minimum(moves, _RELUCTANCE)
        self._last_pixels[label] = candidates[room.argmax()]
        return self._last_pixels[label]


def _in_view(canvas: Canvas, xy: Floats) -> Floats:
    """Return the pixel positions of an even sample of those positions that lie well inside the plot."""
    area = canvas.map.area.adjusted(_EDGE_MARGIN, _EDGE_MARGIN, -_EDGE_MARGIN, -_EDGE_MARGIN)
    pixels = canvas.map.pixels(xy[:: 1 + len(xy) // (10 * _MOST_POSITIONS)])
    x, y = pixels.T
    inside: Floats = pixels[(x > area.left()) & (x < area.right()) & (y > area.top()) & (y < area.bottom())]
    return inside[:: 1 + len(inside) // _MOST_POSITIONS]
