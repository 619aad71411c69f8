"""Guests, and the tokens by which people are known."""

import hashlib
import secrets
from collections.abc import Callable

from begum.infra.bus import Bus
from begum.infra.database import Database
from begum.infra.limits import Limiter
from begum.people import queries
from begum.people.queries import Person
from begum.people.standing import banned
from begum.people.text import clean_name
from begum.table import Refusal

_REMEMBER_SECONDS = 10  # a change made behind this server's back shows within this time


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class People:
    def __init__(
        self, database: Database, bus: Bus, limiter: Limiter, clock: Callable[[], float]
    ) -> None:
        self._database = database
        self._bus = bus
        self._limiter = limiter
        self._clock = clock
        self._known: dict[str, Person] = {}  # by the hash of a token
        self._known_since = clock()
        bus.subscribe("person", self._forget)

    async def new_guest(
        self, name: str | None, address: str, portrait: str | None = None
    ) -> tuple[Person, str]:
        """A new person, and the token by which they are known."""
        await self._limiter.spend_everywhere("guests_per_address", address)
        person = Person(secrets.token_hex(8), clean_name(name), portrait=portrait)
        token = new_token()
        await self._database.write(queries.add_guest, person, hash_token(token), self._clock())
        return person, token

    async def identify(self, token: str) -> Person:
        if abs(self._clock() - self._known_since) > _REMEMBER_SECONDS:
            self._known, self._known_since = {}, self._clock()
        key, known = hash_token(token), self._known
        if key not in known:
            person = await self._database.read(queries.by_token, key)
            if person is None:
                raise no_session()
            if person.is_banned:
                raise banned(person.banned_until)
            known[key] = person
        return known[key]

    def note_change(self, person_id: str) -> None:
        """Makes every server read this person, and their sessions, again."""
        self._bus.publish("person", person_id)

    def _forget(self, person_id: str) -> None:
        self._known = {key: known for key, known in self._known.items() if known.id != person_id}


def no_session() -> Refusal:
    return Refusal("no_session", "Send a valid token. POST /api/sessions makes one.")
