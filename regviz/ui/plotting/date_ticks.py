"""Ticks for an axis of dates or times, at whole years, months, days, hours, minutes or seconds.

pyqtgraph's own date axis follows the computer's time zone and month names, and often leaves out the year.
These ticks are the same on every computer, and are written in ISO form, which needs no translation.
"""

import numpy as np

from regviz.scene.units import DATE, date_or_time

# Each step is a NumPy unit of time, its length in days, and the round numbers of it between ticks.
_CLOCK_STEPS = (
    ("s", 1 / 86_400, (1, 2, 5, 15, 30)),
    ("m", 1 / 1440, (1, 2, 5, 15, 30)),
    ("h", 1 / 24, (1, 2, 3, 6, 12)),
    ("D", 1.0, (1, 2, 3, 5, 7, 14)),
)
_CALENDAR_STEPS = (("M", 30.44, (1, 2, 3, 6)), ("Y", 365.25, (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)))
# These are the days since 1970 of the years 1 and 9999.
_FIRST_DAY, _LAST_DAY = -719_162, 2_932_532


def date_ticks(low: float, high: float, unit: str, most: float) -> dict[float, str]:
    """Return at most about `most` positions with their labels, or none if the range suits no calendar."""
    per_day = 1 if unit == DATE else 24
    first, last = low / per_day, high / per_day
    if not _FIRST_DAY <= first < last <= _LAST_DAY:
        return {}
    steps = _CLOCK_STEPS + _CALENDAR_STEPS if unit == DATE else _CLOCK_STEPS
    fitting = (
        (name, count)
        for name, days, counts in steps
        for count in counts
        if last - first <= most * count * days
    )
    name, count = next(fitting, (None, 0))
    if name is None:
        return {}
    start, stop = (
        np.datetime64(round(day * 86_400), "s").astype(f"M8[{name}]").astype(int) for day in (first, last)
    )
    # NumPy counts years from 1970, but a round year is one such as 2000.
    offset = 1970 if name == "Y" else 0
    moments = np.arange(start - (start + offset) % count, stop + 1, count).astype(f"M8[{name}]")
    ticks = {}
    for moment in moments:
        position = float(moment.astype("M8[s]").astype(int) / 86_400 * per_day)
        if low <= position <= high:
            # Midnight shows the date, and any other tick within a day only the time.
            text = str(moment) if name in "YM" else date_or_time(position, unit) or ""
            ticks[position] = text.rpartition(" ")[2]
    return ticks
