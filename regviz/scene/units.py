"""The unit of a plotted axis: a sign such as "%" or "$", or DATE or TIME for numbers that stand for those."""

from datetime import datetime, timedelta

# A date is stored as the days since EPOCH, and a time of day or a duration as hours.
DATE = "date"
TIME = "time"
EPOCH = datetime(1970, 1, 1)
NO_UNITS = ("", "")

_SECONDS_PER_DAY = 86_400


def title_with_unit(name: str, unit: str) -> str:
    """Return an axis title such as "share (%)". Dates and times need no unit, since their ticks show it."""
    return name if unit in ("", DATE, TIME) or f"({unit})" in name else f"{name} ({unit})"


def date_or_time(value: float, unit: str) -> str | None:
    """Return a value as an ISO date or as h:mm, to the second; or None if it stands for neither."""
    try:
        if unit == DATE:
            moment = EPOCH + timedelta(seconds=round(value * _SECONDS_PER_DAY))
            return moment.isoformat(" ").removesuffix(":00").removesuffix(" 00:00")
        if unit == TIME:
            minutes, seconds = divmod(round(abs(value) * 3600), 60)
            sign = "−" if value < 0 else ""
            return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    except OverflowError:
        pass  # A plot can be panned beyond the years 1 to 9999.
    return None
