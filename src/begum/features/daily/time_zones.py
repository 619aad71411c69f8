"""The time zone in which the day turns."""

from datetime import date, datetime, time, timedelta, tzinfo
from difflib import get_close_matches
from zoneinfo import ZoneInfo, available_timezones

from begum.rules.errors import quote


def read_time_zone(typed: str) -> ZoneInfo:
    """A name of the tz database, in any case. Raises ValueError."""
    names = {name.lower(): name for name in sorted(available_timezones())}
    wanted = "_".join(typed.lower().split())
    if wanted in names:
        return ZoneInfo(names[wanted])
    cities = {key.rpartition("/")[2]: name for key, name in names.items()}
    close = get_close_matches(wanted.rpartition("/")[2], cities, 1, cutoff=0.8)
    example = cities[close[0]] if close else "Asia/Kolkata"
    raise ValueError(f"There is no time zone {quote(typed)}. Give a name such as {example}.")


def date_at(now: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(now, zone).date()


def end_of(day: date, zone: tzinfo) -> float:
    """Where daylight saving skips midnight or repeats it, this is the next day's first moment."""
    return datetime.combine(day + timedelta(1), time(), zone).timestamp()
