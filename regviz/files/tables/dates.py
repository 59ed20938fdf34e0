"""Dates, as days since 1970-01-01, and times of day or durations, as hours.

A pattern decides whether a cell is a date, since dateutil would also accept "3" or "may". All cells of a
column are read with one order of day, month and year. If several orders fit, the column has a doubt.
"""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from regviz.core.text import Text
from regviz.files.tables.cells import fold
from regviz.files.tables.options import Doubt
from regviz.files.tables.values import ColumnValues, convert_cells
from regviz.scene.units import DATE, EPOCH, TIME

DATE_ORDERS = ("dmy", "mdy", "ymd")

_CLOCK = re.compile(
    r"(?P<hour>\d{1,3}):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d(?:\.\d+)?))?(?: ?(?P<half>[ap])\.?m\.?)?"
)
# This is the only form whose order is not plain from the cell itself.
_SHORT_DAY = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)")
_YEAR_FIRST_DAY = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? "
_DAY_OF_MONTH = r"\d\d?(?:st|nd|rd|th|\.)?"
_DAY_FORMS = (
    _SHORT_DAY.pattern,
    rf"\d{{4}}[-/.](?:\d\d?|{_MONTH})[-/.]\d\d?",
    r"\d{4}[-/](?:0?[1-9]|1[0-2])|(?:0[1-9]|1[0-2])/\d{4}",
    r"\d{4}年\d\d?月(?:\d\d?日)?",
    rf"{_DAY_OF_MONTH}[-/ ]?{_MONTH}[-/, ]*(?:\d{{4}}|\d\d)",
    rf"{_MONTH}[-/ ](?:{_DAY_OF_MONTH}[-/, ]+)?\d{{4}}",
)
_DATE = re.compile(
    rf"(?:{_WEEKDAY})?(?P<day>{'|'.join(_DAY_FORMS)})"
    rf"(?:(?:,? |t){_CLOCK.pattern} ?(?:z|utc|gmt|(?P<offset>[+-]\d\d(?::?\d\d)?))?)?"
)
_CHINESE_MARKS = str.maketrans("年月", "--", "日")
_ONE_DAY = timedelta(days=1)


def is_date(folded: str) -> bool:
    """Return whether a folded cell has the form of a date, perhaps with a time."""
    return bool(_DATE.fullmatch(folded))


def is_time(folded: str) -> bool:
    """Return whether a folded cell has the form of a time of day or a duration."""
    return bool(_CLOCK.fullmatch(folded))


def read_times(cells: Sequence[str]) -> ColumnValues:
    """Read a column of times. They must all have seconds or all lack them: 59:30 may be minutes."""
    matches = {cell: _CLOCK.fullmatch(fold(cell)) for cell in set(cells)}
    forms = Counter(bool(match["second"]) for match in matches.values() if match)
    has_seconds = forms[True] > forms[False]

    def convert(cell: str) -> float | None:
        match = matches[cell]
        return _hours(match) if match and bool(match["second"]) == has_seconds else None

    return ColumnValues(convert_cells(cells, convert), TIME)


def read_dates(cells: Sequence[str], order: str | None) -> ColumnValues:
    """Read a column of dates in the given order, or else in the order that fits them."""
    matches = {cell: _DATE.fullmatch(fold(cell)) for cell in dict.fromkeys(cells)}
    day_texts = list(dict.fromkeys(match["day"] for match in matches.values() if match))
    short = [text for text in day_texts if _SHORT_DAY.fullmatch(text)]
    doubt = None
    if short and order is None:
        order, doubt = _best_order(short)
    days = {text: _parse_day(text, order) for text in day_texts}

    def convert(cell: str) -> float | None:
        match = matches[cell]
        if match is None or (day := days[match["day"]]) is None:
            return None
        if match["offset"]:
            with suppress(ValueError):
                return (datetime.fromisoformat(match[0]) - EPOCH.replace(tzinfo=UTC)) / _ONE_DAY
            return None
        return day + _hours(match) / 24 if match["hour"] else day

    return ColumnValues(convert_cells(cells, convert), DATE, doubt, date_order=order if short else None)


def _best_order(texts: Sequence[str]) -> tuple[str, Doubt | None]:
    """Return the order that reads the most dates, and a doubt if another order reads as many."""
    readings = {order: [_parse_day(text, order) for text in texts] for order in DATE_ORDERS}

    def rank(order: str) -> tuple[int, bool, float]:
        """Among equals, prefer monthly data on the first of each month, and then the shortest span."""
        days = [day for day in readings[order] if day is not None]
        is_monthly = all((EPOCH + timedelta(day)).day == 1 for day in days)
        return len(texts) - len(days), not is_monthly, max(days, default=0) - min(days, default=0)

    best, *others = sorted(DATE_ORDERS, key=rank)
    # A two-digit year seldom comes first, so that order is no rival unless it is the best.
    for rival in (order for order in others if order != "ymd"):
        if readings[rival].count(None) == readings[best].count(None):
            for text, ours, theirs in zip(texts, readings[best], readings[rival], strict=True):
                if ours != theirs:
                    question = Text('In "{cell}", it is not clear which is the day and the month.', cell=text)
                    return best, Doubt("date_order", question)
    return best, None


def _parse_day(text: str, order: str | None) -> float | None:
    """Return the days since 1970 of a date without a time, or None if there is no such date."""
    try:
        if short := _SHORT_DAY.fullmatch(text):
            fields = dict(zip(order or "", short.groups(), strict=True))
            day = datetime(_full_year(fields["y"]), int(fields["m"]), int(fields["d"]))
        elif long := _YEAR_FIRST_DAY.fullmatch(text):
            day = datetime(int(long[1]), int(long[2]), int(long[3]))
        else:
            # dateutil reads names of months, but is many times slower.
            from dateutil.parser import parse

            day = parse(text.translate(_CHINESE_MARKS).rstrip("-"), default=EPOCH)
    except (ValueError, OverflowError):
        return None
    return (day - EPOCH) / _ONE_DAY


def _full_year(digits: str) -> int:
    """Return the year. One of two digits is taken to lie within 50 years of today."""
    if len(digits) > 2:
        return int(digits)
    earliest = datetime.now().year - 50
    return earliest + (int(digits) - earliest) % 100


def _hours(clock: re.Match[str]) -> float:
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    return hour + int(clock["minute"]) / 60 + float(clock["second"] or 0) / 3600
