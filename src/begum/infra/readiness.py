"""Whether a load balancer should send players to this server."""

import asyncio
import time
from collections.abc import Callable

from sqlalchemy import Connection

from begum.infra.database import Database, StoreError
from begum.table import Refusal

_PATIENCE_SECONDS = 2
_SECONDS_BETWEEN_PROBES = 0.2
# On a full disk a small write may still find a gap, so after a failure it takes a large one.
_KILOBYTES_AFTER_A_FAILURE = 64


def stopping() -> Refusal:
    return Refusal("not_ready", "This server is stopping.")


class Readiness:
    """A full server stays ready, as does one without Redis: its games go on."""

    def __init__(self, database: Database, try_write: Callable[[Connection, int], None]) -> None:
        """`try_write` writes at least so many kilobytes as a move would, and leaves nothing."""
        self.is_stopping = False
        self._database = database
        self._try_write = try_write
        self._probe: asyncio.Task[bool] | None = None
        self._next_probe_at = 0.0
        self._failures_overcome = 0

    async def require(self) -> None:
        if self.is_stopping:
            raise stopping()
        # Callers share one probe, so that no number of them can crowd the database.
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._can_store())
        probe = self._probe
        await asyncio.wait([probe], timeout=_PATIENCE_SECONDS)
        if not (probe.done() and probe.result()):
            raise Refusal("not_ready", "This server cannot write to its database.")

    async def _can_store(self) -> bool:
        await asyncio.sleep(self._next_probe_at - time.monotonic())
        self._next_probe_at = time.monotonic() + _SECONDS_BETWEEN_PROBES
        failures = self._database.failed_writes
        kilobytes = _KILOBYTES_AFTER_A_FAILURE if failures > self._failures_overcome else 0
        try:
            await self._database.write(self._try_write, kilobytes)
        except StoreError:
            return False
        self._failures_overcome = failures
        return True
