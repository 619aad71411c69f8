"""Who is asking: guests, their tokens and their names."""

import hashlib
import secrets
from collections.abc import Callable

from sqlalchemy.exc import IntegrityError

from begum.infra.bus import Bus
from begum.infra.database import Database
from begum.people import queries as stored
from begum.people.queries import Person
from begum.people.text import clean_name, name_key
from begum.play import projections
from begum.play.tables import Tables
from begum.table import Refusal, seating

_REMEMBER_SECONDS = 10  # a change made behind this server's back shows within this time
_TABLES_TOLD_OF_A_NAME = 20


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class People:
    def __init__(
        self, database: Database, tables: Tables, bus: Bus, clock: Callable[[], float]
    ) -> None:
        self._database = database
        self._tables = tables
        self._bus = bus
        self._clock = clock
        self._known: dict[str, Person] = {}  # by the hash of a token
        self._known_since = clock()
        bus.subscribe("person", self._forget)

    async def new_guest(self, name: str | None) -> tuple[Person, str]:
        """A new person, and the token by which they are known."""
        person, token = Person(secrets.token_hex(8), clean_name(name)), new_token()
        await self._database.write(stored.add_guest, person, hash_token(token), self._clock())
        return person, token

    async def identify(self, token: str) -> Person:
        if self._clock() > self._known_since + _REMEMBER_SECONDS:
            self._known, self._known_since = {}, self._clock()
        key, known = hash_token(token), self._known
        if key not in known:
            person = await self._database.read(stored.by_token, key)
            if person is None:
                raise no_session()
            if person.is_banned:
                raise banned()
            known[key] = person
        return known[key]

    async def rename(self, person_id: str, name: str | None) -> None:
        name = clean_name(name)
        try:
            await self._database.write(stored.rename, person_id, name, name_key(name or person_id))
        except IntegrityError:
            raise name_taken() from None
        await self.note_change(person_id)

    async def note_change(self, person_id: str) -> None:
        """Makes every server, and the person's unfinished tables, read this person again."""
        self._bus.publish("person", person_id)
        ids = await self._database.read(projections.unfinished, person_id, _TABLES_TOLD_OF_A_NAME)
        for table_id in ids:
            live = await self._tables.open(table_id)
            await self._tables.change(live, seating.note_new_name, person_id)

    def _forget(self, person_id: str) -> None:
        self._known = {key: known for key, known in self._known.items() if known.id != person_id}


def no_session() -> Refusal:
    return Refusal("no_session", "Send a valid token. POST /api/sessions makes one.")


def banned() -> Refusal:
    return Refusal("banned", "The host of this server has banned you.")


def name_taken() -> Refusal:
    return Refusal("name_taken", "Another account has this name.")
