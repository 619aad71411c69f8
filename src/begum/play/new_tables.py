"""Makes the tables that people ask for, within their limits and the server's."""

from typing import ParamSpec

from sqlalchemy import Connection

from begum.infra.database import Database
from begum.infra.limits import Limiter, server_full
from begum.people import blocks
from begum.people import queries as people
from begum.play import projections
from begum.play.live_table import LiveTable
from begum.play.seats import Seats
from begum.play.tables import Command, Tables
from begum.table import Refusal, Table, rematch

_Args = ParamSpec("_Args")

# New games stop here, which keeps room for the players of running ones to reconnect.
_SOCKETS_FOR_NEW_GAMES = 0.9


class NewTables:
    def __init__(self, database: Database, tables: Tables, seats: Seats, limiter: Limiter) -> None:
        self._database = database
        self._tables = tables
        self._seats = seats
        self._limiter = limiter

    @property
    def is_full(self) -> bool:
        limits = self._limiter.limits
        crowded = self._limiter.socket_count >= limits.sockets * _SOCKETS_FOR_NEW_GAMES
        return crowded or len(self._tables.live) >= limits.tables

    async def allow(self, person: str, address: str) -> None:
        """Refuses a new table to a full server, or to someone who has made too many."""
        if self.is_full:
            raise server_full()
        if not self._limiter.enforced:
            return
        await self._limiter.spend_everywhere("tables_per_person", person)
        await self._limiter.spend_everywhere("tables_per_address", address)
        most = self._limiter.limits.unfinished_per_person
        if await self._database.read(projections.count_unfinished, person) >= most:
            message = f"You have {most} unfinished games. Finish or leave one first."
            raise Refusal("too_many_tables", message)

    async def make(
        self,
        person: str,
        address: str,
        command: Command[_Args],
        *args: _Args.args,
        **kwargs: _Args.kwargs,
    ) -> Table:
        await self.allow(person, address)
        return (await self._tables.create(command, *args, **kwargs)).table

    async def rematch(self, live: LiveTable, person: str, address: str) -> str:
        """The id of a finished game's one rematch, at which `person` then sits."""
        seat, devices = rematch.seat_for(live.table, person), rematch.devices_of(live.table, person)
        if not live.table.next_table:
            await self.allow(person, address)
            left_out = await self._database.read(_left_out, devices, rematch.everyone(live.table))
            await self._seats.command(live, person, rematch.open_rematch, person, left_out)
        new = await self._tables.open(live.table.next_table or "")
        blockers = {other for device in devices for other in await self._seats.blockers(device)}
        await self._seats.command(new, person, rematch.sit_down, person, seat, blockers)
        return new.table.id


def _left_out(connection: Connection, asker: set[str], others: set[str]) -> set[str]:
    """The banned, the deleted, and anyone with a block either way with the asker."""
    gone = others - people.in_good_standing(connection, others)
    return gone.union(*(blocks.either_way(connection, device) for device in asker))
