"""The rows that list tables, their seats and their finished hands, kept in step with the log."""

from collections.abc import Collection
from typing import Any, NamedTuple

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    func,
    or_,
    select,
    union,
)

from begum.infra.jobs import queries as jobs
from begum.people.personal_data import PersonalData
from begum.play.schema import claims, hands, seats, tables
from begum.table import CLOCK_SLACK, Absence, Change, Phase, Table, kinds, latecomers
from begum.table.state import Day, Round
from begum.table.turns import LONGEST_WAIT, due_at
from begum.table.view import belongs_to_view

# Jobs, stored with a game's last event under its table's id.
GAME_ENDED = "game_ended"
DAILY_ENDED = "daily_ended"
ROUND_TABLE_ENDED = "round_table_ended"
_ENDED = {kinds.Kind.DAILY: DAILY_ENDED, kinds.Kind.TOURNAMENT: ROUND_TABLE_ENDED}

Due = ColumnElement[bool]

_RELIST = tables.update().where(tables.c.id == bindparam("table_id"))
_CLAIM_SECONDS = 2
_MOST_EXPORTED = 1000
_CHANGED_AT_PRECISION = 60  # seconds; it spares most moves a second write


class _Listing(NamedTuple):
    phase: str
    public: bool
    assisted: bool
    due_at: float | None
    drop_in: bool


def _listing(table: Table) -> _Listing:
    phase = Phase.PLAYING if table.phase is Phase.PASSING else table.phase
    drop_in = kinds.admits_anyone(table) and not table.is_deserted
    drop_in = drop_in and bool(latecomers.seats_on_offer(table))
    return _Listing(phase.value, table.settings.public, table.assisted, due_at(table), drop_in)


class TableGone(Exception):
    """It was deleted as abandoned, while a server still had it in memory."""


def update(connection: Connection, change: Change) -> None:
    before, table = change.before, change.table
    if not before.seq:
        values = _listed(change) | {
            "id": table.id,
            "rules": orjson.dumps(table.rules.to_json()).decode(),
            "rated": table.rated,
            "practice": table.practice is not None,
            "device_key": table.device and table.device.key,
            "belongs_to": table.belongs_to and stored(table.belongs_to),
            "opened_at": table.opened_at,
        }
        connection.execute(tables.insert(), values)
    elif _relists(change):
        updated = connection.execute(_RELIST, _listed(change) | {"table_id": table.id})
        if not updated.rowcount:
            raise TableGone
    if _reseats(change):
        _reseat(connection, table)
    if _reclaims(change):
        _reclaim(connection, table)
    for ending in change.endings:
        row = {
            "table_id": table.id,
            "number": ending.record.number or 1,
            "record": orjson.dumps(ending.record.to_json()).decode(),
            "people": orjson.dumps(ending.people).decode(),
            "ended_at": change.now,
            "on_device": table.device is not None,
        }
        connection.execute(hands.insert(), row)
    for job in ending_jobs(change):
        jobs.add(connection, job)


def _listed(change: Change) -> dict[str, object]:
    return _listing(change.table)._asdict() | {"changed_at": change.now, "claimed_until": None}


def ending_jobs(change: Change) -> list[jobs.Job]:
    """What has to be done once, if this change ends a game."""
    table = change.table
    if not (change.ends_game and kinds.policy(table).is_counted):
        return []
    wanted = (GAME_ENDED, _ENDED.get(kinds.kind_of(table)))
    return [jobs.Job(kind, table.id, due_at=change.now) for kind in wanted if kind]


def stored(what: Day | Round) -> str:
    """The column `belongs_to`. It is searched as text, so its form must never change."""
    return orjson.dumps(belongs_to_view(what)).decode()


def belongs_to(column: str | None) -> Any:
    return column and orjson.loads(column)


def _relists(change: Change) -> bool:
    before = change.before
    if change.now // _CHANGED_AT_PRECISION != before.changed_at // _CHANGED_AT_PRECISION:
        return True
    return _listing(change.table) != _listing(before)


def _reseats(change: Change) -> bool:
    before, table = change.before, change.table
    if change.ends_game or table.seats is before.seats:
        return change.ends_game
    return table.people != before.people or _done_with(table) != _done_with(before)


def _done_with(table: Table) -> list[bool]:
    """A game that one left stays unfinished only while there are people to go back to."""
    is_over = table.phase is Phase.OVER or not kinds.policy(table).is_played_here
    is_deserted = table.is_deserted
    return [is_over or (is_deserted and seat.absence is Absence.LEFT) for seat in table.seats]


def _claims(table: Table) -> dict[str, bool]:
    """Who has a claim, and whether as an owner."""
    if table.phase is Phase.OVER:
        return {}
    found: dict[str, bool] = dict.fromkeys(table.askers, False)
    for seat in table.seats:
        for person in (seat.next_person, seat.is_held and seat.person):
            found |= {person: False} if person else {}
    owned = zip(table.seats, _done_with(table), strict=True)
    return found | {seat.owner: not (seat.is_held or done) for seat, done in owned if seat.owner}


