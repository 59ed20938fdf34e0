"""Finds the table among rows of cells: titles, a header and units above it, and notes below."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from regviz.files.tables.cells import filled_length, fold, is_number, is_words, sample
from regviz.files.tables.headers import (
    Row,
    is_numbered_header,
    is_summary,
    is_units,
    starts_even_steps,
    with_units,
)
from regviz.files.tables.limits import COLUMNS_NEEDED, MAX_ROWS_READ, check_rows, check_shape
from regviz.files.tables.long_rows import curve_in_rows
from regviz.files.tables.messages import no_numbers, wrong_length
from regviz.files.tables.numerals import holds_numbers
from regviz.files.tables.orange import read_orange_header
from regviz.files.tables.table import Role, Table, build_table

ROWS_TRIED = 20

_MEASURE = re.compile(r"[-+.]?\d")
_WRONGLY_SEPARATED = re.compile(r"\s*[-+.]?\d[\d.]*[,;|\s]+[-+.]?\d")


@dataclass
class Grid:
    """Rows that are not empty, and their numbers. Unless it `keeps_gaps`, an empty cell leaves no trace."""

    keeps_gaps: bool = True
    usual_mark: str = ""
    rows: list[Row] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    comments: dict[int, Row] = field(default_factory=dict)

    def add(self, number: int, row: Row) -> None:
        text = "".join(row).strip()
        is_ruled_line = not text.strip("-=_:+ ") and any(len(cell.strip()) > 1 for cell in row)
        if text and not is_ruled_line:
            self.rows.append(row)
            self.numbers.append(number)

    def add_comment(self, number: int, row: Row) -> None:
        self.comments[number] = row


@dataclass(frozen=True)
class Shape:
    """What a row of data is like: its length, and where it has numbers."""

    width: int
    numeric: list[int]

    @staticmethod
    def of(rows: Sequence[Row]) -> "Shape":
        check_shape(1, max(map(len, rows), default=0))
        tried = [row for row in sample(rows) if any(map(is_number, row))]
        if not tried:
            raise no_numbers()
        # Titles have numbers too, but fewer.
        votes: Counter[int] = Counter()
        for row in tried:
            votes[len(row)] += min(2, sum(map(is_number, row[:50])))
        width = max(votes, key=lambda length: (votes[length], length))
        columns = zip(*(row for row in tried if len(row) == width), strict=True)
        return Shape(width, [index for index, column in enumerate(columns) if holds_numbers(column)])

    def where_numbers_belong(self, row: Row) -> list[str]:
        return [row[index] for index in self.numeric if index < len(row)]

    def numbers(self, row: Row) -> int:
        return sum(map(is_number, self.where_numbers_belong(row)))

    def words(self, row: Row) -> int:
        return sum(map(is_words, self.where_numbers_belong(row)))

    def is_plain_data(self, row: Row) -> bool:
        return self.numbers(row) >= min(2, len(self.numeric)) and self.numbers(row) > 2 * self.words(row)

    def is_flawed_data(self, row: Row) -> bool:
        """Whether this is a row of data with gaps or slips, rather than a title or a note."""
        words = [cell for cell in self.where_numbers_belong(row) if is_words(cell)]
        if not words:
            return len(row) > 1 and (self.numbers(row) > 0 or filled_length(row) > 1)
        filled = [cell for cell in row if cell.strip()]
        if len(filled) < min(COLUMNS_NEEDED, max(self.width, 2)) or len(row) > self.width + 1:
            return bool(_WRONGLY_SEPARATED.match(filled[0]))
        nearly_numbers = sum(bool(_MEASURE.match(cell.strip())) for cell in words)
        return 2 * (self.numbers(row) + nearly_numbers) >= len(self.numeric)


def table_in(grid: Grid) -> Table:
    check_rows(len(grid.rows), MAX_ROWS_READ)
    if long_rows := curve_in_rows(grid.rows, grid.numbers, grid.usual_mark, grid.keeps_gaps):
        return long_rows
    shape = Shape.of(grid.rows)
    header, roles, start = _top(grid, shape)
    end = _end_of_data(grid.rows, start, shape)
    # Files joined end to end repeat their header.
    repeated = grid.rows[start - 1] if header and start else None
    kept = [index for index in range(start, end) if grid.rows[index] != repeated]
    rows, numbers = [grid.rows[index] for index in kept], [grid.numbers[index] for index in kept]
    width = max(shape.width, filled_length(header))
    if header:
        header = _over_its_columns(header, rows, numbers, shape)
    _check_lengths(rows, numbers, width, filled_length(header), grid.keeps_gaps)
    check_shape(len(rows), width, sum(map(len, rows)))
    cells = _columns_of(rows, width)
    headers = (header + [""] * width)[:width]
    roles = (roles + [Role.UNSTATED] * width)[:width]
    used = [index for index in range(width) if headers[index].strip() or any(map(str.strip, cells[index]))]
    span = slice(used[0], used[-1] + 1) if used else slice(0)
    return build_table(cells[span], numbers, headers[span], roles[span], grid.usual_mark)


def _top(grid: Grid, shape: Shape) -> tuple[Row, list[Role], int]:
    """The header (empty if there is none), the roles that it states, and where the data starts."""
    rows = grid.rows
    if orange := read_orange_header(rows):
        return orange
    first = next((index for index, row in enumerate(rows) if shape.is_plain_data(row)), len(rows))
    for index in range(max(0, first - 1), min(first + 1, len(rows))):
        if starts_even_steps(rows[index : index + 3]):
            break
        if is_numbered_header(rows[index], sample(rows[index + 1 :]), shape.words(rows[index]) > 0):
            return rows[index], [], index + 1
    candidates = [index for index in range(first) if _may_be_header(rows[index], grid, shape)]
    if candidates:
        at = max(candidates, key=lambda index: (_header_merit(rows[index], shape), index))
        header, below = _without_alignment(rows[at], shape), rows[at + 1 : at + 2]
        if at + 1 < first and _goes_with_header(below[0], shape):
            return with_units(header, below[0]), [], at + 2
        return header, [], at + 1
    while first and shape.is_flawed_data(rows[first - 1]):
        first -= 1
    return _commented_header(grid, first, shape), [], first


def _goes_with_header(row: Row, shape: Shape) -> bool:
    return is_units(row) or (shape.words(row) > 0 and not shape.is_flawed_data(row))


def _may_be_header(row: Row, grid: Grid, shape: Shape) -> bool:
    if not grid.keeps_gaps and len(row) != shape.width:
        return _lacks_corner(row, grid.rows[-ROWS_TRIED:], shape)
    row = _without_alignment(row, shape)
    has_names = sum(bool(cell.strip()) for cell in row) > 1 and shape.words(row) > 0
    return has_names and shape.words(row) > shape.numbers(row) and not shape.is_flawed_data(row)


def _header_merit(row: Row, shape: Shape) -> tuple[bool, int]:
    """Names beat units, and a row with a different name for each column beats group names and titles."""
    row = _without_alignment(row, shape)
    names = {fold(cell) for cell in row[: shape.width]} - {""}
    return not is_units(row), len(names) - max(0, filled_length(row) - shape.width)


def _without_alignment(row: Row, shape: Shape) -> Row:
    """Short names are often typed with two tabs after them."""
    filled = [cell for cell in row if cell.strip()]
    return filled if filled_length(row) > len(filled) == shape.width else row


def _commented_header(grid: Grid, first: int, shape: Shape) -> Row:
    """The last comment above the data, if it has a name for each column, as numpy.savetxt writes it."""
    above = [
        row for number, row in grid.comments.items() if grid.numbers[first:] and number < grid.numbers[first]
    ]
    for row in above[-1:]:
        if len(row) == shape.width and shape.words(row) == len(shape.numeric):
            return row
    return []


def _lacks_corner(header: Row, rows: Sequence[Row], shape: Shape) -> bool:
    """R's write.table gives the column of row names no heading."""
    if not (len(header) == shape.width - 1 >= COLUMNS_NEEDED and all(map(is_words, header))):
        return False
    names = [row[0] for row in sample(rows) if len(row) == shape.width]
    return all(name.isdigit() or is_words(name) for name in names) and len(set(names)) == len(names)


