"""The last step of the reader: points from the columns that have a role, and an account of the other rows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.columns import (
    DataColumn,
    check_category_count,
    encode_columns,
    numbered_names,
)
from regviz.core.preparation import is_table
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.files.tables.classes import MAX_CATEGORIES, category_key
from regviz.files.tables.columns import MISSING_CODE, OTHER_CODE, TableColumn
from regviz.files.tables.kinds import is_text
from regviz.files.tables.messages import excerpt, listing, naming
from regviz.files.tables.roles import ColumnRoles
from regviz.files.tables.table import ParsedTable
from regviz.scene.points import BLUE, MAX_COORDINATE, RED, Points
from regviz.scene.scene import UNNAMED_TARGET
from regviz.scene.split import random_test_rows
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
    `other_sheets` are those that are not in use. `columns` and `target_column` are those of a `Scene`, and
    only a table has them.
    """

    points: Points
    axis_names: tuple[str, str]
    class_names: tuple[str, str] | None
    axis_units: tuple[str, str] = NO_UNITS
    left_out: LeftOut = field(default_factory=LeftOut)
    sheet: str | None = None
    other_sheets: Sequence[str] = ()
    test: Dataset | None = None
    columns: tuple[DataColumn, ...] = ()
    target_column: DataColumn = UNNAMED_TARGET

    @property
    def task(self) -> TaskName:
        return "regression" if self.class_names is None else "classes"

    def with_test_rows(self, is_test: Mask) -> Dataset:
        """Return the dataset with these of its points moved to the test set."""
        test = replace(self, points=self.points.subset(is_test), left_out=LeftOut(), test=None)
        return replace(self, points=self.points.subset(~is_test), test=test)

    def with_random_split(self, share: float, seed: int) -> Dataset:
        """Return the dataset with this share of its points, chosen at random, as the test set."""
        return self.with_test_rows(random_test_rows(self.points, self.task, share, seed))


def extract(table: ParsedTable, roles: ColumnRoles, like: Sequence[DataColumn] = ()) -> Dataset:
    """Return at least one point, though perhaps of one class only.

    For a test set, `like` has the columns of the training set, whose categories it must share.
    """
    with naming(table.name):
        _check_distinct(roles)
        target = table.columns[roles.target]
        if roles.task == "regression":
            is_chosen = np.ones(table.row_count, bool)
            targets = _numbers(table, target, is_chosen)
        else:
            targets, is_chosen = _labels(target, roles)
        sources = [table.columns[index] for index in roles.inputs]
        values = [
            _category_codes(source)
            if source.index in roles.categorical
            else _numbers(table, source, is_chosen)
            for source in sources
        ]
        is_used = is_chosen & ~np.isnan(targets) & ~np.isnan(values).any(axis=0)
        if not is_used.any():
            raise InputError(_no_rows_message(roles))
        columns, inputs = _encoded(sources, [cells[is_used] for cells in values], roles, like)
        is_test = None if roles.test_rows is None else _marked_rows(table, *roles.test_rows, is_used)
    lines = np.asarray(table.line_numbers)
    left_out = LeftOut(
        lines[is_chosen & ~is_used].tolist(), lines[~is_chosen].tolist(), list(table.other_lines)
    )
    target_column = DataColumn(target.header or UNNAMED_TARGET.name, target.unit)
    axes = [(name, column.unit) for column in (*columns, target_column) for name in column.input_names]
    axis_names, axis_units = zip(*axes[:2], strict=True)
    sheet = table.settings.sheet if len(table.sheets) > 1 else None
    points = Points(inputs, targets[is_used])
    dataset = Dataset(points, axis_names, roles.class_names, axis_units, left_out, sheet, table.other_sheets)
    if is_table(roles.task, points.input_count, columns):
        dataset = replace(dataset, columns=columns, target_column=target_column)
    return dataset if is_test is None else dataset.with_test_rows(is_test)


def _no_rows_message(roles: ColumnRoles) -> Text:
    if len(roles.numeric_columns) != 2 or roles.categorical:
        return Text("No row has a value in all of the chosen columns.")
    if roles.task == "regression":
        return Text("No row has both an x and a y.")
    return Text("No row has both coordinates and one of the chosen classes.")


def _category_codes(column: TableColumn) -> Floats:
    """Return the position of each cell among the column's categories, with NaN for a missing one."""
    check_category_count(excerpt(column.name), len(column.categories) or len(set(column.cells)))
    codes = column.codes(list(column.categories))
    return np.where(np.isin(codes, (MISSING_CODE, OTHER_CODE)), np.nan, codes)


def _encoded(
    sources: Sequence[TableColumn], values: Sequence[Floats], roles: ColumnRoles, like: Sequence[DataColumn]
) -> tuple[tuple[DataColumn, ...], Floats]:
    """Return the descriptions of the input columns, and the (N, inputs) matrix of these values of theirs."""
    columns = []
    encodable = list(values)
    unnamed = numbered_names("x", len(sources))
    for position, source in enumerate(sources):
        name = source.header or unnamed[position]
        if source.index not in roles.categorical:
            columns.append(DataColumn(name, source.unit))
            continue
        # A category whose rows were all left out gets no indicator.
        codes, rows = np.unique(values[position], return_inverse=True)
        present = [list(source.categories)[int(code)] for code in codes]
        categories = like[position].categories if like else tuple(present)
        encodable[position] = _positions_among(categories, present, name)[rows]
        columns.append(DataColumn(name, categories=categories))
    return tuple(columns), encode_columns(columns, encodable)


def _positions_among(categories: Sequence[str], names: Sequence[str], column: str) -> Floats:
    positions = {category_key(category): position for position, category in enumerate(categories)}
    for name in names:
        if category_key(name) not in positions:
            message = Text('Column {column} has the category "{name}", which the training set lacks.')
            raise InputError(message.given(column=excerpt(column), name=excerpt(name)))
    return np.array([positions[category_key(name)] for name in names], dtype=float)


def _marked_rows(table: ParsedTable, index: int, category: str, is_used: Mask) -> Mask:
    """Return which of the rows in use have this category in this column. Some must, and some must not."""
    column = table.columns[index]
    is_marked = np.asarray(column.codes([category])[is_used] == 0)
    about = {"column": excerpt(column.name), "name": excerpt(category)}
    if not is_marked.any():
        message = Text('No row in use has "{name}" in column {column}. Its values are: {values}.', **about)
        raise InputError(message.given(values=listing(column.categories or dict.fromkeys(column.cells))))
    if is_marked.all():
        raise InputError(
            Text('Every row has "{name}" in column {column}, so none is left to train on.', **about)
        )
    return is_marked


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
    if roles.test_rows is not None and roles.test_rows[0] in (*roles.inputs, roles.target):
        raise InputError(Text("The column that marks the test rows cannot also be an input or the target."))
    if len({*roles.inputs, roles.target}) > len(roles.inputs):
        return
    if len(roles.numeric_columns) != 2 or roles.categorical:
        raise InputError(Text("The inputs and the target must all be different columns."))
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
