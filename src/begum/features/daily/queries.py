"""People's tries at the daily deals, and the field that they make."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, literal, select, union_all

from begum.features.daily import expert
from begum.features.daily.field import Field
from begum.features.daily.schema import HAND_COLUMNS, expert_hands, tallies, tries
from begum.infra.database.upserts import upsert
from begum.infra.jobs import queries as jobs
from begum.infra.jobs.queries import Job
from begum.people.personal_data import Json
from begum.people.schema import blocks, people
from begum.play.schema import tables
from begum.table import Phase


class Try(NamedTuple):
    table_id: str
    date: date
    ranked: bool
    hands: tuple[int, ...] = ()  # the points of each, once the game has been counted
    is_discarded: bool = False  # its table was deleted as abandoned

    @property
    def points(self) -> int:
        return sum(self.hands)


class Leader(NamedTuple):
    id: str | None
    name: str | None
    portrait: str | None
    points: int


_HANDS = [tries.c[name] for name in HAND_COLUMNS]
_WITH_TABLES = tries.outerjoin(tables, tables.c.id == tries.c.table_id)
_IS_RANKED_AND_COUNTED = (tries.c.ranked == True) & (tries.c.points.is_not(None))  # noqa: E712


def _tries(connection: Connection, person: str, *conditions: ColumnElement[bool]) -> list[Try]:
    """Oldest first."""
    query = select(tries.c.table_id, tries.c.date, tries.c.ranked, tables.c.id, *_HANDS)
    query = query.select_from(_WITH_TABLES).where(tries.c.person_id == person, *conditions)
    return [
        Try(table_id, day, ranked, () if None in hands else tuple(hands), listed is None)
        for table_id, day, ranked, listed, *hands in connection.execute(query.order_by("date"))
    ]


def tries_of(connection: Connection, person: str, first: date, last: date) -> dict[date, Try]:
    found = _tries(connection, person, tries.c.date.between(first, last))
    return {each.date: each for each in found}


def try_of(connection: Connection, person: str, day: date) -> Try | None:
    return tries_of(connection, person, day, day).get(day)


def latest_unfinished(connection: Connection, person: str, before: date) -> Try | None:
    going = (tries.c.points.is_(None), tables.c.id.is_not(None))
    found = _tries(connection, person, tries.c.date < before, tries.c.ranked, *going)
    return found[-1] if found else None


def uncounted(connection: Connection, person: str) -> list[Try]:
    """Their games that have ended, and whose job is still to be done."""
    is_over = tables.c.phase == Phase.OVER.value
    return _tries(connection, person, tries.c.points.is_(None), is_over)


def days_played(connection: Connection, person: str) -> list[date]:
    query = select(tries.c.date).where(tries.c.person_id == person, _IS_RANKED_AND_COUNTED)
    return list(connection.scalars(query))


def begin(connection: Connection, person: str, new: Try, discarded: Try | None, now: float) -> None:
    """Raises IntegrityError if another request has given them a table for that day."""
    if discarded:
        connection.execute(delete(tries).where(tries.c.table_id == discarded.table_id))
    row = {"table_id": new.table_id, "date": new.date, "person_id": person, "ranked": new.ranked}
    connection.execute(tries.insert(), row)
    expert.ask(connection, new.date, place_in_queue=0 if new.ranked else now)


def count(connection: Connection, job: Job, hands: Sequence[int], ended_at: float) -> None:
    if not jobs.finish(connection, job):
        return
    by_hand = dict(zip(HAND_COLUMNS, hands, strict=True))
    mine = tries.update().where(tries.c.table_id == job.key)
    mine = mine.values(ended_at=ended_at, points=sum(hands), **by_hand)
    day, ranked = connection.execute(mine.returning(tries.c.date, tries.c.ranked)).one()
    if ranked:
        counts = by_hand | {"players": 1}
        sums = {name: tallies.c[name] + more for name, more in counts.items()}
        query = upsert(connection, tallies).values(date=day, points=sum(hands), **counts)
        connection.execute(
            query.on_conflict_do_update(index_elements=["date", "points"], set_=sums)
        )


def fields(connection: Connection, first: date, last: date) -> dict[date, Field]:
    """The field of any of these days. The banned are left out for as long as they are banned."""
    # A range, unlike IS NOT NULL, is sure to use the index.
    banned = select(people.c.id).where(people.c.banned_at >= 0)
    less = select(tries.c.date, tries.c.points, literal(-1), *(-points for points in _HANDS)).where(
        tries.c.person_id.in_(banned), tries.c.date.between(first, last), _IS_RANKED_AND_COUNTED
    )
    both = union_all(select(tallies).where(tallies.c.date.between(first, last)), less).subquery()
    sums = (func.sum(both.c[name]) for name in ("players", *HAND_COLUMNS))
    query = select(both.c.date, both.c.points, *sums).group_by(both.c.date, both.c.points)
    found: dict[date, Field] = defaultdict(Field)
    for day, total, players, *hands in connection.execute(query):
        if players:
            field = found[day]
            field.totals[total] = players
            field.hands = [sum(pair) for pair in zip(field.hands, hands, strict=True)]
    experts = select(expert_hands.c.date, expert_hands.c.points).order_by(expert_hands.c.number)
    for day, points in connection.execute(experts.where(expert_hands.c.date.between(first, last))):
        found[day].expert.append(points)
    return found


def field_of(connection: Connection, day: date) -> Field:
    return fields(connection, day, day)[day]


def leaders(connection: Connection, day: date, reader: str | None, limit: int) -> list[Leader]:
    """Best first, then by who finished first. Someone whom `reader` blocks is not named."""
    blocked = select(blocks.c.blocked_id).where(blocks.c.person_id == reader)
    query = (
        select(people.c.id, people.c.name, people.c.portrait, tries.c.points)
        .add_columns(people.c.id.in_(blocked))
        .outerjoin_from(tries, people, people.c.id == tries.c.person_id)
        .where(tries.c.date == day, _IS_RANKED_AND_COUNTED, people.c.banned_at.is_(None))
        .order_by(tries.c.points, tries.c.ended_at)
    )
    return [
        Leader(None, None, None, row.points) if row[-1] else Leader(*row[:-1])
        for row in connection.execute(query.limit(limit))
    ]


def export(connection: Connection, person: str) -> Json:
    return {
        "daily": [
            {"date": each.date, "table": each.table_id, "ranked": each.ranked, "points": each.hands}
            for each in _tries(connection, person)
        ]
    }
