"""One server's parts, put together. The clock, randomness and storage are handed in."""

import time
from collections.abc import Callable
from random import Random, SystemRandom

from begum.bots.workers.bot_pool import BotPool
from begum.features.accounts.account_events import AccountEvents
from begum.features.accounts.service import Accounts
from begum.features.chat.service import Chat
from begum.features.hints.service import Hints
from begum.features.history.service import Scorekeeper
from begum.features.lobby.service import Lobby
from begum.features.matchmaking.service import Matchmaker
from begum.features.reviews.service import Reviewer
from begum.infra.background import BackgroundTasks
from begum.infra.bus import Bus
from begum.infra.database import Database
from begum.infra.limits import Limiter, Limits, server_full
from begum.infra.readiness import Readiness
from begum.people.service import People
from begum.play import projections
from begum.play.presence import Presence
from begum.play.tables import Tables
from begum.play.turn_scheduler import TurnScheduler
from begum.table import Refusal

# New games stop here, which keeps room for the players of running ones to reconnect.
_SOCKETS_FOR_NEW_GAMES = 0.9


class Services:
    def __init__(
        self,
        database: Database,
        bots: BotPool,
        *,
        bus: Bus | None = None,
        limits: Limits | None = None,
        rate_limits: bool = True,
        clock: Callable[[], float] = time.time,
        chance: Random | None = None,
    ) -> None:
        self.database = database
        self.bots = bots
        self.bus = bus or Bus()
        self.clock = clock
        self.chance = chance or SystemRandom()
        self.background = BackgroundTasks()
        self.readiness = Readiness(database)
        self.limits = limits or Limits()
        self.limiter = Limiter(self.limits, rate_limits, clock, self.bus)
        self.tables = Tables(database, self.bus, self.background, clock, self.chance)
        self.people = People(database, self.tables, self.bus, clock)
        self.presence = Presence(self.tables, self.bus, self.background, clock)
        # Bots draw from a stream of their own, so that their timing cannot shift a seeded deal.
        bot_chance = Random(self.chance.getrandbits(64))
        self.turn_scheduler = TurnScheduler(
            self.tables, database, bots, self.background, clock, bot_chance
        )
        self.hints = Hints(database, bots, self.limits, clock)
        self.reviewer = Reviewer(database, bots, self.background, self.limits, clock)
        self.board = AccountEvents(
            database, self.tables, self.people, self.bus, self.background, clock
        )
        self.accounts = Accounts(database, self.people, self.board, self.limiter, clock)
        self.matchmaker = Matchmaker(database, self.tables, self.background, clock, self.chance)
        self.scorekeeper = Scorekeeper(database, self.tables, self.background)
        self.lobby = Lobby(database, self.tables, self.background, clock)
        self.talk = Chat(database, self.tables, self.bus, self.background, self.limiter, clock)

    async def open(self) -> None:
        await self.bus.open()
        self.background.start()

    async def close(self) -> None:
        await self.background.stop()
        await self.tables.log.drain()
        self.accounts.passwords.close()
        await self.bots.close()
        await self.bus.close()

    @property
    def is_full(self) -> bool:
        crowded = self.limiter.socket_count >= self.limits.sockets * _SOCKETS_FOR_NEW_GAMES
        return crowded or len(self.tables.live) >= self.limits.tables

    async def allow_new_game(self, person: str, address: str) -> None:
        """Refuses a new table to a full server, or to someone who has made too many."""
        if self.is_full:
            raise server_full()
        if not self.limiter.enforced:
            return
        await self.limiter.spend_everywhere("tables_per_person", person)
        await self.limiter.spend_everywhere("tables_per_address", address)
        most = self.limits.unfinished_per_person
        if await self.database.read(projections.count_unfinished, person) >= most:
            message = f"You have {most} unfinished games. Finish or leave one first."
            raise Refusal("too_many_tables", message)
