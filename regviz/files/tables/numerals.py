"""A column's numbers, whichever of point and comma is its decimal mark.

Only a cell like 1,234 or 1.234 reads both ways. The other cells of its column decide it, then the other
columns; if nothing does, it is unreadable.
"""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from regviz.core.arrays import Floats
from regviz.files.tables.cells import NO_NUMBER, OTHER_MARK, fold, is_number, is_words, number_with, sample

GAP = math.nan
UNREADABLE = math.inf

_GAPS_AS_NAN = {spelling: "nan" for gap in NO_NUMBER for spelling in (gap, gap.upper())}

Readings = dict[str, float]


def decimal_marks(columns: Iterable[Sequence[str]]) -> frozenset[str]:
    """The marks that the table's columns of numbers plainly use for decimals."""
    marks: set[str] = set()
    for column in columns:
        cells = set(sample(column))
        if holds_numbers(cells):
            marks.update(_plain_uses({cell: _readings(cell) for cell in map(fold, cells)})[0])
    return frozenset(marks)


def holds_numbers(cells: Iterable[str]) -> bool:
    """Whether these are mostly numbers. A few slips must be reported, not make the column one of text."""
    numbers = words = 0
    for cell in cells:
        if is_number(cell):
            numbers += 1
        else:
            words += is_words(cell)
    return numbers > 0 and numbers >= words


def read_numbers(cells: Sequence[str], table_marks: frozenset[str]) -> Floats:
    """One value for each cell: its number, GAP or UNREADABLE."""
    # float() is much the fastest, but takes 1_000 for a number and 1.000 for one.
    if table_marks != {","} and "_" not in "".join(cells):
        with suppress(ValueError):
            return np.fromiter(map(float, map(_GAPS_AS_NAN.get, cells, cells)), float, len(cells))
    folded = {cell: fold(cell) for cell in set(cells)}
    readings = {cell: _readings(cell) for cell in folded.values()}
    decimal, grouping = _plain_uses(readings)
    meant = {mark: _decimal_mark_meant(mark, decimal, grouping, table_marks) for mark in OTHER_MARK}

    def value(cell: str) -> float:
        possible = readings[cell]
        if not possible:
            return GAP if cell in NO_NUMBER else UNREADABLE
        if len(possible) == 1:
            return next(iter(possible.values()))
        return possible.get(meant["," if "," in cell else "."], UNREADABLE)

    values = {cell: value(text) for cell, text in folded.items()}
    return np.fromiter(map(values.__getitem__, cells), float, len(cells))


def reads_both_ways(cell: str) -> bool:
    return len(_readings(fold(cell))) == 2


def _readings(folded: str) -> Readings:
    """The value under each decimal mark that gives a different one."""
    marks = ".," if "." in folded or "," in folded else "."
    return {mark: value for mark in marks if (value := number_with(mark, folded)) is not None}


def _plain_uses(readings: dict[str, Readings]) -> tuple[set[str], set[str]]:
    """The marks seen beyond doubt before decimals, and those seen between thousands."""
    decimal, grouping = set(), set()
    for cell, possible in readings.items():
        if len(possible) == 1:
            (mark,) = possible
            if mark in cell:
                decimal.add(mark)
            if OTHER_MARK[mark] in cell:
                grouping.add(OTHER_MARK[mark])
    return decimal, grouping


def _decimal_mark_meant(mark: str, decimal: set[str], grouping: set[str], table_marks: frozenset[str]) -> str:
    """The decimal mark with which to read 1<mark>234, or "" if there is no telling."""
    other = OTHER_MARK[mark]
    if mark in grouping:
        return "" if mark in decimal else other
    if mark in decimal:
        return mark
    if other in decimal:
        return ""  # among 2.5 and 3.75, 1,234 is as likely a slip as a thousand
    if mark in table_marks:
        return mark
    if other in table_marks:
        return other
    return "." if mark == "." else ""
