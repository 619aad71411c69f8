"""Lists of tournaments: someone's own, the lobby's, and those in "my data"."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, and_, func, select, true, union

from begum.features.tournaments import queries, views
from begum.features.tournaments.schema import entries, round_tables, seats, tournaments
from begum.features.tournaments.state import Tournament
from begum.people import blocks
from begum.people import queries as everyone
from begum.people.personal_data import Json
from begum.people.schema import people
from begum.rules import RuleError

_SHOWN = 12
_READ = 200
_LISTED_FOR_ONE_ORGANISER = 2
_EXPORTED_AT_ONCE = 20
_IS_IN = entries.c.status.in_(["playing", "away"])


def _of(person: str, *conditions: ColumnElement[bool]) -> Select[Any]:
    entered = select(entries.c.tournament).where(entries.c.person_id == person, *conditions)
    run = select(tournaments.c.id).where(tournaments.c.organiser_id == person)
    return select(tournaments).where(tournaments.c.id.in_(union(entered, run)))


def mine(connection: Connection, person: str) -> list[Json]:
    query = _of(person, entries.c.status != "removed").order_by(
        tournaments.c.phase == "over",
        tournaments.c.phase == "waiting",
        tournaments.c.phase_since.desc(),
    )
    return _listings(connection, _readable(connection.execute(query.limit(_SHOWN)).all()), person)


def listed(connection: Connection, person: str | None) -> list[Json]:
    """The running ones and then the soonest, without those of an organiser with a block between."""
    query = (
        select(tournaments)
        .join(people, people.c.id == tournaments.c.organiser_id)
        .where(tournaments.c.phase.in_(["waiting", "playing", "between"]))
        .where(tournaments.c.listed == true(), ~tournaments.c.called_off)
        .where(people.c.banned_at.is_(None))
        .order_by(tournaments.c.phase == "waiting", tournaments.c.due_at, tournaments.c.id)
    )
    found = _readable(connection.execute(query.limit(_READ)).all())
    shunned = blocks.either_way(connection, person) if person and found else set()
    shown, counts = [], Counter[str | None]()
    for tournament in found:
        counts[organiser := tournament.organiser_id] += 1
        if organiser not in shunned and counts[organiser] <= _LISTED_FOR_ONE_ORGANISER:
            shown.append(tournament)
    return _listings(connection, shown[:_SHOWN], person)


def _readable(rows: Sequence[Row[Any]]) -> list[Tournament]:
    found = []
    for row in rows:
        with suppress(RuleError):  # a newer server knows more rules
            found.append(queries.from_row(row))
    return found


def _listings(connection: Connection, found: list[Tournament], person: str | None) -> list[Json]:
    if not found:
        return []
    ids = [tournament.id for tournament in found]
    counts = (
        select(entries.c.tournament, func.count(), func.count().filter(people.c.id == person))
        .join(people, people.c.id == entries.c.person_id)
        .where(entries.c.tournament.in_(ids), _IS_IN, people.c.banned_at.is_(None))
        .group_by(entries.c.tournament)
    )
    entered = {code: (count, bool(own)) for code, count, own in connection.execute(counts)}
    is_theirs = and_(
        *(seats.c[key] == round_tables.c[key] for key in ("tournament", "round", "number"))
    )
    in_play = (
        select(seats.c.tournament, round_tables.c.table_id)
        .join(round_tables, is_theirs)
        .where(seats.c.tournament.in_(ids), seats.c.person_id == person)
        .where(round_tables.c.points.is_(None))
    )
    tables = dict(connection.execute(in_play).all())
    organisers = everyone.in_good_standing(connection, [each.organiser_id or "" for each in found])
    listings = []
    for tournament in found:
        players, joined = entered.get(tournament.id, (0, False))
        name = tournament.name if tournament.organiser_id in organisers else None
        own = {"name": name, "joined": joined, "table": tables.get(tournament.id)}
        listings.append(views.outline(tournament, players, person) | own)
    return listings


def export_page(connection: Connection, person: str, after: str | None) -> list[Json]:
    query = _of(person).where(tournaments.c.id > (after or "")).order_by(tournaments.c.id)
    rows = connection.execute(query.limit(_EXPORTED_AT_ONCE)).all()
    return [_exported(connection, row.id, person) for row in rows]


def _exported(connection: Connection, code: str, person: str) -> Json:
    state = queries.load(connection, code)
    entry = state.entries.get(person)
    standing = next((row for row in state.standings if row.entry is entry), None)
    players = sum(each.is_in for each in state.entries.values())
    return views.outline(state.tournament, players, person) | {
        "status": entry and entry.status,
        "score": standing and views.rounded(standing.score),
        "place": standing and standing.place,
        "tables": [each.id for tables in state.rounds for each in tables if person in each.people],
    }
