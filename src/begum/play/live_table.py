"""A table in memory: a cache of its log, with whoever is listening to it on this server."""

import asyncio
from collections.abc import Iterable
from typing import Protocol

import orjson

from begum.table import Phase, Refusal, Table, view
from begum.table.events import Event
from begum.table.events.play import Moved

Parts = tuple[bytes, ...]  # runs of a JSON object's members


class Listener(Protocol):
    person: str
    dead_for: float  # seconds, by the time that it was found to be dead

    def table_changed(self) -> None: ...

    def tell(self, message: bytes) -> None:
        """Sends a JSON message other than a view."""

    def hang_up(self, farewell: Refusal | None = None) -> None: ...


class LiveTable:
    __slots__ = (
        "_cards",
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
        self._cards: dict[int | None, bytes] = {}

    def advance(self, table: Table, events: Iterable[Event]) -> None:
        """Takes up a state that has been stored, and only then tells the listeners."""
        was_playing = self.table.phase is Phase.PLAYING
        self.table = table
        self._play = None
        for event in events:
            if not isinstance(event, Moved):
                self._settled, self._cards = {}, {}
            elif was_playing:  # a card changes what its player may do, and the next one
                for seat in (event.seat, *table.deciders):
                    self._cards.pop(seat, None)
            else:
                self._cards = {}
        for listener in self.listeners:
            listener.table_changed()

    def view(self, person: str, now: float) -> bytes:
        """The JSON of what `person` may know. Refuses someone who may not look."""
        return b"{%b}" % b",".join(self.view_parts(person, now))

    def view_parts(self, person: str, now: float) -> Parts:
        """The same in parts, each always with the same fields. The first has `seq`."""
        table = self.table
        seat = table.seat_of(person)
        if seat is None and not table.may_watch:
            raise Refusal("not_seated", "This table is private, and you have no seat at it.")
        if seat not in self._settled:
            settled = view.room_view(table, self.names) | view.place_view(table, seat, self.names)
            self._settled[seat] = _members(settled)
        if self._play is None:
            self._play = _members(view.play_view(table))
        if seat not in self._cards:
            self._cards[seat] = _members(view.cards_view(table, seat))
        clock = b'"now":%d' % (now * 1000) if table.settings.timer else b'"now":null'
        return self._play, clock, self._settled[seat], self._cards[seat]


def _members(fields: view.Json) -> bytes:
    return orjson.dumps(fields)[1:-1]
