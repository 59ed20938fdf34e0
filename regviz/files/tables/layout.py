"""Finding the table among rows of cells, between the titles and header above it and the notes below."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import filled_length, fold, sample
from regviz.files.tables.header import TableHeader, find_header, lacks_corner
from regviz.files.tables.kinds import VALUE_KINDS, is_text, is_value, prevailing_kind
from regviz.files.tables.limits import MAX_ROWS_READ, USUAL_WIDTH, check_rows, check_shape
from regviz.files.tables.messages import wrong_length
from regviz.files.tables.pattern import RowPattern
from regviz.files.tables.raw import Cells, Declared, RawColumn, RawRows, RawTable

_SUMMARY = re.compile(r"((grand )?totals?|sum|mean|average|avg|median|std|合计|总计|总和|平均值?|均值):?")
# A row with fewer values may be a point: a row number, two inputs and a label.
_LONG_ROW = 5
_MOST_ROWS_AROUND_A_CURVE = 20


def find_table(raw: RawRows, has_header: bool | None) -> RawTable:
    """Return the columns of data, and an account of every other line."""
    check_rows(len(raw.rows), MAX_ROWS_READ)
    uncommented = raw.without_lines(raw.comments)
    if curve := _curve_in_two_rows(uncommented):
        return curve
    pattern = RowPattern.of(raw.rows)
    content = _without_comments(raw, pattern)
    content = content.without_lines(_notes_at_end(content, pattern))
    header = find_header(content, pattern, has_header)
    rows, line_numbers = content.rows[header.start :], content.line_numbers[header.start :]
    # Files that were joined end to end repeat their header.
    if header.names and header.start and (repeated := content.rows[header.start - 1]) in rows:
        line_numbers = [number for number, row in zip(line_numbers, rows, strict=True) if row != repeated]
        rows = [row for row in rows if row != repeated]
    return RawTable(
        _columns(RawRows(raw.settings, rows, line_numbers), header, pattern),
        line_numbers,
        replace(raw.settings, header=header.is_present),
        raw.sheets,
        other_lines=_other_lines(raw, [*header.line_numbers, *line_numbers]),
        header_doubt=header.doubt,
    )


def _other_lines(raw: RawRows, used: Sequence[int]) -> dict[int, str]:
    lines = raw.comments | dict(zip(raw.line_numbers, raw.rows, strict=True))
    return {number: " ".join(lines[number]) for number in sorted(lines.keys() - used)}


def _without_comments(raw: RawRows, pattern: RowPattern) -> RawRows:
    """Drop the comments, but keep a row of data whose first cell is a name such as "#2 Cy"."""
    if 0 in pattern.value_columns or not raw.comments:
        return raw.without_lines(raw.comments)
    return raw.without_lines(
        number
        for number, row in zip(raw.line_numbers, raw.rows, strict=True)
        if number in raw.comments and not (len(row) == pattern.width and pattern.is_data(row))
    )


def _notes_at_end(raw: RawRows, pattern: RowPattern) -> list[int]:
    """Return the line numbers of the totals and notes below the data."""
    openings = Counter(map(_opening, sample(raw.rows)))
    notes = []
    for number, row in zip(reversed(raw.line_numbers), reversed(raw.rows), strict=True):
        # A word that opens many rows is a class, even if it is "Average".
        is_rare = openings[_opening(row)] < 2
        is_data = pattern.is_data(row) or pattern.is_flawed_data(row) or not is_text(_opening(row))
        is_note = not is_data and (is_rare or bool(pattern.misfits(row)))
        if not is_note and not (is_rare and _is_summary(row)):
            break
        notes.append(number)
    return notes


def _opening(row: Cells) -> str:
    return fold(next(cell for cell in row if cell.strip()))


def _is_summary(row: Cells) -> bool:
    return bool(_SUMMARY.fullmatch(_opening(row)))


def _columns(data: RawRows, header: TableHeader, pattern: RowPattern) -> list[RawColumn]:
    """Return the columns under their names, without the empty ones on either side."""
    names = header.names
    width = max(pattern.width, filled_length(names))
    if lacks_corner(names, data.rows, pattern):
        names = ["", *names]
    elif 0 < len(names) < pattern.width:
        _check_lengths(data, len(names), len(names))
    _check_lengths(data, width, filled_length(names))
    check_shape(len(data.rows), width, sum(map(len, data.rows)))

    padding = [""] * width
    cells = list(
        chain.from_iterable(row if len(row) == width else (row + padding)[:width] for row in data.rows)
    )
    names = names + padding
    declared = [*header.declared, *[Declared.NOTHING] * width]
    columns = [RawColumn(cells[index::width], names[index], declared[index]) for index in range(width)]
    used = [
        index
        for index, column in enumerate(columns)
        if column.header.strip() or any(map(str.strip, column.cells))
    ]
    return columns[used[0] : used[-1] + 1] if used else []


def _check_lengths(data: RawRows, width: int, name_count: int) -> None:
    """Refuse a row whose cells may have slid into the wrong columns."""
    odd = [index for index, row in enumerate(data.rows) if len(row) != width]
    if not odd:
        return
    used_width = max([name_count, *(filled_length(row) for row in data.rows if len(row) == width)])
    # Between blanks, an empty cell leaves no trace. Of three columns all are needed, so it does not matter.
    can_be_short = data.settings.separator != " " or width <= USUAL_WIDTH
    for index in odd:
        row = data.rows[index]
        if (len(row) > width and filled_length(row) > used_width) or (len(row) < width and not can_be_short):
            if 2 * Counter(map(len, data.rows)).most_common(1)[0][1] < len(data.rows):
                raise InputError(Text("This is text, but not a table: its lines do not split into columns."))
            raise wrong_length(data.line_numbers[index], filled_length(row), used_width or width)


def _curve_in_two_rows(raw: RawRows) -> RawTable | None:
    """Return a curve that is written across, as a row of x and a row of y, or None for any other layout."""
    rows = raw.rows
    if len(rows) > 2 + _MOST_ROWS_AROUND_A_CURVE:
        return None
    long = [index for index, row in enumerate(rows) if _is_long(row)]
    # pandas numbers the columns, and if the corner is empty, the rows too.
    is_numbered = len(long) == 3 and _counts_from_zero(rows[long[0]])
    if len(long) == 3 and (is_numbered or _is_summary(rows[long[2]])):
        del long[0 if is_numbered else 2]
    elif len(long) != 2 or any(_is_like(row, rows[long[0]]) for at, row in enumerate(rows) if at not in long):
        return None
    # Only blanks would split a title into so many cells. This is a header over rows that are too long.
    if raw.settings.separator != " " and long[0] and sum(map(is_text, rows[long[0] - 1])) >= USUAL_WIDTH:
        return None

    margin = min(next(at for at, cell in enumerate(rows[index]) if cell.strip()) for index in long)
    pair = [rows[index][margin:] for index in long]
    are_named = all(is_text(row[0]) for row in pair)
    names = [row[0] if are_named else "" for row in pair]
    if are_named or (is_numbered and not rows[long[0] - 1][margin].strip()):
        pair = [row[1:] for row in pair]
    line_numbers = [raw.line_numbers[index] for index in long]
    x_count, y_count = map(filled_length, pair)
    count = max(x_count, y_count)
    if min(map(len, pair)) < count:
        message = Text("Rows {first} and {second} look like a curve, but have {xs:,} and {ys:,} values.")
        raise InputError(message.given(first=line_numbers[0], second=line_numbers[1], xs=x_count, ys=y_count))
    columns = [RawColumn(row[:count], name) for row, name in zip(pair, names, strict=True)]
    other_lines = _other_lines(raw, line_numbers)
    return RawTable(
        columns, range(1, count + 1), raw.settings, raw.sheets, other_lines=other_lines, is_transposed=True
    )


def _is_long(row: Cells) -> bool:
    tried = [cell for cell in sample(row) if cell.strip()]
    values = tried[1:] if tried and is_text(tried[0]) else tried
    return len(values) >= _LONG_ROW and prevailing_kind(tried) in VALUE_KINDS


def _is_like(row: Cells, long_row: Cells) -> bool:
    """Return whether a row is a header or more data, so that the table is an ordinary one."""
    return filled_length(row) == filled_length(long_row) or 2 * sum(map(is_value, row)) > max(2, len(row))


def _counts_from_zero(row: Cells) -> bool:
    cells = [cell.strip() for cell in row if cell.strip()]
    return cells == [str(index) for index in range(len(cells))]
