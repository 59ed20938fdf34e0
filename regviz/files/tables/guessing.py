"""Which columns are the coordinates and the label, and whether the table leaves that open."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import fold
from regviz.files.tables.classes import class_key, default_classes
from regviz.files.tables.dataset import Choice, first_words, not_a_number
from regviz.files.tables.identifiers import is_named_id
from regviz.files.tables.limits import COLUMNS_NEEDED
from regviz.files.tables.messages import listing, naming
from regviz.files.tables.table import Column, Role, Table

# A column of numbers with more values than this is hardly a label.
FEW_CLASSES = 10

_LABEL_NAME = re.compile(r"(class|label|target|outcome)(es|s|[ _]?(id|label|name))?|标签|类别|分类|标记")
_AXIS_PAIRS = (("x", "y"), ("x1", "x2"))


@dataclass(frozen=True)
class Candidates:
    """Columns, the likeliest first. Unless the choice `is_open`, those that it needs can be taken unasked."""

    columns: list[Column]
    is_open: bool


def guess(table: Table) -> tuple[Choice, bool]:
    """A first choice, and whether the user must confirm it. Raises `InputError` if no choice is possible."""
    with naming(table.name):
        labels = label_candidates(table)
        label = labels.columns[0]
        axes = axis_candidates(table, [], 2, label)
    x, y = axes.columns[:2]
    choice = Choice(x.index, y.index, label.index, *default_classes(label))
    return choice, labels.is_open or axes.is_open or len(label.classes) != 2


def has_label(table: Table) -> bool:
    """Whether some column is more likely one of classes than of whole-numbered measurements or notes."""
    return any(
        looks_like_label(column)
        or _is_called_label(column)
        or len(column.classes) <= (2 if column.is_numeric else FEW_CLASSES)
        for column in _possible_labels(table)
    )


def _possible_labels(table: Table) -> list[Column]:
    numeric_count = sum(column.is_numeric for column in table.columns)
    return [
        column
        for column in table.columns
        if column.classes and not column.is_id and numeric_count - column.is_numeric >= 2
    ]


def label_candidates(table: Table, taken: Sequence[Column] = ()) -> Candidates:
    """`taken` are known to be coordinates."""
    if sum(column.is_numeric for column in table.columns) < 2:
        raise too_few_numbers(table)
    possible = [column for column in _possible_labels(table) if column not in taken]
    if not possible:
        raise InputError(
            Text(
                "No column holds classes beside two columns of numbers. The columns are: {columns}.",
                columns=listing(column.name for column in table.columns),
            )
        )
    ranked = sorted(possible, key=lambda column: _label_rank(column, table))
    return Candidates(ranked, is_open=not _is_plainly_the_label(ranked, table))


def axis_candidates(
    table: Table, taken: Sequence[Column], needed: int, label: Column | None = None
) -> Candidates:
    numeric = [column for column in table.columns if column.is_numeric and column not in (label, *taken)]
    if len(numeric) < needed:
        raise too_few_numbers(table)
    measured = [column for column in numeric if is_measured(column)]
    varying = [column for column in measured if len(column.classes) != 1]
    if len(varying) >= needed:  # so a column of ones, there for the intercept, is passed over
        measured = varying
    if label is not None and len(measured) > needed:
        unlike = [column for column in measured if not _recodes(column, label)]
        measured = unlike if len(unlike) >= needed else measured
    if len(measured) < needed:
        return Candidates(measured + [column for column in numeric if column not in measured], is_open=True)
    if len(measured) > needed:
        measured.sort(key=_axis_rank)
    return Candidates(_with_named_axes_first(measured), is_open=len(measured) > needed)


def is_measured(column: Column) -> bool:
    return column.role is Role.UNSTATED and not column.is_id and not is_named_id(column.header)


def _recodes(column: Column, label: Column) -> bool:
    """Whether the column only says the label again, with one value for each class."""
    if len(column.classes) != len(label.classes) or not _repeats(label):
        return False
    pairs = {
        (class_key(ours), class_key(theirs))
        for ours, theirs in set(zip(column.cells, label.cells, strict=True))
    }
    return sum(None not in pair for pair in pairs) == len(label.classes)


def _axis_rank(column: Column) -> tuple[bool, bool]:
    """Codes, and whole numbers that only rise as ids do, come last."""
    numbers = column.numbers
    assert numbers is not None
    rises = bool(np.all(numbers[1:] > numbers[:-1]) and np.all(numbers == np.floor(numbers)))
    return rises, 0 < len(column.classes) <= FEW_CLASSES and _repeats(column)


def _with_named_axes_first(columns: list[Column]) -> list[Column]:
    by_name = {fold(column.header): column for column in columns}
    for names in _AXIS_PAIRS:
        if all(name in by_name for name in names):
            axes = [by_name[name] for name in names]
            return axes + [column for column in columns if column not in axes]
    return columns


def _repeats(column: Column) -> bool:
    rows = sum(column.classes.values())
    return rows > 2 and len(column.classes) <= max(2, rows // 2)


def _is_called_label(column: Column) -> bool:
    return column.role is not Role.ASIDE and bool(_LABEL_NAME.fullmatch(fold(column.header)))


def looks_like_label(column: Column) -> bool:
    is_short = not column.is_numeric or column.role is Role.CATEGORY or len(column.classes) <= FEW_CLASSES
    return len(column.classes) > 1 and is_short and _repeats(column) and column.role is not Role.ASIDE


def _label_rank(column: Column, table: Table) -> tuple[float, ...]:
    is_inner = 0 < column.index < len(table.columns) - 1
    return (
        column.role is not Role.LABEL,
        not _is_called_label(column),
        not looks_like_label(column),
        len(column.classes) > 2 and column.is_numeric,
        is_inner,
        len(column.classes),
        -column.index,
    )


def _is_plainly_the_label(ranked: Sequence[Column], table: Table) -> bool:
    best, *others = ranked
    if best.role is Role.LABEL:
        return all(other.role is not Role.LABEL for other in others)
    if _is_called_label(best):
        return not any(map(_is_called_label, others))
    in_use = [column for column in table.columns if not column.is_id and not column.is_empty]
    if len(in_use) == COLUMNS_NEEDED and best is in_use[-1]:
        return True  # x, y, label: the usual order, even where x and y are 0 or 1 too
    if not others:
        return True
    return looks_like_label(best) and not any(map(looks_like_label, others))


def too_few_numbers(table: Table, *, curve: bool = False) -> InputError:
    for column in table.columns:
        # Such as 12 cm or 45%: more likely meant as a number than as a word.
        at = None if column.is_numeric else first_words(column)
        if at is not None and re.match(r"\W*\d", column.cells[at]):
            return not_a_number(table, column, at)
    names = listing(column.name for column in table.columns)
    if curve:
        return InputError(
            Text("Two columns of numbers are needed. The columns are: {columns}.", columns=names)
        )
    return InputError(
        Text("Two columns of numbers and a label are needed. The columns are: {columns}.", columns=names)
    )
