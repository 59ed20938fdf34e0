"""Which two columns are a curve's x and y."""

from collections.abc import Sequence

from regviz.files.tables.dataset import Choice
from regviz.files.tables.guessing import (
    Candidates,
    axis_candidates,
    guess,
    has_label,
    is_measured,
    too_few_numbers,
)
from regviz.files.tables.messages import naming
from regviz.files.tables.table import Column, Role, Table


def guess_either(table: Table) -> tuple[Choice, bool]:
    """As `guess`, but a table with no column of classes is a curve, which the user must confirm."""
    return guess(table) if has_label(table) else (guess_curve(table)[0], True)


def guess_curve(table: Table) -> tuple[Choice, bool]:
    with naming(table.name):
        candidates = curve_candidates(table, [], 2)
    x, y = candidates.columns[:2]
    return Choice(x.index, y.index), candidates.is_open


def curve_candidates(table: Table, taken: Sequence[Column], needed: int) -> Candidates:
    """Row numbers are a coordinate only if nothing else is there, and then they are x."""
    numeric = [column for column in table.columns if column.is_numeric and column not in taken]
    if len(numeric) < needed:
        raise too_few_numbers(table, curve=True)
    if len(numeric) == needed == 2 and not all(map(is_measured, numeric)):
        return Candidates(sorted(numeric, key=lambda each: (not each.is_id, each.role is Role.LABEL)), False)
    if len(numeric) == needed == 1:
        return Candidates(numeric, is_open=False)
    # LIBSVM, ARFF and Orange files may state the target.
    stated = [column for column in numeric if column.role is Role.LABEL]
    if needed == 2 and len(stated) == 1:
        xs = axis_candidates(table, stated, 1)
        return Candidates([xs.columns[0], *stated, *xs.columns[1:]], xs.is_open)
    return axis_candidates(table, taken, needed)
