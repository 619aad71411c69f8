"""Who will not play with, or hear, whom."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, select

from begum.infra.database.upserts import insert_if_new
from begum.people.queries import Person
from begum.people.schema import blocks, people


def add(connection: Connection, person: str, blocked: str) -> None:
    insert_if_new(connection, blocks, person_id=person, blocked_id=blocked)


def remove(connection: Connection, person: str, blocked: str) -> None:
    row = (blocks.c.person_id == person, blocks.c.blocked_id == blocked)
    connection.execute(delete(blocks).where(*row))


def count(connection: Connection, person: str) -> int:
    return connection.scalar(select(func.count()).where(blocks.c.person_id == person)) or 0


def blocked_by(connection: Connection, person: str) -> list[Person]:
    query = (
        select(people.c.id, people.c.name)
        .join_from(blocks, people, people.c.id == blocks.c.blocked_id)
        .where(blocks.c.person_id == person)
    )
    return [Person(*row) for row in connection.execute(query.order_by(people.c.id))]


def among(connection: Connection, ids: Collection[str]) -> set[tuple[str, str]]:
    """Each pair of these people in which the first has blocked the second."""
    query = select(blocks).where(blocks.c.person_id.in_(ids), blocks.c.blocked_id.in_(ids))
    return {(person, blocked) for person, blocked in connection.execute(query)}


def blockers_of(connection: Connection, person: str) -> set[str]:
    query = select(blocks.c.person_id).where(blocks.c.blocked_id == person)
    return set(connection.scalars(query))


def carry_over(connection: Connection, old: str, new: str, others: Collection[str]) -> None:
    """`new` is `old` on another device, so what stood between `old` and `others` still does."""
    for pair in sorted(among(connection, {old, *others})):
        blocker, blocked = (new if person == old else person for person in pair)
        if old in pair and blocker != blocked:
            add(connection, blocker, blocked)


def either_way(connection: Connection, person: str) -> set[str]:
    """Those whom `person` has blocked, and those who have blocked them."""
    by_them = select(blocks.c.blocked_id).where(blocks.c.person_id == person)
    by_others = select(blocks.c.person_id).where(blocks.c.blocked_id == person)
    return set(connection.scalars(by_them.union(by_others)))
