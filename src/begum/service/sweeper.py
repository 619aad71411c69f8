"""Clears abandoned tables away, if the host has set a time for that."""

import logging

from begum.service.house import House
from begum.store import abandoned

log = logging.getLogger(__name__)

_DAY = 24 * 3600
_TABLES_AT_ONCE = 20  # few, since on SQLite moves wait for each of these transactions


def sweep_abandoned(house: House, days: int) -> None:
    """Call it before the house opens."""

    async def sweep() -> None:
        idle_since = house.clock() - days * _DAY
        while ids := await house.database.write(abandoned.discard, idle_since, _TABLES_AT_ONCE):
            log.info("Abandoned tables were deleted", extra={"fields": {"tables": ids}})
            house.bus.publish("discarded", ids)

    house.chores.every(600, sweep)
