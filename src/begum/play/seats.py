"""What people do at a table other than moving, and what follows a person to all their tables."""

from contextlib import suppress
from typing import ParamSpec

from begum.infra.database import Database
from begum.infra.limits import Limiter
from begum.people import blocks
from begum.people.service import People
from begum.play.live_table import LiveTable
from begum.play.presence import Presence
from begum.play.tables import Command, Tables
from begum.table import Change, Refusal, attendance, handover, kinds, latecomers, seating
from begum.table.device_games import not_played_here

_Args = ParamSpec("_Args")

_TABLES_TOLD_OF_A_PROFILE = 20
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
        if not kinds.policy(live.table).is_played_here:
            raise not_played_here()

        def counted(change: Change) -> None:
            command(change, *args, **kwargs)
            if change.events:
                self._limiter.spend("arrangements_per_person", person)

        await self._tables.change(live, counted)
        await self._presence.seen(live, person)

    async def arrive(self, live: LiveTable, person: str) -> None:
        """Someone has made a request at a table. That takes up a seat that is held for them."""
        if attendance.is_held_for(live.table, person):
            await self._tables.change(live, attendance.turn_up, person, await self.blockers(person))
        elif attendance.has_put_aside(live.table, person):
            await self.command(live, person, attendance.resume, person)
        await self._presence.seen(live, person)

    async def blockers(self, person: str) -> set[str]:
        return await self._database.read(blocks.blockers_of, person)

    async def join(self, live: LiveTable, person: str) -> int:
        await self.command(live, person, seating.join, person, await self.blockers(person))
        return live.table.require_seat(person)

    async def ask(self, live: LiveTable, person: str) -> None:
        await self.command(live, person, latecomers.ask, person, await self.blockers(person))

    async def admit(self, live: LiveTable, host: str, person: str, seat: int | None) -> None:
        await self.command(
            live, host, latecomers.admit, host, person, seat, await self.blockers(person)
        )

    async def cover(self, live: LiveTable, person: str, seat: int) -> None:
        last_seen = await self._presence.last_seen(live)
        await self.command(live, person, attendance.cover, person, seat, last_seen)

    async def leave(self, live: LiveTable, person: str) -> None:
        """Leaving a finished game also turns down its rematch."""
        await self.command(live, person, attendance.leave, person)
        if live.table.next_table:
            with suppress(Refusal):  # it has been cleared away
                rematch = await self._tables.open(live.table.next_table)
                await self._tables.change(rematch, attendance.turn_down, person)

    async def resume(self, live: LiveTable, person: str) -> None:
        """Takes a seat back from a bot, or from the other device to which its owner moved it."""
        await self.carry_blocks_over(live, live.table.require_own_seat(person), person)
        await self.command(live, person, handover.take_seat_back, person)
        await self.command(live, person, attendance.resume, person)

    async def carry_blocks_over(self, live: LiveTable, seat: int, person: str) -> None:
        """Before a seat moves to `person`, so that moving it undoes no block at this table."""
        holder = live.table.seats[seat].person
        if holder and holder != person:
            await self._database.write(blocks.carry_over, holder, person, live.table.seniority)

    async def note_new_profile(self, person: str) -> None:
        """Makes every server, and the person's unfinished tables, read this person again."""
        self._people.note_change(person)
        await self._tables.change_all_of(person, _TABLES_TOLD_OF_A_PROFILE, seating.note_new_name)

    async def leave_all(self, person: str) -> None:
        await self._tables.change_all_of(person, _MOST_TABLES_LEFT, attendance.leave)
