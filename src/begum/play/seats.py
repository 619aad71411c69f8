"""What people do at a table other than moving, and what follows a person to all their tables."""

from typing import ParamSpec

from begum.infra.database import Database
from begum.infra.limits import Limiter
from begum.people import queries as people
from begum.people.queries import Person
from begum.people.service import People
from begum.play.live_table import LiveTable
from begum.play.presence import Presence
from begum.play.tables import Command, Tables
from begum.table import Change, attendance, seating

_Args = ParamSpec("_Args")

_TABLES_TOLD_OF_A_NAME = 20
_MOST_TABLES_LEFT = 200


class Seats:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        everyone: People,
        presence: Presence,
        limiter: Limiter,
    ) -> None:
        self._database = database
        self._tables = tables
        self._people = everyone
        self._presence = presence
        self._limiter = limiter

    async def command(
        self,
        live: LiveTable,
        person: str,
        command: Command[_Args],
        *args: _Args.args,
        **kwargs: _Args.kwargs,
    ) -> None:
        """Runs a command other than a move. These are limited, as each one grows the log."""

        def counted(change: Change) -> None:
            command(change, *args, **kwargs)
            if change.events:
                self._limiter.spend("arrangements_per_person", person)

        await self._tables.change(live, counted)
        await self._presence.seen(live, person)

    async def claim(self, live: LiveTable, caller: Person, code: str) -> int:
        """Takes the seat of a handover link. A caller with no name takes the seat's name too."""
        before = live.table.people
        await self.command(live, caller.id, attendance.claim_seat, caller.id, code)
        seat = live.table.require_seat(caller.id)
        if caller.name is None and (name := live.names.get(before[seat] or "")):
            await self._database.write(people.rename, caller.id, name)
            await self.note_new_name(caller.id)
        return seat

    async def note_new_name(self, person: str) -> None:
        """Makes every server, and the person's unfinished tables, read this person again."""
        self._people.note_change(person)
        await self._tables.change_all_of(person, _TABLES_TOLD_OF_A_NAME, seating.note_new_name)

    async def leave_all(self, person: str) -> None:
        await self._tables.change_all_of(person, _MOST_TABLES_LEFT, attendance.leave)
