"""The tables of games that are played on a device."""

from typing import Any

import orjson
from sqlalchemy import Connection, Select, bindparam, func, select

from begum.play import projections
from begum.play.schema import seats, tables
from begum.table import Phase

_GAMES_A_PAGE = 20  # of an export
_BY_KEY = select(tables.c.id).where(tables.c.device_key == bindparam("key"))
_IS_UNFINISHED = tables.c.phase != Phase.OVER.value


def table_of(connection: Connection, key: str) -> str | None:
    table_id: str | None = connection.scalar(_BY_KEY, {"key": key})
    return table_id


def _games_of(person: str) -> Select[str]:
    query = select(tables.c.id).join(seats, seats.c.table_id == tables.c.id)
    return query.where(seats.c.person_id == person, tables.c.device_key.is_not(None))


def count(connection: Connection, person: str) -> tuple[int, int]:
    """How many games a person has sent, and how many of those are unfinished."""
    counts = func.count(), func.count().filter(_IS_UNFINISHED)
    games, unfinished = connection.execute(_games_of(person).with_only_columns(*counts)).one()
    return games, unfinished


def unfinished_with_records(
    connection: Connection, person: str, after: str | None
) -> list[dict[str, Any]]:
    query = _games_of(person).where(_IS_UNFINISHED, tables.c.id > (after or ""))
    ids = connection.scalars(query.order_by(tables.c.id).limit(_GAMES_A_PAGE)).all()
    return [
        {"id": each, "records": list(map(orjson.Fragment, projections.records(connection, each)))}
        for each in ids
    ]
