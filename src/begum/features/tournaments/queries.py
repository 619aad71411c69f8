"""Reads a tournament whole, and the steps that every change to one is made of."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import Any

import orjson
from sqlalchemy import Connection, Row, and_, select

from begum.features.tournaments.schema import entries, round_tables, seats, tournaments
from begum.features.tournaments.state import (
    Entry,
    Points,
    RoundTable,
    State,
    Status,
    Tournament,
    no_tournament,
)
from begum.people import queries as everyone
from begum.people.schema import people
from begum.play.schema import hands
from begum.rules import Record, Rules


def add(connection: Connection, tournament: Tournament) -> None:
    rules = orjson.dumps(tournament.rules.to_json()).decode()
    connection.execute(tournaments.insert(), tournament._asdict() | {"rules": rules})


def from_row(row: Row[Any] | None) -> Tournament:
    if row is None:
        raise no_tournament()
    return Tournament._make(row)._replace(rules=Rules.parse(orjson.loads(row.rules)))


def find(connection: Connection, code: str) -> Tournament:
    return from_row(connection.execute(select(tournaments).where(tournaments.c.id == code)).first())


def version(connection: Connection, code: str) -> int | None:
    query = select(tournaments.c.version).where(tournaments.c.id == code)
    return connection.execute(query).scalar_one_or_none()


def lock(connection: Connection, code: str) -> Tournament:
    """Begins a change: no other server can make one until this transaction ends."""
    query = tournaments.update().where(tournaments.c.id == code)
    query = query.values(version=tournaments.c.version + 1)
    return from_row(connection.execute(query.returning(*tournaments.c)).first())


def update(connection: Connection, code: str, **values: object) -> None:
    connection.execute(tournaments.update().where(tournaments.c.id == code), values)


def finish(connection: Connection, code: str, now: float, **values: object) -> None:
    update(connection, code, phase="over", phase_since=now, due_at=None, ending=False, **values)


def status_of(connection: Connection, code: str, person: str) -> Status | None:
    mine = (entries.c.tournament == code, entries.c.person_id == person)
    status: Status | None = connection.scalar(select(entries.c.status).where(*mine))
    return status


def update_entries(
    connection: Connection, code: str, ids: Collection[str], *only: Status, **values: object
) -> None:
    """Changes those of these people's entries whose status is one of `only`."""
    theirs = (entries.c.tournament == code, entries.c.person_id.in_(ids))
    connection.execute(entries.update().where(*theirs, entries.c.status.in_(only)), values)


def load(connection: Connection, code: str) -> State:
    # In this order, so that a change in between leaves no seat without its table or its entry.
    tournament = find(connection, code)
    rounds = _rounds(connection, tournament)
    organiser = everyone.by_id(connection, tournament.organiser_id or "")
    if organiser is None or organiser.is_banned:
        tournament, organiser = tournament._replace(name=None, organiser_id=None), None
    name = organiser.name if organiser else None
    state = State(tournament, name, _entries(connection, code), rounds)
    if state.seated <= state.entries.keys():
        return state
    return load(connection, code)  # a guest signed in between the two reads


def _entries(connection: Connection, code: str) -> dict[str, Entry]:
    query = (
        select(entries, people.c.id, people.c.name, people.c.portrait, people.c.banned_at)
        .outerjoin_from(entries, people, people.c.id == entries.c.person_id)
        .where(entries.c.tournament == code)
        .order_by(entries.c.joined_at, entries.c.person_id)
    )
    found = {}
    for row in connection.execute(query):
        name, status = row.name, row.status
        if row.banned_at is not None:
            name, status = None, "removed"
        elif row.id is None and status != "removed":
            status = "left"
        found[row.person_id] = Entry(
            row.person_id, name, row.portrait, status, row.seen_at, row.ready_for, row.away_since
        )
    return found


def _rounds(connection: Connection, tournament: Tournament) -> list[list[RoundTable]]:
    seated: defaultdict[tuple[int, int], list[str | None]]
    seated = defaultdict(lambda: [None] * tournament.rules.players)
    places = select(seats).where(seats.c.tournament == tournament.id)
    for _, number, person, table, seat in connection.execute(places):
        seated[number, table][seat] = person
    ours = and_(
        round_tables.c.tournament == tournament.id, round_tables.c.round <= tournament.round
    )
    # Before the tables, or one that is counted in between would seem to have played nothing.
    so_far: defaultdict[str, Points] = defaultdict(tuple)
    finished_hands = (
        select(hands.c.table_id, hands.c.record)
        .join_from(round_tables, hands, hands.c.table_id == round_tables.c.table_id)
        .where(ours, round_tables.c.points.is_(None))
    )
    for table_id, record in connection.execute(finished_hands.order_by(hands.c.number)):
        so_far[table_id] += (_points_of(record),)
    rounds: list[list[RoundTable]] = [[] for _ in range(tournament.round)]
    for row in connection.execute(select(round_tables).where(ours).order_by(round_tables.c.number)):
        is_over = row.points is not None
        points = tuple(map(tuple, orjson.loads(row.points))) if is_over else so_far[row.table_id]
        sitters = seated[row.round, row.number]
        rounds[row.round - 1].append(RoundTable(row.number, row.table_id, sitters, points, is_over))
    return rounds


@lru_cache(maxsize=8192)
def _points_of(record: str) -> tuple[int, ...]:
    score = Record.parse(orjson.loads(record)).score
    return score.points if score else ()
