"""The trials that need only a crowd. Whatever is compared takes turns within one run."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from time import perf_counter

import psutil

from benchmarks.load import servers
from benchmarks.load.begum_game import BegumGame
from benchmarks.load.crowd import Crowd, Sample, open_crowd
from benchmarks.load.game import SEATS
from benchmarks.load.report import COLUMNS, conclude, figures, heading, row
from benchmarks.load.servers import Server

STEADY_RATE = 200
SECONDS_A_MOVE = 3  # at a table of people
MOVES_A_HAND = 56  # moves
_WARM_UP = 3  # seconds at saturation, for Node's compiler above all


async def cpu(
    contenders: Sequence[Server],
    connections: int,
    head_start: int,
    seconds: float,
    rounds: int,
    *rates: int | None,
) -> None:
    """CPU for a move, at saturation and at a steady rate."""
    heading(f"CPU, at {connections // SEATS:,} tables", "server", "load", *COLUMNS)
    ratios = []
    async with AsyncExitStack() as stack:
        crowds = [
            await stack.enter_async_context(open_crowd(server, connections, head_start))
            for server in contenders
        ]
        for crowd in crowds:
            await crowd.play(min(seconds, _WARM_UP), None)
        for rate in rates:
            load = "steady" if rate else "saturated"
            turns = [[await crowd.play(seconds, rate) for crowd in crowds] for _ in range(rounds)]
            totals = [sum(samples, Sample()) for samples in zip(*turns, strict=True)]
            for server, total in zip(contenders, totals, strict=True):
                row(server.name, load, *figures(total))
            if len(crowds) > 1:
                rival = contenders[1].name
                each = ", ".join(f"{_cpu_ratio(turn):.2f}" for turn in turns)
                ratios.append(f"CPU against {rival}, {load}: {_cpu_ratio(totals):.2f} ({each}).")
    conclude(*ratios)


def _cpu_ratio(samples: Sequence[Sample]) -> float:
    return samples[0].cpu_per_move / samples[1].cpu_per_move


async def crowds(server: Server, sizes: Sequence[int], seconds: float) -> None:
    """A crowd that grows, with a move every three seconds at each table."""
    heading(f"Crowds at {server.name}", "connections", *COLUMNS, "KB a connection")
    tails = []
    async with open_crowd(server, SEATS, 0) as crowd:
        await crowd.play(1, None)  # whatever the first game loads is not a connection's share
        empty = server.memory()
        for size in sizes:
            await crowd.grow(size, MOVES_A_HAND)
            # A small crowd makes few moves, and needs longer for its p99 to mean anything.
            duration = seconds * (3 if size < 1000 else 1)
            sample = await crowd.play(duration, size / SEATS / SECONDS_A_MOVE)
            tails.append(sample.wait(0.99))
            row(f"{size:,}", *figures(sample), f"{(server.memory() - empty) / size / 1000:.0f}")
    conclude(
        f"p99 at {sizes[-1]:,} against {sizes[0]:,}: {tails[-1] / tails[0]:.1f}. No error.",
        f"Memory: {empty / 1e6:.0f} MB empty, {server.memory() / 1e6:.0f} MB at the end.",
    )


async def experts(connections: int, seconds: float, rounds: int, tables: int) -> None:
    """People's moves, with and without expert bots that keep every worker busy."""
    heading(f"People beside {tables} tables of expert bots", "bots", *COLUMNS)
    quiet, busy, worked = Sample(), Sample(), 0.0
    with servers.begum() as server:
        against_bots = replace(server, new_game=partial(BegumGame, server.address, bots="expert"))
        async with (
            open_crowd(server, connections, MOVES_A_HAND) as people,
            open_crowd(against_bots, tables * SEATS, 0) as solos,
        ):
            await _warm_workers(solos)
            for _ in range(rounds):
                quiet += await people.play(seconds, STEADY_RATE)
                before = _worker_seconds(server)
                async with _playing(solos, seconds):
                    busy += await people.play(seconds, STEADY_RATE)
                    worked += _worker_seconds(server) - before
                await _until_idle(server)
    row("idle", *figures(quiet))
    row("thinking", *figures(busy))
    conclude(
        f"p99 with bots against without: {busy.wait(0.99) / quiet.wait(0.99):.2f}.",
        f"The bots' workers used {worked / busy.seconds:.2f} cores.",
    )


@asynccontextmanager
async def _playing(crowd: Crowd, seconds: float) -> AsyncIterator[None]:
    playing = asyncio.create_task(crowd.play(seconds, None))
    await asyncio.sleep(0)
    yield
    await playing


async def _warm_workers(solos: Crowd) -> None:
    """A worker compiles its kernels on a first run, and `medium` stands in meanwhile."""
    await solos.play(1, 10)
    await _until_idle(solos.server)
    await solos.play(2, None)
    await _until_idle(solos.server)


async def _until_idle(server: Server, patience: float = 180) -> None:
    give_up, before = perf_counter() + patience, -1.0
    while (now := _worker_seconds(server)) > before + 0.01 and perf_counter() < give_up:
        before = now
        await asyncio.sleep(0.5)


def _worker_seconds(server: Server) -> float:
    seconds = 0.0
    for worker in server.process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(worker.cpu_times()[:2])
    return seconds
