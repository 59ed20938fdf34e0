"""The result of reading a column's cells as numbers, dates or times."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.files.tables.cells import MISSING_NUMBER, fold
from regviz.files.tables.options import Doubt

MISSING_VALUE = math.nan
UNREADABLE = math.inf


@dataclass(frozen=True)
class ColumnValues:
    """One number for each cell, which is MISSING_VALUE or UNREADABLE where the cell gives none.

    `decimal` and `date_order` are the settings that the cells were read with, if they made a difference.
    """

    numbers: Floats
    unit: str = ""
    doubt: Doubt | None = None
    decimal: str | None = None
    date_order: str | None = None


def convert_cells(cells: Sequence[str], convert: Callable[[str], float | None]) -> Floats:
    """Return the number of each cell. `convert` is called once for each spelling, and may return None."""
    numbers = {}
    for cell in set(cells):
        number = convert(cell)
        if number is None:
            number = MISSING_VALUE if fold(cell) in MISSING_NUMBER else UNREADABLE
        numbers[cell] = number
    return np.fromiter(map(numbers.__getitem__, cells), float, len(cells))
