"""The last step of the reader: points from the columns that have a role, and an account of the other rows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.files.tables.classes import MAX_CATEGORIES, category_key
from regviz.files.tables.columns import MISSING_CODE, TableColumn
from regviz.files.tables.kinds import is_text
from regviz.files.tables.messages import excerpt, listing, naming
from regviz.files.tables.roles import ColumnRoles
from regviz.files.tables.table import ParsedTable
from regviz.scene.points import BLUE, MAX_COORDINATE, RED, Points
from regviz.scene.scene import CLASS_AXES, CURVE_AXES
from regviz.scene.units import DATE, NO_UNITS, TIME

_ROWS_LISTED = 3


@dataclass(frozen=True)
class LeftOut:
    """The line numbers of the rows that became no point, by reason."""

    missing: Sequence[int] = ()
    other_classes: Sequence[int] = ()
    not_data: Sequence[int] = ()

    def notes(self) -> list[Text]:
        """Return a sentence for each reason that applies, with the count and the first line numbers."""
        reasons = (
            (self.missing, Text("Rows left out for a missing value: {count:,} (row {rows}).")),
            (self.other_classes, Text("Rows of other classes, left out: {count:,} (row {rows}).")),
            (self.not_data, Text("Titles, comments, notes or totals, left out: {count:,} (row {rows}).")),
        )
        return [
            note.given(count=len(rows), rows=listing(rows, _ROWS_LISTED)) for rows, note in reasons if rows
        ]


@dataclass(frozen=True)
class Dataset:
    """Points with the names and units of the axes that they are plotted on.

    A curve has no `class_names`. `sheet` is the one that the points came from, if the file has several, and
    `other_sheets` are those that are not in use.
    """

    points: Points
    axis_names: tuple[str, str]
    class_names: tuple[str, str] | None
    axis_units: tuple[str, str] = NO_UNITS
    left_out: LeftOut = field(default_factory=LeftOut)
    sheet: str | None = None
    other_sheets: Sequence[str] = ()
    test: Dataset | None = None

    @property
    def task(self) -> TaskName:
        return "regression" if self.class_names is None else "classes"


def extract(table: ParsedTable, roles: ColumnRoles) -> Dataset:
    """Return at least one point, though perhaps of one class only."""
    with naming(table.name):
        _check_distinct(roles)
        target = table.columns[roles.target]
        if roles.task == "regression":
            is_chosen = np.ones(table.row_count, bool)
            targets = _numbers(table, target, is_chosen)
        else:
            targets, is_chosen = _labels(target, roles)
        inputs = np.column_stack([_numbers(table, table.columns[index], is_chosen) for index in roles.inputs])
        is_used = is_chosen & ~np.isnan(targets) & ~np.isnan(inputs).any(axis=1)
        if not is_used.any() and roles.task == "regression":
            raise InputError(Text("No row has both an x and a y."))
        if not is_used.any():
            raise InputError(Text("No row has both coordinates and one of the chosen classes."))
    lines = np.asarray(table.line_numbers)
    left_out = LeftOut(
        lines[is_chosen & ~is_used].tolist(), lines[~is_chosen].tolist(), list(table.other_lines)
    )
    x, y = (table.columns[index] for index in roles.numeric_columns)
    unnamed = CURVE_AXES if roles.task == "regression" else CLASS_AXES
    axis_names = (x.header or unnamed[0], y.header or unnamed[1])
    points = Points(inputs[is_used], targets[is_used])
    sheet = table.settings.sheet if len(table.sheets) > 1 else None
    return Dataset(
        points, axis_names, roles.class_names, (x.unit, y.unit), left_out, sheet, table.other_sheets
    )


def check_label(column: TableColumn) -> None:
    """Refuse a column that has no classes."""
    if not column.categories:
        message = Text(
            "Column {column} holds no classes: a label is one of up to {limit} names or whole numbers."
        )
        raise InputError(message.given(column=excerpt(column.name), limit=MAX_CATEGORIES))


def not_numeric(table: ParsedTable, column: TableColumn) -> InputError:
    """Return the refusal of a column of text as an input, which names its first text."""
    index = next((index for index, cell in enumerate(column.cells) if is_text(cell)), None)
    if index is None:
        return InputError(Text("Column {column} holds no numbers.", column=excerpt(column.name)))
    return _unreadable(table, column, index)


def _check_distinct(roles: ColumnRoles) -> None:
    if len({*roles.inputs, roles.target}) > len(roles.inputs):
        return
    if roles.task == "regression":
        raise InputError(Text("The x and y of a curve must be two different columns."))
    raise InputError(Text("The two coordinates and the label must be three different columns."))


def _labels(column: TableColumn, roles: ColumnRoles) -> tuple[Floats, Mask]:
    """Return RED, BLUE or NaN for each row, and which rows are not of a class that was left out."""
    names = [name for name in (roles.positive, roles.negative) if name is not None]
    if not column.missing_words.keys() & names:
        check_label(column)
    if len(set(map(category_key, names))) < len(names):
        raise InputError(Text("The red and the blue class must differ."))
    codes = column.codes(names)
    labels = np.select([codes == MISSING_CODE, codes == 0], [np.nan, RED], BLUE)
    return labels, np.isin(codes, (MISSING_CODE, 0, 1)) | (roles.negative is None)


def _numbers(table: ParsedTable, column: TableColumn, is_chosen: Mask) -> Floats:
    """Return a column's numbers, with NaN for a missing one. A bad cell in a chosen row is refused."""
    if not column.is_numeric:
        raise not_numeric(table, column)
    is_bad = (np.abs(column.numbers) > MAX_COORDINATE) & is_chosen
    if is_bad.any():
        raise _unreadable(table, column, int(is_bad.argmax()))
    return column.numbers


def _unreadable(table: ParsedTable, column: TableColumn, index: int) -> InputError:
    """Return the refusal of one cell, with its place and what was expected there."""
    if column.is_numeric and np.isfinite(column.numbers[index]):
        message = Text(
            'Row {row}, column {column}: "{cell}" is beyond the limit of ±{limit:g}.', limit=MAX_COORDINATE
        )
    elif table.is_transposed:
        message = Text('Value {row} of long row {column}: "{cell}" cannot be read as one finite number.')
    elif column.unit in (DATE, TIME):
        message = Text('Row {row}, column {column}: "{cell}" is not a date or time like the others.')
    elif column.unit:
        message = Text('Row {row}, column {column}: "{cell}" is not a number in {unit}.', unit=column.unit)
    else:
        message = Text('Row {row}, column {column}: "{cell}" is not a finite number.')
    cell = excerpt(column.cells[index])
    return InputError(message.given(row=table.line_numbers[index], column=excerpt(column.name), cell=cell))
