"""The host of a server as a moderator: `begum admin`, which has the store and no running server."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from begum.features.accounts import queries as accounts
from begum.features.moderation import actions, log, overview
from begum.features.moderation import queries as reports
from begum.features.moderation.log import Actor
from begum.features.moderation.models import LogEntry
from begum.features.moderation.queries import Report
from begum.infra.database import Database
from begum.people import queries as people
from begum.people.personal_data import PersonalData
from begum.people.queries import Person
from begum.people.text import account_name, name_key
from begum.rules.errors import quote
from begum.table import Refusal

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")


class Moderator:
    def __init__(
        self, database: Database, personal_data: Sequence[PersonalData], clock: Callable[[], float]
    ) -> None:
        self._database = database
        self._personal_data = personal_data
        self._clock = clock

    def find(self, who: str) -> Person:
        """By id first, so that a name which looks like an id cannot be mistaken for it."""
        key = name_key(account_name(who))
        with self._database.engine.connect() as connection:
            person = people.by_id(connection, key)
            if person is None and (account := accounts.named(connection, key)):
                person = people.by_id(connection, account.person_id)
            if person is None and reports.about(connection, key):
                person = Person(key, None)  # deleted, but the reports about them can be closed
        if person is None:
            raise Refusal("no_person", f"No player has the id or account name {quote(who)}.")
        return person

    def reports(self) -> list[Report]:
        with self._database.engine.connect() as connection:
            return reports.read(connection)

    def moderators(self) -> dict[str, str | None]:
        with self._database.engine.connect() as connection:
            return overview.moderators(connection)

    def log(self, limit: int) -> list[LogEntry]:
        with self._database.engine.connect() as connection:
            return overview.shown(connection, log.latest(connection, limit))

    def do(
        self,
        action: Callable[Concatenate[Connection, Actor, _Args], _Result],
        *args: _Args.args,
        **kwargs: _Args.kwargs,
    ) -> _Result:
        return self._database.transact(action, Actor(self._clock(), "command"), *args, **kwargs)

    def ban(self, person: Person, minutes: int | None = None) -> float | None:
        return self.do(actions.ban, person.id, minutes)

    def delete(self, person: Person) -> None:
        self.do(actions.delete, person.id, self._personal_data)
