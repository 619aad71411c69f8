"""Plays games through nginx until enough have ended and every kind of fault has struck."""

import asyncio
from contextlib import suppress
from random import Random

import httpx

from begum.infra.database import StoreError
from tests.faults import checks
from tests.faults.clients import Client
from tests.faults.duplicate_play import hold_a_tournament, play_the_day
from tests.faults.injector import FaultInjector
from tests.faults.observations import Observations

SEATS = 4


class Run:
    def __init__(self, site, seed, games, tables):
        """Of the `tables` in play at once, a quarter are rated quick matches, a quarter are in
        tournaments, and an eighth play the daily deals."""
        self.observed = Observations()
        self._site = site
        self._rng = Random(seed)
        self._injector = FaultInjector(site, self.observed, Random(self._rng.getrandbits(64)))
        self._games_to_begin = games
        self._tables = tables
        self._places_in_queue = 0

    async def play(self, seconds):
        nginx, rated = self._site.nginx, max(1, self._tables // 4)
        eighth = max(1, self._tables // 8)
        private = max(1, self._tables - rated - 3 * eighth)
        options = {"base_url": nginx.url, "verify": nginx.tls, "trust_env": False, "timeout": 3}
        try:
            async with asyncio.timeout(seconds), httpx.AsyncClient(**options) as self._http:
                members = [await self._member(number) for number in range(rated * SEATS)]
                async with asyncio.TaskGroup() as group:
                    for member in members:
                        group.create_task(self._play_matches(member))
                    others = [self._play_days, self._hold_tournaments] * eighth
                    for play in others + [self._host_games] * private:
                        group.create_task(play(Random(self._rng.getrandbits(64))))
                    await self._injector.inject(enough=lambda: not self._wants_games())
                await self._until_settled()
        except* AssertionError as refusals:  # the run cannot go on, but the checks still can
            self.observed.unexpected.append(repr(refusals))
        except* TimeoutError:
            self.observed.unexpected.append(f"The run was not over after {seconds} seconds")

    def _wants_games(self):
        return self._games_to_begin > 0 or not self._injector.rounds

    async def _guest(self, rng):
        own = Random(rng.getrandbits(64))
        return await Client(self._http, self._site.nginx.tls, self.observed, own).start_session()

    async def _member(self, number):
        member = await self._guest(self._rng)
        account = {"name": f"Member {number}", "password": member.rng.randbytes(12).hex()}
        await member.call("POST", "/api/account", account)
        return member

    async def _host_games(self, rng):
        """Private games of one to four people, with bots in the other seats."""
        while self._wants_games():
            self._games_to_begin -= 1
            host, *friends = [await self._guest(rng) for _ in range(rng.randint(1, SEATS))]
            rules = {"hands": rng.randint(1, 4)}
            settings = {"rules": rules, "bots": rng.choice(["easy", "medium"])}
            settings["timer"] = rng.choice([None, 15])
            table = (await host.call("POST", "/api/tables", settings))["id"]
            for friend in friends:
                await friend.call("POST", f"/api/tables/{table}/join")
            await host.call("POST", f"/api/tables/{table}/start", done_if=["game_started"])
            await asyncio.gather(*(player.play(table) for player in (host, *friends)))

    async def _play_days(self, rng):
        while self._wants_games():
            self._games_to_begin -= 1
            await play_the_day(await self._guest(rng))

    async def _hold_tournaments(self, rng):
        """Two rounds at two tables, with bots in some seats."""
        while self._wants_games():
            self._games_to_begin -= 4
            organiser, *players = [await self._guest(rng) for _ in range(rng.randint(6, 8))]
            await hold_a_tournament(organiser, players, rng)

    async def _play_matches(self, member):
        while self._places_in_queue or self._wants_games():
            if not self._places_in_queue:
                self._games_to_begin -= 1
                self._places_in_queue = SEATS
            self._places_in_queue -= 1
            ticket = await member.call("POST", "/api/queue", {"game": "quick"})
            while ticket["state"] != "matched":
                await asyncio.sleep(0.5)
                ticket = await member.call("GET", "/api/queue")
            await member.play(ticket["table"])

    async def _until_settled(self):
        """The bots may still be at their own games, and the last ratings on their way."""
        while True:
            with suppress(StoreError):
                if await self._site.database.read(checks.is_settled):
                    return
            await asyncio.sleep(0.2)
