"""Counts each finished game: at once, or after a crash by whichever server looks next."""

import asyncio
import logging

from sqlalchemy import Connection

from begum.features.history import results
from begum.features.ratings import skill as ratings
from begum.infra.background import BackgroundTasks
from begum.infra.database import Database, StoreError
from begum.play.event_log import events_after
from begum.play.live_table import LiveTable
from begum.play.tables import Tables
from begum.table import Change, Phase
from begum.table.outcome import Outcome, outcome_of

log = logging.getLogger("begum.service.scorekeeper")  # its released name

_GAMES_A_QUERY = 100


class Scorekeeper:
    def __init__(self, database: Database, tables: Tables, background: BackgroundTasks) -> None:
        self._database = database
        self._background = background
        self._counting = asyncio.Lock()  # one game at a time, so a backlog cannot crowd out moves
        self._unreadable: set[str] = set()
        tables.observers.append(self._table_changed)
        background.every(2, self._count_leftovers)

    async def caught_up(self) -> None:
        """Returns once the games that this server has seen end are counted."""
        async with self._counting:
            return

    async def count(self, table_id: str) -> None:
        """Does nothing to a game that is already counted."""
        async with self._counting:
            if outcome := await self._database.read(_uncounted_outcome, table_id):
                await self._database.write(
                    results.count, table_id, outcome, ratings.rate, ratings.shown
                )

    def _table_changed(self, live: LiveTable, change: Change | None) -> None:
        if change and change.endings and live.table.phase is Phase.OVER and not live.table.practice:
            self._background.soon(self.count(live.table.id))

    async def _count_leftovers(self) -> None:
        after = ""
        while ids := await self._database.read(results.waiting, after, _GAMES_A_QUERY):
            after = ids[-1]
            for table_id in set(ids) - self._unreadable:
                try:
                    await self.count(table_id)
                except StoreError:
                    raise
                except Exception:
                    log.exception("A finished game could not be counted")
                    self._unreadable.add(table_id)


def _uncounted_outcome(connection: Connection, table_id: str) -> Outcome | None:
    if not results.is_waiting(connection, table_id):
        return None
    return outcome_of(logged.event for logged in events_after(connection, table_id))
