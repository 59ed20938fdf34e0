"""Where the tiles of the Feature lift panel go. Sizes are in pixels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QRect, QSize

from regviz.core.features import Lift

# With their gaps: the sizes of a tile that has a short name above its weight, and of one that has a sign.
_NAMED = QSize(62, 34)
_UNNAMED = QSize(20, 16)
_LARGEST = QSize(190, 84)
# Text is still readable in a tile of this share of its intended size.
_LEAST_SCALE = 0.75


def lay_out_tiles(lift: Lift, room: QSize, name_width: int = 0) -> list[QRect]:
    """Return a box for the intercept and then for each term, with room for names this wide if possible.

    With two inputs they form a triangle, with a row for each total degree, unless wrapping them into rows
    makes them easier to read.
    """
    count = len(lift.exponents) + 1
    grids = [(math.ceil(count / rows), rows) for rows in range(1, count + 1)]
    for tile in (_NAMED.expandedTo(QSize(name_width, 0)), _NAMED, _UNNAMED):
        scale, columns, rows = max((_scale(tile, *grid, room), *grid) for grid in grids)
        if scale >= _LEAST_SCALE:
            break
    side = lift.degree + 1
    if lift.input_count == 2 and _scale(tile, side, side, room) >= min(1.0, scale):
        cells = [(row, place + (side - row - 1) / 2) for row in range(side) for place in range(row + 1)]
        return _boxes(cells, side, side, room)
    return _boxes(
        list(product(range(rows), range(columns)))[:count], columns, math.ceil(count / columns), room
    )


def _scale(tile: QSize, columns: int, rows: int, room: QSize) -> float:
    """Return the factor by which this tile can grow before a grid of them fills the room."""
    return min(room.width() / columns / tile.width(), room.height() / rows / tile.height())


def _boxes(cells: Sequence[tuple[int, float]], columns: int, rows: int, room: QSize) -> list[QRect]:
    """Return the boxes of these (row, column) cells of a grid, which is centred in the room."""
    width = min(room.width() // columns, _LARGEST.width())
    height = min(room.height() // rows, _LARGEST.height())
    gap = 3 if height > 24 else 2
    left = (room.width() - columns * width + gap) // 2
    top = (room.height() - rows * height + gap) // 2
    return [
        QRect(left + round(column * width), top + row * height, width - gap, height - gap)
        for row, column in cells
    ]
