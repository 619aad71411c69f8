"""Bots for a server: they think in other processes, and a table never waits for one.

As the queue grows, `expert` gets fewer worlds and then plays as `hard`. When no worker answers in
time, as while the kernels compile on a first run, `medium` plays. This module loads no numpy.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar, cast

from begum.bots import levels
from begum.bots.workers.process_pool import Call, ProcessPool, WorkerLost
from begum.bots.workers.worker import Setup
from begum.rules import DECK, Cards, Direction, Position, Rules

log = logging.getLogger("begum.bots.pool")  # a released name
T = TypeVar("T")

THINKING_SECONDS = 0.6  # a search stops this long after it was asked for
FALLBACK_SECONDS = 1.5  # then `medium` answers
SMALLEST_EFFORT = 1 / 8  # of the worlds; less would add nothing to the network

# loky starts its helper processes with the server's own environment, so these must be set there.
SERVER_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # import nothing from the working directory
    "PYTHONWARNINGS": "ignore:resource_tracker",  # no stray text in the log after a kill -9
}


def effort(waiting: int, workers: int) -> float:
    """The share of its worlds that a search gets while this many other decisions wait."""
    share = 1 / (1 + waiting / workers)
    return share if share >= SMALLEST_EFFORT else 0.0


def warm_up() -> None:
    """Compile every kernel that a decision needs, or load it from the cache."""
    from begum.bots.search.rollouts import Rollouts

    opening = Position(Rules(), 1, (0,) * 4, Direction.NONE, 0, DECK[::4], leader=0)
    rollouts = Rollouts(opening, seed=0)
    rollouts.worths(rollouts.estimate([(opening.rules.opening_card,)], worlds=1))


def _think(position: Position, seed: int, share: float, deadline: float | None) -> Cards:
    from begum.bots import strong

    if not share:
        return strong.hard(position, seed)
    return strong.expert(position, seed, round(strong.EXPERT_WORLDS * share), deadline)


class BotPool:
    def __init__(self, workers: int = 1, patience: float = FALLBACK_SECONDS) -> None:
        """No process starts until one is needed. Analysis has two of its own, beside `workers`."""
        self._patience = patience
        # Each kind of work has its own processes, so that a long review is never in a move's way.
        self._moves = ProcessPool(max(1, workers), Setup(warm_up, niceness=5), seconds_per_call=20)
        self._hints = ProcessPool(1, Setup(warm_up, niceness=10), seconds_per_call=120)
        self._reviews = ProcessPool(1, Setup(warm_up, niceness=19), seconds_per_call=900)
        self._stalled = False
        #: Decisions of `hard` and `expert` so far, by how they were made.
        self.answers: Counter[str] = Counter()

    def prepare(self) -> None:
        """Start a worker now, so that it is ready by a strong bot's first turn."""
        self._moves.start()

    async def choose(self, level: str, position: Position, seed: int) -> Cards:
        """What a bot of that level passes or plays."""
        if level not in levels.STRONG_LEVELS:
            return levels.choose(level, position, seed)
        if len(legal := position.legal_plays()) == 1:
            return legal
        deadline = time.monotonic() + THINKING_SECONDS
        way = "network"

        def plan() -> Call:
            nonlocal way
            share = 0.0
            if level == "expert" and time.monotonic() < deadline:
                share = effort(self._moves.unanswered - 1, self._moves.ready)
                way = "search" if share == 1 else "short_search" if share else way
            return _think, (position, seed, share, deadline)

        # Workers that were not ready for one decision are not waited for again until they are.
        if self._moves.ready or not self._stalled:
            try:
                async with asyncio.timeout(self._patience):
                    choice = cast("Cards", await asyncio.wrap_future(self._moves.submit(plan)))
            except (TimeoutError, WorkerLost):
                self._stalled = not self._moves.ready
            except Exception:
                log.exception("A strong bot failed, so medium plays this turn.")
            else:
                self._stalled = False
                self.answers[way] += 1
                return choice
        self.answers["medium"] += 1
        return levels.choose("medium", position, seed)

    async def analyse(
        self, function: Callable[..., T], *arguments: Any, background: bool = False
    ) -> T:
        """Call a picklable function in a worker, once more in a new one if that worker is lost.

        A hint does not queue behind background work, and a table's bot queues behind neither.
        """
        pool = self._reviews if background else self._hints
        try:
            return cast("T", await asyncio.wrap_future(pool.submit(lambda: (function, arguments))))
        except WorkerLost:
            return cast("T", await asyncio.wrap_future(pool.submit(lambda: (function, arguments))))

    async def close(self) -> None:
        for pool in (self._moves, self._hints, self._reviews):
            await asyncio.to_thread(pool.close)
