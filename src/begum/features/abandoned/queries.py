"""Deletes unfinished games that nobody has touched for a long time."""

from sqlalchemy import Connection, delete, exists, select

from begum.features.chat.schema import messages
from begum.features.replays.schema import replays
from begum.play.schema import claims, events, hands, seats, tables
from begum.table import Phase


def discard(connection: Connection, idle_since: float, limit: int) -> list[str]:
    """The ids of the tables that were deleted. A hand that someone has shared is kept."""
    unfinished = tables.c.phase.in_([Phase.WAITING.value, Phase.PLAYING.value])
    # Naming both values of `public` lets the lobby's index serve.
    # A rated game ends by its timers, and so does one for which something is due.
    query = select(tables.c.id).where(
        tables.c.public.in_([False, True]),
        unfinished,
        tables.c.changed_at < idle_since,
        ~tables.c.rated,
        tables.c.belongs_to.is_(None) | tables.c.due_at.is_(None),
    )
    ids = list(connection.scalars(query.limit(limit).with_for_update(skip_locked=True)))
    if ids:
        is_shared = exists().where(
            replays.c.table_id == hands.c.table_id, replays.c.number == hands.c.number
        )
        connection.execute(delete(hands).where(hands.c.table_id.in_(ids), ~is_shared))
        for rows in (messages, claims, seats, events):
            connection.execute(delete(rows).where(rows.c.table_id.in_(ids)))
        connection.execute(delete(tables).where(tables.c.id.in_(ids)))
    return ids
