"""The core of one server, and its features' services. Clock, randomness and storage are given."""

import asyncio
import logging
import time
from contextlib import ExitStack
from datetime import UTC, tzinfo
from random import Random, SystemRandom
from typing import Any, TypeVar

from begum import people
from begum.bots.workers.bot_pool import BotPool
from begum.infra.background import BackgroundTasks
from begum.infra.budgets import Budgets
from begum.infra.bus import Bus
from begum.infra.clock import Clock, WatchedClock
from begum.infra.database import Database
from begum.infra.jobs.runner import JobRunner
from begum.infra.limits import Limiter, Limits
from begum.infra.readiness import Readiness
from begum.infra.work import MeteredThreads
from begum.people.personal_data import PersonalData
from begum.people.service import People
from begum.play import projections
from begum.play.live_table import LiveTable
from begum.play.new_tables import NewTables
from begum.play.presence import Presence
from begum.play.seal import Seal
from begum.play.seats import Seats
from begum.play.tables import Tables
from begum.play.trial_write import try_write
from begum.play.turn_scheduler import TurnScheduler
from begum.table import Change

log = logging.getLogger(__name__)

_Service = TypeVar("_Service")

CORE_PERSONAL_DATA = (people.PERSONAL_DATA, projections.PERSONAL_DATA)


class Services:
    def __init__(
        self,
        database: Database,
        bots: BotPool,
        *,
        bus: Bus | None = None,
        limits: Limits | None = None,
        rate_limits: bool = True,
        clock: Clock = time.time,
        stopwatch: Clock | None = None,
        time_zone: tzinfo = UTC,
        chance: Random | None = None,
    ) -> None:
        self.database = database
        self.bots = bots
        self.bus = bus or Bus()
        self.clock = clock = WatchedClock(clock, stopwatch or clock, self._start_afresh)
        self.time_zone = time_zone
        self.chance = chance or SystemRandom()
        self.background = BackgroundTasks()
        self.jobs = JobRunner(database, self.background, clock)
        self.readiness = Readiness(database, try_write)
        self.limits = limits or Limits()
        self.limiter = Limiter(self.limits, rate_limits, clock, self.bus)
        self.budgets = Budgets(self.limits, clock, self.background) if rate_limits else None
        self.background.every(60, self.limiter.forget_past_windows)
        self.people = People(database, self.bus, self.limiter, clock)
        self.tables = Tables(database, self.bus, self.background, clock, self.chance)
        self.tables.observers.append(self._run_ending_jobs)
        self.seal = Seal(database, self.tables, clock)
        self.presence = Presence(self.tables, self.bus, self.background, clock)
        self.seats = Seats(database, self.tables, self.people, self.presence, self.limiter)
        self.new_tables = NewTables(database, self.tables, self.seats, self.limiter)
        # Bots draw from a stream of their own, so that their timing cannot shift a seeded deal.
        bot_chance = Random(self.chance.getrandbits(64))
        self.turn_scheduler = TurnScheduler(
            self.tables, database, bots, self.background, clock, bot_chance
        )
        self.personal_data: tuple[PersonalData, ...] = CORE_PERSONAL_DATA
        self.on_close = ExitStack()
        self._of_features: dict[type, Any] = {}

    def _start_afresh(self, now: float) -> None:
        """A step of the clock counts as an outage, so it costs nobody a turn or a seat."""
        log.warning("The clock has been set back or forward. Running timers start again")
        self.tables.up_since = now
        for live in self.tables.live.values():
            live.used_at = now
            live.last_seen.update(dict.fromkeys(live.last_seen, now))

    def _run_ending_jobs(self, _: LiveTable, change: Change | None) -> None:
        for job in projections.ending_jobs(change) if change else ():
            self.jobs.run_at_once(job)

    def add(self, service: object) -> None:
        self._of_features[type(service)] = service

    def get(self, kind: type[_Service]) -> _Service:
        """A feature's service. Features start in order, so one can ask for any below it."""
        service: _Service = self._of_features[kind]
        return service

    async def open(self) -> None:
        asyncio.get_running_loop().set_default_executor(MeteredThreads())  # for `to_thread`
        await self.bus.open()
        self.background.start()

    async def close(self) -> None:
        await self.background.stop()
        await self.tables.log.drain()
        self.on_close.close()
        await self.bots.close()
        await self.bus.close()
