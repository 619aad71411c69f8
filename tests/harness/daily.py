"""The daily deals in tests: seeded days, a quick or absent `expert`, and ready-made results."""

import asyncio
import pickle
import time
from datetime import UTC
from functools import partial
from random import Random

from begum.bots import levels
from begum.features.daily import days, expert, queries
from begum.features.daily.deals import hand_seeds
from begum.features.daily.expert import EXPERT
from begum.infra.jobs import queries as jobs
from begum.infra.jobs.queries import Job
from begum.play.projections import DAILY_ENDED
from begum.rules import Proof, Record

DAY = 24 * 3600
TODAY = "2027-01-15"  # at 08:00 UTC, by the tests' clock


def seed_the_days(monkeypatch):
    chance = Random(1)
    monkeypatch.setattr("begum.features.daily.days._new_seed", lambda: chance.randbytes(32).hex())


def hold_expert(server):
    """It never finishes a day, and so starts no worker."""
    server.services.jobs.register(EXPERT, lambda _: asyncio.Future())


def quicken_expert(server, monkeypatch):
    """It plays as `medium` does, in this process. Returns a list of the hands that it is given."""
    monkeypatch.setattr("begum.bots.strong.expert", lambda at, _: levels.choose("medium", at, 0))
    asked = []

    async def analyse(*call, background):
        function, *arguments = pickle.loads(pickle.dumps(call))
        asked.append(arguments)
        return await asyncio.to_thread(function, *arguments)

    server.services.bots.analyse = analyse
    return asked


def store_experts_day(database, monkeypatch):
    """Today's, played as `medium` does, for servers in other processes, which then need not."""
    monkeypatch.setattr("begum.bots.levels.choose", partial(_as_medium, levels.choose))
    database.transact(days.turn, now := time.time(), UTC)
    today = database.transact(days.today, now, UTC)
    played = [
        Record(expert.play_hand(seed, number), number, (0,) * 4, Proof(seed), seat=0)
        for number, seed in enumerate(hand_seeds(today.seed, today.date), 1)
    ]
    database.transact(jobs.add, job := Job(EXPERT, today.date.isoformat(), due_at=now + DAY))
    database.transact(expert._store, job, today.date, played)


def _as_medium(choose, _, position, seed):
    return choose("medium", position, seed)


def begin(player, date=None):
    table = player.ok("POST", f"/api/daily/{date}" if date else "/api/daily")
    player.table_id = table["id"]
    return table


def daily(player, route=""):
    return player.ok("GET", f"/api/daily/{route}".rstrip("/"))


def finish_with(server, player, hands, date=None):
    """Counts these points for a try, without its being played."""

    def count(connection, job):
        jobs.add(connection, job)
        queries.count(connection, job, hands, server.clock.now)

    server.clock.now += 1
    server.database.transact(count, Job(DAILY_ENDED, begin(player, date)["id"]))
    return player
