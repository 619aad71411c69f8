"""What goes wrong with the servers and their services, one thing after another."""

import asyncio
import signal
import time
from contextlib import asynccontextmanager, suppress
from random import Random

import httpx
from sqlalchemy import select

from begum.infra.database import StoreError
from tests.faults.clients import Client
from tests.harness import schema
from tests.harness.players import PATIENCE, first_choice


class FaultInjector:
    def __init__(self, site, observed, rng):
        self.rounds = 0
        self._site = site
        self._observed = observed
        self._rng = rng

    async def inject(self, enough):
        """Every kind once in each round, in a seeded order, until `enough()`."""
        kinds = [self.kill_a_server, self.freeze_a_server, self.restart_redis]
        kinds += [self.restart_postgresql, self.stop_a_server]
        while True:
            for kind in self._rng.sample(kinds, len(kinds)):
                if enough():
                    return
                await self._pause(0.5, 1 + 2 * bool(self.rounds))
                await kind()
                self._observed.faults[kind.__name__.replace("_", " ")] += 1
            self.rounds += 1

    async def kill_a_server(self):
        server = self._rng.choice(self._site.servers)
        async with self._frozen_with_a_bot_to_move(server) as table:
            server.kill()
            await self._time_takeover("kill", table)
            await asyncio.to_thread(server.start)

    async def freeze_a_server(self):
        server = self._rng.choice(self._site.servers)
        async with self._frozen_with_a_bot_to_move(server) as table:
            await self._time_takeover("freeze", table)
            await self._pause(0.2, 1 + 3 * bool(self.rounds))

    async def stop_a_server(self):
        """As in an upgrade."""
        server = self._rng.choice(self._site.servers)
        server.process.terminate()
        await asyncio.to_thread(server.process.communicate, timeout=PATIENCE)
        if server.process.returncode:
            self._observed.unexpected.append(f"SIGTERM gave the status {server.process.returncode}")
        await asyncio.to_thread(server.start)

    async def restart_redis(self):
        await self._restart(self._site.redis)

    async def restart_postgresql(self):
        began = time.time()
        await self._restart(self._site.postgres)
        self._observed.database_outages.append((began, time.time()))

    async def _restart(self, service):
        await asyncio.to_thread(service.stop)
        await self._pause(0.2, 1 + 2 * bool(self.rounds))
        await asyncio.to_thread(service.start)

    @asynccontextmanager
    async def _frozen_with_a_bot_to_move(self, server):
        """Gives a table with no socket anywhere. Afterwards its game is played to the end."""
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=3) as http:
            player = Client(http, None, self._observed, Random(self._rng.getrandbits(64)))
            await player.start_session()
            try:
                while not (table := await self._freeze_after_a_move(server, player)):
                    pass
                yield table
            finally:
                server.process.send_signal(signal.SIGCONT)
            await player.play(table)

    async def _freeze_after_a_move(self, server, player):
        """None if the bots answered every move of a whole game before the signal came."""
        table = (await player.call("POST", "/api/tables", {"rules": {"hands": 1}}))["id"]
        path = f"/api/tables/{table}"
        await player.call("POST", f"{path}/start", done_if=["game_started"])
        while (view := await player.call("GET", path))["phase"] != "over":
            if decision := view["decision"]:
                move = {"id": decision, "decision": decision, **first_choice(view)}
                await player.call("POST", f"{path}/moves", move)
                server.process.send_signal(signal.SIGSTOP)
                await asyncio.sleep(0.1)  # for a commit that was on its way
                if await self._is_due(table):
                    return table
                server.process.send_signal(signal.SIGCONT)
        return None

    async def _time_takeover(self, fault, table):
        """Until the bots have moved, and the table waits for its player again."""
        began = time.time()
        while await self._is_due(table):  # noqa: ASYNC110 - only the store can tell
            await asyncio.sleep(0.05)
        self._observed.takeovers.append((fault, time.time() - began))

    async def _is_due(self, table):
        due = select(schema.tables.c.due_at).where(schema.tables.c.id == table)
        while True:
            with suppress(StoreError):  # a connection from before PostgreSQL's restart
                return await self._site.database.read(lambda connection: connection.scalar(due))

    async def _pause(self, shortest, longest):
        await asyncio.sleep(self._rng.uniform(shortest, longest))
