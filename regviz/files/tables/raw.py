"""Cells as a format's reader delivers them: text, with no decision yet on what it means."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import overload

from regviz.core.arrays import Floats
from regviz.files.tables.options import Doubt, ReadOptions

Cells = list[str]


class Declared(Enum):
    """What the file itself says about a column, as ARFF, LIBSVM, Orange and MATLAB files can."""

    NOTHING = auto()
    TARGET = auto()
    CATEGORY = auto()
    IGNORED = auto()


@dataclass
class RawRows:
    """The non-empty rows of a text or a sheet, among which the header and the data have yet to be found.

    `comments` holds the cells of each comment line, by line number. A line that may be either a comment or
    data is in both `comments` and `rows`. `settings` are those with which the file was read so far.
    """

    settings: ReadOptions
    rows: list[Cells] = field(default_factory=list)
    line_numbers: list[int] = field(default_factory=list)
    comments: dict[int, Cells] = field(default_factory=dict)
    sheets: tuple[str, ...] = ()

    def add(self, line_number: int, row: Cells) -> None:
        """Append a row, unless it is empty or a ruled line such as Markdown puts under a header."""
        text = "".join(row).strip()
        is_ruled_line = not text.strip("-=_:+ ") and any(len(cell.strip()) > 1 for cell in row)
        if text and not is_ruled_line:
            self.rows.append(row)
            self.line_numbers.append(line_number)

    def without_lines(self, line_numbers: Iterable[int]) -> RawRows:
        """Return these rows without those on the given lines."""
        if not (unwanted := set(line_numbers)):
            return self
        kept = [index for index, number in enumerate(self.line_numbers) if number not in unwanted]
        rows = [self.rows[index] for index in kept]
        numbers = [self.line_numbers[index] for index in kept]
        return RawRows(self.settings, rows, numbers, self.comments, self.sheets)


@dataclass(frozen=True)
class RawColumn:
    cells: Sequence[str]
    header: str = ""
    declared: Declared = Declared.NOTHING


@dataclass(frozen=True)
class RawTable:
    """Equally long columns of data. `ParsedTable` explains the other fields."""

    columns: list[RawColumn]
    line_numbers: Sequence[int]
    settings: ReadOptions = field(default_factory=ReadOptions)
    sheets: tuple[str, ...] = ()
    test: RawTable | None = None
    other_lines: dict[int, str] = field(default_factory=dict)
    header_doubt: Doubt | None = None
    is_transposed: bool = False


class NumberCells(Sequence[str]):
    """A column of an array, which writes a number as text only when that cell is asked for."""

    def __init__(self, numbers: Floats) -> None:
        self.numbers = numbers

    def __len__(self) -> int:
        return len(self.numbers)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> NumberCells: ...
    def __getitem__(self, index: int | slice) -> str | NumberCells:
        if isinstance(index, slice):
            return NumberCells(self.numbers[index])
        return number_as_cell(self.numbers.item(index))


def number_as_cell(number: float) -> str:
    """Return the shortest text that reads back as exactly this number."""
    return repr(number).removesuffix(".0")
