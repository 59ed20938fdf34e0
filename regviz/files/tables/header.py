"""Finding the header among the first rows, and so the row at which the data starts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from regviz.core.text import Text
from regviz.files.tables.cells import MISSING_NUMBER, filled_length, fold, sample
from regviz.files.tables.kinds import is_text
from regviz.files.tables.limits import USUAL_WIDTH
from regviz.files.tables.messages import excerpt
from regviz.files.tables.numerals import UNIT_PATTERN
from regviz.files.tables.numeric_header import RowVerdict, judge_numeric_header, judge_size_line
from regviz.files.tables.options import Doubt
from regviz.files.tables.orange import read_orange_header
from regviz.files.tables.pattern import RowPattern
from regviz.files.tables.raw import Cells, Declared, RawRows

_UNIT_CELL = re.compile(rf"[(\[].*[)\]]|{UNIT_PATTERN}|m?a|units?|-|", re.IGNORECASE)
_MOST_TITLE_ROWS = 5


@dataclass(frozen=True)
class TableHeader:
    """The top of a table. `start` is the index of the first row of data.

    `names` is empty if there is no header, and `line_numbers` are the lines that the names came from.
    `is_present` is also true if only a line with the table's size stands above the data.
    """

    start: int
    names: Cells = field(default_factory=list)
    line_numbers: Sequence[int] = ()
    declared: Sequence[Declared] = ()
    doubt: Doubt | None = None
    is_present: bool = True


def find_header(raw: RawRows, pattern: RowPattern, has_header: bool | None) -> TableHeader:
    """Return the header. `has_header` is the user's answer, or None to decide from the rows."""
    rows = raw.rows
    first = next((index for index, row in enumerate(rows) if pattern.is_data(row)), len(rows))
    start = first
    while start and pattern.is_flawed_data(rows[start - 1]):
        start -= 1
    if has_header is False:
        return TableHeader(start, is_present=False)
    for top in range(min(first, _MOST_TITLE_ROWS)):
        if orange := read_orange_header(rows[top:]):
            names, declared, count = orange
            return TableHeader(top + count, names, raw.line_numbers[top : top + count], declared)

    named = _named_header(raw, pattern, first) or _commented_header(raw, pattern, start)
    if named and _names_every_column(named.names, pattern):
        return _with_years(named, raw, pattern)
    if numeric := _numeric_header(raw, pattern, sorted({start, first})):
        return numeric if has_header is None else replace(numeric, doubt=None)
    if named:
        return named
    if has_header and start < len(rows):
        # Blanks may have split the names of the row above, or R may have left one out.
        index = start - 1 if start and filled_length(rows[start - 1]) >= max(2, pattern.width - 1) else start
        return TableHeader(index + 1, rows[index][: pattern.width], [raw.line_numbers[index]])
    return TableHeader(start, is_present=False)


def lacks_corner(names: Cells, rows: Sequence[Cells], pattern: RowPattern) -> bool:
    """Return whether the header is one of R's write.table, which gives the row names no heading."""
    if len(names) != pattern.width - 1 or len(names) < 2 or not all(map(is_text, names)):
        return False
    rows = [row for row in sample(rows) if len(row) == pattern.width]
    # Two words above two numbers and a label are more likely a title.
    if len(names) < USUAL_WIDTH and len({row[-1] for row in rows}) <= 2 < len(rows):
        return False
    row_names = [row[0] for row in rows]
    return len(set(row_names)) == len(rows) and all(name.isdigit() or is_text(name) for name in row_names)


def _named_header(raw: RawRows, pattern: RowPattern, first: int) -> TableHeader | None:
    """Return the best row of names above the first row of data, joined with a row of units below it."""
    rows = raw.rows
    candidates = [index for index in range(first) if _may_be_header(index, raw, pattern)]
    if not candidates:
        return None
    index = max(candidates, key=lambda index: (_header_merit(rows[index], pattern), index))
    names = _without_alignment(rows[index], pattern)
    if index + 1 < first:
        below = rows[index + 1]
        if _is_units(below) or (pattern.misfits(below) and not pattern.is_flawed_data(below)):
            return TableHeader(index + 2, _with_units(names, below), raw.line_numbers[index : index + 2])
    return TableHeader(index + 1, names, [raw.line_numbers[index]])


