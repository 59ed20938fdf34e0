"""A second table, read as the test set: its columns and classes mean what they mean in the first."""

from collections.abc import Iterable
from dataclasses import replace

from regviz.core.text import InputError, Text
from regviz.files.tables.classes import default_classes, find_class, has_own_colour
from regviz.files.tables.curves import guess_curve
from regviz.files.tables.dataset import ALL_BUT, Choice, Dataset, check_label, extract
from regviz.files.tables.guessing import axis_candidates, guess, label_candidates
from regviz.files.tables.messages import excerpt, listing, naming
from regviz.files.tables.table import Column, Role, Table
from regviz.scene.scene import CLASS_AXES, CURVE_AXES

Names = tuple[str, str]


def match_choice(table: Table, first: Table, choice: Choice) -> Choice:
    """The choice in `table` that means what `choice` means in `first`."""
    with naming(table.name):
        x, y = (_counterpart(table, first, first.columns[at]) for at in (choice.x, choice.y))
        if choice.label is None:
            return Choice(x.index, y.index)
        label = _counterpart(table, first, first.columns[choice.label])
        check_label(label)
        # A new class is one more of the rest, unless it may be the red class by another name.
        if choice.negative is not None or not find_class(label.classes, choice.positive):
            _check_known(label, first.columns[choice.label].classes)
    return replace(choice, x=x.index, y=y.index, label=label.index)


def guess_like(table: Table, axis_names: Names, class_names: Names | None) -> tuple[Choice, bool]:
    """As `guess`, for the test set of a scene with these names. `class_names` is None for clicked points."""
    try:
        return _choice_like(table, axis_names, class_names), False
    except InputError:
        return guess(table)[0], True


def guess_curve_like(table: Table, axis_names: Names) -> tuple[Choice, bool]:
    """As `guess_curve`, for the test set of a curve with these axes."""
    x, y = map(table.named, axis_names)
    if len(x) == len(y) == 1:
        return Choice(x[0].index, y[0].index), False
    choice, is_open = guess_curve(table)
    return choice, is_open or (table.has_header and axis_names != CURVE_AXES)


def extract_like(table: Table, axis_names: Names, class_names: Names | None) -> Dataset:
    """The test set of a scene with these names. Where `guess_like` is open, this raises the reason."""
    return extract(table, _choice_like(table, axis_names, class_names))


def _counterpart(table: Table, first: Table, column: Column) -> Column:
    if table.has_header and len(first.named(column.header)) == 1:
        return _only_column_named(table, column.header)
    stated_labels = [other for other in table.columns if other.role is Role.LABEL]
    if column.role is Role.LABEL and len(stated_labels) == 1:
        return stated_labels[0]
    if len(table.columns) == len(first.columns):
        return table.columns[column.index]
    # One of the two may number its rows.
    ours, theirs = ([other for other in each.columns if not other.is_id] for each in (table, first))
    if len(ours) == len(theirs) and column in theirs:
        return ours[theirs.index(column)]
    raise InputError(
        Text(
            "The test set has {count} columns, but the training set has {expected}.",
            count=len(table.columns),
            expected=len(first.columns),
        )
    )


def _only_column_named(table: Table, name: str) -> Column:
    matches = table.named(name)
    if len(matches) != 1:
        raise InputError(
            Text(
                'The test set needs one column called "{name}", as in the training set. It has: {columns}.',
                name=excerpt(name),
                columns=listing(column.name for column in table.columns),
            )
        )
    return matches[0]


def _check_known(label: Column, known: Iterable[str]) -> None:
    if foreign := [name for name in label.classes if not find_class(known, name)]:
        raise InputError(
            Text(
                "The test set has classes that the training set lacks: {foreign}. Expected: {known}.",
                foreign=listing(foreign),
                known=listing(known),
            )
        )


def _choice_like(table: Table, axis_names: Names, class_names: Names | None) -> Choice:
    with naming(table.name):
        axes = []
        if table.has_header and axis_names != CLASS_AXES:
            axes = [_only_column_named(table, name) for name in axis_names]
        label = _label_like(table, axes, class_names)
        if not axes:
            candidates = axis_candidates(table, [], 2, label)
            if candidates.is_open:
                raise _unclear()
            axes = candidates.columns
        return Choice(axes[0].index, axes[1].index, label.index, *_classes_like(label, class_names))


def _label_like(table: Table, axes: list[Column], class_names: Names | None) -> Column:
    candidates = label_candidates(table, axes)
    best = candidates.columns[0]
    holders = [
        column
        for column in candidates.columns
        if any(find_class(column.classes, name) for name in class_names or ())
    ]
    if not candidates.is_open and (best in holders or not holders):
        return best
    if len(holders) != 1:
        raise _unclear()
    return holders[0]


def _classes_like(label: Column, class_names: Names | None) -> tuple[str, str | None]:
    if class_names is None:
        if len(label.classes) == 2 or (len(label.classes) == 1 and all(map(has_own_colour, label.classes))):
            return default_classes(label)
        raise _unclear()
    red, blue = class_names
    is_against_rest = blue == ALL_BUT + red
    # With the chosen classes present, any others are those that the training set left out too.
    if not all(find_class(label.classes, name) for name in ([red] if is_against_rest else class_names)):
        _check_known(label, class_names)
    return red, None if is_against_rest else blue


def _unclear() -> InputError:
    return InputError(Text("It is not clear which columns and classes match those of the training set."))
