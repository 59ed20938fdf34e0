"""Text with one row on each line and a separator between the cells, such as CSV.

The separator is the one that yields rows of values. That is what tells a decimal comma from a separating
one, and a general CSV sniffer does not know it.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from regviz.core.text import InputError, Text
from regviz.files.tables.cells import filled_length, sample
from regviz.files.tables.formats.text import COMMENT_MARKS, NumberedLine, is_comment
from regviz.files.tables.kinds import is_value
from regviz.files.tables.options import ReadOptions
from regviz.files.tables.raw import Cells, RawRows

BLANKS = " "
# A Chinese keyboard types full-width marks, often mixed with plain ones.
_FULL_WIDTH = {",": "，", ";": "；"}
# The earlier wins a tie, so that a comma beside tabs, semicolons or blanks is a decimal comma.
_SEPARATORS = ("\t", ";", "|", BLANKS, ",", ",，", ";；")
_LINES_TRIED = 50
_CHARACTERS_TRIED = 2_000
# With no blank after its mark, a comment may also be a row whose first cell is "#2" or "#ff0000".
_POSSIBLE_DATA = re.compile(r" *[#%](?![ #%])")
# A spreadsheet that did not split a file into columns saves each line as one quoted cell.
_QUOTED_LINE = re.compile(r'"(?:[^"]|"")*+"')


def read_delimited(lines: Sequence[NumberedLine], settings: ReadOptions) -> RawRows:
    """Split the lines at the separator in `settings`, or else at the one that suits them best."""
    if all(_QUOTED_LINE.fullmatch(line) for _, line in lines):
        lines = [(number, line[1:-1].replace('""', '"')) for number, line in lines]
    tried = [
        line[:_CHARACTERS_TRIED]
        for _, line in sample(lines, _LINES_TRIED)
        if not is_comment(line) or _POSSIBLE_DATA.match(line)
    ]
    separator = settings.separator or max(_SEPARATORS, key=lambda separator: _merit(tried, separator))
    raw = RawRows(replace(settings, separator=separator[0]))
    split_at = None if separator == BLANKS else separator[0]
    remaining = iter(lines)
    for number, line in remaining:
        # Nearly every line of a large file takes this short cut.
        if line.lstrip(" +-.")[:1].isalnum() and '"' not in line and line.isascii():
            raw.rows.append(line.split(split_at))
            raw.line_numbers.append(number)
        elif is_comment(line):
            raw.comments[number] = _comment_cells(line, separator)
            if _POSSIBLE_DATA.match(line):
                raw.add(number, _split(line, separator))
        elif line.count('"') % 2:
            raw.add(number, _split_over_lines(number, line, remaining, separator))
        else:
            raw.add(number, _split(line, separator))
    return raw


def _merit(lines: Sequence[str], separator: str) -> tuple[int, int, int]:
    """Return how many lines split into equally long rows with two values, with one, and with any cells."""
    with_two: Counter[int] = Counter()
    with_one: Counter[int] = Counter()
    with_any: Counter[int] = Counter()
    for line in lines:
        cells = _split(line, separator)
        if separator == BLANKS and '"' not in line and any(map(_holds_separator, cells)):
            continue
        if (length := filled_length(cells)) > 1:
            for tally in (with_any, with_one, with_two)[: 1 + sum(map(is_value, cells))]:
                tally[length] += 1
    if with_two:
        return max(with_two.values()), 0, 0  # Titles are no evidence where there are values.
    return 0, max(with_one.values(), default=0), max(with_any.values(), default=0)


def _holds_separator(cell: str) -> bool:
    return any(mark in cell for mark in ",;|，；") and not is_value(cell)


def _split(line: str, separator: str) -> Cells:
    if '"' in line and len(line) < csv.field_size_limit():
        return next(csv.reader([_unified(line, separator)], delimiter=separator[0], skipinitialspace=True))
    if separator == BLANKS:
        return line.split()
    return _unified(line, separator).split(separator[0])


def _split_over_lines(number: int, line: str, remaining: Iterator[NumberedLine], separator: str) -> Cells:
    """Return a row whose quoted cell may hold line breaks. It takes further lines from `remaining`."""
    texts = (_unified(text, separator) + "\n" for _, text in chain([(number, line)], remaining))
    try:
        return next(csv.reader(texts, delimiter=separator[0], skipinitialspace=True, strict=True))
    except csv.Error:
        raise InputError(Text("Row {row} opens a quotation mark that is not closed.", row=number)) from None


def _unified(line: str, separator: str) -> str:
    """Return the line with every form of the separator replaced by one plain character."""
    if separator == BLANKS:
        return " ".join(line.split())
    mark = separator[0]
    # Beside plain marks a full-width one may be prose, unless the whole table mixes them.
    is_typed_wide = mark in _FULL_WIDTH and (separator != mark or mark not in line)
    return line.replace(_FULL_WIDTH[mark], mark) if is_typed_wide else line


def _comment_cells(line: str, separator: str) -> Cells:
    cells = _split(line, separator)
    if separator != BLANKS and cells[0].strip() == "#":
        return cells  # "#" is the heading of a column of row numbers.
    return _split(line.lstrip(" " + "".join(COMMENT_MARKS)), separator)
