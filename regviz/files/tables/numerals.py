"""Numbers as people write them: with a decimal point or comma, thousands marks, and a unit or currency.

Only a cell such as 1,234 or 1.234 can be read in two ways. The other cells of its column decide which is
meant, then the other columns, and then the separator. If none of them does, the column has a doubt.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.files.tables.cells import MISSING_NUMBER, plain, sample
from regviz.files.tables.options import Doubt, ReadOptions
from regviz.files.tables.raw import NumberCells
from regviz.files.tables.values import ColumnValues, convert_cells

OTHER_MARK = {".": ",", ",": "."}

_CURRENCY = r"(?:US|R|A|C|HK|NT)?\$|[€£¥₹₩₽元]|USD|EUR|GBP|CHF|CNY|RMB|JPY|INR"
_MEASURE = r"[kcmμn]?(?:m|g|s|l|v|w|hz|pa|mol)(?:\^?[23])?|h|min|in|ft|lbs?|°[cf]?|deg|k|years?|days?"
UNIT_PATTERN = rf"[%‰]|万元?|{_CURRENCY}|(?:{_MEASURE})(?:/(?:{_MEASURE}))?"

_NUMERAL = re.compile(
    rf"(?P<sign>[+-]?)(?:(?P<prefix>{_CURRENCY}) ?)?"
    r"(?P<digits>[+-]?[\d.,]++(?:[ '’]\d[\d.,]*+)*+(?:[ed][+-]\d+|e\d+)?)"
    rf" ?(?P<suffix>{UNIT_PATTERN})?",
    re.IGNORECASE,
)
# Most cells are of this form, which is quick to read and has only one reading.
_PLAIN_DECIMAL = re.compile(r"-?(?:0\.\d+|\d+\.(?:\d\d?|\d{4,}))")
# Accountants write a negative amount as (5), ($5), $(5) or (5)%.
_BRACKETED = re.compile(r"([^\d()]*)\(([^()]+)\)([^\d()]*)")
_DIGITS_WITH = {
    mark: re.compile(
        rf"[+-]?(?:(?:[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+|\d+)(?:[{mark}]\d+|{bare_mark})?|[{mark}]\d+)"
        r"(?:[ed][+-]?\d+)?"
    )
    # "5." is a number, but "5," is a number and a separator.
    for mark, group, bare_mark in ((".", ",", r"\."), (",", ".", ""))
}
_TO_PYTHON = {
    mark: str.maketrans({mark: ".", "d": "e", **dict.fromkeys(f"{group} '’")})
    for mark, group in OTHER_MARK.items()
}
_MISSING_AS_NAN = {spelling: "nan" for word in MISSING_NUMBER for spelling in (word, word.upper())}
# The countries that write these currencies write a decimal point.
_POINT_CURRENCIES = {"$", "US$", "£", "¥", "元"}


class Numeral(NamedTuple):
    """A cell that holds a number. `values` has its value under each decimal mark that it can be read with."""

    digits: str
    unit: str
    values: dict[str, float]

    @property
    def mark(self) -> str:
        """The point or comma in the digits, or "" if there is none."""
        return next((mark for mark in OTHER_MARK if mark in self.digits), "")

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.values.values())) > 1


@dataclass
class MarkEvidence:
    """What some cells show beyond doubt: the marks before decimals, and those between thousands."""

    decimal: set[str] = field(default_factory=set)
    thousands: set[str] = field(default_factory=set)
    largest_whole_number: float | None = None

    @property
    def has_whole_amounts(self) -> bool:
        """Whether there are whole numbers other than single digits, which are mostly labels."""
        return (self.largest_whole_number or 0) >= 10


def parse_numeral(cell: str) -> Numeral | None:
    """Return the number in a cell, or None if the cell holds anything else."""
    if _PLAIN_DECIMAL.fullmatch(cell):
        return Numeral(cell, "", {".": float(cell)})
    text = plain(cell)
    if ")" in text and (bracketed := _BRACKETED.fullmatch(text)):
        before, amount, after = bracketed.groups()
        text = f"-{before}{amount.strip()}{after}"
    if not (match := _NUMERAL.fullmatch(text)):
        return None
    digits = match["sign"] + match["digits"].lower()
    values = {
        mark: float(digits.translate(_TO_PYTHON[mark]))
        for mark, pattern in _DIGITS_WITH.items()
        if pattern.fullmatch(digits)
    }
    return Numeral(digits, (match["prefix"] or "") + (match["suffix"] or ""), values) if values else None


def bare_number(cell: str) -> float | None:
    """Return the value of a number with no unit or brackets, with a decimal point if it can be read so."""
    numeral = None if "(" in cell else parse_numeral(cell)
    return None if numeral is None or numeral.unit else next(iter(numeral.values.values()))


def gather_evidence(numerals: Iterable[Numeral | None]) -> MarkEvidence:
    """Return what these numerals show about the use of points and commas."""
    evidence = MarkEvidence()
    for numeral in filter(None, numerals):
        if len(numeral.values) == 1:
            (mark,) = numeral.values
            evidence.decimal |= {mark} & set(numeral.digits)
            evidence.thousands |= {OTHER_MARK[mark]} & set(numeral.digits)
        elif not numeral.mark:
            evidence.largest_whole_number = max(evidence.largest_whole_number or 0, abs(numeral.values["."]))
    return evidence


def read_numbers(cells: Sequence[str], table: MarkEvidence, settings: ReadOptions) -> ColumnValues:
    """Read a column of numbers. `table` is the evidence of all columns."""
    if (quick := _read_quickly(cells, settings)) is not None:
        return ColumnValues(quick)
    numerals = {cell: parse_numeral(cell) for cell in set(cells)}
    in_order = [numeral for cell in cells if (numeral := numerals[cell])]
    unit = _column_unit(in_order)
    column = gather_evidence(numerals.values())

    chosen, doubt = {}, None
    for mark in OTHER_MARK:
        if ambiguous := [numeral for numeral in in_order if numeral.mark == mark and numeral.is_ambiguous]:
            chosen[mark], is_certain = _decimal_mark(ambiguous, column, table, settings)
            if not is_certain:
                question = Text('"{cell}" could have decimals or thousands.', cell=ambiguous[0].digits)
                doubt = Doubt("decimal", question)

    def convert(cell: str) -> float | None:
        numeral = numerals[cell]
        if numeral is None or not _has_unit(numeral, unit):
            return None
        if numeral.mark in chosen and numeral.is_ambiguous:
            return numeral.values[chosen[numeral.mark]]
        if settings.decimal and settings.separator:
            return numeral.values.get(settings.decimal)
        return next(iter(numeral.values.values()))

    return ColumnValues(convert_cells(cells, convert), unit, doubt, decimal=next(iter(chosen.values()), None))


def _read_quickly(cells: Sequence[str], settings: ReadOptions) -> Floats | None:
    """Return the numbers by `float` alone, which is many times faster, or None where that is not safe."""
    if isinstance(cells, NumberCells):
        return cells.numbers
    text = "".join(cells)
    marks = {mark for mark in OTHER_MARK if mark in text}
    known = (
        {settings.decimal}
        if settings.decimal
        else gather_evidence(map(parse_numeral, set(sample(cells)))).decimal
    )
    # float() would read 1_000 as a number.
    if len(marks) > 1 or not marks <= known or "_" in text:
        return None
    if "," in marks:
        cells = [cell.replace(",", ".") for cell in cells]
    with suppress(ValueError):
        return np.fromiter(map(float, map(_MISSING_AS_NAN.get, cells, cells)), float, len(cells))
    return None


def _column_unit(numerals: Sequence[Numeral]) -> str:
    """Return the commonest unit. Cells without one count too, unless a currency is merely left off them."""
    counts = Counter(numeral.unit for numeral in numerals if any(numeral.values.values()) or numeral.unit)
    if any(re.fullmatch(_CURRENCY, unit) for unit in counts):
        del counts[""]
    return max(counts, key=counts.__getitem__, default="")


def _has_unit(numeral: Numeral, unit: str) -> bool:
    """Return whether a numeral is in this unit. A bare 0.5 among percentages is not, as it may mean 50%."""
    if numeral.unit == unit:
        return True
    return not numeral.unit and (not any(numeral.values.values()) or bool(re.fullmatch(_CURRENCY, unit)))


def _decimal_mark(
    ambiguous: Sequence[Numeral], column: MarkEvidence, table: MarkEvidence, settings: ReadOptions
) -> tuple[str, bool]:
    """Return the decimal mark for numerals all like 1,234 or all like 1.234, and whether it is certain."""
    mark, separator = ambiguous[0].mark, settings.separator
    other = OTHER_MARK[mark]
    if separator is None and mark == ".":
        return ".", True  # The format stores numbers, and the point is our own.
    if settings.decimal:
        return settings.decimal, True
    if mark in column.thousands:
        return other, mark not in column.decimal
    if mark in column.decimal:
        return mark, True
    is_point_usual = separator == "," or ambiguous[0].unit in _POINT_CURRENCIES
    if other in column.decimal:
        # Among 2.5 and 3.75, the cell 1,234 may as well be a slip as a thousand.
        return other, is_point_usual and other == "."
    if table.decimal:
        return (mark if mark in table.decimal else other), True
    if is_point_usual and (mark == "," or separator == ","):
        return ".", True
    if column.has_whole_amounts:
        return other, False  # as 1.100 is beside 950
    if separator == ";" and mark == ".":
        # Semicolons suggest a country in which the point marks thousands.
        is_round = all(numeral.digits.endswith("0") for numeral in ambiguous)
        has_whole_numbers = table.has_whole_amounts or column.largest_whole_number is not None
        return (",", False) if has_whole_numbers or is_round else (".", True)
    return mark, mark == "." or separator == ";"
