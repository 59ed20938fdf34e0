"""The one way of deciding what a cell or a column holds. Every later step of the reader relies on it."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto

from regviz.files.tables.cells import MISSING_NUMBER, fold
from regviz.files.tables.dates import is_date, is_time
from regviz.files.tables.numerals import parse_numeral


class ColumnKind(Enum):
    """What a column holds. A single cell is never CATEGORY or MIXED."""

    NUMBER = auto()
    DATE = auto()
    TIME = auto()
    CATEGORY = auto()  # a few names that repeat
    TEXT = auto()
    MIXED = auto()  # mostly numbers, dates or times, but partly text
    EMPTY = auto()


# The kinds of cell that become a number.
VALUE_KINDS = (ColumnKind.NUMBER, ColumnKind.DATE, ColumnKind.TIME)


def cell_kind(cell: str) -> ColumnKind:
    """Return what one cell holds. A missing value is EMPTY, however it is spelled."""
    if parse_numeral(cell):
        return ColumnKind.NUMBER
    folded = fold(cell)
    if folded in MISSING_NUMBER:
        return ColumnKind.EMPTY
    if is_date(folded):
        return ColumnKind.DATE
    return ColumnKind.TIME if is_time(folded) else ColumnKind.TEXT


def prevailing_kind(cells: Iterable[str]) -> ColumnKind:
    """Return the commonest kind of the cells that are not empty.

    Values win a tie with text, so that a slip is reported and does not make the column one of text.
    """
    counts: Counter[ColumnKind] = Counter()
    for cell, count in Counter(cells).items():
        counts[cell_kind(cell)] += count
    kind = max((*VALUE_KINDS, ColumnKind.TEXT), key=counts.__getitem__)
    return kind if counts[kind] else ColumnKind.EMPTY


def is_value(cell: str) -> bool:
    """Return whether a cell holds a number, a date or a time."""
    return cell_kind(cell) in VALUE_KINDS


def is_text(cell: str) -> bool:
    """Return whether a cell holds neither a value nor a missing value."""
    return cell_kind(cell) is ColumnKind.TEXT
