"""What a server does for its moderators."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from sqlalchemy import Connection

from begum.features.accounts.service import Accounts
from begum.features.moderation import actions, models, overview, queries
from begum.features.moderation.announcements import Announcements
from begum.features.moderation.log import Actor
from begum.people import standing
from begum.people.text import clean_text
from begum.play.services import Services
from begum.table import Refusal

_Args = ParamSpec("_Args")

_LONGEST_SEARCH = 200


class Moderators:
    def __init__(self, services: Services, announcements: Announcements) -> None:
        self._database = services.database
        self._limiter = services.limiter
        self._clock = services.clock
        self._accounts = services.get(Accounts)
        self._announcements = announcements
        self._accounts.guest_observers.insert(0, self._follow)  # before any seat moves
        services.background.every(2, self._end_served_bans)

    async def require(self, person: str) -> None:
        if not (await self._database.read(standing.of, person)).is_moderator:
            raise Refusal("not_moderator", "Only a moderator of this server can do this.")

    async def overview(self, moderator: str) -> models.Overview:
        self._limiter.spend("moderation_per_person", moderator)
        return await self._database.read(overview.read, moderator, self._clock())

    async def search(self, moderator: str, typed: str) -> list[models.PlayerStanding]:
        self._limiter.spend("moderation_per_person", moderator)
        name = clean_text(typed, _LONGEST_SEARCH, "bad_name")
        return await self._database.read(overview.search, name, self._clock()) if name else []

    async def log(self, before: int | None) -> models.ModerationLog:
        return await self._database.read(overview.log_page, before)

    async def do(
        self,
        moderator: str,
        action: Callable[Concatenate[Connection, Actor, _Args], object],
        *args: _Args.args,
        **kwargs: _Args.kwargs,
    ) -> None:
        """Returns once this server has acted on it."""
        self._limiter.spend("moderation_per_person", moderator)
        actor = Actor(self._clock(), "moderator", moderator)
        await self._database.write(action, actor, *args, **kwargs)
        await self._accounts.catch_up()
        await self._announcements.read()

    async def _follow(self, guest: str, account: str) -> None:
        if await self._database.write(actions.follow_to_account, self._clock(), guest, account):
            await self._accounts.catch_up()

    async def _end_served_bans(self) -> None:
        if await self._database.read(queries.has_served_bans, now := self._clock()):
            await self._database.write(queries.end_served_bans, now)
