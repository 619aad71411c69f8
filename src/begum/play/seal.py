"""Keeps deals that several tables play from anyone who is still to play them.

A table gives its cards only to its own seats, and these tables take no latecomers. That leaves
the ways of going beyond a table, which all ask here: watching, links, and the coach.

Cards that someone sends are compared only with cards that they have been shown. Otherwise a
refusal would confirm a guess at another seat's.
"""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from sqlalchemy import Connection, Select, exists, select

from begum.infra.database import Database
from begum.play import projections
from begum.play.live_table import LiveTable
from begum.play.schema import hands, seats, tables
from begum.play.tables import Tables
from begum.rules import Cards
from begum.table import Phase, Refusal, Table, duplicate, kinds
from begum.table.state import Day, Round

_UNFINISHED = tables.c.phase != Phase.OVER.value
_RECENT_SECONDS = 2 * 24 * 3600  # longer than any day or round
_MOST_RECENT = 20


class Seal:
    def __init__(self, database: Database, tables: Tables, clock: Callable[[], float]) -> None:
        self._database = database
        self._tables = tables
        self._clock = clock

    async def covers(self, table: Table) -> bool:
        """A day's deals until it turns, and a round's until the last of its tables has finished."""
        what = table.belongs_to
        if isinstance(what, Round):
            return await self._database.read(_is_running, what)
        return what is not None and self._clock() < what.ends_at

    async def open_if_due(self, live: LiveTable) -> None:
        """Lets everyone see a tournament's table if its round has ended."""
        table = live.table
        if table.phase is Phase.OVER and kinds.opens_after_round(table) and not live.is_open:
            live.is_open = not await self.covers(table)

    async def covers_copy(self, person: str, holdings: Iterable[Cards]) -> bool:
        """Whether someone's upload, practice or game from a device has a sealed deal of theirs."""
        sent = set(map(frozenset, holdings))
        for table in await self._opened(_recent(person, self._clock())) if sent else ():
            shown = map(frozenset, duplicate.holdings_shown(table, person))
            if not sent.isdisjoint(shown) and await self.covers(table):
                return True
        return False

    async def refuse_coach(self, person: str, holdings: Collection[Cards]) -> None:
        """A position, an upload or a practice table could mirror the hand that they are playing."""
        for table in await self._opened(_recent(person, self._clock()).where(_UNFINISHED)):
            if duplicate.is_holding(table, person, holdings):
                raise Refusal("in_duplicate_game", "The coach is back when this hand is over.")

    async def refuse_link(self, person: str, table_id: str, number: int) -> None:
        """A day's hands can be shared once it has turned, when some have yet to finish them."""
        if await self._database.read(_is_still_to_play, person, table_id, number):
            raise sealed()

    async def _opened(self, query: Select[str]) -> list[Table]:
        found = []
        for table_id in await self._database.read(lambda store: store.scalars(query).all()):
            with suppress(Refusal):  # it has been cleared away, or cannot be read
                found.append((await self._tables.open(table_id)).table)
        return found


def sealed() -> Refusal:
    return Refusal("sealed", "These deals are still being played.")


def _is_running(connection: Connection, what: Round) -> bool:
    query = select(tables.c.id).where(tables.c.belongs_to == projections.stored(what), _UNFINISHED)
    return connection.scalar(query.limit(1)) is not None


def _is_still_to_play(connection: Connection, person: str, table_id: str, number: int) -> bool:
    stored = connection.scalar(select(tables.c.belongs_to).where(tables.c.id == table_id))
    date = stored and projections.belongs_to(stored)["date"]
    if not date:
        return False
    ranked = tables.c.belongs_to == projections.stored(Day(date, ranked=True, ends_at=0))
    has_played = exists().where(hands.c.table_id == tables.c.id, hands.c.number == number)
    return connection.scalar(_tables_of(person).where(ranked, ~has_played).limit(1)) is not None


def _recent(person: str, now: float) -> Select[str]:
    query = _tables_of(person).where(
        tables.c.belongs_to.is_not(None), tables.c.changed_at >= now - _RECENT_SECONDS
    )
    return query.order_by(tables.c.changed_at.desc()).limit(_MOST_RECENT)


def _tables_of(person: str) -> Select[str]:
    """Those that were left too, since a day's game can be taken up again."""
    theirs = select(seats.c.table_id).where(seats.c.person_id == person)
    return select(tables.c.id).where(tables.c.id.in_(theirs))
