"""A table whose columns have been understood, before any of them has a role in the fit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from regviz.core.text import Text
from regviz.files.tables.cells import fold
from regviz.files.tables.columns import TableColumn, parse_columns
from regviz.files.tables.identifiers import find_identifiers
from regviz.files.tables.limits import check_rows
from regviz.files.tables.messages import excerpt, no_numbers
from regviz.files.tables.options import Doubt, ReadOptions
from regviz.files.tables.raw import RawTable


@dataclass(frozen=True, eq=False)
class ParsedTable:
    """The columns of a file, and how they were read.

    `line_numbers` has each row's line in the file or row in the sheet. If the table `is_transposed`, the
    file has the columns as rows, and `line_numbers` counts along them. `other_lines` has the text of the
    titles, comments, notes and totals, by line number.

    `settings` are those that were given or worked out; one that does not apply to the file is None.
    `sheets` names all the tables in the file, and `test` is the one that the file marks as its test set.
    """

    file_name: str
    columns: tuple[TableColumn, ...]
    line_numbers: Sequence[int] = field(repr=False)
    other_lines: dict[int, str] = field(repr=False)
    settings: ReadOptions
    sheets: tuple[str, ...]
    test: ParsedTable | None
    header_doubt: Doubt | None
    is_transposed: bool

    @property
    def name(self) -> str:
        """The name of the file, and that of the sheet if there are several."""
        if len(self.sheets) > 1:
            return f"{self.file_name} [{excerpt(self.settings.sheet or '')}]".lstrip()
        return self.file_name

    @property
    def row_count(self) -> int:
        return len(self.line_numbers)

    @property
    def has_header(self) -> bool:
        return any(column.header for column in self.columns)

    @property
    def other_sheets(self) -> list[str]:
        """The sheets that are neither this one nor its test set."""
        in_use = [table.settings.sheet for table in (self, self.test) if table]
        return [sheet for sheet in self.sheets if sheet not in in_use]

    def named(self, name: str) -> list[TableColumn]:
        """Return the columns with exactly this header, or else those that differ in case, blanks or unit."""
        headed = [column for column in self.columns if column.header]
        exact = [column for column in headed if column.header == name]
        alike = [column for column in headed if fold(column.header) == fold(name)]
        return exact or alike or [each for each in headed if fold(each.header).startswith(fold(name) + " (")]

    def doubts(self, indices: Iterable[int]) -> list[Doubt]:
        """Return the doubts about the header and about the values in these columns."""
        doubts = [self.header_doubt] if self.header_doubt else []
        for column in map(self.columns.__getitem__, indices):
            if column.values and (doubt := column.values.doubt):
                question = Text(
                    "Column {column}: {problem}", column=excerpt(column.name), problem=doubt.question
                )
                doubts.append(replace(doubt, question=question))
        return doubts


def build_table(raw: RawTable, options: ReadOptions, file_name: str) -> ParsedTable:
    """Work out what each column of a raw table holds."""
    if not raw.columns or not raw.line_numbers:
        raise no_numbers()
    check_rows(len(raw.line_numbers))
    settings = replace(raw.settings, decimal=options.decimal, date_order=options.date_order)
    columns, decimal_marks = parse_columns(raw.columns, settings)
    for index in find_identifiers(columns):
        columns[index] = replace(columns[index], is_id=True)

    # Columns may differ in their settings. Those of a column with a doubt are the ones to show.
    values = sorted((column.values for column in columns if column.values), key=lambda each: not each.doubt)
    decimal = options.decimal or next((each.decimal for each in values if each.decimal), None)
    if decimal is None and settings.separator is not None:
        decimal = "," if decimal_marks == {","} else "."
    date_order = next((each.date_order for each in values if each.date_order), None)
    return ParsedTable(
        file_name,
        tuple(columns),
        raw.line_numbers,
        raw.other_lines,
        replace(settings, decimal=decimal, date_order=date_order),
        raw.sheets,
        None if raw.test is None else build_table(raw.test, options, file_name),
        raw.header_doubt,
        raw.is_transposed,
    )
