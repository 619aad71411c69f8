"""Keeps this server's sockets honest: heartbeats, and sessions that have ended."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import orjson

from begum.play.connection import Connection
from begum.play.services import Services
from begum.table import Refusal
from begum.web.assets import build_id

HEARTBEAT_SECONDS = 5
ROUNDS = 20  # each socket is pinged in one of them, so that pings never come all at once
_SILENT_BEATS = 4  # after which a socket is taken for dead
# Views tell a page that the socket works, and its moves tell us. So play needs few pings.
_BEATS_ON_TRUST = 2


class Heartbeats:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._connections: set[Connection] = set()
        self._rounds: deque[set[Connection]] = deque(set() for _ in range(ROUNDS))
        services.background.every(HEARTBEAT_SECONDS / ROUNDS, self.beat)
        services.bus.subscribe("person", self._person_changed)

    @contextmanager
    def watching(self, connection: Connection, heartbeat: bool) -> Iterator[None]:
        """A browser asks for a heartbeat, since it cannot see the WebSocket protocol's own."""
        pinged = min(reversed(self._rounds), key=len)
        self._connections.add(connection)
        if heartbeat:
            pinged.add(connection)
        try:
            yield
        finally:
            self._connections.discard(connection)
            pinged.discard(connection)

    async def beat(self) -> None:
        self._rounds.rotate(-1)
        for connection in self._rounds[-1]:
            if connection.silent_beats >= _SILENT_BEATS:
                connection.dead_for = _SILENT_BEATS * HEARTBEAT_SECONDS
                connection.hang_up()
            elif connection.silent_beats >= _BEATS_ON_TRUST or not connection.had_news:
                ping = {"type": "ping", "seq": connection.live.table.seq, "build": build_id()}
                connection.tell(orjson.dumps(ping))
            connection.silent_beats += 1
            connection.had_news = False

    def _person_changed(self, person: str) -> None:
        for connection in self._connections:
            if connection.person == person:
                self._services.background.soon(self._check_session(connection))

    async def _check_session(self, connection: Connection) -> None:
        try:
            await self._services.people.identify(connection.token)
        except Refusal as refusal:
            connection.hang_up(refusal)
