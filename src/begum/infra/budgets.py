"""Holds each caller to a share of the server's CPU, whatever they ask for.

Work is measured, and charged when it is done. A caller who has overspent waits until that is made
up, so one who sends a request at a time is only slowed.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from begum.infra.background import BackgroundTasks
from begum.infra.limits import Limits, Rate
from begum.infra.work import Meter
from begum.table import Refusal

LONGEST_WAIT = 10  # seconds; a page gives up on a request after 20

# Work is charged only afterwards, so these bound how far a burst can overspend.
_AT_ONCE = {"work_per_session": 6, "work_without_session": 32, "work_per_address": 64}
_LONGEST_LINE = 2000  # each request in it holds its body

_Key = tuple[str, str]  # a limit's name, and whom it is counted for
Keys = tuple[_Key, _Key]


def keys_of(token: str | None, address: str) -> Keys:
    """The token is not looked up. A false one gains no more than a new guest's would."""
    own = ("work_per_session", f"{hash(token)}") if token else ("work_without_session", address)
    return own, ("work_per_address", address)


class _Budget:
    """A token bucket of seconds, which may go below empty."""

    __slots__ = ("_at", "_most", "_share", "_spent", "line", "places")

    def __init__(self, rate: Rate, at_once: int) -> None:
        self.places = asyncio.Semaphore(at_once)
        self.line = 0  # requests that have a place, or wait for one
        self._most = rate.times / 1000
        self._share = self._most / rate.seconds
        self._spent = self._at = 0.0

    def spent(self, now: float, more: float = 0) -> float:
        # A clock that is set back takes nothing away.
        made_up = max(now - self._at, 0) * self._share
        self._spent, self._at = max(self._spent - made_up, 0) + more, now
        return self._spent

    def leave_line(self) -> None:
        self.line -= 1

    def wait(self, now: float) -> float:
        return max(self.spent(now) - self._most, 0) / self._share


class Budgets:
    def __init__(
        self, limits: Limits, clock: Callable[[], float], background: BackgroundTasks
    ) -> None:
        self.cpu_clock: Callable[[], float] = time.thread_time
        self.sleep = asyncio.sleep
        self._limits = limits
        self._clock = clock
        self._budgets: dict[_Key, _Budget] = {}
        background.every(5, self._drop_unused)

    def meter(self, keys: Keys) -> Meter:
        return Meter(self.cpu_clock, partial(self._charge, keys))

    async def take_turn(self, keys: Keys, places: ExitStack) -> None:
        """Waits for a place, kept until `places` closes, and for what is overspent."""
        # The caller's own first, so that their waiting takes no place from their neighbours.
        for key in keys:
            budget = self._budget(key)
            if budget.line >= _LONGEST_LINE or budget.wait(self._clock()) > LONGEST_WAIT:
                raise self._overspent(key)
            budget.line += 1
            places.callback(budget.leave_line)
            try:
                async with asyncio.timeout(LONGEST_WAIT if budget.places.locked() else None):
                    await budget.places.acquire()
            except TimeoutError:
                raise self._overspent(key) from None
            places.callback(budget.places.release)
            if (wait := budget.wait(self._clock())) > LONGEST_WAIT:
                raise self._overspent(key)
            if wait:
                await self.sleep(wait)

    async def slow_down(self, keys: Keys) -> None:
        """For a socket, whose messages come one at a time, and which must not look dead."""
        now = self._clock()
        if wait := max(self._budget(key).wait(now) for key in keys):
            await self.sleep(min(wait, LONGEST_WAIT / 2))

    def _budget(self, key: _Key) -> _Budget:
        if key not in self._budgets:
            self._budgets[key] = _Budget(getattr(self._limits, key[0]), _AT_ONCE[key[0]])
        return self._budgets[key]

    def _charge(self, keys: Keys, seconds: float) -> None:
        now = self._clock()
        for key in keys:
            self._budget(key).spent(now, seconds)

    def _overspent(self, key: _Key) -> Refusal:
        rate: Rate = getattr(self._limits, key[0])
        limit = f"{rate.times} ms of the server's time in {rate.seconds} seconds"
        return Refusal("rate_limited", f"Too much at once: the limit is {limit}. Wait a little.")

    async def _drop_unused(self) -> None:
        now = self._clock()
        self._budgets = {
            key: budget for key, budget in self._budgets.items() if budget.line or budget.spent(now)
        }
