"""The roles that the command line's options give. Where the window would ask, a message names the option."""

import csv
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from regviz.core.text import InputError, Text
from regviz.files.tables.classes import default_classes, find_category
from regviz.files.tables.columns import TableColumn
from regviz.files.tables.dataset import check_label
from regviz.files.tables.guessing import (
    Candidates,
    Confidence,
    class_counts,
    curve_candidates,
    has_classes,
    has_number_target,
    input_candidates,
    label_candidates,
    looks_like_label,
)
from regviz.files.tables.kinds import ColumnKind
from regviz.files.tables.messages import excerpt, listing, naming
from regviz.files.tables.roles import ColumnRoles
from regviz.files.tables.table import ParsedTable

_HOW_TO_SETTLE = {
    "header": Text("{question} Give --header yes or --header no."),
    "decimal": Text('{question} Name the decimal mark with --decimal . or --decimal ","'),
    "date_order": Text("{question} Give --dates dmy, --dates mdy or --dates ymd."),
}


@dataclass(frozen=True)
class RoleOptions:
    """The options that name columns and classes. A column goes by its header or by its position from 1.

    `columns` is "all" or a list with commas, as `ignore` is. `test_rows` has the form COL=VALUE.
    """

    x: str | None = None
    y: str | None = None
    label: str | None = None
    target: str | None = None
    positive: str | None = None
    negative: str | None = None
    curve: bool = False
    columns: str | None = None
    ignore: str | None = None
    test_rows: str | None = None

    @property
    def names_classes(self) -> bool:
        return (self.label, self.positive, self.negative) != (None, None, None)


def choose_roles(table: ParsedTable, options: RoleOptions) -> ColumnRoles:
    """Return the roles. Whatever the options leave out must be plain from the table."""
    refuse_doubts(table, [])
    is_curve = options.curve or options.target is not None
    if is_curve and options.names_classes:
        raise InputError(Text("A curve has no classes: leave out --label, --positive and --negative."))
    has_list = options.columns is not None or options.ignore is not None
    if has_list and (options.x is not None or options.y is not None):
        raise InputError(Text("Give the inputs with --columns, or with --x and --y, but not both."))
    if options.target is not None and options.y is not None:
        raise InputError(
            Text("A curve has one input, --x. Give the number to predict as --target or as --y.")
        )
    with naming(table.name):
        test_rows = _test_rows(table, options.test_rows)
        if test_rows is not None:
            # The guesses of the other roles must not consider the column that marks the rows.
            table = _without_column(table, test_rows[0])
        if has_list:
            roles = _choose_many(table, options)
        elif is_curve or (has_number_target(table) and not options.names_classes):
            roles = _choose_curve(table, options)
        elif (
            options.names_classes
            or has_classes(table)
            or sum(column.is_numeric for column in table.columns) < 2
        ):
            roles = _choose_classes(table, options)
        else:
            try:
                roles = _choose_classes(table, options)
            except InputError as error:
                raise InputError(
                    Text("{problem} For a curve, give --curve or --target.", problem=error.text)
                ) from None
    refuse_doubts(table, roles.numeric_columns)
    return replace(roles, test_rows=test_rows)


def usable_inputs(table: ParsedTable, taken: Iterable[int] = ()) -> list[int]:
    """Return the indices of all columns but ids, names, empty ones and those that are `taken`."""
    left_out = set(taken)
    return [
        column.index
        for column in table.columns
        if not (
            column.index in left_out or column.is_id or column.holds_names or column.kind is ColumnKind.EMPTY
        )
    ]


def with_inputs(roles: ColumnRoles, table: ParsedTable, inputs: Iterable[int]) -> ColumnRoles:
    """Return the roles with any number of these inputs, of which those of text become indicators."""
    indices = tuple(inputs)
    categorical = tuple(index for index in indices if table.columns[index].is_categorical)
    return replace(roles, inputs=indices, categorical=categorical)


def refuse_doubts(table: ParsedTable, indices: Iterable[int]) -> None:
    """Raise the first doubt about the header or these columns, with the option that settles it."""
    with naming(table.name):
        for doubt in table.doubts(indices):
            raise InputError(_HOW_TO_SETTLE[doubt.option].given(question=doubt.question))


