"""Loads tables, and takes each command from decision through commit to the listeners."""

import asyncio
import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from random import Random
from typing import Concatenate, ParamSpec

from begum.infra import work
from begum.infra.background import BackgroundTasks
from begum.infra.bus import FOLLOWED, Bus
from begum.infra.database import Database, StoreError
from begum.people import queries as people
from begum.play import projections
from begum.play.event_log import Also, Conflict, EventLog, Logged, events_after, newest_seqs
from begum.play.live_table import LiveTable
from begum.play.played_cards import PlayedCard, played_card
from begum.rules import RuleError
from begum.table import Change, Refusal, Table
from begum.table.codes import new_table_id, no_table
from begum.table.events import Event
from begum.table.events.play import Moved
from begum.table.events.seating import Renamed
from begum.table.reading import read_on
from begum.table.view import Profiles

log = logging.getLogger(__name__)

_Args = ParamSpec("_Args")
Command = Callable[Concatenate[Change, _Args], object]
Observer = Callable[[LiveTable, Change | None], object]

_IDLE_SECONDS = 120
# Seconds of work that a table in memory counts as, for each such stretch. Asking is so cheap that
# one caller could otherwise keep enough tables here to have everyone's new games turned away.
_WORK_FOR_KEEPING = 0.02
_IDS_A_QUERY = 1000


