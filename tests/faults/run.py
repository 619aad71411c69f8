"""Plays games through nginx until enough have ended and every kind of fault has struck."""

import asyncio
from contextlib import suppress
from random import Random

import httpx

from begum.infra.database import StoreError
from tests.faults import checks
from tests.faults.clients import Client
from tests.faults.havoc import Havoc
from tests.faults.ledger import Ledger

SEATS = 4


class Run:
    def __init__(self, site, seed, games, tables):
        """A quarter of the `tables` that are in play at once are rated quick matches."""
        self.ledger = Ledger()
        self._site = site
        self._chance = Random(seed)
        self._havoc = Havoc(site, self.ledger, Random(self._chance.getrandbits(64)))
        self._games_to_begin = games
        self._tables = tables
        self._places_in_queue = 0

    async def play(self, seconds):
        nginx, rated = self._site.nginx, max(1, self._tables // 4)
        options = {"base_url": nginx.url, "verify": nginx.tls, "trust_env": False, "timeout": 3}
        try:
            async with asyncio.timeout(seconds), httpx.AsyncClient(**options) as self._http:
                members = [await self._member(number) for number in range(rated * SEATS)]
                async with asyncio.TaskGroup() as group:
                    for member in members:
                        group.create_task(self._play_matches(member))
                    for _ in range(self._tables - rated):
                        group.create_task(self._host_games(Random(self._chance.getrandbits(64))))
                    await self._havoc.wreak(enough=lambda: not self._wants_games())
                await self._until_settled()
        except* AssertionError as refusals:  # the run cannot go on, but the checks still can
            self.ledger.surprises.append(repr(refusals))
        except* TimeoutError:
            self.ledger.surprises.append(f"The run was not over after {seconds} seconds")

    def _wants_games(self):
        return self._games_to_begin > 0 or not self._havoc.rounds

    async def _guest(self, chance):
        own = Random(chance.getrandbits(64))
        return await Client(self._http, self._site.nginx.tls, self.ledger, own).arrive()

    async def _member(self, number):
        member = await self._guest(self._chance)
        account = {"name": f"Member {number}", "password": member.chance.randbytes(12).hex()}
        await member.call("POST", "/api/account", account)
        return member

    async def _host_games(self, chance):
        """Private games of one to four people, with bots in the other seats."""
        while self._wants_games():
            self._games_to_begin -= 1
            host, *friends = [await self._guest(chance) for _ in range(chance.randint(1, SEATS))]
            rules = {"hands": chance.randint(1, 4)}
            wish = {"rules": rules, "bots": chance.choice(["easy", "medium"])}
            wish["timer"] = chance.choice([None, 15])
            table = (await host.call("POST", "/api/tables", wish))["id"]
            for friend in friends:
                await friend.call("POST", f"/api/tables/{table}/join")
            await host.call("POST", f"/api/tables/{table}/start", done_if="game_started")
            await asyncio.gather(*(player.play(table) for player in (host, *friends)))

    async def _play_matches(self, member):
        while self._places_in_queue or self._wants_games():
            if not self._places_in_queue:
                self._games_to_begin -= 1
                self._places_in_queue = SEATS
            self._places_in_queue -= 1
            standing = await member.call("POST", "/api/queue", {"game": "quick"})
            while standing["state"] != "matched":
                await asyncio.sleep(0.5)
                standing = await member.call("GET", "/api/queue")
            await member.play(standing["table"])

    async def _until_settled(self):
        """The bots may still be at their own games, and the last ratings on their way."""
        while True:
            with suppress(StoreError):
                if await self._site.database.read(checks.is_settled):
                    return
            await asyncio.sleep(0.2)
