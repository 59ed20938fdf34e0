"""Which columns number or name the rows, and so are no coordinates."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from regviz.files.tables.cells import fold
from regviz.files.tables.limits import COLUMNS_NEEDED

if TYPE_CHECKING:
    from regviz.files.tables.table import Column

# Fewer rows than this can count up by chance.
LONG_RUN = 8

_PLAIN_ID = re.compile(r"(.*[\W_])?id|id[\W_].*|.*(编号|序号|学号|行号)|#|row ?names?|unnamed: \d+")
_CAMEL_CASE_ID = re.compile(r".*[a-z](Id|ID)")
_MAYBE_ID = re.compile(
    r"(.*[\W_])?(no|nr|num|number|#)\.?|index|idx|row|obs|observation|sample|case|subject|serial|样本|索引"
)
_AXIS = re.compile(r"[xy][ _]?\d?")


def find_identifiers(columns: Sequence[Column]) -> list[int]:
    has_header = any(column.header for column in columns)
    found = [column.index for column in columns if _is_headed_as_id(column, has_header)]
    others = [column for column in columns if column.index not in found and not column.is_empty]
    for column in others:
        if _counts_rows(column) and not _AXIS.fullmatch(fold(column.header)):
            # Hours 1, 2, 3… beside one more number and a label are a coordinate.
            is_spare = len(others) > COLUMNS_NEEDED
            if is_spare or (not column.header and len(column.cells) >= LONG_RUN):
                return [*found, column.index]
    return found


def is_named_id(header: str) -> bool:
    """Whether the header says id, be it of the row or of a group such as the class."""
    return bool(_PLAIN_ID.fullmatch(fold(header)) or _CAMEL_CASE_ID.fullmatch(header))


def _is_headed_as_id(column: Column, has_header: bool) -> bool:
    # pandas and R leave the cell above their row names empty.
    is_corner = has_header and column.index == 0 and not column.header
    is_plain = is_named_id(column.header)
    if not (is_plain or is_corner or _MAYBE_ID.fullmatch(fold(column.header))):
        return False
    distinct_share = len(set(column.cells)) / len(column.cells)
    if is_plain:
        return not column.classes or (len(column.classes) > 2 and distinct_share > 0.5)
    is_whole = column.numbers is None or not np.any(np.modf(column.numbers)[0] ** 2 > 0)
    return is_whole and distinct_share == 1


def _counts_rows(column: Column) -> bool:
    numbers = column.numbers
    if numbers is None or len(numbers) < 3 or not np.isfinite(numbers).all():
        return False
    steps = np.arange(len(numbers))
    if column.index == 0 and numbers[0].is_integer() and np.array_equal(numbers, numbers[0] + steps):
        return not column.header or numbers[0] in (0, 1)
    # Shuffled, or in another column, it must be a long run of every number from 0 or 1.
    least = numbers.min()
    return len(numbers) >= LONG_RUN and least in (0, 1) and np.array_equal(np.sort(numbers), least + steps)
