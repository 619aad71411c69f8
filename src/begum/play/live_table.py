"""A table in memory: a cache of its log, with whoever is listening to it on this server."""

import asyncio
from typing import Protocol

from begum.play.view_cache import Parts, ViewCache
from begum.table import Refusal, Table, view


class Listener(Protocol):
    person: str
    dead_for: float  # seconds, by the time that it was found to be dead

    def table_changed(self) -> None: ...

    def tell(self, message: bytes) -> None:
        """Sends a JSON message other than a view."""

    def hang_up(self, farewell: Refusal | None = None) -> None: ...


class LiveTable:
    __slots__ = (
        "_views",
        "is_open",
        "kept_for",
        "last_seen",
        "listeners",
        "lock",
        "looked_at",
        "profiles",
        "table",
        "used_at",
    )

    def __init__(self, table_id: str, now: float) -> None:
        self.table = Table(table_id)
        self.profiles: dict[str, view.Profile] = {}
        self.lock = asyncio.Lock()  # held from deciding a change until it is stored
        self.is_open = False  # to everyone, as its round is known to have ended
        self.listeners: list[Listener] = []
        self.last_seen: dict[str, float] = {}
        self.kept_for: tuple[int, float] | None = None  # a decision, and the outage made up for
        self.looked_at = float("-inf")
        self.used_at = now
        self._views = ViewCache()

    def advance(self, table: Table) -> None:
        """Takes up a state that has been stored, and only then tells the listeners."""
        self.table = table
        for listener in self.listeners:
            listener.table_changed()

    def require_reader(self, person: str) -> int | None:
        """The seat of someone who may study the finished hands. Refuses anyone else."""
        return self.table.own_seat(person) if self.is_open else self.table.require_own_seat(person)

    def view(self, person: str, now: float) -> bytes:
        """The JSON of what `person` may know. Refuses someone who may not look."""
        return b"{%b}" % b",".join(self.view_parts(person, now))

    def view_parts(self, person: str, now: float) -> Parts:
        """The same in parts, each always with the same fields. The first has `seq`."""
        seat = view.viewpoint(self.table, person, self.is_open)
        return self._views.parts(self.table, seat, self.profiles, now)
