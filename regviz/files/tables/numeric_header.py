"""Telling whether a first row of whole numbers is a point, or years, column numbers or the table's size.

Such a row fits the pattern of the data, so its numbers are compared with those below them.
"""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from regviz.files.tables.cells import filled_length, fold, sample
from regviz.files.tables.kinds import is_text
from regviz.files.tables.numerals import bare_number, parse_numeral
from regviz.files.tables.pattern import RowPattern
from regviz.files.tables.raw import Cells

_YEARS = range(1800, 2101)
_NEAR_YEARS = (1500, 2500)
# With fewer rows below it, any row may lie far from the others.
_ROWS_FOR_A_RANGE = 4
_LEAST_STATED_ROWS = 3


class RowVerdict(Enum):
    DATA = auto()
    DOUBTFUL = auto()
    NOT_DATA = auto()


def judge_size_line(row: Cells, below: Sequence[Cells], pattern: RowPattern) -> RowVerdict:
    """Judge whether a row opens with the numbers of rows and columns, as in "150 4"."""
    numbers = _whole_numbers(row)
    if len(below) < _LEAST_STATED_ROWS or 0 not in numbers or 1 not in numbers:
        return RowVerdict.DATA
    row_count = len(below) if pattern.is_data(below[0]) else len(below) - 1
    # The number of columns may leave out the label.
    sizes = [sorted((row_count, width)) for width in (pattern.width, pattern.width - 1)]
    if sorted((numbers[0], numbers[1])) not in sizes:
        return RowVerdict.DATA
    has_other_shape = len(row) != pattern.width or row_count < len(below)
    below = sample(below)
    stands_out = len(below) >= _ROWS_FOR_A_RANGE and any(
        _is_far(numbers[index], _numbers_in(below, index)) or not _has_whole_numbers(below, index)
        for index in (0, 1)
    )
    if filled_length(row) > 2 and any(row[2:] == other[2:] for other in below):
        return RowVerdict.DATA  # It ends in one of the usual labels.
    return RowVerdict.NOT_DATA if has_other_shape or stands_out else RowVerdict.DOUBTFUL


def judge_numeric_header(row: Cells, below: Sequence[Cells], pattern: RowPattern) -> RowVerdict:
    """Judge whether a row such as "town,2010,2020", "0,1,2" or "dose,10,20,50" names the columns."""
    numbers = _whole_numbers(row)
    has_names = bool(pattern.misfits(row))
    if not below or len(numbers) < pattern.value_count(row) or len(numbers) < (1 if has_names else 2):
        return RowVerdict.DATA
    if _starts_even_steps([row, *below[:2]]):
        return RowVerdict.DATA
    below = sample(below)
    heads = list(numbers.values())
    if len(set(heads)) < len(heads) or _shares_a_name(row, below):
        return RowVerdict.DATA
    columns = [_numbers_in(below, index) for index in numbers]
    if all(head in _YEARS for head in heads):
        return _judge_years([number for column in columns for number in column], has_names)
    if len(heads) < 2 or heads != sorted(heads):
        return RowVerdict.DATA

    if all(second == first + 1 for first, second in pairwise(heads)):
        # pandas numbers unnamed columns from 0, and leaves the cell above its index empty.
        has_whole_below = any(_has_whole_numbers(below, index) for index in list(numbers)[:2])
        if has_names or (heads[0] == 0 and (not row[0].strip() or not has_whole_below)):
            return RowVerdict.NOT_DATA
    is_far = len(below) >= _ROWS_FOR_A_RANGE and all(map(_is_far, heads, columns))
    return RowVerdict.DOUBTFUL if is_far else RowVerdict.DATA


def _judge_years(numbers_below: Sequence[float], has_names: bool) -> RowVerdict:
    """Judge a row of years by how many of the numbers below it could be years too."""
    if numbers_below and all(_YEARS.start <= number < _YEARS.stop for number in numbers_below):
        return RowVerdict.DATA
    near = sum(_NEAR_YEARS[0] <= number <= _NEAR_YEARS[1] for number in numbers_below)
    return RowVerdict.NOT_DATA if has_names or 4 * near <= len(numbers_below) else RowVerdict.DOUBTFUL


def _whole_numbers(row: Cells) -> dict[int, int]:
    """Return the cells that are written with digits only, by their index."""
    return {index: int(cell) for index, cell in enumerate(row) if cell.strip().isdecimal() and len(cell) < 20}


def _has_whole_numbers(rows: Sequence[Cells], index: int) -> bool:
    return any(row[index].strip(" +-").isdecimal() for row in rows if index < len(row))


def _numbers_in(rows: Sequence[Cells], index: int) -> list[float]:
    numerals = (parse_numeral(row[index]) for row in rows if index < len(row))
    return [max(numeral.values.values()) for numeral in numerals if numeral]


def _is_far(number: float, column: Sequence[float]) -> bool:
    """Return whether a number lies further outside a column's range than that range is wide."""
    low, high = min(column, default=number), max(column, default=number)
    return max(low - number, number - high) > high - low


def _shares_a_name(row: Cells, below: Sequence[Cells]) -> bool:
    """Return whether a text of the row, such as its class, occurs again in the same column."""
    names = {(index, fold(cell)) for index, cell in enumerate(row) if is_text(cell)}
    return any(index < len(other) and fold(other[index]) == name for index, name in names for other in below)


def _starts_even_steps(rows: Sequence[Cells]) -> bool:
    """Return whether three rows start a curve with evenly spaced x, as one from the point 0, 1 often does."""
    xs = [x for row in rows if len(row) == 2 and (x := bare_number(row[0])) is not None]
    return len(xs) == 3 and xs[0] != xs[1] and math.isclose(xs[1] - xs[0], xs[2] - xs[1], rel_tol=0.01)
