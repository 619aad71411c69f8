"""`python -m benchmarks.device_games [GAMES]`: the server's CPU for a game on a device, as a share
of its CPU for the same game at its own table.

Each game is played over a socket, against bots that think in the server. Its hands are then sent as
a device sends them. The server runs in threads of this process, on SQLite, and the client's thread
is not counted. Nor is what the server uses when idle. Nobody asks the coach, whose work is the
same either way.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable
from functools import partial
from random import Random
from typing import Any

import numpy  # noqa: F401  (its threads can be limited only once it is loaded)
import orjson
from threadpoolctl import threadpool_limits

from begum.play import projections
from benchmarks.load.begum_game import BegumGame
from benchmarks.load.clients import Address, connect_http
from tests.harness.servers import ThreadServer

LEVELS = ("easy", "medium", "hard")
SECONDS_A_HAND = 180
SECONDS_IDLE = 5


class Meter:
    def __init__(self, server: ThreadServer) -> None:
        self._server = server
        self._address = Address(server.port)
        self._chance = Random(1)
        self._idle = 0.0  # seconds of CPU a second

    async def measure_idle(self) -> None:
        self._idle = await self._cpu(asyncio.sleep(SECONDS_IDLE)) / SECONDS_IDLE

    async def one_game(self, level: str) -> tuple[float, ...]:
        """Its hands, its seconds at a table, and the seconds of each way of sending it."""
        game = BegumGame(self._address, self._chance, bots=level)
        async with connect_http(self._address) as client:
            new_guest = partial(client.call, "POST", "/api/sessions", {})
            # The table's player signs up as part of the game, and the device's does not.
            signing_up = await self._cpu(new_guest())
            token = (await new_guest())["token"]
        self._forget()
        at_table = await self._cpu(_play(game)) - signing_up
        [table_id] = self._server.services.tables.live
        lines = self._server.database.transact(projections.records, table_id)
        hands = [orjson.loads(line) | {"proof": None} for line in lines]
        by_hand = asking = 0.0
        for hand in hands:
            by_hand += await self._upload(token, f"{table_id}-by-hand", level, [hand])
            asking += await self._upload(token, f"{table_id}-asking", level, [hand], asks_who=True)
        at_end = await self._upload(token, f"{table_id}-at-end", level, hands, asks_who=True)
        return len(hands), at_table, by_hand, asking, at_end

    async def _upload(
        self, token: str, game_id: str, level: str, hands: list[Any], *, asks_who: bool = False
    ) -> float:
        async def send() -> None:
            body = {"bots": level, "first": hands[0]["number"], "hands": hands}
            async with connect_http(self._address) as client:
                if asks_who:
                    await client.call("GET", "/api/me", None, token)
                await client.call("POST", f"/api/device-games/{game_id}", body, token)

        self._forget()
        return await self._cpu(send())

    def _forget(self) -> None:
        """A hand takes minutes, after which neither its table nor its session is in memory."""
        self._server.advance(SECONDS_A_HAND)
        assert not self._server.services.tables.live

    async def _cpu(self, work: Awaitable[object]) -> float:
        began, used = time.monotonic(), _server_cpu()
        await work
        self._server.run(self._server.services.jobs.caught_up())  # counting a game is part of it
        return _server_cpu() - used - self._idle * (time.monotonic() - began)


def _server_cpu() -> float:
    return time.process_time() - time.thread_time()


async def _play(game: BegumGame) -> None:
    await game.begin()
    while not game.is_over:
        await game.move()
    game.leave()
    await asyncio.sleep(0.05)  # for the server to hear that the socket is closed


async def compare(server: ThreadServer, games: int) -> None:
    meter = Meter(server)
    await meter.one_game("hard")  # loading the network is not playing
    await meter.measure_idle()
    print("| bots | hands | at a table | after every hand | with `GET /api/me` | at the end |")
    print("| --- | --- | --- | --- | --- | --- |")
    for level in LEVELS:
        rows = [await meter.one_game(level) for _ in range(games)]
        hands, at_table, *sent = (sum(column) / games for column in zip(*rows, strict=True))
        shares = " | ".join(f"{each * 1000:.0f} ms, {each / at_table:.1%}" for each in sent)
        print(f"| `{level}` | {hands:.1f} | {at_table * 1000:.0f} ms | {shares} |")


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 10

    with (
        threadpool_limits(1),
        tempfile.TemporaryDirectory() as folder,
        ThreadServer(f"{folder}/begum.db", rate_limits=True) as server,
    ):
        asyncio.run(compare(server, games))


if __name__ == "__main__":
    main()
