"""The finished hands that people study, and the links that open them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, delete, select

from begum.features.replays.schema import replays
from begum.people.queries import names_of
from begum.play.restoring import restores_of
from begum.play.schema import hands, tables
from begum.rules import Cards, parse_cards


class StoredHand(NamedTuple):
    record: str  # a line of JSON
    people: tuple[str | None, ...] | None  # who had each seat; None in an upload
    uploader: str | None = None
    is_restored: bool = False

    @property
    def deal(self) -> list[Cards]:
        return [parse_cards(holding) for holding in orjson.loads(self.record)["deal"]]


class Replay(NamedTuple):
    hands: list[StoredHand]
    names: Mapping[str, str | None]
    dealt_here: bool  # false where a person could choose the cards: an upload, practice, a device
    on_device: bool = False
    table_id: str | None = None
    may_share: bool = False
    is_duplicate: bool = False

    @property
    def holdings(self) -> Iterator[Cards]:
        return (holding for hand in self.hands for holding in hand.deal)


def of_table(connection: Connection, table_id: str, number: int | None = None) -> Replay:
    """A table's finished hands, or one of them. The hand in play is not in `hands` at all."""
    query = select(hands).where(hands.c.table_id == table_id)
    if number is not None:
        query = query.where(hands.c.number == number)
    rows = connection.execute(query.order_by(hands.c.number)).all()
    restores = restores_of(connection, table_id)
    found = [
        StoredHand(
            row.record,
            tuple(orjson.loads(row.people)),
            is_restored=any(each.covers(row.number) for each in restores),
        )
        for row in rows
    ]
    on_device = any(row.on_device for row in rows)
    ids = {person for hand in found for person in hand.people or () if person}
    kind = select(tables.c.practice, tables.c.belongs_to).where(tables.c.id == table_id)
    is_practice, belongs_to = connection.execute(kind).first() or (False, None)
    names, dealt_here = names_of(connection, ids), not (is_practice or on_device)
    return Replay(found, names, dealt_here, on_device, table_id, is_duplicate=bool(belongs_to))


def of_link(connection: Connection, replay_id: str) -> Replay | None:
    query = select(replays.c.table_id, replays.c.number, replays.c.records, replays.c.person_id)
    row = connection.execute(query.where(replays.c.id == replay_id)).first()
    if row is None:
        return None
    if row.records is not None:
        lines = row.records.split("\n")
        return Replay([StoredHand(line, None, row.person_id) for line in lines], {}, False)
    shared = of_table(connection, row.table_id, row.number)
    return shared if shared.hands else None


def add_link(
    connection: Connection,
    new_id: str,
    person: str,
    now: float,
    *,
    table_id: str | None = None,
    number: int | None = None,
    records: str | None = None,
) -> str:
    """The id of a person's link to a hand or to records: the old one, if they had made one."""
    what = {"person_id": person, "table_id": table_id, "number": number, "records": records}
    known: str | None = connection.scalar(select(replays.c.id).filter_by(**what).limit(1))
    if known is None:
        connection.execute(replays.insert(), {"id": new_id, "made_at": now, **what})
    return known or new_id


def remove_link(connection: Connection, replay_id: str, person: str) -> bool:
    mine = delete(replays).filter_by(id=replay_id, person_id=person)
    return connection.execute(mine).rowcount > 0


def links_of(connection: Connection, person: str, limit: int | None = None) -> list[dict[str, Any]]:
    """A person's links and uploads, newest first."""
    columns = replays.c
    query = (
        select(columns.id, columns.table_id, columns.number, columns.records, columns.made_at)
        .where(columns.person_id == person)
        .order_by(columns.made_at.desc(), columns.id)
        .limit(limit)
    )
    return [dict(row) for row in connection.execute(query).mappings()]
