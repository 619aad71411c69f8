"""The powers of a server's host. They need only the store: running servers read its events."""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from begum.features.accounts import account_events
from begum.features.accounts import queries as accounts
from begum.features.accounts.account_events import News
from begum.features.accounts.service import name_taken
from begum.features.matchmaking import queries as tickets
from begum.features.moderation import queries as reports
from begum.features.moderation.queries import Report
from begum.infra.database import Database
from begum.people import queries as people
from begum.people.personal_data import PersonalData
from begum.people.queries import Person
from begum.people.text import account_name, name_key
from begum.rules.errors import quote
from begum.table import Refusal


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
            if person is None and reports.is_reported(connection, key):
                person = Person(key, None)  # deleted, but the reports about them can be closed
        if person is None:
            raise Refusal("no_person", f"No player has the id or account name {quote(who)}.")
        return person

    def reports(self) -> list[Report]:
        with self._database.engine.connect() as connection:
            return reports.read(connection)

    def dismiss(self, person: Person) -> int:
        return self._database.transact(reports.dismiss, person.id)

    def ban(self, person: Person) -> None:
        def ban_and_post(connection: Connection) -> None:
            people.ban(connection, person.id, self._clock())
            tickets.give_up(connection, person.id)
            account_events.post(connection, person.id, News.GONE)

        self._database.transact(ban_and_post)

    def unban(self, person: Person) -> None:
        self._database.transact(people.ban, person.id, None)

    def rename(self, person: Person, typed: str) -> str:
        name = account_name(typed)

        def rename_and_post(connection: Connection) -> None:
            accounts.rename(connection, person.id, name)
            account_events.post(connection, person.id, News.RENAMED)

        try:
            self._database.transact(rename_and_post)
        except IntegrityError:
            raise name_taken() from None
        return name

    def delete(self, person: Person) -> None:
        self._database.transact(accounts.erase, self._personal_data, person.id)
