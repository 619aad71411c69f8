"""The queue for quick matches, which all servers share."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, case, delete, exists, func, select, true

from begum.features.matchmaking.schema import tickets
from begum.infra.database.upserts import upsert
from begum.people import blocks
from begum.play.event_log import Conflict
from begum.play.schema import seats, tables
from begum.table import CLOCK_SLACK, Phase

_UNMATCHED = tickets.c.table_id.is_(None)


class Ticket(NamedTuple):
    person_id: str
    game: str
    people_only: bool
    rating: int
    ready_at: float
    seen_at: float
    table_id: str | None = None


def of(connection: Connection, person: str) -> Ticket | None:
    row = connection.execute(select(tickets).where(tickets.c.person_id == person)).first()
    return Ticket(*row) if row else None


def _seen(now: float) -> dict[str, object]:
    """If the clock has been set back, the wait so far is set back with it."""
    ahead_by = tickets.c.seen_at - now
    step = case((ahead_by > CLOCK_SLACK, ahead_by), else_=0)
    return {"seen_at": now, "ready_at": tickets.c.ready_at - step}


def take(connection: Connection, ticket: Ticket, done_with: str | None) -> None:
    """Joins the queue, or changes what a waiter asks for without losing their place.
    A matched ticket is replaced only if its table is `done_with`."""
    if done_with:
        mine = tickets.c.person_id == ticket.person_id
        connection.execute(delete(tickets).where(mine, tickets.c.table_id == done_with))
    wishes = {"game": ticket.game, "people_only": ticket.people_only} | _seen(ticket.seen_at)
    query = upsert(connection, tickets).values(ticket._asdict())
    connection.execute(
        query.on_conflict_do_update(index_elements=["person_id"], set_=wishes, where=_UNMATCHED)
    )


def keep(connection: Connection, person: str, now: float) -> Ticket | None:
    connection.execute(tickets.update().where(tickets.c.person_id == person).values(_seen(now)))
    return of(connection, person)


def give_up(connection: Connection, person: str) -> None:
    connection.execute(delete(tickets).where(tickets.c.person_id == person, _UNMATCHED))


def _lapsed(before: float) -> ColumnElement[bool]:
    """Its waiter has stopped asking, or its match is over."""
    is_over = exists().where(tables.c.id == tickets.c.table_id, tables.c.phase == Phase.OVER.value)
    return and_(_UNMATCHED, tickets.c.seen_at < before) | is_over


def any_lapsed(connection: Connection, before: float) -> bool:
    return connection.scalar(select(tickets.c.game).where(_lapsed(before)).limit(1)) is not None


def drop_lapsed(connection: Connection, before: float) -> None:
    connection.execute(delete(tickets).where(_lapsed(before)))


def _waiting(seen_since: float, now: float) -> ColumnElement[bool]:
    is_there = tickets.c.seen_at.between(seen_since, now + CLOCK_SLACK)
    return and_(_UNMATCHED, is_there, tickets.c.ready_at <= now)


def waiting(connection: Connection, seen_since: float, now: float, limit: int) -> list[Ticket]:
    """Those who can be matched now, longest wait first."""
    query = select(tickets).where(_waiting(seen_since, now))
    rows = connection.execute(query.order_by(tickets.c.ready_at, tickets.c.person_id).limit(limit))
    return [Ticket(*row) for row in rows]


def count_waiting(connection: Connection, seen_since: float, now: float) -> dict[str, int]:
    query = select(tickets.c.game, func.count()).where(_waiting(seen_since, now))
    return dict(connection.execute(query.group_by(tickets.c.game)).all())


def redeem(connection: Connection, people: Collection[str], game: str, table_id: str) -> None:
    """Raises Conflict unless all of them are still waiting. It never waits for a lock, since it
    shares its transaction with other tables' moves."""
    theirs = tickets.c.person_id.in_(people)
    free = select(tickets.c.person_id).where(theirs, _UNMATCHED, tickets.c.game == game)
    if len(connection.execute(free.with_for_update(skip_locked=True)).all()) < len(people):
        raise Conflict
    connection.execute(tickets.update().where(theirs), {"table_id": table_id})


def open_game(
    connection: Connection, person: str, rules: Sequence[str], changed_since: float
) -> str | None:
    """A running game with a seat for anyone, under the first of `rules` or else another."""
    avoided = {person, *blocks.either_way(connection, person)}
    query = select(tables.c.id).where(
        tables.c.public == true(),
        tables.c.phase == Phase.PLAYING.value,
        tables.c.changed_at >= changed_since,
        tables.c.drop_in,
        tables.c.rules.in_(rules),
        ~exists().where(seats.c.table_id == tables.c.id, seats.c.person_id.in_(avoided)),
    )
    best_first = query.order_by(tables.c.rules != rules[0], tables.c.opened_at.desc())
    return next(iter(connection.scalars(best_first.limit(1))), None)
