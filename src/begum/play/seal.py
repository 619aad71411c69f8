"""Keeps deals that several tables play from anyone who is still to play them.

A table gives its cards only to its own seats, and at these tables no seat changes hands. That
leaves the ways of going beyond a table, which all ask here: watching, links, and the coach.
"""

from collections.abc import Callable

from sqlalchemy import Connection, Select, select

from begum.infra.database import Database
from begum.play import projections
from begum.play.live_table import LiveTable
from begum.play.schema import seats, tables
from begum.table import Phase, Refusal, Table, kinds
from begum.table.state import Day, Round

_UNFINISHED = tables.c.phase != Phase.OVER.value


class Seal:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock

    async def covers(self, table: Table) -> bool:
        what = table.belongs_to
        return what is not None and await self._database.read(is_sealed, what, self._clock())

    async def open_if_due(self, live: LiveTable) -> None:
        """Lets everyone see a tournament's table if its round has ended."""
        table = live.table
        if table.phase is Phase.OVER and kinds.opens_after_round(table) and not live.is_open:
            live.is_open = not await self.covers(table)


def sealed() -> Refusal:
    return Refusal("sealed", "These deals are still being played.")


def is_sealed(connection: Connection, what: Day | Round, now: float) -> bool:
    """A day's deals are until it turns, and a round's until the last of its tables has finished."""
    if isinstance(what, Day):
        return now < what.ends_at
    query = select(tables.c.id).where(tables.c.belongs_to == projections.stored(what), _UNFINISHED)
    return connection.scalar(query.limit(1)) is not None


def is_playing(connection: Connection, what: Day | Round, person: str) -> bool:
    """Whether someone has an unfinished game of these deals that counts."""
    ranked = what._replace(ranked=True) if isinstance(what, Day) else what
    query = _unfinished_of(person).where(tables.c.belongs_to == projections.stored(ranked))
    return connection.scalar(query.limit(1)) is not None


def is_playing_deals_of(connection: Connection, table_id: str, person: str) -> bool:
    """The same for a table's deals. A day's game may be finished after the day has turned."""
    stored = connection.scalar(select(tables.c.belongs_to).where(tables.c.id == table_id))
    date = stored and projections.belongs_to(stored)["date"]
    return bool(date) and is_playing(connection, Day(date, True, 0), person)


def games_of(connection: Connection, person: str, limit: int) -> list[str]:
    """Someone's latest unfinished games of deals that others play too, put aside or not."""
    query = _unfinished_of(person).where(tables.c.belongs_to.is_not(None))
    return list(connection.scalars(query.order_by(tables.c.changed_at.desc()).limit(limit)))


def _unfinished_of(person: str) -> Select[str]:
    theirs = select(seats.c.table_id).where(seats.c.person_id == person)
    return select(tables.c.id).where(tables.c.id.in_(theirs), _UNFINISHED)