def _over_its_columns(header: Row, rows: Sequence[Row], numbers: Sequence[int], shape: Shape) -> Row:
    if len(header) >= shape.width:
        return header
    if _lacks_corner(header, rows, shape):
        return ["", *header]
    _check_lengths(rows, numbers, len(header), len(header), keeps_gaps=True)
    return header


def _end_of_data(rows: Sequence[Row], start: int, shape: Shape) -> int:
    end = len(rows)
    openings = Counter(map(_opening, sample(rows[start:])))
    while end > start and _is_note(rows[end - 1], shape, is_rare=openings[_opening(rows[end - 1])] < 2):
        end -= 1
    return end


def _opening(row: Row) -> str:
    return fold(next(cell for cell in row if cell.strip()))


def _is_note(row: Row, shape: Shape, is_rare: bool) -> bool:
    if is_rare and is_summary(row):
        return True
    if shape.is_plain_data(row) or shape.is_flawed_data(row) or not is_words(_opening(row)):
        return False
    return is_rare or shape.words(row) > 0


def _check_lengths(
    rows: Sequence[Row], numbers: Sequence[int], width: int, named: int, keeps_gaps: bool
) -> None:
    """Refuse a row whose cells may have slid into the wrong columns."""
    odd = [index for index, row in enumerate(rows) if len(row) != width]
    if not odd:
        return
    used = max([named, *(filled_length(row) for row in rows if len(row) == width)])
    for index in odd:
        row = rows[index]
        is_long = len(row) > width and filled_length(row) > used
        # Of three columns all are needed, so it does not matter which one a short row lacks.
        if is_long or (len(row) < width and width > COLUMNS_NEEDED and not keeps_gaps):
            raise wrong_length(numbers[index], filled_length(row), used or width)


def _columns_of(rows: Sequence[Row], width: int) -> list[tuple[str, ...]]:
    padding = [""] * width
    cells = list(chain.from_iterable(row if len(row) == width else (row + padding)[:width] for row in rows))
    return [tuple(cells[index::width]) for index in range(width)]
