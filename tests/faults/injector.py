"""What goes wrong with the servers and their services, one thing after another."""

import asyncio
import signal
import time
from contextlib import suppress

import httpx
from sqlalchemy import select

from begum.infra.database import StoreError
from tests.harness import schema
from tests.harness.players import PATIENCE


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
        table = await asyncio.to_thread(_leave_to_the_bots, server)
        server.kill()
        await self._time_takeover("kill", table)
        await asyncio.to_thread(server.start)

    async def freeze_a_server(self):
        server = self._rng.choice(self._site.servers)
        table = await asyncio.to_thread(_leave_to_the_bots, server)
        server.process.send_signal(signal.SIGSTOP)
        try:
            await self._time_takeover("freeze", table)
            await self._pause(0.2, 1 + 3 * bool(self.rounds))
        finally:
            server.process.send_signal(signal.SIGCONT)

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

    async def _time_takeover(self, fault, table):
        began, events = time.time(), schema.events.c
        later = select(events.seq).where(events.table_id == table, events.at > began).limit(1)
        while True:
            with suppress(StoreError):  # a connection from before PostgreSQL's restart
                if await self._site.database.read(lambda connection: connection.scalar(later)):
                    break
            await asyncio.sleep(0.05)
        self._observed.takeovers.append((fault, time.time() - began))

    async def _pause(self, shortest, longest):
        await asyncio.sleep(self._rng.uniform(shortest, longest))


def _leave_to_the_bots(server):
    """A game with no socket anywhere, whose next bot's turn is always due on this server."""
    for _ in range(2):  # the first may meet a connection from before PostgreSQL's restart
        httpx.get(f"{server.url}/readyz", trust_env=False, timeout=PATIENCE)
    [player] = server.table(rules={"hands": 4})
    player.command("leave")
    return player.table_id
