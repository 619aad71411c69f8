"""What a move costs each part of a site on PostgreSQL and Redis, behind nginx with TLS."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from functools import partial
from time import monotonic
from typing import NamedTuple

import psutil

from benchmarks.load.begum_game import BegumGame
from benchmarks.load.clients import Address
from benchmarks.load.crowd import Crowd, Sample, open_crowd
from benchmarks.load.report import conclude, heading, row
from benchmarks.load.servers import Server, cpu_with_children
from benchmarks.load.trials import MOVES_A_HAND, SECONDS_A_MOVE
from tests.harness.proxy import Nginx
from tests.harness.site import Site

_PARTS = ("Begum", "PostgreSQL", "Redis", "nginx")
_LAYOUTS = {"one": (1, False), "three": (3, False), "three, spread": (3, True)}
_STEP = 80  # connections a server
_LONGEST_REST = 20  # seconds


class _Turn(NamedTuple):
    sample: Sample
    cpu_seconds: Counter[str]  # by part

    def cpu_per_move(self, part: str) -> float:
        return self.cpu_seconds[part] / len(self.sample.waits)


class _Contender(NamedTuple):
    crowd: Crowd
    pids: dict[str, list[int]]  # by part

    async def play(self, seconds: float) -> _Turn:
        before = self._cpu_seconds()
        sample = await self.crowd.play(seconds, len(self.crowd.games) / SECONDS_A_MOVE)
        return _Turn(sample, self._cpu_seconds() - before)

    def _cpu_seconds(self) -> Counter[str]:
        return Counter(
            {
                part: sum(cpu_with_children(psutil.Process(pid)) for pid in pids)
                for part, pids in self.pids.items()
            }
        )


async def costs(connections: int, seconds: float, rounds: int) -> None:
    """Three sites take turns. Each has `connections` for each of its servers."""
    async with AsyncExitStack() as stack:
        contenders = [
            await stack.enter_async_context(_contender(*layout)) for layout in _LAYOUTS.values()
        ]
        await _fill(contenders, connections)
        for contender in contenders:
            await contender.play(SECONDS_A_MOVE)
        turns = [[await each.play(seconds) for each in contenders] for _ in range(rounds)]
    _report(connections, dict(zip(_LAYOUTS, zip(*turns, strict=True), strict=True)))


@asynccontextmanager
async def _contender(servers: int, is_spread: bool) -> AsyncIterator[_Contender]:
    """To spread a table's players, each server gets an nginx of its own."""
    with ExitStack() as stack:
        site = stack.enter_context(Site(servers))
        own = [stack.enter_context(Nginx([each.port])) for each in site.servers if is_spread]
        parts = site.servers, [site.postgres], [site.redis], [site.nginx, *own]
        pids = {
            name: [each.process.pid for each in part]
            for name, part in zip(_PARTS, parts, strict=True)
        }
        address, *others = (Address(nginx.port, nginx.tls) for nginx in parts[-1])
        new_game = partial(BegumGame, address, lifelike=True, spread_over=others)
        front = Server("site", address, psutil.Process(site.nginx.process.pid), new_game, 0)
        async with open_crowd(front, 0, 0) as crowd:
            yield _Contender(crowd, pids)


async def _fill(contenders: list[_Contender], connections: int) -> None:
    """A few tables at a time. Those that are there move now and then, or their timers would end."""
    moved_at = monotonic()
    for size in (*range(_STEP, connections, _STEP), connections):
        for contender in contenders:
            await contender.crowd.grow(size * len(contender.pids["Begum"]), MOVES_A_HAND)
            if monotonic() > moved_at + _LONGEST_REST:
                moved_at = monotonic()
                for crowd in (each.crowd for each in contenders if each.crowd.games):
                    await crowd.play(1, len(crowd.games))


def _report(connections: int, turns: dict[str, tuple[_Turn, ...]]) -> None:
    title = f"{connections:,} connections a server: CPU a move, µs"
    heading(title, "servers", *_PARTS, "moves/s", "median, ms", "p99, ms")
    totals = {}
    for name, own in turns.items():
        sample = sum((turn.sample for turn in own), Sample())
        totals[name] = _Turn(sample, sum((turn.cpu_seconds for turn in own), Counter()))
        row(
            name,
            *(f"{totals[name].cpu_per_move(part) * 1e6:,.0f}" for part in _PARTS),
            f"{len(sample.waits) / sample.seconds:,.0f}",
            *(f"{sample.wait(share) * 1e3:.1f}" for share in (0.5, 0.99)),
        )
    one, *several = turns
    lines = []
    for part in _PARTS[:2]:
        for name in several:
            pairs = [(totals[name], totals[one]), *zip(turns[name], turns[one], strict=True)]
            whole, *each = (f"{a.cpu_per_move(part) / b.cpu_per_move(part):.2f}" for a, b in pairs)
            lines.append(f"{part}, {name}, against {one}: {whole} ({', '.join(each)}).")
    conclude(*lines)
