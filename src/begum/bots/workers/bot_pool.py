"""Bots for a server. `expert` searches in other processes, and a table never waits long for one.

The network alone is the floor. It needs no worker and nothing compiled, so it plays for `hard`, and
for `expert` when the queue is long or no worker is ready. This module loads numpy only for that.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

from begum.bots import levels
from begum.bots.workers.process_pool import Call, ProcessPool, WorkerLost
from begum.bots.workers.worker import Setup
from begum.rules import DECK, Cards, Direction, Position, Rules

log = logging.getLogger("begum.bots.pool")  # a released name
T = TypeVar("T")

THINKING_SECONDS = 0.6  # a search stops this long after it was asked for
FALLBACK_SECONDS = 1.5  # then the network answers
SMALLEST_EFFORT = 1 / 8  # of the worlds; less would add nothing to the network
# In a rated game a level takes as long over every move, or its speed would show a forced card.
RATED_SECONDS = 0.01
RATED_SEARCH_SECONDS = 0.8
RATED_BACKLOG = 4  # searches a worker that still fit in the time, and so are done in full

# loky starts its helper processes with the server's own environment, so these must be set there.
SERVER_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # import nothing from the working directory
    "PYTHONWARNINGS": "ignore:resource_tracker",  # no stray text in the log after a kill -9
    "OPENBLAS_NUM_THREADS": "1",  # the network's matrices are small: more threads only spin
}

_OPENING = Position(Rules(), 1, (0,) * 4, Direction.LEFT, 0, DECK[::4])


def effort(waiting: int, workers: int, is_rated: bool = False) -> float:
    """The share of its worlds that a search gets while this many other decisions wait."""
    share = min(1, (RATED_BACKLOG if is_rated else 1) / (1 + waiting / workers))
    return share if share >= SMALLEST_EFFORT else 0.0


def warm_up() -> None:
    """Compile every kernel that a decision needs, or load it from the cache."""
    from begum.bots.search.rollouts import Rollouts

    opening = Position(Rules(), 1, (0,) * 4, Direction.NONE, 0, DECK[::4], leader=0)
    rollouts = Rollouts(opening, seed=0)
    rollouts.worths(rollouts.estimate([(opening.rules.opening_card,)], worlds=1))


def _search(position: Position, seed: int, share: float, deadline: float) -> Cards:
    from begum.bots import strong

    return strong.expert(position, seed, round(strong.EXPERT_WORLDS * share), deadline)


class _NoTime(Exception):
    """By a search's turn, there was no time for it."""


class BotPool:
    def __init__(
        self,
        workers: int = 1,
        patience: float = FALLBACK_SECONDS,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        """No process starts until one is needed. Analysis has two of its own, beside `workers`."""
        self._patience = patience
        self._sleep = sleep
        # Each kind of work has its own processes, so that a long review is never in a move's way.
        self._moves = ProcessPool(max(1, workers), Setup(warm_up, niceness=5), seconds_per_call=20)
        self._hints = ProcessPool(1, Setup(warm_up, niceness=10), seconds_per_call=120)
        self._reviews = ProcessPool(1, Setup(warm_up, niceness=19), seconds_per_call=900)
        self._network: asyncio.Future[Cards] | None = None
        self._rated_searches = 0
        self._stalled = False
        #: Decisions of `hard` and `expert` so far, by how they were made.
        self.answers: Counter[str] = Counter()

    def prepare(self, level: str) -> None:
        """Get ready now for this level's first turn."""
        if level in levels.STRONG_LEVELS:
            self._load_network()
        if level == "expert":
            self._moves.start()

    async def choose(
        self, level: str, position: Position, seed: int, is_rated: bool = False
    ) -> Cards:
        """What a bot of that level passes or plays."""
        if not is_rated:
            return await self._choose(level, position, seed, False)
        pause = self._sleep(RATED_SEARCH_SECONDS if level == "expert" else RATED_SECONDS)
        return (await asyncio.gather(pause, self._choose(level, position, seed, True)))[1]

    async def _choose(self, level: str, position: Position, seed: int, is_rated: bool) -> Cards:
        if level not in levels.STRONG_LEVELS:
            return levels.choose(level, position, seed)
        if len(legal := position.legal_plays()) == 1:
            return legal
        if level == "expert" and (found := await self._search(position, seed, is_rated)):
            return found
        await asyncio.shield(self._load_network())
        self.answers["network"] += 1
        return levels.choose("hard", position, seed)

    def _load_network(self) -> asyncio.Future[Cards]:
        """In a thread, since importing numpy would hold up every table."""
        if self._network is None:
            loading = asyncio.to_thread(levels.choose, "hard", _OPENING, 0)
            self._network = asyncio.ensure_future(loading)
        return self._network

    async def _search(self, position: Position, seed: int, is_rated: bool) -> Cards | None:
        """None if no worker can search in time. A rated game's search goes first."""
        # Workers that were not ready for one decision are not waited for again until they are.
        if self._stalled and not self._moves.ready:
            return None
        deadline, share = time.monotonic() + THINKING_SECONDS, 0.0

        def plan() -> Call:
            nonlocal share
            waiting = self._rated_searches if is_rated else self._moves.unanswered
            share = effort(max(0, waiting - 1), self._moves.ready, is_rated)
            if not share or time.monotonic() >= deadline:
                raise _NoTime
            return _search, (position, seed, share, deadline)

        self._rated_searches += is_rated
        try:
            async with asyncio.timeout(RATED_SEARCH_SECONDS if is_rated else self._patience):
                found = await asyncio.wrap_future(self._moves.submit(plan, is_urgent=is_rated))
        except _NoTime:
            return None
        except (TimeoutError, WorkerLost):
            self._stalled = not self._moves.ready
            return None
        except Exception:
            log.exception("A search failed, so the network alone plays this turn.")
            return None
        finally:
            self._rated_searches -= is_rated
        self._stalled = False
        self.answers["search" if share == 1 else "short_search"] += 1
        return cast("Cards", found)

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
