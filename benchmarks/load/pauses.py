"""The longest pause of a full server's event loop, and whether players leave memory behind."""

import asyncio
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import orjson

from benchmarks.load import servers
from benchmarks.load.crowd import open_crowd
from benchmarks.load.game import SEATS
from benchmarks.load.report import conclude, heading, row
from benchmarks.load.trials import SECONDS_A_MOVE

Ask = Callable[[str], Awaitable[Any]]

_PROBE = str(Path(__file__).with_name("pause_probe.py"))
_HEAD_START = 12  # moves
_FORCED = 3  # full collections in each stretch of play
_UNTIL_TABLES_LEAVE = 135  # seconds


@asynccontextmanager
async def _probed(python: str) -> AsyncIterator[tuple[servers.Server, Ask]]:
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/probe"
        with servers.begum(command=[python, "-P", _PROBE, path]) as server:
            reader, writer = await asyncio.open_unix_connection(path)

            async def ask(order: str) -> Any:
                writer.write(f"{order}\n".encode())
                return orjson.loads(await reader.readline())

            yield server, ask
            writer.close()
            await writer.wait_closed()


async def compare(baseline: str | None, connections: int, seconds: float) -> None:
    """`baseline` is the Python of another installation of Begum."""
    columns = "longest pause, ms", "in the loop's CPU", "longest collection", "collecting, % CPU"
    heading(f"Pauses at {connections:,} connections", "server", "while", *columns, "p99, ms")
    ours = await _longest_pauses("this one", sys.executable, connections, seconds)
    if not baseline:
        conclude()
        return
    theirs = await _longest_pauses("baseline", baseline, connections, seconds)
    wall, cpu = (ours[kind] / theirs[kind] for kind in ("wall", "cpu"))
    conclude(f"Longest pause against the baseline: {wall:.2f}, and {cpu:.2f} in CPU time.")


async def _longest_pauses(
    name: str, python: str, connections: int, seconds: float
) -> dict[str, float]:
    async def force_collections(times: int) -> None:
        for _ in range(times):
            await asyncio.sleep(seconds / (times + 1))
            await ask("collect")

    stretches = []
    async with (
        _probed(python) as (server, ask),
        open_crowd(server, connections, _HEAD_START) as crowd,
    ):
        for what, forced in ("left alone", 0), ("made to collect", _FORCED):
            await ask("pauses")
            playing = crowd.play(seconds, connections / SEATS / SECONDS_A_MOVE)
            sample, _ = await asyncio.gather(playing, force_collections(forced))
            stretches.append(found := await ask("pauses"))
            times = (f"{found[kind] * 1e3:.0f}" for kind in ("wall", "cpu", "collection"))
            share = f"{found['collecting'] / sample.cpu_seconds:.1%}"
            row(name, what, *times, share, f"{sample.wait(0.99) * 1e3:.0f}")
    return {kind: max(found[kind] for found in stretches) for kind in stretches[0]}


async def churn(connections: int, rounds: int) -> None:
    """Everyone is replaced, round after round. Left tables stay in memory for two minutes."""
    heading(
        f"Churn at {connections:,} connections", "sockets so far", "MB", "longest collection, ms"
    )
    async with _probed(sys.executable) as (server, ask):
        for number in range(1, rounds + 1):
            async with open_crowd(server, connections, _HEAD_START, seed=number) as crowd:
                await crowd.play(SECONDS_A_MOVE, connections / SEATS / SECONDS_A_MOVE)
                memory, longest = server.memory(), (await ask("pauses"))["collection"]
                row(f"{number * connections:,}", f"{memory / 1e6:.0f}", f"{longest * 1e3:.0f}")
        await asyncio.sleep(_UNTIL_TABLES_LEAVE)
        leaked = await ask("leaked")
        await ask("pauses")
        await ask("thaw")
        thaw = (await ask("pauses"))["collection"]
    commonest = sorted(leaked, key=leaked.get, reverse=True)[:8]
    conclude(
        f"Frozen and dead: {sum(leaked.values()):,} objects.",
        ", ".join(f"{leaked[kind]:,} {kind}" for kind in commonest),
        f"A thaw of the empty server takes {thaw * 1e3:.0f} ms of CPU.",
    )
