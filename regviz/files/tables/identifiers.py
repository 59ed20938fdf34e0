"""Finding the columns that number or name the rows, which are neither inputs nor targets."""

import re
from collections.abc import Sequence

import numpy as np

from regviz.files.tables.cells import fold
from regviz.files.tables.columns import TableColumn
from regviz.files.tables.kinds import ColumnKind
from regviz.files.tables.limits import USUAL_WIDTH

# Fewer rows than this can count up by chance.
_LONG_RUN = 8
_LEAST_SERIAL_NUMBER = 100_000

_ID_HEADER = re.compile(r"(.*[\W_])?id|id[\W_].*|.*(编号|序号|学号|行号)|#|row[ ._]?names?|unnamed: \d+")
_CAMEL_CASE_ID_HEADER = re.compile(r".*[a-z](Id|ID)")
_POSSIBLE_ID_HEADER = re.compile(
    r"(.*[\W_])?(no|nr|num|number|#)\.?|index|idx|row|obs|observation|sample|case|subject|serial|样本|索引"
)
_AXIS_HEADER = re.compile(r"[xy][ _]?\d?")


def find_identifiers(columns: Sequence[TableColumn]) -> list[int]:
    """Return the indices of the columns of ids or row numbers."""
    has_header = any(column.header for column in columns)
    ids = [column.index for column in columns if _is_headed_as_id(column, has_header)]
    others = [column for column in columns if column.index not in ids and column.kind is not ColumnKind.EMPTY]
    # Hours 1, 2, 3… beside one more number and a label are an input, since nothing could take their place.
    has_spare_column = len(others) > USUAL_WIDTH
    for column in others:
        if column.kind is not ColumnKind.NUMBER or column.unit or _AXIS_HEADER.fullmatch(fold(column.header)):
            continue
        is_long_and_unnamed = not column.header and len(column.cells) >= _LONG_RUN
        if _counts_rows(column) and (has_spare_column or is_long_and_unnamed):
            return [*ids, column.index]
        if has_spare_column and _holds_serial_numbers(column):
            return [*ids, column.index]
    return ids


def is_id_header(header: str) -> bool:
    """Return whether a header says id, be it that of the row or of a group such as the class."""
    return bool(_ID_HEADER.fullmatch(fold(header)) or _CAMEL_CASE_ID_HEADER.fullmatch(header))


def _is_headed_as_id(column: TableColumn, has_header: bool) -> bool:
    if is_id_header(column.header):
        return not column.categories or (len(column.categories) > 2 and _distinct_share(column) > 0.5)
    # pandas and R leave the cell above their row names empty.
    is_corner = has_header and column.index == 0 and not column.header
    if is_corner or _POSSIBLE_ID_HEADER.fullmatch(fold(column.header)):
        has_fractions = column.is_numeric and np.any(np.abs(np.modf(column.numbers)[0]) > 0)
        return not has_fractions and _distinct_share(column) == 1
    return False


def _counts_rows(column: TableColumn) -> bool:
    numbers = column.numbers
    if len(numbers) < 3:
        return False
    steps = np.arange(len(numbers))
    if column.index == 0 and numbers[0].is_integer() and np.array_equal(numbers, numbers[0] + steps):
        return not column.header or numbers[0] in (0, 1)
    # Shuffled, or in another column, it must be a long run of every number from 0 or 1.
    least = numbers.min()
    return len(numbers) >= _LONG_RUN and least in (0, 1) and np.array_equal(np.sort(numbers), least + steps)


def _holds_serial_numbers(column: TableColumn) -> bool:
    """Return whether an unnamed first column has long whole numbers that, unlike prices, are not round."""
    if column.index > 0 or column.header:
        return False
    numbers = column.numbers
    are_long = np.all(numbers % 1 == 0) and np.median(numbers) >= _LEAST_SERIAL_NUMBER
    return bool(are_long and np.mean(numbers % 10 == 0) < 0.5 and _distinct_share(column) > 0.9)


def _distinct_share(column: TableColumn) -> float:
    return len(set(column.cells)) / len(column.cells)
