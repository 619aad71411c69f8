"""Clears abandoned tables away, if the host has set a time for that."""

import logging

from begum.features.abandoned import queries as abandoned
from begum.play.services import Services

log = logging.getLogger("begum.service.sweeper")  # its released name

_DAY = 24 * 3600
_SETTLING = 3600  # seconds from a start or a step, in which a wrong clock may yet be set right
_TABLES_AT_ONCE = 20  # few, since on SQLite moves wait for each of these transactions


def sweep_abandoned(services: Services, days: int) -> None:
    """Call it before the server starts."""

    async def sweep() -> None:
        if services.clock() < services.tables.up_since + _SETTLING:
            return
        idle_since = services.clock() - days * _DAY
        while ids := await services.database.write(abandoned.discard, idle_since, _TABLES_AT_ONCE):
            log.info("Abandoned tables were deleted", extra={"fields": {"tables": ids}})
            services.bus.publish("discarded", ids)

    services.background.every(600, sweep)
