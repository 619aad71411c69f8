"""Keeps this server's sockets honest: heartbeats, and sessions that have ended."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import orjson

from begum.service import House
from begum.table import Refusal
from begum.web.assets import build_id
from begum.web.line import Line

HEARTBEAT_SECONDS = 5
ROUNDS = 20  # each socket is pinged in one of them, so that pings never come all at once
_SILENT_BEATS = 4  # after which a socket is taken for dead
# Views tell a page that the line works, and its moves tell us. So a table in play needs few pings.
_BEATS_ON_TRUST = 2


class Switchboard:
    def __init__(self, house: House) -> None:
        self._house = house
        self._lines: set[Line] = set()
        self._rounds: deque[set[Line]] = deque(set() for _ in range(ROUNDS))
        house.chores.every(HEARTBEAT_SECONDS / ROUNDS, self.beat)
        house.bus.subscribe("person", self._person_changed)

    @contextmanager
    def plugged_in(self, line: Line, heartbeat: bool) -> Iterator[None]:
        """A browser asks for a heartbeat, since it cannot see the WebSocket protocol's own."""
        pinged = min(reversed(self._rounds), key=len)
        self._lines.add(line)
        if heartbeat:
            pinged.add(line)
        try:
            yield
        finally:
            self._lines.discard(line)
            pinged.discard(line)

    async def beat(self) -> None:
        self._rounds.rotate(-1)
        for line in self._rounds[-1]:
            if line.silent_beats >= _SILENT_BEATS:
                line.dead_for = _SILENT_BEATS * HEARTBEAT_SECONDS
                line.hang_up()
            elif line.silent_beats >= _BEATS_ON_TRUST or not line.had_news:
                ping = {"type": "ping", "seq": line.live.table.seq, "build": build_id()}
                line.tell(orjson.dumps(ping))
            line.silent_beats += 1
            line.had_news = False

    def _person_changed(self, person: str) -> None:
        for line in self._lines:
            if line.person == person:
                self._house.chores.soon(self._check_session(line))

    async def _check_session(self, line: Line) -> None:
        try:
            await self._house.people.identify(line.token)
        except Refusal as refusal:
            line.hang_up(refusal)
