"""The choice of columns and classes on the command line, where a message stands in for the dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from regviz.core.text import InputError, Text
from regviz.files.tables.classes import class_key, default_classes, find_class
from regviz.files.tables.curves import curve_candidates
from regviz.files.tables.dataset import Choice, check_label
from regviz.files.tables.guessing import (
    Candidates,
    axis_candidates,
    has_label,
    label_candidates,
    looks_like_label,
)
from regviz.files.tables.messages import excerpt, listing, naming
from regviz.files.tables.table import Column, Table

ColumnName = str | int | None


def choose(
    table: Table,
    x: ColumnName = None,
    y: ColumnName = None,
    label: ColumnName = None,
    positive: str | None = None,
    negative: str | None = None,
) -> Choice:
    """Columns go by header or by position from 1. What is not given must be plain from the table."""
    with naming(table.name):
        given_axes = [_column(table, x), _column(table, y)]
        taken = [column for column in given_axes if column]
        named_classes = [name for name in (positive, negative) if name is not None]
        label_column = _column(table, label) or _label(table, taken, named_classes)
        check_label(label_column)
        x_at, y_at = _axes(given_axes, partial(axis_candidates, table, label=label_column))
        return Choice(x_at, y_at, label_column.index, *_classes(table, label_column, positive, negative))


def choose_curve(table: Table, x: ColumnName = None, y: ColumnName = None) -> Choice:
    with naming(table.name):
        x_at, y_at = _axes([_column(table, x), _column(table, y)], partial(curve_candidates, table))
        return Choice(x_at, y_at)


def _column(table: Table, name: ColumnName) -> Column | None:
    if name is None:
        return None
    matches = table.named(name) if isinstance(name, str) else []
    if len(matches) > 1:
        raise InputError(
            Text(
                'Several columns are called "{name}". Give the position instead: {positions}.',
                name=excerpt(str(name)),
                positions=listing(str(column.index + 1) for column in matches),
            )
        )
    position = str(name).strip().removeprefix("#")
    matches = matches or [column for column in table.columns if str(column.index + 1) == position]
    if not matches:
        raise InputError(
            Text(
                'There is no column "{name}". The columns are: {columns}.',
                name=excerpt(str(name)),
                columns=_listed(table.columns),
            )
        )
    return matches[0]


def _label(table: Table, taken: Sequence[Column], named_classes: Sequence[str]) -> Column:
    try:
        candidates = label_candidates(table, taken)
    except InputError as error:
        if has_label(table) or sum(column.is_numeric for column in table.columns) < 2:
            raise
        raise InputError(Text("{problem} For a curve, give --curve.", problem=error.text)) from None
    if not candidates.is_open:
        return candidates.columns[0]
    likely = list(filter(looks_like_label, candidates.columns)) or candidates.columns
    holders = [column for column in likely if all(find_class(column.classes, name) for name in named_classes)]
    if named_classes and len(holders) == 1:
        return holders[0]
    raise InputError(Text("Choose the label with --label. Candidates: {columns}.", columns=_listed(likely)))


def _axes(given: Sequence[Column | None], offer: Callable[[list[Column], int], Candidates]) -> list[int]:
    """The two positions. `offer(taken, needed)` has candidates for those that are not given."""
    options = [option for option, column in zip(("--x", "--y"), given, strict=True) if column is None]
    candidates = offer(list(filter(None, given)), len(options)) if options else Candidates([], is_open=False)
    if not candidates.is_open:
        found = iter(candidates.columns)
        return [(column or next(found)).index for column in given]
    asked = {"options": " and ".join(options), "columns": _listed(candidates.columns)}
    if ids := [column for column in candidates.columns if column.is_id]:
        raise InputError(
            Text(
                "Column {column} looks like a row number. Choose the coordinates with {options}. "
                "Candidates: {columns}.",
                column=_listed(ids[:1]),
                **asked,
            )
        )
    raise InputError(Text("Choose the coordinates with {options}. Candidates: {columns}.", **asked))


def _classes(
    table: Table, label: Column, positive: str | None, negative: str | None
) -> tuple[str, str | None]:
    red, blue = _class(label, positive), _class(label, negative)
    about = {"column": _listed([label]), "classes": _counted(label)}
    if len(label.classes) == 1:
        raise InputError(Text("Column {column} holds only one class, {classes}. Two are needed.", **about))
    if len(label.classes) == 2:
        red = red or next(name for name in default_classes(label) if name != blue)
        blue = blue or next(name for name in label.classes if name != red)
    if red is None:
        _check_no_stray_class(table, label)
        raise InputError(
            Text(
                "Column {column} holds {count} classes: {classes}. Choose two with --positive and "
                "--negative, or one against the rest with --positive alone.",
                count=len(label.classes),
                **about,
            )
        )
    return red, blue


def _check_no_stray_class(table: Table, label: Column) -> None:
    """One row of a third class is most likely a slip, and hard to find without its number."""
    strays = [name for name, count in label.classes.items() if count == 1]
    if len(label.classes) == 3 and len(strays) == 1:
        at = [class_key(cell) for cell in label.cells].index(class_key(strays[0]))
        raise InputError(
            Text(
                "Column {column} holds 3 classes: {classes}. Correct row {row}, or choose with --positive "
                "and --negative.",
                column=_listed([label]),
                classes=_counted(label),
                row=table.row_numbers[at],
            )
        )


def _class(label: Column, spelling: str | None) -> str | None:
    if spelling is None:
        return None
    if name := find_class(label.classes, spelling):
        return name
    raise InputError(
        Text(
            'Column {column} has no class "{name}". Its classes are: {classes}.',
            column=_listed([label]),
            name=excerpt(spelling),
            classes=_counted(label),
        )
    )


def _listed(columns: Sequence[Column]) -> str:
    return listing(column.header or str(column.index + 1) for column in columns)


def _counted(label: Column) -> str:
    return listing(f"{name} ({count})" for name, count in label.classes.items())
