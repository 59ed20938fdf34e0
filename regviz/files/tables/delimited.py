"""Text with one row a line and a separator between the cells.

The separator is the one that yields rows of numbers. That is what tells a decimal comma from a separating
one, and a general CSV sniffer does not know it.
"""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import filled_length, is_number, sample
from regviz.files.tables.layout import Grid, table_in
from regviz.files.tables.lines import COMMENT_MARKS, Line, is_comment
from regviz.files.tables.table import Table

BLANKS = " "
# A Chinese keyboard types full-width marks, often mixed with plain ones.
FULL_WIDTH = {",": "，", ";": "；"}
MIXED = tuple(plain + wide for plain, wide in FULL_WIDTH.items())
# The earlier wins a tie: a comma beside tabs, semicolons or bare blanks is a decimal comma.
SEPARATORS = ("\t", ";", "|", BLANKS, ",", *MIXED)

SAMPLED_CHARACTERS = 2_000


def read_delimited(lines: Sequence[Line]) -> Table:
    tried = [line[:SAMPLED_CHARACTERS] for _, line in sample(lines, 50) if not is_comment(line)]
    separator = max(SEPARATORS, key=lambda separator: _merit(tried, separator))
    grid = Grid(keeps_gaps=separator != BLANKS, usual_mark="," if separator[0] == ";" else "")
    remaining = iter(lines)
    plain = None if separator == BLANKS else separator[0]
    for row, line in remaining:
        # Nearly every line of a large file takes this short cut.
        if line.lstrip(" +-.")[:1].isdigit() and '"' not in line and line.isascii():
            grid.rows.append(line.split(plain))
            grid.numbers.append(row)
        elif is_comment(line):
            grid.add_comment(row, _comment_cells(line, separator))
        elif line.count('"') % 2:
            grid.add(row, _split_over_lines(row, line, remaining, separator))
        else:
            grid.add(row, _split(line, separator))
    return table_in(grid)


def _merit(lines: Sequence[str], separator: str) -> tuple[int, int, int]:
    """How many lines split into equally long rows with two numbers, with one, and with any cells at all."""
    tallies: tuple[Counter[int], ...] = (Counter(), Counter(), Counter())
    for line in lines:
        cells = _split(line, separator)
        if separator == BLANKS and '"' not in line and any(map(_holds_separator, cells)):
            continue
        if (length := filled_length(cells)) > 1:
            for tally in tallies[: 1 + sum(map(is_number, cells))]:
                tally[length] += 1
    anything, one, two = (max(tally.values(), default=0) for tally in tallies)
    # Titles are no evidence where there are numbers.
    return (two, 0, 0) if two else (0, one, anything)


def _holds_separator(cell: str) -> bool:
    return any(mark in cell for mark in ",;|，；") and not is_number(cell)


def _split(line: str, separator: str) -> list[str]:
    if '"' in line and len(line) < csv.field_size_limit():
        return next(csv.reader([_unified(line, separator)], delimiter=separator[0], skipinitialspace=True))
    if separator == BLANKS:
        return line.split()
    return _unified(line, separator).split(separator[0])


def _split_over_lines(row: int, line: str, remaining: Iterator[Line], separator: str) -> list[str]:
    """A row whose quoted cell may hold line breaks. It takes the lines that it needs from `remaining`."""
    texts = (_unified(text, separator) + "\n" for _, text in chain([(row, line)], remaining))
    try:
        return next(csv.reader(texts, delimiter=separator[0], skipinitialspace=True, strict=True))
    except csv.Error:
        raise InputError(Text("Row {row} opens a quotation mark that is not closed.", row=row)) from None


def _unified(line: str, separator: str) -> str:
    if separator == BLANKS:
        return " ".join(line.split())
    plain = separator[0]
    # Beside plain marks a full-width one may be prose, unless the whole table mixes them.
    is_typed_wide = plain in FULL_WIDTH and (separator != plain or plain not in line)
    return line.replace(FULL_WIDTH[plain], plain) if is_typed_wide else line


def _comment_cells(line: str, separator: str) -> list[str]:
    cells = _split(line, separator)
    if separator != BLANKS and cells[0].strip() == "#":
        return cells  # the heading of a column of row numbers
    return _split(line.lstrip(" " + "".join(COMMENT_MARKS)), separator)
