"""People, and the sessions by which they are known. Only a token's hash is kept."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select

from begum.people.schema import people, sessions
from begum.table.view import Profile


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str | None
    is_banned: bool = False
    portrait: str | None = None
    banned_until: float | None = None


def add_guest(connection: Connection, person: Person, token_hash: str, now: float) -> None:
    row = {"id": person.id, "name": person.name, "portrait": person.portrait, "created_at": now}
    connection.execute(people.insert(), row)
    add_session(connection, person.id, token_hash, now)


def add_session(connection: Connection, person_id: str, token_hash: str, now: float) -> None:
    row = {"token_hash": token_hash, "person_id": person_id, "created_at": now}
    connection.execute(sessions.insert(), row)


def end_sessions(connection: Connection, person_id: str, token_hash: str | None = None) -> None:
    """Ends one session, or all of them."""
    query = delete(sessions).where(sessions.c.person_id == person_id)
    connection.execute(query.where(sessions.c.token_hash == token_hash) if token_hash else query)


_PEOPLE = select(
    people.c.id,
    people.c.name,
    people.c.banned_at.is_not(None),
    people.c.portrait,
    people.c.banned_until,
)


def by_token(connection: Connection, token_hash: str) -> Person | None:
    query = _PEOPLE.join(sessions, sessions.c.person_id == people.c.id)
    row = connection.execute(query.where(sessions.c.token_hash == token_hash)).first()
    return Person(*row) if row else None


def by_id(connection: Connection, person_id: str) -> Person | None:
    row = connection.execute(_PEOPLE.where(people.c.id == person_id)).first()
    return Person(*row) if row else None


def in_good_standing(connection: Connection, ids: Collection[str]) -> set[str]:
    """Those who are neither deleted nor banned."""
    query = select(people.c.id).where(people.c.id.in_(ids), people.c.banned_at.is_(None))
    return set(connection.scalars(query))


def names_of(connection: Connection, ids: Collection[str]) -> dict[str, str | None]:
    rows = connection.execute(select(people.c.id, people.c.name).where(people.c.id.in_(ids)))
    return dict.fromkeys(ids) | dict(rows.all())


def profiles_of(connection: Connection, ids: Collection[str]) -> dict[str, Profile]:
    query = select(people.c.id, people.c.name, people.c.portrait).where(people.c.id.in_(ids))
    found = {row.id: Profile(row.name, row.portrait) for row in connection.execute(query)}
    return dict.fromkeys(ids, Profile()) | found


def rename(connection: Connection, person_id: str, name: str | None) -> None:
    connection.execute(people.update().where(people.c.id == person_id), {"name": name})


def set_portrait(connection: Connection, person_id: str, portrait: str | None) -> None:
    connection.execute(people.update().where(people.c.id == person_id), {"portrait": portrait})
