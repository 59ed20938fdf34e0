"""Guessing the roles of the columns, by what data sets usually do, and saying how safe the guess is.

The target is the column that the file declares, or one with a name such as "label", or else the last. Ids,
names, constant columns and columns that are partly text are not inputs.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import fold
from regviz.files.tables.classes import default_classes
from regviz.files.tables.columns import TableColumn
from regviz.files.tables.dataset import not_numeric
from regviz.files.tables.identifiers import is_id_header
from regviz.files.tables.kinds import ColumnKind
from regviz.files.tables.limits import USUAL_WIDTH
from regviz.files.tables.messages import listing, naming
from regviz.files.tables.raw import Declared
from regviz.files.tables.roles import ColumnRoles
from regviz.files.tables.table import ParsedTable

# A column of numbers with more distinct values than this is hardly a label.
_FEW_CLASSES = 10
_CELLS_TRIED = 3

_LABEL_HEADER = re.compile(r"(class|label|target|outcome)(es|s|[ _]?(id|label|name))?|标签|类别|分类|标记")
# These are the labels of well-known data sets, in which they do not come last.
_LIKELY_LABEL_HEADER = re.compile(r"species|diagnosis|survived")
_NUMBER_TARGET_HEADER = re.compile(r"y|target|response|outcome")
_SPLIT_HEADER = re.compile(r"(is[_ ]?)?(train|test)(ing)?|split|set|subset|fold")
_AXIS_PAIRS = (("x", "y"), ("x1", "x2"))


class Confidence(IntEnum):
    """How safe a guess is. The window asks unless it is SURE, and the command line stops if it is OPEN."""

    OPEN = 0
    LIKELY = 1
    SURE = 2


@dataclass(frozen=True)
class Candidates:
    """Columns for a role, with the likeliest first."""

    columns: list[TableColumn]
    confidence: Confidence


@dataclass(frozen=True)
class RoleGuess:
    roles: ColumnRoles
    is_sure: bool


def guess_roles(table: ParsedTable) -> RoleGuess:
    """Return a guess of the task and the roles. Raise InputError if the table has too few numbers."""
    return guess_classes(table) if has_classes(table) else RoleGuess(guess_curve(table).roles, is_sure=False)


def guess_classes(table: ParsedTable) -> RoleGuess:
    """Return a guess of two inputs, a label and two of its classes."""
    with naming(table.name):
        labels = label_candidates(table)
        label = labels.columns[0]
        inputs = input_candidates(table, [], 2, label)
    indices = tuple(column.index for column in inputs.columns[:2])
    is_sure = min(labels.confidence, inputs.confidence) is Confidence.SURE and len(label.categories) == 2
    return RoleGuess(ColumnRoles(indices, label.index, *default_classes(class_counts(label))), is_sure)


def guess_curve(table: ParsedTable) -> RoleGuess:
    """Return a guess of one input and a number to predict."""
    with naming(table.name):
        candidates = curve_candidates(table, [], 2)
    x, y = candidates.columns[:2]
    return RoleGuess(ColumnRoles((x.index,), y.index), candidates.confidence is Confidence.SURE)


def class_counts(label: TableColumn) -> dict[str, int]:
    """Return the classes of a label. Beside a single name, a word such as NA must be the second class."""
    if label.is_constant and not label.is_numeric and len(label.missing_words) == 1:
        return label.categories | label.missing_words
    return label.categories


def has_classes(table: ParsedTable) -> bool:
    """Return whether the target is more likely a column of classes than a number."""
    labels = _ranked_labels(table, [])
    if not labels or has_number_target(table):
        return False
    label = labels[0]
    if label.declared is Declared.TARGET or _has_label_header(label):
        return not label.is_numeric or _repeats(label) or len(label.categories) <= _FEW_CLASSES
    class_count = len(class_counts(label))
    has_few_classes = looks_like_label(label) or class_count == 2 or label.kind is ColumnKind.CATEGORY
    if class_count < 2 or not has_few_classes:
        return False
    in_use = _columns_in_use(table)
    others = [column for column in in_use if column.is_numeric and column is not label]
    # Files without a header, such as many of the UCI repository, often have the label first.
    is_at_an_end = label in in_use[-1:] or (label in in_use[:1] and not table.has_header)
    has_two_inputs = len(others) == 2 or sum(not column.unit for column in others) == 2
    return is_at_an_end or _has_likely_label_header(label) or has_two_inputs


def has_number_target(table: ParsedTable) -> bool:
    """Return whether the file declares a target that is a measurement, and not a class."""
    return any(
        column.declared is Declared.TARGET
        and column.is_numeric
        and not _repeats(column)
        and len(column.categories) not in (1, 2)
        for column in table.columns
    )


def label_candidates(table: ParsedTable, taken: Sequence[TableColumn] = ()) -> Candidates:
    """Return the columns that could be the label. Those in `taken` are known to be inputs."""
    if sum(column.is_numeric for column in table.columns) < 2:
        message = Text("Two columns of numbers and a label are needed. The columns are: {columns}.")
        raise _lacking_columns(table, message)
    if not (ranked := _ranked_labels(table, taken)):
        message = Text("No column holds classes beside two columns of numbers. The columns are: {columns}.")
        raise _lacking_columns(table, message)
    return Candidates(ranked, _label_confidence(ranked, table))


def input_candidates(
    table: ParsedTable, taken: Sequence[TableColumn], needed: int, label: TableColumn | None = None
) -> Candidates:
    """Return the columns for `needed` more inputs, beside those in `taken`."""
    numeric = [column for column in table.columns if column.is_numeric and column not in (label, *taken)]
    if len(numeric) < needed:
        raise _lacking_columns(table, Text("Two columns of numbers are needed. The columns are: {columns}."))
    measured = [column for column in numeric if _is_measured(column)]
    if len(measured) < needed:
        return Candidates(sorted(numeric, key=_is_measured, reverse=True), Confidence.OPEN)
    measured = _without(measured, lambda column: column.is_constant or _marks_test_rows(column), needed)
    if label is not None:
        measured = _without(measured, lambda column: _recodes(column, label), needed)
    if len(measured) == needed:
        return Candidates(_with_named_axes_first(measured), Confidence.SURE)
    # Beside just enough plain numbers, dates and amounts are taken as notes on the rows.
    plain = [column for column in measured if not column.unit]
    if len(plain) == needed and all(column.kind is ColumnKind.NUMBER for column in plain):
        return Candidates(_with_named_axes_first(plain), Confidence.LIKELY)
    return Candidates(_with_named_axes_first(sorted(measured, key=_input_rank)), Confidence.OPEN)


def curve_candidates(table: ParsedTable, taken: Sequence[TableColumn], needed: int) -> Candidates:
    """Return the columns for x and y in this order, or for the one of them that is not `taken`."""
    numeric = [column for column in table.columns if column.is_numeric and column not in taken]
    declared = [column for column in numeric if column.declared is Declared.TARGET]
    if len(numeric) == needed:
        # Row numbers are a coordinate only if nothing else is there, and then they are x.
        return Candidates(_with_named_axes_first(sorted(numeric, key=_x_rank)), Confidence.SURE)
    if needed == 2 and len(declared) == 1:
        target = declared[0]
    else:
        candidates = input_candidates(table, taken, needed)
        if needed == 1 or candidates.confidence is not Confidence.OPEN or _has_named_axes(candidates.columns):
            return candidates
        target = max(candidates.columns, key=_number_target_merit)
    inputs = input_candidates(table, [target], 1)
    confidence = inputs.confidence if declared == [target] else Confidence.OPEN
    others = [
        column for column in numeric if _is_measured(column) and column not in (inputs.columns[0], target)
    ]
    return Candidates([inputs.columns[0], target, *others], confidence)


def looks_like_label(column: TableColumn) -> bool:
    """Return whether a column has a few values that repeat."""
    is_few = column.kind is ColumnKind.CATEGORY or len(column.categories) <= _FEW_CLASSES
    is_ignored = column.declared is Declared.IGNORED
    return len(class_counts(column)) > 1 and is_few and _repeats(column) and not is_ignored


def _columns_in_use(table: ParsedTable) -> list[TableColumn]:
    """Return the columns that are not empty, ids, or a spare one that marks the test rows."""
    columns = [column for column in table.columns if not column.is_id and column.kind is not ColumnKind.EMPTY]
    return _without(columns, _marks_test_rows, USUAL_WIDTH)


def _ranked_labels(table: ParsedTable, taken: Sequence[TableColumn]) -> list[TableColumn]:
    """Return the columns that could be the label and still leave two inputs, with the likeliest first."""
    numeric_count = sum(column.is_numeric for column in table.columns)
    in_use = _columns_in_use(table)

    def is_possible(column: TableColumn) -> bool:
        if column in taken or column.is_id or not column.categories:
            return False
        # Text that never repeats is a label only in the usual place, and otherwise names the rows.
        if column.kind is ColumnKind.TEXT and column not in in_use[-1:] and not _has_label_header(column):
            return False
        return numeric_count >= (3 if column.is_numeric else 2)

    def merit(column: TableColumn) -> tuple[int, ...]:
        """Return the signs of a label, from the strongest to the weakest."""
        return (
            column.declared is Declared.TARGET,
            _has_label_header(column),
            looks_like_label(column),
            not _marks_test_rows(column) or column in in_use,
            _has_likely_label_header(column),
            column in in_use[-1:],
            len(column.categories) <= 2 or not column.is_numeric,
            column in in_use[:1],
            -len(column.categories),
        )

    possible = list(filter(is_possible, table.columns))
    # Beside a label of text, the only two columns of plain numbers are the inputs, even if they repeat.
    plain = [column for column in table.columns if column.is_numeric and not column.unit]
    if len(plain) == 2 and any(column.kind is ColumnKind.CATEGORY for column in possible):
        possible = [
            column for column in possible if column not in plain or _has_label_header(column)
        ] or possible
    return sorted(possible, key=merit, reverse=True)


def _label_confidence(ranked: Sequence[TableColumn], table: ParsedTable) -> Confidence:
    best, *others = ranked
    in_use = _columns_in_use(table)
    if best.declared is Declared.TARGET:
        is_sure = all(other.declared is not Declared.TARGET for other in others)
    elif _has_label_header(best):
        is_sure = not any(map(_has_label_header, others))
    elif not others or (len(in_use) == USUAL_WIDTH and best is in_use[-1]):
        is_sure = True  # x, y, label is the usual order, even where x and y are 0 or 1 too.
    elif looks_like_label(best) and any(map(looks_like_label, others)):
        return Confidence.LIKELY if best in in_use[-1:] or _has_likely_label_header(best) else Confidence.OPEN
    else:
        is_sure = looks_like_label(best)
    return Confidence.SURE if is_sure else Confidence.OPEN


def _input_rank(column: TableColumn) -> tuple[bool, bool, bool]:
    """Sort last the columns that are partly text, then those like ids, then those like labels."""
    return column.kind is ColumnKind.MIXED, _rises(column), looks_like_label(column)


def _x_rank(column: TableColumn) -> tuple[bool, bool, bool]:
    """Sort row numbers and dates first, and a declared target last."""
    return not column.is_id, column.declared is Declared.TARGET, column.kind is not ColumnKind.DATE


def _number_target_merit(column: TableColumn) -> tuple[bool, bool, bool, int]:
    """Prefer a clean measurement that is called a target, and otherwise the last."""
    has_name = bool(_NUMBER_TARGET_HEADER.fullmatch(fold(column.header)))
    return column.kind is ColumnKind.NUMBER, _is_measured(column), has_name, column.index


def _without(
    columns: list[TableColumn], is_unwanted: Callable[[TableColumn], bool], needed: int
) -> list[TableColumn]:
    """Return the columns without the unwanted ones, unless fewer than `needed` would be left."""
    wanted = [column for column in columns if not is_unwanted(column)] if len(columns) > needed else columns
    return wanted if len(wanted) >= needed else columns


def _is_measured(column: TableColumn) -> bool:
    """Return whether a column may be an input, as far as the file and the header say."""
    return column.declared is Declared.NOTHING and not column.is_id and not is_id_header(column.header)


def _has_label_header(column: TableColumn) -> bool:
    return column.declared is not Declared.IGNORED and bool(_LABEL_HEADER.fullmatch(fold(column.header)))


def _has_likely_label_header(column: TableColumn) -> bool:
    return bool(_LIKELY_LABEL_HEADER.fullmatch(fold(column.header)))


def _marks_test_rows(column: TableColumn) -> bool:
    return bool(_SPLIT_HEADER.fullmatch(fold(column.header))) and looks_like_label(column)


def _repeats(column: TableColumn) -> bool:
    """Return whether a column has categories, and they occur twice on average."""
    rows = sum(column.categories.values())
    return rows > 2 and len(column.categories) <= max(2, rows // 2)


def _rises(column: TableColumn) -> bool:
    """Return whether a column has whole numbers that only rise, as ids do."""
    if column.kind is not ColumnKind.NUMBER or column.header:
        return False
    return bool(np.all(column.numbers[1:] > column.numbers[:-1]) and np.all(column.numbers % 1 == 0))


def _recodes(column: TableColumn, label: TableColumn) -> bool:
    """Return whether a column only says the label again, with one value for each class."""
    if len(column.categories) != len(label.categories) or not _repeats(label):
        return False
    pairs = np.unique([each.codes(list(each.categories)) for each in (column, label)], axis=1)
    return int(np.count_nonzero((pairs >= 0).all(axis=0))) == len(label.categories)


def _has_named_axes(columns: Sequence[TableColumn]) -> bool:
    return {"x", "y"} <= {fold(column.header) for column in columns}


def _with_named_axes_first(columns: list[TableColumn]) -> list[TableColumn]:
    by_name = {fold(column.header): column for column in columns}
    for names in _AXIS_PAIRS:
        if all(name in by_name for name in names):
            axes = [by_name[name] for name in names]
            return axes + [column for column in columns if column not in axes]
    return columns


def _lacking_columns(table: ParsedTable, message: Text) -> InputError:
    """Return the refusal of a column that seems meant as numbers, such as "12 acres", or else `message`."""
    for column in table.columns:
        if not column.is_numeric and all(re.match(r"\W*\d", cell) for cell in column.cells[:_CELLS_TRIED]):
            return not_numeric(table, column)
    return InputError(message.given(columns=listing(column.name for column in table.columns)))
