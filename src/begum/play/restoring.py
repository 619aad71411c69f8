"""After a restore, replaces the seeds that the lost play may have used. No log is replayed, so
that a damaged one stops nothing and a large site is soon done."""

import secrets
from collections.abc import Iterable

import orjson
from sqlalchemy import Connection, bindparam, func, select

from begum.play.schema import events, hands, tables
from begum.table import Phase
from begum.table.events import Event
from begum.table.events.restoring import Restored

_TABLES_AT_ONCE = 1000
_HANDS_FINISHED = select(func.count()).where(hands.c.table_id == tables.c.id).scalar_subquery()

HAND_IN_PLAY = _HANDS_FINISHED + 1
IS_UNFINISHED = tables.c.phase != Phase.OVER.value


def new_seed() -> str:
    return secrets.token_hex(32)


def reseed(connection: Connection, _: float) -> None:
    """Finished games too, since a rematch is dealt from the seed that one left unused."""
    has_own_seed = tables.c.belongs_to.is_(None)
    query = (
        select(tables.c.id, HAND_IN_PLAY, has_own_seed)
        .where(~tables.c.practice, tables.c.device_key.is_(None), has_own_seed | IS_UNFINISHED)
        .order_by(tables.c.id)
        .limit(_TABLES_AT_ONCE)
    )
    after = ""
    while rows := connection.execute(query.where(tables.c.id > after)).all():
        news = [
            (table_id, Restored(number, seed=new_seed() if is_own else None))
            for table_id, number, is_own in rows
        ]
        append(connection, news)
        after = rows[-1].id


# At the time of the event before it, so that a finished game keeps its date.
_APPEND = events.insert().from_select(
    events.c.keys(),
    select(
        events.c.table_id,
        events.c.seq + 1,
        events.c.at,
        *(bindparam(f"new_{name}", type_=events.c[name].type) for name in events.c.keys()[3:]),
    )
    .where(events.c.table_id == bindparam("id"))
    .order_by(events.c.seq.desc())
    .limit(1),
)


def append(connection: Connection, news: Iterable[tuple[str, Event]]) -> None:
    """Adds events that change nothing in the rows that list their tables."""
    if rows := [
        {"id": id_, "new_kind": new.kind, "new_version": new.version, "new_data": new.to_json()}
        for id_, new in news
    ]:
        connection.execute(_APPEND, rows)


def restores_of(connection: Connection, table_id: str) -> list[Restored]:
    query = select(events.c.data).filter_by(table_id=table_id, kind=Restored.kind)
    return [Restored(**orjson.loads(data)) for data in connection.scalars(query)]
