"""Many games at one server, played at a set rate or as fast as the server allows."""

import asyncio
import gc
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from time import perf_counter

from benchmarks.load.game import SEATS, Game
from benchmarks.load.servers import Server

_ARRIVING_AT_ONCE = 100
_PATIENCE = 60  # seconds; a server that is slower than this has failed


@dataclass
class Sample:
    """What one stretch of play cost. Samples of the same load add up."""

    seconds: float = 0
    cpu_seconds: float = 0
    bytes_received: int = 0
    waits: list[float] = field(default_factory=list)  # from each move until all seats had it

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(
            self.seconds + other.seconds,
            self.cpu_seconds + other.cpu_seconds,
            self.bytes_received + other.bytes_received,
            self.waits + other.waits,
        )

    @property
    def cpu_per_move(self) -> float:
        return self.cpu_seconds / len(self.waits)

    def wait(self, share: float) -> float:
        """The time within which this share of the moves reached all seats."""
        return sorted(self.waits)[int(share * len(self.waits))]


class Crowd:
    """A finished game is replaced by a new one. Any refusal or lost socket ends the run."""

    def __init__(self, server: Server, seed: int) -> None:
        self.server = server
        self.games: dict[int, Game] = {}
        self._chance = Random(seed)
        self._bytes_of_finished = 0

    async def grow(self, connections: int, head_start: int) -> None:
        """Each new game makes up to `head_start` moves, so that they are not all in step."""
        arrivals = asyncio.Semaphore(_ARRIVING_AT_ONCE)

        async def arrive(place: int) -> None:
            async with arrivals, asyncio.timeout(_PATIENCE):
                await self._new_game(place)
                for _ in range(self._chance.randint(0, head_start)):
                    await self.games[place].move()
                    await self._replace_if_over(place)

        await _each(arrive, range(len(self.games), connections // SEATS))

    async def play(self, seconds: float, rate: float | None) -> Sample:
        """`rate` is moves a second in all. With None, each table moves again as soon as it can."""
        waits: list[float] = []
        period = len(self.games) / rate if rate else 0

        async def play_at(place: int) -> None:
            due = began + self._chance.uniform(0, period)
            while due < began + seconds:
                # A move that the one before it held up is timed from when it was due.
                if (pause := due - perf_counter()) > 0:
                    await asyncio.sleep(pause)
                    due, sent = due + period, perf_counter()
                else:
                    due, sent = due + period, due
                await self.games[place].move()
                waits.append(perf_counter() - sent)
                await self._replace_if_over(place)
                if not rate:
                    due = perf_counter()

        gc.collect()
        gc.disable()  # the players' own pauses must not be put down to the server
        cpu, received, began = self.server.cpu_seconds(), self._bytes_received(), perf_counter()
        try:
            async with asyncio.timeout(seconds + _PATIENCE):
                await _each(play_at, range(len(self.games)))
        finally:
            gc.enable()
        cpu, received = self.server.cpu_seconds() - cpu, self._bytes_received() - received
        return Sample(perf_counter() - began, cpu, received, waits)

    async def _new_game(self, place: int) -> None:
        self.games[place] = self.server.new_game(Random(self._chance.getrandbits(64)))
        await self.games[place].begin()

    async def _replace_if_over(self, place: int) -> None:
        if (game := self.games[place]).is_over:
            game.leave()
            self._bytes_of_finished += game.bytes_received
            await self._new_game(place)

    def _bytes_received(self) -> int:
        return self._bytes_of_finished + sum(game.bytes_received for game in self.games.values())


@asynccontextmanager
async def open_crowd(
    server: Server, connections: int, head_start: int, seed: int = 1
) -> AsyncIterator[Crowd]:
    crowd = Crowd(server, seed)
    try:
        await crowd.grow(connections, head_start)
        yield crowd
    finally:
        for game in crowd.games.values():
            game.leave()


async def _each(job: Callable[[int], Awaitable[None]], places: range) -> None:
    await asyncio.gather(*map(job, places))