class Tables:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        background: BackgroundTasks,
        clock: Callable[[], float],
        chance: Random,
    ) -> None:
        self.live: dict[str, LiveTable] = {}
        # Each is called with this server's own change, or with None after reading others'.
        self.observers: list[Observer] = []
        self.up_since = clock()  # since when moves have been accepted without a break
        self.log = EventLog(database)
        self._database = database
        self._bus = bus
        self._background = background
        self._clock = clock
        self._chance = chance
        self._newly_followed: list[str] = []
        bus.subscribe("card", self._hear_of_card)
        bus.subscribe("table", self._hear_of_change)
        bus.subscribe(FOLLOWED, self._note_followed)
        bus.subscribe("discarded", self._forget)
        background.every(10, self._put_idle_away)
        if database.is_shared:
            background.every(2, self._look_for_lost_news)
        if bus.has_peers:
            background.every(2, bus.look_for_old_servers)

    async def open(self, table_id: str) -> LiveTable:
        """The table as the store has it now."""
        live = self.live.get(table_id)
        if live is None:
            live = self.live[table_id] = LiveTable(table_id, self._clock())
        before, live.used_at = live.used_at, self._clock()
        is_kept_anew = (
            not live.table.seq or before // _IDLE_SECONDS != live.used_at // _IDLE_SECONDS
        )
        try:
            if not live.table.seq or self._database.is_shared:
                await self.refresh(live)
        finally:
            if not live.table.seq:
                self.live.pop(table_id, None)
        if not live.table.seq:
            raise no_table()
        if is_kept_anew:
            work.declare(_WORK_FOR_KEEPING)
        return self.live.setdefault(table_id, live)

    async def refresh(self, live: LiveTable) -> None:
        async with live.lock:
            await self._catch_up(live)

    async def unfinished_of(
        self, person: str, limit: int, or_claimed: bool = False
    ) -> list[LiveTable]:
        """A person's latest unfinished tables, without any that cannot be opened."""
        found = []
        for table_id in await self._database.read(
            projections.unfinished, person, limit, or_claimed
        ):
            with suppress(Refusal):
                found.append(await self.open(table_id))
        return found

    async def change_all_of(self, person: str, limit: int, command: Command[[str]]) -> None:
        for live in await self.unfinished_of(person, limit, or_claimed=True):
            with suppress(Refusal):  # they have no seat there any more
                await self.change(live, command, person)

    async def records(self, live: LiveTable, person: str) -> list[str]:
        """The finished hands, each as a line of JSON, for someone who may study them."""
        live.require_reader(person)
        return await self._database.read(projections.records, live.table.id)

    def draft(self) -> Change:
        """The start of a new table, for a command of `opening` and then `add`."""
        return Change(Table(new_table_id(self._chance)), self._clock(), self._chance)

    async def add(self, draft: Change, also: Also | None = None) -> LiveTable:
        """Stores a table in one transaction with `also`, which can call it off with Conflict."""
        seated = [person for each in (draft, *draft.spawned) for person in each.table.seniority]
        profiles = await self._database.read(people.profiles_of, seated)
        await self.log.append(draft, also)
        for spawned in draft.spawned:
            self._take_up_new(spawned, profiles)
        return self._take_up_new(draft, profiles)

    async def create(
        self, command: Command[_Args], *args: _Args.args, **kwargs: _Args.kwargs
    ) -> LiveTable:
        command(draft := self.draft(), *args, **kwargs)
        return await self.add(draft)

    def _take_up_new(self, change: Change, profiles: Profiles) -> LiveTable:
        table = change.table
        live = self.live.get(table.id)
        if live is None:  # or else someone found it in the store first, and is reading it
            live = self.live[table.id] = LiveTable(table.id, change.now)
            live.profiles |= {who: profiles[who] for who in table.seniority if who in profiles}
            live.advance(table)
            for observer in self.observers:
                observer(live, change)
        return live

    async def change(
        self, live: LiveTable, command: Command[_Args], *args: _Args.args, **kwargs: _Args.kwargs
    ) -> None:
        """Runs a command, and returns once what it did is on disk."""
        async with live.lock:
            while True:
                live.used_at = self._clock()
                change = Change(live.table, live.used_at, self._chance)
                try:
                    command(change, *args, **kwargs)
                except (Refusal, RuleError):
                    if await self._was_behind(live):
                        continue
                    raise
                if change.events:
                    if await self._commit(live, change):
                        return
                elif not await self._was_behind(live):
                    return

    async def _commit(self, live: LiveTable, change: Change) -> bool:
        """False if another writer was first, whose events have then been read."""
        try:
            unknown = _unread_people(live, change.table, change.events)
            profiles = await self._database.read(people.profiles_of, unknown) if unknown else None
            # Commit first: a card that anyone has seen must survive a crash.
            await self.log.append(change)
        except Conflict:
            if await self._catch_up(live):
                return False
            if not await self._database.read(newest_seqs, [change.table.id]):
                self._forget([change.table.id])
                raise no_table() from None
            raise StoreError("a change conflicts with rows that its log lacks") from None
        except StoreError:
            self.up_since = self._clock()
            raise
        except asyncio.CancelledError:
            self._background.soon(self._refresh_once_written(live))
            raise
        if profiles:
            live.profiles |= profiles
        live.advance(change.table)
        if self._bus.has_peers:
            self._tell_others(change)
        for observer in self.observers:
            observer(live, change)
        for spawned in change.spawned:
            self._take_up_new(spawned, live.profiles)
        return True

    async def _refresh_once_written(self, live: LiveTable) -> None:
        """A change whose caller gave up may be stored all the same."""
        await self.log.drain()
        await self.refresh(live)

    async def _was_behind(self, live: LiveTable) -> bool:
        return self._database.is_shared and await self._catch_up(live)

    async def _catch_up(self, live: LiveTable) -> bool:
        table = live.table
        try:
            news = await self._database.read(events_after, table.id, table.seq)
            table = await _added_up(table, news)
        except StoreError:
            raise
        except Exception:
            raise self._drop_unreadable(live) from None
        if not news:
            return False
        events = [logged.event for logged in news]
        if unknown := _unread_people(live, table, events):
            live.profiles |= await self._database.read(people.profiles_of, unknown)
        live.advance(table)
        for observer in self.observers:
            observer(live, None)
        return True

    def _drop_unreadable(self, live: LiveTable) -> Refusal:
        """A newer server wrote to it, or it is damaged. Its players may find another server."""
        table_id = live.table.id
        log.exception("Table %s cannot be read", table_id, extra={"fields": {"table": table_id}})
        refusal = Refusal("table_unreadable", "This server cannot read this table. Try again.")
        self.live.pop(table_id, None)
        for listener in live.listeners:
            listener.hang_up(refusal)
        return refusal

    def _tell_others(self, change: Change) -> None:
        """A server that cannot use the card learns from the second message that it is behind."""
        table = change.table
        if card := played_card(change):
            self._bus.tell_others("card", tuple(card), table.id)
        self._bus.tell_others("table", (table.id, table.seq), table.id)

    def _hear_of_card(self, news: Sequence[object]) -> None:
        card = PlayedCard._make(news)
        if self._bus.follows(card.table_id) and (live := self.live.get(card.table_id)):
            if live.lock.locked():
                self._background.soon(self._take_up_card_in_turn(live, card))
            else:
                self._take_up_card(live, card)

    async def _take_up_card_in_turn(self, live: LiveTable, card: PlayedCard) -> None:
        async with live.lock:
            self._take_up_card(live, card)

    def _take_up_card(self, live: LiveTable, card: PlayedCard) -> None:
        if card.seq == live.table.seq + 1:
            with suppress(Refusal, RuleError):  # the store will say what happened
                live.advance(card.happen(live.table))
            for observer in self.observers:
                observer(live, None)

    def _hear_of_change(self, news: tuple[str, int]) -> None:
        if self._bus.follows(news[0]):
            self._reach_soon(*news)

    def _reach_soon(self, table_id: str, seq: int) -> None:
        live = self.live.get(table_id)
        if live and live.table.seq < seq:
            self._background.soon(self._reach(live, seq))

    async def _reach(self, live: LiveTable, seq: int) -> None:
        async with live.lock:
            if live.table.seq < seq:
                with suppress(Refusal):  # its listeners have been told
                    await self._catch_up(live)

    def _note_followed(self, table_id: str) -> None:
        """What was stored before the bus began to bring a table's news is read now."""
        if not self._newly_followed:
            self._background.soon(self._check_newly_followed())
        self._newly_followed.append(table_id)

    async def _check_newly_followed(self) -> None:
        ids, self._newly_followed = self._newly_followed, []
        await self._check(ids)

    async def _look_for_lost_news(self) -> None:
        """The bus may drop a message, so the store has the last word on who is behind."""
        await self._check([table_id for table_id, live in self.live.items() if live.listeners])

    async def _check(self, ids: Sequence[str]) -> None:
        for start in range(0, len(ids), _IDS_A_QUERY):
            seqs = await self._database.read(newest_seqs, ids[start : start + _IDS_A_QUERY])
            for table_id, seq in seqs.items():
                self._reach_soon(table_id, seq)

    def _forget(self, table_ids: Collection[str]) -> None:
        """Drops deleted tables. With no seat left at them, their listeners are turned away."""
        for table_id in table_ids:
            if live := self.live.pop(table_id, None):
                live.advance(Table(table_id))

    async def _put_idle_away(self) -> None:
        idle_since = self._clock() - _IDLE_SECONDS
        for table_id, live in list(self.live.items()):
            if live.used_at < idle_since and not live.listeners and not live.lock.locked():
                del self.live[table_id]


async def _added_up(table: Table, news: Sequence[Logged]) -> Table:
    steps = read_on(table, news)
    table = next(steps)
    for step in steps:
        await asyncio.sleep(0)  # reading a long game must not hold up the live ones
        table = step
    return table


def _unread_people(live: LiveTable, table: Table, events: Sequence[Event]) -> Collection[str]:
    """The people whose profiles have to be read before this state is shown."""
    if len(events) == 1 and isinstance(events[0], Moved):
        return ()
    shown = {
        *table.seniority,
        *table.askers,
        *(seat.next_person for seat in table.seats if seat.next_person),
    }
    renamed = {event.person for event in events if isinstance(event, Renamed)}
    return shown - (live.profiles.keys() - renamed)
