"""Reading a second table as the test set, so that its columns and classes mean what they do in training.

The command line has the training table to compare with. The window has only the names that the scene kept.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from regviz.core.columns import DataColumn, numbered_names
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.files.tables.classes import default_classes, find_category, has_own_colour
from regviz.files.tables.columns import TableColumn
from regviz.files.tables.guessing import (
    Confidence,
    RoleGuess,
    guess_classes,
    guess_curve,
    input_candidates,
    label_candidates,
)
from regviz.files.tables.messages import excerpt, listing, naming
from regviz.files.tables.raw import Declared
from regviz.files.tables.roles import ALL_BUT, ColumnRoles
from regviz.files.tables.table import ParsedTable
from regviz.scene.scene import CLASS_AXES, CURVE_AXES, UNNAMED_TARGET
from regviz.scene.units import DATE, NO_UNITS, TIME


@dataclass(frozen=True)
class TrainingNames:
    """What a scene knows of its training set. `class_names` is None for a curve and for clicked points."""

    task: TaskName
    axis_names: tuple[str, str]
    class_names: tuple[str, str] | None
    axis_units: tuple[str, str] = NO_UNITS
    columns: tuple[DataColumn, ...] = ()
    target_column: DataColumn = UNNAMED_TARGET


def match_table(table: ParsedTable, training: ParsedTable, roles: ColumnRoles) -> ColumnRoles:
    """Return the roles in `table` that mean what `roles` mean in `training`."""
    with naming(table.name):
        indices = (*roles.inputs, roles.target)
        counterparts = {index: _counterpart(table, training, training.columns[index]) for index in indices}
        for index in roles.numeric_columns:
            _check_unit(counterparts[index], training.columns[index].unit)
        target, known = counterparts[roles.target], training.columns[roles.target]
        # A new class is one more of the rest, unless it may be the positive class by another name.
        if roles.positive is not None and (roles.negative or not _holds(target, roles.positive)):
            _check_known(target, known.categories | known.missing_words)
    return replace(
        roles,
        inputs=tuple(counterparts[index].index for index in roles.inputs),
        target=target.index,
        categorical=tuple(counterparts[index].index for index in roles.categorical),
        test_rows=None,
    )


def match_names(table: ParsedTable, training: TrainingNames) -> ColumnRoles:
    """Return the roles that match a scene's names, or raise an InputError that says why none plainly do."""
    with naming(table.name):
        if training.columns:
            return _match_many_columns(table, training)
        axes = []
        if table.has_header and training.axis_names not in (CLASS_AXES, CURVE_AXES):
            axes = [_only_column_named(table, name) for name in training.axis_names]
        if training.task == "classes":
            roles = _match_classes(table, axes, training.class_names)
        elif axes:
            roles = ColumnRoles((axes[0].index,), axes[1].index)
        else:
            roles = _match_curve(table)
        for index, unit in zip(roles.numeric_columns, training.axis_units, strict=True):
            _check_unit(table.columns[index], unit)
    return roles


def guess_test_roles(table: ParsedTable, training: TrainingNames) -> RoleGuess:
    """Return the roles that match a scene's names, or else a guess for the user to confirm."""
    try:
        return RoleGuess(match_names(table, training), is_sure=True)
    except InputError:
        if training.columns:
            raise
        guess = guess_classes(table) if training.task == "classes" else guess_curve(table)
        return RoleGuess(guess.roles, is_sure=False)


def _counterpart(table: ParsedTable, training: ParsedTable, column: TableColumn) -> TableColumn:
    if table.has_header and len(training.named(column.header)) == 1:
        return _only_column_named(table, column.header)
    targets = [other for other in table.columns if other.declared is Declared.TARGET]
    if column.declared is Declared.TARGET and len(targets) == 1:
        return targets[0]
    if len(table.columns) == len(training.columns):
        return table.columns[column.index]
    # One of the two tables may number its rows.
    ours, theirs = ([other for other in each.columns if not other.is_id] for each in (table, training))
    if len(ours) == len(theirs) and column in theirs:
        return ours[theirs.index(column)]
    message = Text("The test set has {count} columns, but the training set has {expected}.")
    raise InputError(message.given(count=len(table.columns), expected=len(training.columns)))


