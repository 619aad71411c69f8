"""A person's past games and statistics."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Select, exists, func, select, tuple_, union

from begum.features.history.schema import results, tallies
from begum.people.schema import people
from begum.play import projections
from begum.play.event_log import events_after, newest_seqs
from begum.play.schema import claims, hands, seats, tables
from begum.table import Phase
from begum.table.outcome import SeatResult, result_so_far

Json = dict[str, Any]
_GAMES_A_PAGE = 20  # of an export
_RESULTS_KEPT = 4096
_NEWEST_FIRST = (results.c.ended_at.desc(), results.c.table_id.desc())


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    places: int = 0
    hands: int = 0
    points: int = 0
    queens: int = 0
    moons: int = 0


def tally(connection: Connection, person: str) -> Tally:
    row = connection.execute(select(tallies).where(tallies.c.person_id == person)).first()
    return Tally(*row[1:]) if row else Tally()


class ResultsSoFar:
    """Spares reading the logs of unfinished games that have not changed. Threads may share it."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, int, str], SeatResult | None] = {}

    def result(
        self, connection: Connection, table_id: str, seq: int, person: str
    ) -> SeatResult | None:
        if len(self._known) >= _RESULTS_KEPT:
            self._known = {}
        known, key = self._known, (table_id, seq, person)
        if key not in known:
            log = (logged.event for logged in events_after(connection, table_id))
            known[key] = result_so_far(log, person)
        return known[key]


def tally_so_far(connection: Connection, person: str, known: ResultsSoFar) -> Tally:
    """With the finished hands of unfinished games, which are stored only when their game ends."""
    # The stored sums first: a game that ends between the two reads must not be in both.
    total = tally(connection, person)
    unfinished = connection.scalars(_unfinished_with_hands(person)).all()
    for table_id, seq in newest_seqs(connection, unfinished).items():
        if result := known.result(connection, table_id, seq, person):
            total = total._replace(
                hands=total.hands + result.hands,
                points=total.points + result.points,
                queens=total.queens + result.queens,
                moons=total.moons + result.moons,
            )
    return total


def _unfinished_with_hands(person: str) -> Select[str]:
    """The games that everyone has left too, since they may never end."""
    theirs = union(
        select(seats.c.table_id).where(seats.c.person_id == person),
        select(claims.c.table_id).where(claims.c.person_id == person),
    )
    return select(tables.c.id).where(
        tables.c.id.in_(theirs),
        tables.c.phase == Phase.PLAYING.value,
        ~tables.c.practice,
        exists().where(hands.c.table_id == tables.c.id),
    )


class PlayedHand(NamedTuple):
    table_id: str
    number: int
    record: str
    seat: int
    is_duplicate: bool


def latest_hands(connection: Connection, person: str, limit: int) -> list[PlayedHand]:
    """The finished hands that someone sat through in games, ended or not. Newest first."""
    ended = select(results.c.table_id).where(results.c.person_id == person)
    ids = {
        *connection.scalars(_unfinished_with_hands(person)),
        *connection.scalars(ended.order_by(*_NEWEST_FIRST).limit(limit)),
    }
    query = select(hands, tables.c.belongs_to).join(tables, tables.c.id == hands.c.table_id)
    query = query.where(hands.c.table_id.in_(ids))
    query = query.order_by(hands.c.ended_at.desc(), hands.c.number.desc()).limit(limit)
    return [
        PlayedHand(row.table_id, row.number, row.record, people.index(person), bool(row.belongs_to))
        for row in connection.execute(query)
        if person in (people := orjson.loads(row.people))
    ]


def ratings(connection: Connection, person: str, limit: int) -> list[tuple[float, int, int]]:
    """When, from what and to what the rating changed in the latest rated games, oldest first."""
    query = select(results.c.ended_at, results.c.rating_before, results.c.rating).where(
        results.c.person_id == person, results.c.rating.is_not(None)
    )
    rows = connection.execute(query.order_by(*_NEWEST_FIRST).limit(limit))
    return [(at, before, after) for at, before, after in rows][::-1]


def games(connection: Connection, person: str, before: str | None, limit: int) -> list[Json]:
    """Newest first. `before` is the id of the last game of the page before."""
    query = select(results.c.table_id).where(results.c.person_id == person)
    if before:
        ended_at = connection.scalar(select(results.c.ended_at).where(results.c.table_id == before))
        if ended_at is None:
            return []
        query = query.where(tuple_(results.c.ended_at, results.c.table_id) < (ended_at, before))
    ids = list(connection.scalars(query.order_by(*_NEWEST_FIRST).limit(limit)))
    return described(connection, ids, person)


def games_with_records(connection: Connection, person: str, before: str | None) -> list[Json]:
    return [
        game | {"records": list(map(orjson.Fragment, projections.records(connection, game["id"])))}
        for game in games(connection, person, before, _GAMES_A_PAGE)
    ]


def described(connection: Connection, ids: Sequence[str], person: str) -> list[Json]:
    """These games as `person` is shown them, leaving out any that have no result."""
    with_names = results.outerjoin(people, people.c.id == results.c.person_id)
    query = select(results, people.c.name).select_from(with_names)
    by_table = defaultdict(list)
    for row in connection.execute(query.where(results.c.table_id.in_(ids)).order_by("seat")):
        by_table[row.table_id].append(row)
    listed = {row.id: row for row in connection.execute(select(tables).where(tables.c.id.in_(ids)))}
    return [
        {
            "id": table_id,
            "ended": round(rows[0].ended_at * 1000),
            "rules": orjson.loads(listed[table_id].rules),
            "rated": listed[table_id].rated,
            "assisted": listed[table_id].assisted,
            "on_device": listed[table_id].device_key is not None,
            "belongs_to": projections.belongs_to(listed[table_id].belongs_to),
            "seat": next((row.seat for row in rows if row.person_id == person), None),
            "seats": [_seat(row) for row in rows],
        }
        for table_id in ids
        if (rows := by_table[table_id]) and table_id in listed
    ]


def _seat(row: Any) -> Json:
    return {
        "kind": "bot" if row.bot else "person",
        "id": row.person_id,
        "name": row.name,
        "bot": row.bot,
        "total": row.total,
        "place": row.place,
        "quit": row.quit,
        "rating": row.rating,
        "change": None if row.rating is None else row.rating - row.rating_before,
    }


def rated_quits(connection: Connection, person: str, since: float) -> int:
    query = (
        select(func.count())
        .join_from(results, tables, tables.c.id == results.c.table_id)
        .where(results.c.person_id == person, results.c.ended_at >= since)
        .where(results.c.quit, tables.c.rated)
    )
    return connection.scalar(query) or 0


def rated_under_way(connection: Connection, person: str) -> list[str]:
    return list(connection.scalars(projections.under_way(person).where(tables.c.rated)))
