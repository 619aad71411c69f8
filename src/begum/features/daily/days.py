"""Which day it is, and each day's seed.

The store has the last word. A day that any server has ended is over for all of them, whatever
their clocks and time zones say then or later.
"""

import secrets
from datetime import date, timedelta, tzinfo
from typing import NamedTuple

from sqlalchemy import Connection, select

from begum.features.daily.schema import days
from begum.features.daily.time_zones import date_at, end_of
from begum.infra.database.upserts import insert_if_new

_DAY = timedelta(1)
_MOST_DATES_APART = 2  # between two time zones


class StoredDay(NamedTuple):
    date: date
    seed: str
    ends_at: float | None
    is_over: bool
    restored: bool


class Today(NamedTuple):
    date: date
    seed: str
    ends_at: float  # at the latest: a server whose time zone is ahead ends it sooner
    next_seed: str


def _new_seed() -> str:
    return secrets.token_hex(32)


def _add(connection: Connection, day: date) -> None:
    insert_if_new(connection, days, date=day, seed=_new_seed(), is_over=False)


def _first_not_over(
    connection: Connection, now: float, zone: tzinfo
) -> tuple[date, dict[date, StoredDay]]:
    day = date_at(now, zone)
    rows = connection.execute(select(days).where(days.c.date >= day))
    stored = {row.date: StoredDay(*row) for row in rows}
    # A day is never made longer, since its tables let their hands be shared from `ends_at`.
    while (row := stored.get(day)) and (row.is_over or (row.ends_at and row.ends_at <= now)):
        day += _DAY
    return day, stored


def today(connection: Connection, now: float, zone: tzinfo) -> Today | None:
    """None if nobody has asked since the day turned."""
    day, stored = _first_not_over(connection, now, zone)
    if (row := stored.get(day)) is None or row.ends_at is None:
        return None
    return Today(day, row.seed, row.ends_at, stored[day + _DAY].seed)


def turn(connection: Connection, now: float, zone: tzinfo) -> None:
    """Ends the earlier days, begins this one, and draws the next one's seed. Harmless to repeat."""
    day, _ = _first_not_over(connection, now, zone)
    # The days just before get a row too, by which a server that is behind finds this one.
    for offset in range(-_MOST_DATES_APART, 2):
        _add(connection, day + offset * _DAY)
    connection.execute(days.update().where(days.c.date < day, ~days.c.is_over), {"is_over": True})
    not_begun = days.update().where(days.c.date == day, days.c.ends_at.is_(None))
    connection.execute(not_begun, {"ends_at": end_of(day, zone)})


def look_up(connection: Connection, day: date) -> StoredDay | None:
    row = connection.execute(select(days).where(days.c.date == day)).first()
    return StoredDay(*row) if row else None


def restored(connection: Connection) -> list[date]:
    return list(connection.scalars(select(days.c.date).where(days.c.restored)))


def past_seed(connection: Connection, day: date) -> str:
    """A day on which nobody came is dealt when someone first wants to play it."""
    _add(connection, day)
    ended = days.update().where(days.c.date == day).values(is_over=True)
    seed: str = connection.execute(ended.returning(days.c.seed)).scalar_one()
    return seed
