"""Players of Begum. Like browsers, they ask for brief views, and answer the heartbeat."""

import asyncio
from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import Any

import orjson

from benchmarks.load.clients import Address, LoadError, connect_http
from benchmarks.load.game import SEATS, Game, Seat


class BegumGame(Game):
    def __init__(
        self,
        address: Address,
        chance: Random,
        *,
        bots: str | None = None,
        lifelike: bool = False,
        spread_over: Sequence[Address] = (),
    ) -> None:
        """With `bots`, one person plays three of that level. A `lifelike` table does what the
        peer cannot: it has a turn timer, and each person sends a random value for every deal.
        With `spread_over`, the seats are dealt out to those addresses."""
        super().__init__(address, chance)
        self.bots = bots
        self.lifelike = lifelike
        self._addresses = chance.sample(spread_over, len(spread_over)) or [address]

    async def sit_down(self) -> None:
        async with connect_http(self.address) as client:
            tokens = [
                (await client.call("POST", "/api/sessions", {"name": f"Player {seat}"}))["token"]
                for seat in range(1 if self.bots else SEATS)
            ]
            settings = {"bots": self.bots or "easy", "timer": 60 if self.lifelike else None}
            table = await client.call("POST", "/api/tables", settings, tokens[0])
            path = f"/api/tables/{table['id']}"
            for token in tokens[1:]:
                await client.call("POST", f"{path}/join", {}, token)
            await client.call("POST", f"{path}/start", {}, tokens[0])
        for token, address in zip(tokens, cycle(self._addresses)):
            seat = BegumSeat(self, address, path, token, self.lifelike)
            await seat.socket.open(address, f"{path}/live?heartbeat=1&brief=1", token)
            self.seats.append(seat)


class BegumSeat(Seat):
    def __init__(self, game: Game, address: Address, path: str, token: str, entropy: bool) -> None:
        super().__init__(game)
        self._address = address
        self._path = path
        self._token = token
        self._entropy = entropy
        self._view: dict[str, Any] = {}
        self._answered: str | None = None
        self._commitment = None
        self._giving: asyncio.Task[None] | None = None

    def on_message(self, message: bytes) -> None:
        fields = orjson.loads(message)
        match fields["type"]:
            case "view":
                self._view |= fields
                self._see(self._view)
            case "ping":
                self.socket.send(b'{"type":"pong"}')
            case "refused":
                self.game.fail(fields["message"])

    def _see(self, view: dict[str, Any]) -> None:
        self._phase, self._decision, self._legal = view["phase"], view["decision"], view["legal"]
        self.progress = view["number"], self._phase, sum(view["has_passed"]), len(view["plays"])
        self.is_asked = self._decision not in (None, self._answered)
        self.is_over = self._phase == "over"
        if self._entropy and view["next_deal"]["commitment"] != self._commitment:
            self._commitment = view["next_deal"]["commitment"]
            self._giving = asyncio.create_task(self._give_value())
        self.game.notice()

    async def _give_value(self) -> None:
        body = {"commitment": self._commitment, "value": self.game.chance.randbytes(16).hex()}
        try:
            async with connect_http(self._address) as client:
                await client.call("POST", f"{self._path}/entropy", body, self._token)
        except (LoadError, OSError, EOFError) as error:
            self.game.fail(str(error))

    def move(self) -> None:
        chance = self.game.chance
        move = {"type": "move", "id": chance.randbytes(8).hex(), "decision": self._decision}
        if self._phase == "passing":
            move["pass"] = chance.sample(self._legal, 3)
        else:
            move["play"] = chance.choice(self._legal)
        self.is_asked, self._answered = False, self._decision
        self.socket.send(orjson.dumps(move))
