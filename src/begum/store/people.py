"""People, and the sessions by which they are known. Only a token's hash is kept."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, select

from begum.store.schema import people, sessions


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str | None


def add_guest(connection: Connection, person: Person, token_hash: str, now: float) -> None:
    connection.execute(people.insert(), {"id": person.id, "name": person.name, "created_at": now})
    add_session(connection, person.id, token_hash, now)


def add_session(connection: Connection, person_id: str, token_hash: str, now: float) -> None:
    row = {"token_hash": token_hash, "person_id": person_id, "created_at": now}
    connection.execute(sessions.insert(), row)


def by_token(connection: Connection, token_hash: str) -> Person | None:
    query = (
        select(people.c.id, people.c.name)
        .join_from(sessions, people, people.c.id == sessions.c.person_id)
        .where(sessions.c.token_hash == token_hash)
    )
    row = connection.execute(query).first()
    return Person(*row) if row else None


def names_of(connection: Connection, ids: Collection[str]) -> dict[str, str | None]:
    rows = connection.execute(select(people.c.id, people.c.name).where(people.c.id.in_(ids)))
    return dict.fromkeys(ids) | dict(rows.all())


def rename(connection: Connection, person_id: str, name: str | None) -> None:
    connection.execute(people.update().where(people.c.id == person_id), {"name": name})
