"""What a move costs each part of a site on PostgreSQL and Redis, behind nginx with TLS."""

from functools import partial

import psutil

from benchmarks.load.begum_game import BegumGame
from benchmarks.load.clients import Address
from benchmarks.load.crowd import open_crowd
from benchmarks.load.game import SEATS
from benchmarks.load.report import conclude, heading, row
from benchmarks.load.servers import Server, cpu_with_children
from benchmarks.load.trials import MOVES_A_HAND, SECONDS_A_MOVE
from tests.harness.site import Site

_PARTS = ("Begum", "PostgreSQL", "Redis", "nginx")


async def costs(connections: int, seconds: float) -> None:
    title = f"A site with {connections:,} connections: CPU a move, µs"
    heading(title, "servers", *_PARTS, "moves/s", "median, ms", "p99, ms")
    for count in (1, 3):
        with Site(count) as site:
            parts = site.servers, [site.postgres], [site.redis], [site.nginx]
            pids = [[each.process.pid for each in part] for part in parts]
            address = Address(site.nginx.port, site.nginx.tls)
            new_game = partial(BegumGame, address, lifelike=True)
            front = Server("site", address, psutil.Process(pids[-1][0]), new_game, 0)
            async with open_crowd(front, connections, MOVES_A_HAND) as crowd:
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
    return sum(cpu_with_children(psutil.Process(pid)) for pid in pids)