def _commented_header(raw: RawRows, pattern: RowPattern, start: int) -> TableHeader | None:
    """Return the last comment above the data if it names each column, as numpy.savetxt writes it."""
    if start == len(raw.rows):
        return None
    line_number = max((number for number in raw.comments if number < raw.line_numbers[start]), default=0)
    names = raw.comments.get(line_number, [])
    if len(names) == pattern.width and len(pattern.misfits(names)) == len(pattern.value_columns):
        return TableHeader(start, names, [line_number])
    return None


def _numeric_header(raw: RawRows, pattern: RowPattern, indices: Sequence[int]) -> TableHeader | None:
    """Return the first of these rows that gives the table's size, or names the columns with numbers."""
    for index in (index for index in indices if index < len(raw.rows)):
        row, below, line_number = raw.rows[index], raw.rows[index + 1 :], raw.line_numbers[index]
        verdict = judge_size_line(row, below, pattern)
        header = TableHeader(index + 1)
        if verdict is RowVerdict.DATA:
            verdict = judge_numeric_header(row, below, pattern)
            header = TableHeader(index + 1, row, [line_number])
        elif not pattern.is_data(below[0]) and _may_be_header(index + 1, raw, pattern):
            return TableHeader(index + 2, below[0], [raw.line_numbers[index + 1]])
        if verdict is RowVerdict.DOUBTFUL:
            question = Text('Row {row}, "{cells}", could be a header or a point.')
            return replace(
                header, doubt=Doubt("header", question.given(row=line_number, cells=excerpt(" ".join(row))))
            )
        if verdict is RowVerdict.NOT_DATA:
            return header
    return None


def _with_years(header: TableHeader, raw: RawRows, pattern: RowPattern) -> TableHeader:
    """Join the names with a row of years below them, if that row leaves the table's text columns empty."""
    rows = raw.rows[header.start :]
    if not rows or rows[0][0].strip() or 0 in pattern.value_columns:
        return header
    if judge_numeric_header(rows[0], rows[1:], pattern) is not RowVerdict.NOT_DATA:
        return header
    line_numbers = [*header.line_numbers, raw.line_numbers[header.start]]
    return TableHeader(header.start + 1, _with_units(header.names, rows[0]), line_numbers)


def _may_be_header(index: int, raw: RawRows, pattern: RowPattern) -> bool:
    row = raw.rows[index]
    if raw.settings.separator == " " and len(row) != pattern.width:
        return lacks_corner(row, raw.rows[index + 1 :], pattern)
    row = _without_alignment(row, pattern)
    has_names = sum(bool(cell.strip()) for cell in row) > 1
    return (
        has_names and len(pattern.misfits(row)) > pattern.value_count(row) and not pattern.is_flawed_data(row)
    )


def _names_every_column(names: Cells, pattern: RowPattern) -> bool:
    return len({fold(name) for name in pattern.misfits(names)}) == len(pattern.value_columns)


def _header_merit(row: Cells, pattern: RowPattern) -> tuple[bool, int]:
    """Rank names above units, and a different name for each column above group names and titles."""
    row = _without_alignment(row, pattern)
    names = {fold(cell) for cell in row[: pattern.width]} - {""}
    return not _is_units(row), len(names) - max(0, filled_length(row) - pattern.width)


def _without_alignment(row: Cells, pattern: RowPattern) -> Cells:
    """Drop the empty cells that come from typing two tabs after a short name."""
    filled = [cell for cell in row if cell.strip()]
    return filled if filled_length(row) > len(filled) == pattern.width else row


def _is_units(row: Cells) -> bool:
    return all(_UNIT_CELL.fullmatch(fold(cell)) for cell in row)


def _with_units(names: Cells, units: Cells) -> Cells:
    pairs = zip_longest(names, (unit.strip(" ()[]") for unit in units), fillvalue="")
    return [f"{name} ({unit})" if name and fold(unit) not in MISSING_NUMBER else name for name, unit in pairs]
