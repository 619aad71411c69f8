"""Bans, deletions and sign-outs, from this server, another one or `begum admin`.

Each is stored in the transaction that makes it true, and every server acts on it. They go through
the store since the bus may lose a message, and a command has no bus.
"""

import secrets
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from begum.features.accounts.schema import account_events
from begum.infra.background import logging_failure
from begum.play.services import Services

_KEPT_SECONDS = 120


class News(StrEnum):
    SIGNED_OUT = "signed_out"
    RENAMED = "renamed"
    GONE = "gone"  # banned or deleted


class AccountEvent(NamedTuple):
    id: str
    person: str
    news: str


def post(connection: Connection, person: str, news: News) -> None:
    row = {"id": secrets.token_hex(8), "person_id": person, "news": news.value}
    connection.execute(account_events.insert(), row)


def _posted(connection: Connection) -> list[AccountEvent]:
    return [AccountEvent(*row) for row in connection.execute(select(account_events))]


def _remove(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(delete(account_events).where(account_events.c.id.in_(ids)))


class AccountEvents:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._read_at: dict[str, float] = {}
        services.background.every(1, self.read)

    async def read(self) -> None:
        database = self._services.database
        now, posted = self._services.clock(), await database.read(_posted)
        for event in posted:
            if event.id not in self._read_at:
                with logging_failure("An account event could not be acted on"):
                    await self._act_on(event)
                self._read_at[event.id] = now
        if old := {key for key, at in self._read_at.items() if at < now - _KEPT_SECONDS}:
            await database.write(_remove, old)
            self._read_at = {key: at for key, at in self._read_at.items() if key not in old}

    async def _act_on(self, event: AccountEvent) -> None:
        """Every server does this, so it must be harmless to repeat."""
        if event.news == News.SIGNED_OUT:
            self._services.people.note_change(event.person)
            return
        await self._services.seats.note_new_profile(event.person)
        if event.news == News.GONE:
            await self._services.seats.leave_all(event.person)
