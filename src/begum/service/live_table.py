"""A table in memory: a cache of its log, with whoever is listening to it on this server."""

import asyncio
from collections.abc import Iterable
from typing import Protocol

import orjson

from begum.table import Refusal, Table, view
from begum.table.events import Event
from begum.table.events.play import Moved


class Listener(Protocol):
    person: str

    def table_changed(self) -> None: ...

    def tell(self, message: bytes) -> None:
        """Sends a JSON message other than a view."""


class LiveTable:
    __slots__ = (
        "_play",
        "_settled",
        "last_seen",
        "listeners",
        "lock",
        "names",
        "table",
        "used_at",
    )

    def __init__(self, table_id: str, now: float) -> None:
        self.table = Table(table_id)
        self.names: dict[str, str | None] = {}
        self.lock = asyncio.Lock()  # held from deciding a change until it is stored
        self.listeners: list[Listener] = []
        self.last_seen: dict[str, float] = {}
        self.used_at = now
        # Views are put together from JSON that is written once and shared.
        self._play: bytes | None = None
        self._settled: dict[int | None, bytes] = {}

    def advance(self, table: Table, events: Iterable[Event]) -> None:
        """Takes up a state that has been stored, and only then tells the listeners."""
        self.table = table
        self._play = None
        if any(not isinstance(event, Moved) for event in events):
            self._settled = {}
        for listener in self.listeners:
            listener.table_changed()

    def view(self, person: str, now: float, opening: bytes = b"{") -> bytes:
        """The JSON of what `person` may know. Refuses someone who may not look."""
        table = self.table
        seat = table.seat_of(person)
        if seat is None and not table.may_watch:
            raise Refusal("not_seated", "This table is private, and you have no seat at it.")
        if seat not in self._settled:
            settled = view.room_view(table, self.names) | view.place_view(table, seat, self.names)
            self._settled[seat] = _members(settled)
        if self._play is None:
            self._play = _members(view.play_view(table))
        own = view.cards_view(table, seat)
        clock = b'"now":%d,' % (now * 1000) if table.settings.timer else b'"now":null,'
        return b"".join((opening, clock, self._play, self._settled[seat], orjson.dumps(own)[1:]))


def _members(fields: view.Json) -> bytes:
    return orjson.dumps(fields)[1:-1] + b","
