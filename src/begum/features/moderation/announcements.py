"""Keeps the announcement in memory, and tells this server's sockets when it changes."""

import asyncio

import orjson

from begum.features.moderation import overview
from begum.features.moderation.models import Announced, Announcement
from begum.play.services import Services

_TABLES_AT_ONCE = 50  # so that telling thousands holds up no move


class Announcements:
    """Each server reads the store, since the bus may lose a message and a command has no bus."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._current: Announcement | None = None
        self._has_read = False
        self._reading = asyncio.Lock()
        services.background.every(2, self.read)

    async def current(self) -> Announced:
        if not self._has_read:
            await self.read()
        return self._announced()

    async def read(self) -> None:
        async with self._reading:
            now = self._services.clock()
            found = await self._services.database.read(overview.announcement, now)
            self._has_read = True
            if found != self._current:
                self._current = found
                await self._tell_every_table()

    def _announced(self) -> Announced:
        return Announced(announcement=self._current, now=round(self._services.clock() * 1000))

    async def _tell_every_table(self) -> None:
        message = orjson.dumps({"type": "announcement", **self._announced().model_dump()})
        for count, live in enumerate(list(self._services.tables.live.values()), 1):
            for listener in live.listeners:
                listener.tell(message)
            if count % _TABLES_AT_ONCE == 0:
                await asyncio.sleep(0)
