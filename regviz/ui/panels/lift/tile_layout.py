"""Where the tiles of the Feature lift panel go. Sizes are in pixels."""

from __future__ import annotations

import math
from itertools import product

from PySide6.QtCore import QRect, QSize

from regviz.core.features import Lift

# A tile of this size, with its gap, has room for a term's name above its weight.
_READABLE = QSize(62, 34)
_LARGEST = QSize(150, 84)


def lay_out_tiles(lift: Lift, room: QSize) -> list[QRect]:
    """Return a box for the intercept and then for each term.

    With two inputs they form a triangle, with a row for each total degree, unless wrapping them into rows
    makes them easier to read.
    """
    count = len(lift.exponents) + 1
    rows = max(range(1, count + 1), key=lambda rows: _legibility(math.ceil(count / rows), rows, room))
    columns = math.ceil(count / rows)
    side = lift.degree + 1
    if lift.input_count == 2 and _legibility(side, side, room) >= min(1.0, _legibility(columns, rows, room)):
        cells = [(row, place + (side - row - 1) / 2) for row in range(side) for place in range(row + 1)]
        return _boxes(cells, side, side, room)
    return _boxes(list(product(range(rows), range(columns)))[:count], columns, rows, room)


def _legibility(columns: int, rows: int, room: QSize) -> float:
    """Return the size of a tile in this grid, as a multiple of the least readable size."""
    return min(room.width() / columns / _READABLE.width(), room.height() / rows / _READABLE.height())


def _boxes(cells: list[tuple[int, float]], columns: int, rows: int, room: QSize) -> list[QRect]:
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
