"""Whether ten times the stored games slow anything down."""

import asyncio
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.load import servers, stored_games
from benchmarks.load.clients import connect_http
from benchmarks.load.crowd import open_crowd
from benchmarks.load.report import conclude, heading, row
from benchmarks.load.servers import Server
from benchmarks.load.trials import STEADY_RATE

_PLAYED = 4  # games, of which the rest are copies
_PUBLIC_TABLES = 20
_LOOKS = 100
_TURNS = 4
_PAGES = {
    "the lobby": ["/api/lobby"],
    "my page": ["/api/me/stats", "/api/me/games"],
    "my unfinished games": ["/api/me/tables"],
    "the leaderboard": ["/api/leaderboard"],
}

Times = defaultdict[str, list[float]]


async def compare(games: int, seconds: float, rounds: int) -> None:
    sizes = games // 10, games
    times: list[Times] = [defaultdict(list) for _ in sizes]
    with tempfile.TemporaryDirectory(prefix="begum-load-") as folder:
        played = Path(folder) / "played.db"
        await _play_games(played)
        paths = [Path(folder) / f"{size}.db" for size in sizes]
        for path, size in zip(paths, sizes, strict=True):
            stored_games.fill(path, played, size)
        for _ in range(rounds):
            await _round(paths, times, seconds)
        gigabytes = paths[-1].stat().st_size / 1e9

    heading(
        "Stored games: median times, ms", "what", *(f"{size:,} games" for size in sizes), "ratio"
    )
    for what in times[0]:
        few, many = (median(each[what]) * 1e3 for each in times)
        row(what, f"{few:,.2f}", f"{many:,.2f}", f"{many / few:.2f}")
    conclude(f"The larger file has {gigabytes:.1f} GB.")


async def _play_games(path: Path) -> None:
    async def play(server: Server, seed: int) -> None:
        game = server.new_game(Random(seed))
        await game.begin()
        while not game.is_over:
            await game.move()
        game.leave()

    with servers.begum(str(path)) as server:
        await asyncio.gather(*(play(server, seed) for seed in range(_PLAYED)))
        async with connect_http(server.address) as client:
            token = (await client.call("POST", "/api/sessions"))["token"]
            await client.call("GET", "/api/me/stats", token=token)  # waits until they are counted


async def _round(paths: list[Path], times: list[Times], seconds: float) -> None:
    """The two servers take turns at each step, so that other load on the machine falls on both."""
    async with AsyncExitStack() as stack:
        running = [stack.enter_context(servers.begum(str(path))) for path in paths]
        crowds = [await stack.enter_async_context(open_crowd(each, 100, 8)) for each in running]
        for server, taken in zip(running, times, strict=True):
            taken["start-up"].append(server.seconds_to_start)
        for crowd, taken in list(zip(crowds, times, strict=True)) * _TURNS:
            sample = await crowd.play(seconds / _TURNS, STEADY_RATE)
            taken["a move"] += sample.waits
            taken["CPU for a move"].append(sample.cpu_per_move)
        clients = [await stack.enter_async_context(connect_http(each.address)) for each in running]
        for client in clients * _PUBLIC_TABLES:
            host = (await client.call("POST", "/api/sessions"))["token"]
            await client.call("POST", "/api/tables", {"public": True}, host)
        for page, routes in list(_PAGES.items()) * _LOOKS:
            for client, taken in zip(clients, times, strict=True):
                began = perf_counter()
                for route in routes:
                    await client.call("GET", route, token=stored_games.REGULAR)
                taken[page].append(perf_counter() - began)
