"""Header rows that are more, or less, than a row of names."""

import math
import re
from collections.abc import Sequence
from itertools import zip_longest

from regviz.files.tables.cells import fold, is_number, is_words, number

Row = list[str]

_UNIT = r"[kcmμn]?(?:m|g|s|l|v|a|w|hz|pa|mol)[23]?|h|min|in|ft|lbs?|%|°[cf]?|deg|k|units?|years?|days?|[$€¥£]"
_UNITS = re.compile(rf"[(\[].*[)\]]|(?:{_UNIT})(?:/(?:{_UNIT}))?|-|")
_SUMMARY = re.compile(r"((grand )?totals?|sum|mean|average|avg|median|std|合计|总计|总和|平均值?|均值):?")


def is_summary(row: Row) -> bool:
    return bool(_SUMMARY.fullmatch(fold(next(cell for cell in row if cell.strip()))))


def is_units(row: Row) -> bool:
    return all(_UNITS.fullmatch(fold(cell)) for cell in row)


def with_units(header: Row, units: Row) -> Row:
    pairs = zip_longest(header, (unit.strip(" ()[]") for unit in units), fillvalue="")
    return [f"{name} ({unit})" if name and is_words(unit) else name for name, unit in pairs]


def starts_even_steps(rows: Sequence[Row]) -> bool:
    """A curve often starts at the point 0, 1, which looks like the header that pandas writes."""
    xs = [x for row in rows if len(row) == 2 and (x := number(row[0])) is not None]
    return len(xs) == 3 and xs[0] != xs[1] and math.isclose(xs[1] - xs[0], xs[2] - xs[1], rel_tol=0.01)


def is_numbered_header(row: Row, below: Sequence[Row], has_words_over_numbers: bool) -> bool:
    """Whether a row such as `0,1,2`, `,0,1,label` or `2019,2020,class` names the columns."""
    cells = [cell.strip() for cell in row]
    at = [index for index, cell in enumerate(cells) if is_number(cell)]
    if len(at) < 2 or not all(cells[index].isdecimal() and len(cells[index]) <= 4 for index in at):
        return False
    first = int(cells[at[0]])
    if [int(cells[index]) for index in at] != list(range(first, first + len(at))) or not below:
        return False
    if has_words_over_numbers or (first == 0 and not cells[0]):
        return True
    # It could be a point, unless no other point has whole coordinates or its label.
    words = {fold(cell) for cell in cells if is_words(cell)}
    has_like = any(
        any(cell.strip(" +-").isdecimal() for cell in other[at[0] : at[1] + 1])
        or not words.isdisjoint(map(fold, other))
        for other in below
    )
    return not has_like and (first == 0 or bool(words))
