"""The tables' logs. Changes from many tables share one commit."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.exc import IntegrityError

from begum.infra.database.database import Database
from begum.play import projections, schema
from begum.table import Change
from begum.table.events import Event, read_event

Also = Callable[[Connection], object]

# A commit costs as much as a move, so a busy server spaces its commits and more moves share each.
# It is busy when so many tables have moved within one second. A quiet server never waits.
_BUSY_TABLES = 16
_SECONDS_BETWEEN_BUSY_COMMITS = 0.02


class Conflict(Exception):
    """Another writer was first. Nothing of this change is stored."""


class Logged(NamedTuple):
    seq: int
    at: float
    event: Event


class _Entry(NamedTuple):
    change: Change
    also: Also | None
    stored: asyncio.Future[None]


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Entry] = []  # bounded: a table has one change under way at a time
        self._writer: asyncio.Task[None] | None = None
        self._last_began = 0.0
        self._movers: set[str] = set()  # the tables of this second
        self._was_busy = False

    def append(self, change: Change, also: Also | None = None) -> asyncio.Future[None]:
        """Done once the change is on disk. `also` writes in the same transaction, and may run
        twice; it can raise Conflict to call the change off."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Entry(change, also, stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        return stored

    async def drain(self) -> None:
        if self._writer:
            await asyncio.shield(self._writer)

    async def _write_all(self) -> None:
        while self._waiting:
            await self._gather()
            batch, self._waiting = self._waiting, []
            # One order for all servers, so that two batches cannot deadlock.
            await self._write(sorted(batch, key=lambda entry: entry.change.table.id))
        self._writer = None

    async def _gather(self) -> None:
        now = time.monotonic()
        if self._was_busy and (pause := self._last_began + _SECONDS_BETWEEN_BUSY_COMMITS - now) > 0:
            await asyncio.sleep(pause)
            now += pause
        if int(now) != int(self._last_began):
            self._was_busy, self._movers = len(self._movers) >= _BUSY_TABLES, set()
        self._movers.update(entry.change.table.id for entry in self._waiting)
        self._last_began = now

    async def _write(self, batch: list[_Entry]) -> None:
        try:
            await self._database.write(_insert, batch)
        except (IntegrityError, Conflict, projections.TableGone):
            if len(batch) == 1:
                _settle(batch, Conflict())
                return
            # One table's conflict must not fail the others.
            await self._write(batch[: len(batch) // 2])
            await self._write(batch[len(batch) // 2 :])
        except Exception as error:
            _settle(batch, error)
        else:
            _settle(batch, None)


def _settle(batch: list[_Entry], error: Exception | None) -> None:
    for entry in batch:
        if entry.stored.cancelled():
            continue
        if error:
            entry.stored.set_exception(error)
        else:
            entry.stored.set_result(None)


def _rows(changes: Iterable[Change]) -> list[tuple[object, ...]]:
    return [
        (change.table.id, seq, change.now, event.kind, event.version, event.to_json())
        for change in changes
        for seq, event in enumerate(change.events, change.before.seq + 1)
    ]


def _insert(connection: Connection, batch: Sequence[_Entry]) -> None:
    changes = [change for entry in batch for change in (entry.change, *entry.change.spawned)]
    columns = schema.events.c.keys()
    rows = [dict(zip(columns, row, strict=True)) for row in _rows(changes)]
    connection.execute(schema.events.insert(), rows)
    for change in changes:
        projections.update(connection, change)
    for entry in batch:
        if entry.also:
            entry.also(connection)


_events = schema.events.c
_AFTER = (
    select(_events.seq, _events.at, _events.kind, _events.version, _events.data)
    .where(_events.table_id == bindparam("table_id"), _events.seq > bindparam("seq"))
    .order_by(_events.seq)
)


def events_after(connection: Connection, table_id: str, seq: int = 0) -> list[Logged]:
    rows = connection.execute(_AFTER, {"table_id": table_id, "seq": seq})
    return [
        Logged(seq, at, read_event(kind, version, orjson.loads(data)))
        for seq, at, kind, version, data in rows
    ]


def newest_seqs(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    ids = schema.tables.c.id
    newest = select(func.max(_events.seq)).where(_events.table_id == ids).scalar_subquery()
    rows = connection.execute(select(ids, newest).where(ids.in_(table_ids)))
    return dict(rows.all())