def _choose_many(table: ParsedTable, options: RoleOptions) -> ColumnRoles:
    """Return the roles that --columns and --ignore give."""
    is_all = options.columns is None or options.columns.strip().lower() == "all"
    listed = [] if is_all else _column_list(table, options.columns)
    ignored = _column_list(table, options.ignore)
    if (target := _column(table, options.target)) is not None:
        roles = ColumnRoles((), target.index)
    else:
        if options.curve or not options.names_classes:
            label = _sure_label(table, [*listed, *ignored], options)
        else:
            label = _column(table, options.label) or _label(table, [*listed, *ignored], options)
        check_label(label)
        roles = ColumnRoles((), label.index, *_classes(table, label, options))
    inputs = usable_inputs(table, [roles.target]) if is_all else [column.index for column in listed]
    inputs = [index for index in inputs if table.columns[index] not in ignored]
    if not inputs:
        raise InputError(Text("No column is left as an input."))
    return with_inputs(roles, table, inputs)


def _sure_label(table: ParsedTable, taken: Sequence[TableColumn], options: RoleOptions) -> TableColumn:
    """Return the label that no option names. Among many columns, only the last one can be taken for it."""
    last = [
        column for column in table.columns if column not in taken and column.kind is not ColumnKind.EMPTY
    ][-1:]
    if last and not options.curve and len(last[0].categories) == 2:
        candidates = label_candidates(table, taken)
        if candidates.confidence is Confidence.SURE and candidates.columns[0] is last[0]:
            return last[0]
    message = Text(
        "Choose the classes with --label, or a number to predict with --target. The columns are: {columns}."
    )
    raise InputError(message.given(columns=_listed(table.columns)))


def _column_list(table: ParsedTable, names: str | None) -> list[TableColumn]:
    """Return the columns in a list with commas. A name that holds a comma goes in double quotes."""
    cells = next(csv.reader([" ".join((names or "").splitlines())], skipinitialspace=True), [])
    return list(filter(None, (_column(table, name) for name in cells if name.strip())))


def _test_rows(table: ParsedTable, option: str | None) -> tuple[int, str] | None:
    if option is None:
        return None
    name, equals, value = option.partition("=")
    column = _column(table, name) if equals else None
    if column is None:
        raise InputError(Text("--test-rows takes a column and a value, such as train=F."))
    return column.index, value


def _without_column(table: ParsedTable, index: int) -> ParsedTable:
    """Return the table with this column made empty. All columns keep their positions."""
    columns = list(table.columns)
    columns[index] = replace(
        columns[index], kind=ColumnKind.EMPTY, values=None, categories={}, missing_words={}
    )
    return replace(table, columns=tuple(columns))


def _choose_curve(table: ParsedTable, options: RoleOptions) -> ColumnRoles:
    given = [
        _column(table, options.x),
        _column(table, options.y if options.target is None else options.target),
    ]
    x, y = _complete_axes(given, partial(curve_candidates, table))
    return ColumnRoles((x,), y)


def _choose_classes(table: ParsedTable, options: RoleOptions) -> ColumnRoles:
    given = [_column(table, options.x), _column(table, options.y)]
    label = _column(table, options.label) or _label(table, list(filter(None, given)), options)
    check_label(label)
    inputs = _complete_axes(given, partial(input_candidates, table, label=label))
    return ColumnRoles(tuple(inputs), label.index, *_classes(table, label, options))


def _column(table: ParsedTable, name: str | None) -> TableColumn | None:
    if name is None:
        return None
    matches = table.named(name)
    if len(matches) > 1:
        message = Text('Several columns are called "{name}". Give the position instead: {positions}.')
        raise InputError(
            message.given(name=excerpt(name), positions=listing(each.index + 1 for each in matches))
        )
    position = name.strip().removeprefix("#")
    matches = matches or [column for column in table.columns if str(column.index + 1) == position]
    if not matches:
        message = Text('There is no column "{name}". The columns are: {columns}.')
        raise InputError(message.given(name=excerpt(name), columns=_listed(table.columns)))
    return matches[0]


