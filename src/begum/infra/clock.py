"""The time of day, which can be set back or forward at any moment, and differ between machines."""

from collections.abc import Callable

from sqlalchemy import Connection, func, select

from begum.infra.database import Database
from begum.table import CLOCK_SLACK

Clock = Callable[[], float]


class WatchedClock:
    """Calls `on_step` before it gives out the first time that does not follow from the last."""

    def __init__(self, clock: Clock, stopwatch: Clock, on_step: Callable[[float], object]) -> None:
        """`stopwatch` is never set. With the clock itself in its place, only steps back show."""
        self._clock = clock
        self._stopwatch = stopwatch
        self._on_step = on_step
        self._last = clock(), stopwatch()

    def __call__(self) -> float:
        then, ticked = self._last
        now, ticks = self._last = self._clock(), self._stopwatch()
        if abs(now - then - max(0, ticks - ticked)) > CLOCK_SLACK:
            self._on_step(now)
        return now


class StoreClock:
    """PostgreSQL's time, so that servers agree whatever their own machines say."""

    def __init__(self, database: Database, stopwatch: Clock) -> None:
        self._database = database
        self._stopwatch = stopwatch
        self._offset = database.transact(store_time) - stopwatch()

    def __call__(self) -> float:
        return self._stopwatch() + self._offset

    async def set_right(self) -> None:
        """Moves only as far as the answer proves necessary, so a slow one does no harm."""
        asked = self._stopwatch()
        time = await self._database.read(store_time)
        self._offset = min(max(self._offset, time - self._stopwatch()), time - asked)


def store_time(connection: Connection) -> float:
    return float(connection.scalar(select(func.extract("epoch", func.clock_timestamp()))) or 0)
