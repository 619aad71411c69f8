"""Who is at their table. Only going away and coming back reach the log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from begum.infra.background import BackgroundTasks
from begum.infra.bus import Bus
from begum.play.live_table import Listener, LiveTable
from begum.play.tables import Tables
from begum.table import CLOCK_SLACK, Change, Refusal, attendance, kinds


class Presence:
    def __init__(
        self, tables: Tables, bus: Bus, background: BackgroundTasks, clock: Callable[[], float]
    ) -> None:
        self._tables = tables
        self._bus = bus
        self._background = background
        self._clock = clock
        self._watched: set[str] = set()  # tables at which someone may have no socket here
        self._unshared: dict[str, float] = {}
        tables.observers.append(self._table_changed)
        if bus.has_peers:
            background.every(5, self._share_sightings)
        background.every(1, self._take_roll)

    async def seen(self, live: LiveTable, person: str) -> None:
        """Any request from a seat counts as being present."""
        if person in live.table.seniority:
            deserted_since = self._clock() - attendance.GONE_AFTER
            was_empty = max(live.last_seen.values(), default=0) < deserted_since
            if was_empty and not live.listeners and not kinds.waits(live.table):
                live.last_seen.clear()  # nobody was kept waiting, so everyone's time starts now
            self._sight(live, person)
            if attendance.is_gone(live.table, person):
                await self._tables.change(live, attendance.reconnect, person)

    @contextmanager
    def listening(self, live: LiveTable, listener: Listener) -> Iterator[None]:
        """A person is present while any one of their sockets is open."""
        live.listeners.append(listener)
        try:
            yield
        finally:
            live.listeners.remove(listener)
            live.used_at = self._clock()
            if listener.person in live.table.seniority:
                self._sight(live, listener.person)
                live.last_seen[listener.person] -= listener.dead_for
                self._watched.add(live.table.id)

    def _sight(self, live: LiveTable, person: str) -> None:
        live.last_seen[person] = self._clock()
        if self._bus.has_peers:
            self._unshared[_key(live, person)] = self._clock()

    def _table_changed(self, live: LiveTable, change: Change | None) -> None:
        if change and change.table.seats is change.before.seats and not _resets(change):
            return
        self._watched.add(live.table.id)
        for listener in live.listeners:
            # Another server can take for gone someone whose socket is here.
            if attendance.is_gone(live.table, listener.person):
                self._background.soon(self.seen(live, listener.person))

    async def _share_sightings(self) -> None:
        for live in self._tables.live.values():
            for listener in live.listeners:
                self._sight(live, listener.person)
        sightings, self._unshared = self._unshared, {}
        await self._bus.share_sightings(sightings)

    async def _take_roll(self) -> None:
        now = self._clock()
        for table_id in list(self._watched):
            live = self._tables.live.get(table_id)
            if live is None or not _look_around(live, now):
                self._watched.discard(table_id)
            elif attendance.overdue(live.table, live.last_seen, now):
                with suppress(Refusal):  # the table has gone, or cannot be read
                    await self._note_the_gone(live)

    async def last_seen(self, live: LiveTable) -> dict[str, float]:
        """When any server last saw each person. Empty while that cannot be known."""
        _look_around(live, self._clock())
        keys = {_key(live, person): person for person in live.table.attending}
        sightings = await self._bus.sightings(keys) if keys else None
        if sightings is None:
            return {}
        latest = self._clock() + CLOCK_SLACK  # any later is from before the clock was set back
        for key, at in sightings.items():
            if at <= latest:
                live.last_seen[keys[key]] = max(at, live.last_seen.get(keys[key], at))
        # Nobody is gone for time during which the server could not take their move.
        return {who: max(at, self._tables.up_since) for who, at in live.last_seen.items()}

    async def _note_the_gone(self, live: LiveTable) -> None:
        last_seen = await self.last_seen(live)
        if attendance.overdue(live.table, last_seen, self._clock()):
            await self._tables.change(live, attendance.note_the_gone, last_seen)


def _look_around(live: LiveTable, now: float) -> bool:
    """Notes who has a socket here. False if there is nobody to keep an eye on."""
    attending = attendance.expected(live.table)
    if len(attending) < 2:
        return False
    connected = {listener.person for listener in live.listeners}
    # Being taken for away costs nothing where the table waits, so it needs no benefit of the doubt.
    unless_seen = min(live.table.changed_at, now) if kinds.waits(live.table) else now
    for person in attending:
        if person in connected:
            live.last_seen[person] = now
        else:
            live.last_seen.setdefault(person, unless_seen)
    return not connected.issuperset(attending)


def _resets(change: Change) -> bool:
    return change.table.settings is not change.before.settings


def _key(live: LiveTable, person: str) -> str:
    return f"{live.table.id}:{person}"