def _label(table: ParsedTable, taken: Sequence[TableColumn], options: RoleOptions) -> TableColumn:
    candidates = label_candidates(table, taken)
    if candidates.confidence is Confidence.SURE:
        return candidates.columns[0]
    likely = list(filter(looks_like_label, candidates.columns)) or candidates.columns
    named = [name for name in (options.positive, options.negative) if name is not None]
    holders = [column for column in likely if all(_find_class(column, name) for name in named)]
    if named and len(holders) == 1:
        return holders[0]
    if candidates.confidence is Confidence.LIKELY and candidates.columns[0] in holders:
        return candidates.columns[0]
    raise InputError(Text("Choose the label with --label. Candidates: {columns}.", columns=_listed(likely)))


def _complete_axes(
    given: Sequence[TableColumn | None], offer: Callable[[list[TableColumn], int], Candidates]
) -> list[int]:
    """Return the indices of --x and --y. `offer(taken, needed)` has candidates for those not given."""
    taken = list(filter(None, given))
    missing = [option for option, column in zip(("--x", "--y"), given, strict=True) if column is None]
    if not missing:
        return [column.index for column in taken]
    candidates = offer(taken, len(missing))
    if candidates.confidence is not Confidence.OPEN:
        offered = iter(candidates.columns)
        return [(column or next(offered)).index for column in given]
    message = Text("Choose the coordinates with {options}. Candidates: {columns}.")
    in_order = sorted(candidates.columns, key=lambda column: column.index)
    message = message.given(options=" and ".join(missing), columns=_listed(in_order))
    if len(candidates.columns) > len(missing) + 1:
        message = Text("{advice} To use many inputs, give --columns.", advice=message)
    if ids := [column for column in candidates.columns if column.is_id]:
        message = Text(
            "Column {column} looks like a row number. {advice}", column=_listed(ids[:1]), advice=message
        )
    raise InputError(message)


def _classes(table: ParsedTable, label: TableColumn, options: RoleOptions) -> tuple[str, str | None]:
    positive, negative = (_named_class(label, name) for name in (options.positive, options.negative))
    classes = class_counts(label) | {
        name: count for name, count in label.missing_words.items() if name in (positive, negative)
    }
    about = {"column": _listed([label]), "classes": _counted(label)}
    if len(classes) == 1:
        raise InputError(Text("Column {column} holds only one class, {classes}. Two are needed.", **about))
    if len(classes) == 2:
        positive = positive or next(name for name in default_classes(classes) if name != negative)
        negative = negative or next(name for name in classes if name != positive)
    if positive is not None:
        return positive, negative
    # One row of a third class is most likely a slip, and hard to find without its number.
    strays = [name for name, count in classes.items() if count == 1]
    if len(classes) == 3 and len(strays) == 1:
        row = table.line_numbers[int(np.argmax(label.codes(strays) == 0))]
        message = Text(
            "Column {column} holds 3 classes: {classes}. Correct row {row}, or choose with --positive "
            "and --negative."
        )
        raise InputError(message.given(row=row, **about))
    message = Text(
        "Column {column} holds {count} classes: {classes}. Choose two with --positive and "
        "--negative, or one against the rest with --positive alone."
    )
    raise InputError(message.given(count=len(classes), **about))


def _find_class(label: TableColumn, spelling: str) -> str | None:
    return find_category([*label.categories, *label.missing_words], spelling)


def _named_class(label: TableColumn, spelling: str | None) -> str | None:
    if spelling is None:
        return None
    if name := _find_class(label, spelling):
        return name
    message = Text('Column {column} has no class "{name}". Its classes are: {classes}.')
    raise InputError(message.given(column=_listed([label]), name=excerpt(spelling), classes=_counted(label)))


def _listed(columns: Sequence[TableColumn]) -> str:
    return listing(column.header or column.index + 1 for column in columns)


def _counted(label: TableColumn) -> str:
    return listing(f"{name} ({count})" for name, count in label.categories.items())
