"""What a move costs each part of a site on PostgreSQL and Redis, behind nginx with TLS."""

from contextlib import suppress
from functools import partial

import psutil

from benchmarks.load.begum_game import BegumGame
from benchmarks.load.crowd import gathered
from benchmarks.load.game import SEATS
from benchmarks.load.report import conclude, heading, row
from benchmarks.load.servers import Server
from benchmarks.load.trials import A_HAND, SECONDS_A_MOVE
from benchmarks.load.wires import Door
from tests.harness.site import Site

_PARTS = ("Begum", "PostgreSQL", "Redis", "nginx")


async def costs(connections: int, seconds: float) -> None:
    title = f"A site with {connections:,} connections: CPU a move, µs"
    heading(title, "servers", *_PARTS, "moves/s", "median, ms", "p99, ms")
    for count in (1, 3):
        with Site(count) as site:
            parts = site.servers, [site.postgres], [site.redis], [site.nginx]
            pids = [[each.process.pid for each in part] for part in parts]
            door = Door(site.nginx.port, site.nginx.tls)
            new_game = partial(BegumGame, door, lifelike=True)
            front = Server("site", door, psutil.Process(pids[-1][0]), new_game, 0)
            async with gathered(front, connections, A_HAND) as crowd:
                before = [_cpu_seconds(part) for part in pids]
                sample = await crowd.play(seconds, connections / SEATS / SECONDS_A_MOVE)
                used = [_cpu_seconds(part) - old for part, old in zip(pids, before, strict=True)]
        moves = len(sample.waits)
        row(
            count,
            *(f"{cpu / moves * 1e6:,.0f}" for cpu in used),
            f"{moves / sample.seconds:,.0f}",
            *(f"{sample.wait(share) * 1e3:.1f}" for share in (0.5, 0.99)),
        )
    conclude()


def _cpu_seconds(pids: list[int]) -> float:
    """With their children, living or ended."""
    seconds = 0.0
    for parent in map(psutil.Process, pids):
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
    return seconds
