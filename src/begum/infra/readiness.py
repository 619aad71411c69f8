"""Whether a load balancer should send players to this server."""

import asyncio

from sqlalchemy import Connection, text

from begum.infra.database import Database, StoreError
from begum.table import Refusal

_PATIENCE_SECONDS = 2


def stopping() -> Refusal:
    return Refusal("not_ready", "This server is stopping.")


class Readiness:
    """A full server stays ready, as does one without Redis: its games go on."""

    def __init__(self, database: Database) -> None:
        self.is_stopping = False
        self._database = database
        self._probe: asyncio.Task[bool] | None = None

    async def require(self) -> None:
        if self.is_stopping:
            raise stopping()
        # Callers share one probe, so that no number of them can crowd the database.
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._reaches_database())
        probe = self._probe
        await asyncio.wait([probe], timeout=_PATIENCE_SECONDS)
        if not (probe.done() and probe.result()):
            raise Refusal("not_ready", "This server cannot reach its database.")

    async def _reaches_database(self) -> bool:
        try:
            await self._database.read(_touch)
        except StoreError:
            return False
        return True


def _touch(connection: Connection) -> None:
    connection.execute(text("SELECT 1 FROM alembic_version")).all()
