"""The public tables at which something is going on."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select, true

from begum.people.queries import Person
from begum.people.schema import people
from begum.play.schema import seats, tables


class PublicTable(NamedTuple):
    id: str
    rules: str
    rated: bool
    opened_at: float
    drop_in: bool
    seated: dict[int, Person]


def public_tables(
    connection: Connection, phase: str, changed_since: float, limit: int
) -> list[PublicTable]:
    query = (
        select(tables.c.id, tables.c.rules, tables.c.rated, tables.c.opened_at, tables.c.drop_in)
        .where(tables.c.public == true(), tables.c.phase == phase)
        .where(tables.c.changed_at >= changed_since)
    )
    rows = connection.execute(query.order_by(tables.c.changed_at.desc()).limit(limit)).all()
    sitters = (
        select(seats.c.table_id, seats.c.seat, seats.c.person_id, people.c.name)
        .outerjoin_from(seats, people, people.c.id == seats.c.person_id)
        .where(seats.c.table_id.in_([row.id for row in rows]))
    )
    seated: defaultdict[str, dict[int, Person]] = defaultdict(dict)
    for table_id, seat, person, name in connection.execute(sitters):
        seated[table_id][seat] = Person(person, name)
    return [
        PublicTable(row.id, row.rules, row.rated, row.opened_at, row.drop_in, seated[row.id])
        for row in rows
    ]


def keep_listed(connection: Connection, ids: Collection[str], now: float) -> None:
    free = select(tables.c.id).where(tables.c.id.in_(ids), tables.c.phase == "waiting")
    unlocked = list(connection.scalars(free.with_for_update(skip_locked=True)))
    connection.execute(tables.update().where(tables.c.id.in_(unlocked)), {"changed_at": now})