def _only_column_named(table: ParsedTable, name: str) -> TableColumn:
    matches = table.named(name)
    if len(matches) != 1:
        message = Text(
            'The test set needs one column called "{name}", as in the training set. It has: {columns}.'
        )
        raise InputError(
            message.given(name=excerpt(name), columns=listing(each.name for each in table.columns))
        )
    return matches[0]


def _check_unit(column: TableColumn, expected: str) -> None:
    """Refuse another unit. A sign may be left off in one table, unless that changes the number's meaning."""
    units = {column.unit, expected}
    if column.is_numeric and len(units) > 1 and ("" not in units or units & {DATE, TIME, "%"}):
        message = Text("Column {column} is not in the same unit as in the training set.")
        raise InputError(message.given(column=excerpt(column.name)))


def _holds(label: TableColumn, name: str) -> bool:
    return find_category([*label.categories, *label.missing_words], name) is not None


def _check_known(label: TableColumn, known: Collection[str]) -> None:
    if foreign := [name for name in label.categories if not find_category(known, name)]:
        message = Text("The test set has classes that the training set lacks: {foreign}. Expected: {known}.")
        raise InputError(message.given(foreign=listing(foreign), known=listing(known)))


def _match_many_columns(table: ParsedTable, training: TrainingNames) -> ColumnRoles:
    """Return the roles that match a table scene: by name, or by position if either side has no names."""
    names = [column.name for column in (*training.columns, training.target_column)]
    is_named = names[:-1] != list(numbered_names("x", len(training.columns)))
    if table.has_header and (is_named or table.named(names[0])):
        inputs = [_only_column_named(table, name) for name in names[:-1]]
        has_target_name = training.task == "regression" or table.named(names[-1])
        target = _only_column_named(table, names[-1]) if has_target_name else None
    else:
        others = [column for column in table.columns if not column.is_id]
        if is_named or len(others) != len(names):
            raise _unclear()
        target = None if training.task == "classes" else others[-1]
        target = target or _match_label(table, [], training.class_names or ())
        inputs = [column for column in others if column is not target]
    pairs = list(zip(inputs, training.columns, strict=True))
    for column, known in pairs:
        _check_unit(column, known.unit)
    if target is not None and training.task == "regression":
        _check_unit(target, training.target_column.unit)
        roles = ColumnRoles(tuple(column.index for column in inputs), target.index)
    else:
        roles = _match_classes(table, inputs, training.class_names, target)
    return replace(roles, categorical=tuple(column.index for column, known in pairs if known.categories))


def _match_curve(table: ParsedTable) -> ColumnRoles:
    x, y = map(table.named, CURVE_AXES)
    if len(x) == len(y) == 1:
        return ColumnRoles((x[0].index,), y[0].index)
    guess = guess_curve(table)
    if not guess.is_sure:
        raise _unclear()
    return guess.roles


def _match_classes(
    table: ParsedTable,
    axes: list[TableColumn],
    class_names: tuple[str, str] | None,
    label: TableColumn | None = None,
) -> ColumnRoles:
    label = label or _match_label(table, axes, class_names or ())
    if not axes:
        candidates = input_candidates(table, [], 2, label)
        if candidates.confidence is not Confidence.SURE:
            raise _unclear()
        axes = candidates.columns
    inputs = tuple(axis.index for axis in axes)
    if class_names is None:
        if len(label.categories) != 2 and not (label.is_constant and has_own_colour(*label.categories)):
            raise _unclear()
        return ColumnRoles(inputs, label.index, *default_classes(label.categories))
    positive, negative = class_names
    chosen = [positive] if negative == ALL_BUT + positive else [positive, negative]
    # With the chosen classes present, any others are those that the training set left out too.
    if not all(_holds(label, name) for name in chosen):
        _check_known(label, class_names)
    return ColumnRoles(inputs, label.index, positive, negative if negative in chosen else None)


def _match_label(table: ParsedTable, axes: list[TableColumn], class_names: Collection[str]) -> TableColumn:
    candidates = label_candidates(table, axes)
    best = candidates.columns[0]
    holders = [column for column in candidates.columns if any(_holds(column, name) for name in class_names)]
    if candidates.confidence is Confidence.SURE and (best in holders or not holders):
        return best
    if len(holders) != 1:
        raise _unclear()
    return holders[0]


def _unclear() -> InputError:
    return InputError(Text("It is not clear which columns and classes match those of the training set."))
