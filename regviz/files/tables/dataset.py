"""Red and blue points, or those of a curve, taken from the chosen columns of a table."""

from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.files.tables.cells import is_words
from regviz.files.tables.classes import MAX_CLASSES, class_key
from regviz.files.tables.messages import excerpt, naming
from regviz.files.tables.numerals import reads_both_ways
from regviz.files.tables.table import Column, Table
from regviz.scene.points import BLUE, MAX_COORDINATE, RED, Points
from regviz.scene.scene import CLASS_AXES, CURVE_AXES

# Before a class, this names all the others, in any language.
ALL_BUT = "≠ "
NOT_CHOSEN = 0.0


@dataclass(frozen=True)
class Choice:
    """Column indices from 0, and the red and the blue class. With no `negative`, all the rest are blue.

    With no `label`, the points are those of a curve.
    """

    x: int
    y: int
    label: int | None = None
    positive: str = ""
    negative: str | None = None


@dataclass(frozen=True)
class Dataset:
    """`skipped` rows lack a chosen value. `other_classes` rows belong to a class that was not chosen.

    A curve has no `class_names`.
    """

    points: Points
    axis_names: tuple[str, str]
    class_names: tuple[str, str] | None
    skipped: int
    other_classes: int = 0

    @property
    def task(self) -> TaskName:
        return "regression" if self.class_names is None else "classes"


def extract(table: Table, choice: Choice) -> Dataset:
    """At least one point, though perhaps of one colour only."""
    is_regression = choice.label is None
    with naming(table.name):
        if is_regression and choice.x == choice.y:
            raise InputError(Text("The x and y of a curve must be two different columns."))
        if len({choice.x, choice.y, choice.label}) < 3:
            raise InputError(Text("The two coordinates and the label must be three different columns."))
        x, y = table.columns[choice.x], table.columns[choice.y]
        labels = np.full(table.row_count, RED)
        if choice.label is not None:
            labels = _labels(table.columns[choice.label], choice)
        wanted = labels != NOT_CHOSEN
        xy = np.column_stack([_coordinates(table, x, wanted), _coordinates(table, y, wanted)])
        used = wanted & ~np.isnan(labels) & ~np.isnan(xy).any(axis=1)
        if is_regression and not used.any():
            raise InputError(Text("No row has both an x and a y."))
        if not used.any():
            raise InputError(Text("No row has both coordinates and one of the chosen classes."))
    unnamed = CURVE_AXES if is_regression else CLASS_AXES
    return Dataset(
        Points.of_curve(*xy[used].T) if is_regression else Points(xy[used], labels[used]),
        axis_names=(x.header or unnamed[0], y.header or unnamed[1]),
        class_names=None
        if is_regression
        else (choice.positive, choice.negative or ALL_BUT + choice.positive),
        skipped=int(np.count_nonzero(wanted & ~used)),
        other_classes=int(np.count_nonzero(~wanted)),
    )


def check_label(column: Column) -> None:
    if not column.classes:
        raise InputError(
            Text(
                "Column {column} holds no classes: a label is one of up to {limit} names or whole numbers.",
                column=excerpt(column.name),
                limit=MAX_CLASSES,
            )
        )


def not_a_number(table: Table, column: Column, at: int) -> InputError:
    cell = column.cells[at]
    where = {"row": table.row_numbers[at], "column": excerpt(column.name), "cell": excerpt(cell)}
    if table.is_turned:
        return InputError(
            Text('Value {row} of long row {column}: "{cell}" cannot be read as one finite number.', **where)
        )
    if reads_both_ways(cell):
        return InputError(
            Text(
                'Row {row}, column {column}: "{cell}" could have decimals or thousands. '
                "Write the column with one decimal mark and no thousands marks.",
                **where,
            )
        )
    return InputError(Text('Row {row}, column {column}: "{cell}" is not a finite number.', **where))


def first_words(column: Column) -> int | None:
    return next((at for at, cell in enumerate(column.cells) if is_words(cell)), None)


def _labels(column: Column, choice: Choice) -> Floats:
    """RED, BLUE, NOT_CHOSEN or, for a gap, NaN."""
    check_label(column)
    colours = {class_key(choice.positive): RED}
    if choice.negative is not None and colours.setdefault(class_key(choice.negative), BLUE) == RED:
        raise InputError(Text("The red and the blue class must differ."))
    colours[None] = np.nan
    rest = BLUE if choice.negative is None else NOT_CHOSEN
    by_spelling = {cell: colours.get(class_key(cell), rest) for cell in set(column.cells)}
    return np.fromiter(map(by_spelling.__getitem__, column.cells), float, len(column.cells))


def _coordinates(table: Table, column: Column, wanted: Mask) -> Floats:
    if column.numbers is None:
        if (at := first_words(column)) is not None:
            raise not_a_number(table, column, at)
        raise InputError(Text("Column {column} holds no numbers.", column=excerpt(column.name)))
    unreadable = np.isinf(column.numbers) & wanted
    if unreadable.any():
        raise not_a_number(table, column, int(unreadable.argmax()))
    too_large = (np.abs(column.numbers) > MAX_COORDINATE) & wanted
    if too_large.any():
        at = int(too_large.argmax())
        message = Text('Row {row}, column {column}: "{cell}" is beyond the limit of ±{limit:g}.')
        where = {
            "row": table.row_numbers[at],
            "column": excerpt(column.name),
            "cell": excerpt(column.cells[at]),
        }
        raise InputError(message.given(**where, limit=MAX_COORDINATE))
    return column.numbers