def _reclaims(change: Change) -> bool:
    before, table = change.before, change.table
    is_same = table.seats is before.seats and table.askers is before.askers
    return not is_same and _claims(table) != _claims(before)


def _reclaim(connection: Connection, table: Table) -> None:
    connection.execute(delete(claims).where(claims.c.table_id == table.id))
    for person, is_owner in _claims(table).items():
        row = {"table_id": table.id, "person_id": person, "is_owner": is_owner}
        connection.execute(claims.insert(), row)


def _reseat(connection: Connection, table: Table) -> None:
    connection.execute(delete(seats).where(seats.c.table_id == table.id))
    is_over = _done_with(table)
    rows = [
        {"table_id": table.id, "seat": seat, "person_id": person, "is_over": is_over[seat]}
        for seat, person in enumerate(table.people)
        if person
    ]
    if rows:
        connection.execute(seats.insert(), rows)


def records(connection: Connection, table_id: str) -> list[str]:
    """The finished hands of a table, each as a line of JSON."""
    query = select(hands.c.record).where(hands.c.table_id == table_id).order_by(hands.c.number)
    return list(connection.scalars(query))


def under_way(person: str, *, or_claimed: bool = False) -> Select[str]:
    """The ids of the tables at which someone has a seat and the game is not over."""
    seated = select(seats.c.table_id).where(seats.c.person_id == person, ~seats.c.is_over)
    claimed = select(claims.c.table_id).where(claims.c.person_id == person)
    claimed = claimed if or_claimed else claimed.where(claims.c.is_owner)
    return select(tables.c.id).where(tables.c.id.in_(union(seated, claimed)))


def is_in_rated_game(connection: Connection, person: str, changed_since: float) -> bool:
    query = under_way(person).where(tables.c.rated, tables.c.changed_at >= changed_since)
    return connection.scalar(query.limit(1)) is not None


def _unfinished(person: str, or_claimed: bool = False) -> Select[str]:
    return under_way(person, or_claimed=or_claimed).where(~tables.c.practice)


def unfinished(
    connection: Connection, person: str, limit: int, or_claimed: bool = False
) -> list[str]:
    """The ids of a person's unfinished games, newest first."""
    query = _unfinished(person, or_claimed).order_by(tables.c.changed_at.desc()).limit(limit)
    return list(connection.scalars(query))


def count_unfinished(connection: Connection, person: str) -> int:
    """Without the daily deals and tournaments, which have limits of their own."""
    own = _unfinished(person).where(tables.c.belongs_to.is_(None))
    return connection.scalar(select(func.count()).select_from(own.subquery())) or 0


# The logs are the other players' games too.
PERSONAL_DATA = PersonalData(
    deleted=[jobs.jobs.c.person_id],
    kept=[seats.c.person_id, hands.c.people, claims.c.person_id],
    export=lambda connection, person: {
        "unfinished": unfinished(connection, person, _MOST_EXPORTED)
    },
)


def overdue(before: float) -> Due:
    return tables.c.due_at <= before


def ahead(now: float) -> Due:
    """Something is due at a time that only a clock ahead of this one can have set."""
    latest = now + CLOCK_SLACK
    is_ahead: Due = (tables.c.changed_at > latest) | (tables.c.due_at > latest + LONGEST_WAIT)
    return is_ahead & (tables.c.due_at > latest)


def _unclaimed(due: Due, now: float, skipped: Collection[str]) -> Select[str]:
    until = tables.c.claimed_until
    is_free = or_(until.is_(None), until <= now, until > now + _CLAIM_SECONDS + CLOCK_SLACK)
    query = select(tables.c.id).where(due, is_free, tables.c.id.not_in(skipped))
    return query.order_by(tables.c.due_at)


def any_due(connection: Connection, due: Due, now: float, skipped: Collection[str]) -> bool:
    return connection.scalar(_unclaimed(due, now, skipped).limit(1)) is not None


def claim_due(
    connection: Connection, due: Due, now: float, limit: int, skipped: Collection[str] = ()
) -> list[str]:
    """Takes tables whose due work nobody has done. The claim lapses if this server dies too."""
    query = _unclaimed(due, now, skipped).limit(limit)
    ids = list(connection.scalars(query.with_for_update(skip_locked=True)))
    claim = {"claimed_until": now + _CLAIM_SECONDS}
    connection.execute(tables.update().where(tables.c.id.in_(ids)), claim)
    return ids


def nothing_is_due(connection: Connection, table_id: str) -> None:
    """For a table that was claimed in vain. A change since the claim has cleared the claim."""
    claimed = (tables.c.id == table_id) & tables.c.claimed_until.is_not(None)
    connection.execute(tables.update().where(claimed), {"due_at": None, "claimed_until": None})
