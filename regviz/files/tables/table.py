"""A table as it was read, before any column has a meaning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.files.tables.cells import NO_NUMBER, fold, is_number, sample, tidy
from regviz.files.tables.classes import count_classes
from regviz.files.tables.identifiers import find_identifiers
from regviz.files.tables.limits import check_rows
from regviz.files.tables.messages import no_numbers
from regviz.files.tables.numerals import decimal_marks, holds_numbers, read_numbers


class Role(Enum):
    """What the file itself says of a column."""

    UNSTATED = auto()
    LABEL = auto()
    CATEGORY = auto()
    ASIDE = auto()


@dataclass(frozen=True, eq=False)
class Column:
    """`numbers` is None for a column of text. `classes` is empty unless the column could be a label."""

    index: int
    header: str
    cells: Sequence[str] = field(repr=False)
    numbers: Floats | None = field(repr=False)
    classes: dict[str, int]
    role: Role = Role.UNSTATED
    is_id: bool = False

    @property
    def name(self) -> str:
        """The header, or the position as in #3."""
        return self.header or f"#{self.index + 1}"

    @property
    def is_numeric(self) -> bool:
        return self.numbers is not None

    @property
    def is_empty(self) -> bool:
        return not any(map(str.strip, self.cells))


@dataclass(frozen=True, eq=False)
class Table:
    """`row_numbers` holds each row's line in the file, or its row in the sheet.

    If it `is_turned`, the file has the columns as rows, and `row_numbers` counts along them.
    """

    columns: tuple[Column, ...]
    row_numbers: Indices = field(repr=False)
    name: str = ""
    is_turned: bool = False

    @property
    def row_count(self) -> int:
        return len(self.row_numbers)

    @property
    def has_header(self) -> bool:
        return any(column.header for column in self.columns)

    def preview(self, n: int) -> list[list[str]]:
        rows = zip(*(column.cells[:n] for column in self.columns), strict=True)
        return [[tidy(cell) for cell in row] for row in rows]

    def named(self, name: str) -> list[Column]:
        """The columns with this header: those spelled just so, else those alike but for case or blanks."""
        headed = [column for column in self.columns if column.header]
        exact = [column for column in headed if column.header == name]
        return exact or [column for column in headed if fold(column.header) == fold(name)]


def build_table(
    cells: Sequence[Sequence[str]],
    row_numbers: Sequence[int],
    headers: Sequence[str] = (),
    roles: Sequence[Role] = (),
    usual_mark: str = "",
) -> Table:
    """`cells` goes column by column. `usual_mark` is the decimal mark that the format suggests."""
    if not row_numbers or not cells:
        raise no_numbers()
    check_rows(len(row_numbers))
    marks = _table_marks(cells, usual_mark)
    headers = headers or [""] * len(cells)
    roles = roles or [Role.UNSTATED] * len(cells)
    columns = [
        _column(index, tidy(header), column, role, marks)
        for index, (header, column, role) in enumerate(zip(headers, cells, roles, strict=True))
    ]
    for index in find_identifiers(columns):
        columns[index] = replace(columns[index], is_id=True)
    return Table(tuple(columns), np.array(row_numbers, dtype=np.intp))


def _table_marks(cells: Sequence[Sequence[str]], usual_mark: str) -> frozenset[str]:
    if not any("," in "".join(column) for column in cells):
        return frozenset(".")
    seen = decimal_marks(cells)
    # A format that prescribes the point keeps it. Semicolons only hint at the comma.
    return seen | {"."} if usual_mark == "." else seen or frozenset(usual_mark)


def _column(index: int, header: str, cells: Sequence[str], role: Role, marks: frozenset[str]) -> Column:
    classes = count_classes(cells)
    tried = sample(cells)
    if all(fold(cell) in NO_NUMBER for cell in tried):  # the few values of a sparse column lie elsewhere
        tried = sample(list(dict.fromkeys(cells)))
    if not holds_numbers(tried):
        return Column(index, header, cells, None, classes, role)
    numbers = read_numbers(cells, marks)
    numbers.setflags(write=False)
    is_measured = len(classes) > 2 and any("." in name and is_number(name) for name in classes)
    if is_measured and role is Role.UNSTATED:
        classes = {}
    return Column(index, header, cells, numbers, classes, role)
