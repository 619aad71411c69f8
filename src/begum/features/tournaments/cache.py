"""Keeps the views of the tournaments that are being polled, so that a poll costs one small read."""

import asyncio
from typing import NamedTuple

from sqlalchemy import Connection

from begum.features.tournaments import queries
from begum.features.tournaments.views import Views
from begum.infra.work import for_same_caller
from begum.play.services import Services

# Seconds. A new name, or a finished hand that is not its table's last, raises no version.
_FRESH_FOR = 1
_KEPT_FOR = 5  # to be used again if the store has the same


class _Kept(NamedTuple):
    version: int | None
    read_at: float
    views: asyncio.Future[Views]

    @property
    def ready(self) -> Views | None:
        views = self.views
        return (
            views.result()
            if views.done() and not (views.cancelled() or views.exception())
            else None
        )


class ViewCache:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._clock = services.clock
        self._most_players = services.limits.tournament_players
        self._kept: dict[str, _Kept] = {}
        services.background.every(10, self._drop_stale)

    async def get(self, code: str) -> Views:
        """It has every stored change, on whichever server that was made."""
        version, now = await self._database.read(queries.version, code), self._clock()
        kept = self._kept.get(code)
        if not kept or kept.version != version or abs(now - kept.read_at) >= _FRESH_FOR:
            read = self._database.read(self._read, code, kept.ready if kept else None)
            reading = asyncio.ensure_future(for_same_caller(read))
            kept = self._kept[code] = _Kept(version, now, reading)
        try:
            return await asyncio.shield(kept.views)
        except Exception:
            self._kept.pop(code, None)
            raise

    def _read(self, connection: Connection, code: str, earlier: Views | None) -> Views:
        state = queries.load(connection, code)
        return earlier if earlier and earlier.state == state else Views(state, self._most_players)

    async def _drop_stale(self) -> None:
        now = self._clock()
        self._kept = {
            code: kept for code, kept in self._kept.items() if abs(now - kept.read_at) < _KEPT_FOR
        }
