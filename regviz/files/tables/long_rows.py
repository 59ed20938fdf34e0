"""A curve that is written across: a row of x and a row of y, perhaps each with its name first."""

from collections.abc import Sequence
from dataclasses import replace

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import filled_length, is_number, is_words, sample
from regviz.files.tables.headers import Row, is_summary
from regviz.files.tables.limits import COLUMNS_NEEDED, check_rows
from regviz.files.tables.numerals import holds_numbers
from regviz.files.tables.table import Table, build_table

# Fewer values than this may be a point: a row number, two coordinates and a label.
LONG = 5
# Titles, a header and notes.
_MOST_OTHER_ROWS = 20


def curve_in_rows(
    rows: Sequence[Row], numbers: Sequence[int], usual_mark: str, keeps_gaps: bool
) -> Table | None:
    """The table that has these two rows as its columns, or None if the rows are not of this kind."""
    if len(rows) > 2 + _MOST_OTHER_ROWS:
        return None
    long = [at for at, row in enumerate(rows) if _is_long(row)]
    # pandas numbers the columns, and with an empty corner the rows too.
    is_numbered = len(long) == 3 and _counts_up(rows[long[0]])
    if len(long) == 3 and (is_numbered or is_summary(rows[long[2]])):
        del long[0 if is_numbered else 2]
    elif len(long) != 2 or any(_is_like(row, rows[long[0]]) for at, row in enumerate(rows) if at not in long):
        return None
    # Only blanks would split a title into so many cells. This is a header over rows that are too long.
    if keeps_gaps and long[0] and sum(map(is_words, rows[long[0] - 1])) >= COLUMNS_NEEDED:
        return None
    margin = min(next(at for at, cell in enumerate(rows[each]) if cell.strip()) for each in long)
    pair = [rows[at][margin:] for at in long]
    is_named = all(is_words(row[0]) for row in pair)
    has_stub = is_named or (is_numbered and not rows[long[0] - 1][margin].strip())
    cells = [row[has_stub:] for row in pair]
    xs, ys = map(filled_length, cells)
    count = max(xs, ys)
    if min(map(len, cells)) < count:
        message = Text("Rows {first} and {second} look like a curve, but have {xs:,} and {ys:,} values.")
        raise InputError(message.given(first=numbers[long[0]], second=numbers[long[1]], xs=xs, ys=ys))
    check_rows(count)
    headers = [row[0] if is_named else "" for row in pair]
    table = build_table([row[:count] for row in cells], range(1, count + 1), headers, (), usual_mark)
    return replace(table, is_turned=True)


def _is_long(row: Row) -> bool:
    tried = [cell for cell in sample(row) if cell.strip()]
    return holds_numbers(tried) and len(tried) - is_words(tried[0]) >= LONG


def _is_like(row: Row, long: Row) -> bool:
    """Whether this is a header or more data, so that the table is an ordinary one."""
    return filled_length(row) == filled_length(long) or 2 * sum(map(is_number, row)) > max(2, len(row))


def _counts_up(row: Row) -> bool:
    cells = [cell.strip() for cell in row if cell.strip()]
    return cells == [str(at) for at in range(len(cells))]
