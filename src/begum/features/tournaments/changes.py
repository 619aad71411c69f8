"""What players and organisers do to a tournament, each in one transaction."""

from typing import Any

from sqlalchemy import Connection, delete, exists, func, select

from begum.features.tournaments import queries
from begum.features.tournaments.schema import entries, round_tables, seats, tournaments
from begum.features.tournaments.state import Tournament
from begum.people import blocks
from begum.people.schema import people
from begum.table import Refusal

# So that people who join and leave, or are removed, cannot grow a tournament without end.
_ENTRIES_FOR_EACH_PLAYER = 2


def make(connection: Connection, tournament: Tournament, most_unfinished: int | None) -> None:
    theirs = (tournaments.c.organiser_id == tournament.organiser_id, tournaments.c.phase != "over")
    unfinished = connection.scalar(select(func.count()).where(*theirs)) or 0
    if most_unfinished and unfinished >= most_unfinished:
        message = f"You run {most_unfinished} unfinished tournaments. Finish or call off one first."
        raise Refusal("too_many_tournaments", message)
    queries.add(connection, tournament)


def join(connection: Connection, code: str, person: str, most: int, now: float) -> None:
    tournament = queries.lock(connection, code)
    status = queries.status_of(connection, code, person)
    if status == "removed" or (
        status is None and tournament.organiser_id in blocks.blockers_of(connection, person)
    ):
        raise Refusal("removed", "The organiser has kept you out of this tournament.")
    if status is None:
        tournament.require_unfinished()
        if not (tournament.open and tournament.has_rounds_left):
            raise Refusal("tournament_closed", "This tournament takes no more players.")
    if status in (None, "left"):
        _require_room(connection, code, most, is_new=status is None)
    if status is None:
        row = {"tournament": code, "person_id": person, "joined_at": now, "seen_at": now}
        connection.execute(
            entries.insert(), row | {"status": "playing", "ready_for": 0, "away_since": 0}
        )
    elif tournament.phase != "over":
        queries.update_entries(
            connection, code, [person], "left", "away", status="playing", seen_at=now
        )


def _require_room(connection: Connection, code: str, most: int, is_new: bool) -> None:
    is_known = exists().where(people.c.id == entries.c.person_id, people.c.banned_at.is_(None))
    is_in = entries.c.status.in_(["playing", "away"]) & is_known
    counts = select(func.count(), func.count().filter(is_in)).where(entries.c.tournament == code)
    entered, players = connection.execute(counts).one()
    if players >= most or (is_new and entered >= most * _ENTRIES_FOR_EACH_PLAYER):
        raise Refusal("tournament_full", f"This tournament is full: it takes {most} players.")


def leave(connection: Connection, code: str, person: str) -> None:
    tournament = queries.lock(connection, code)
    if tournament.phase == "waiting":
        mine = (entries.c.tournament == code, entries.c.person_id == person)
        connection.execute(delete(entries).where(*mine, entries.c.status != "removed"))
    elif tournament.phase != "over":
        queries.update_entries(connection, code, [person], "playing", "away", status="left")


def come_back(connection: Connection, code: str, person: str, now: float) -> None:
    queries.lock(connection, code)
    queries.update_entries(connection, code, [person], "away", status="playing", seen_at=now)


def note_seen(connection: Connection, code: str, person: str, now: float) -> None:
    queries.update_entries(connection, code, [person], "playing", seen_at=now)


def ask_to_start(connection: Connection, code: str, person: str, now: float) -> None:
    tournament = queries.lock(connection, code)
    if queries.status_of(connection, code, person) not in ("playing", "away"):
        raise Refusal("not_allowed", "Only a player can ask for the next round.")
    if tournament.players_may_start(now):
        ready = {"status": "playing", "ready_for": tournament.round + 1}
        queries.update_entries(connection, code, [person], "playing", "away", **ready)
    elif tournament.phase != "playing":
        raise Refusal("not_allowed", "The players cannot start the next round yet.")


def _as_organiser(connection: Connection, code: str, organiser: str) -> Tournament:
    tournament = queries.lock(connection, code)
    tournament.require_organiser(organiser)
    return tournament


def _require_entry(connection: Connection, code: str, person: str) -> None:
    if queries.status_of(connection, code, person) is None:
        raise Refusal("no_person", "Nobody with this id has joined this tournament.")


def remove(connection: Connection, code: str, organiser: str, person: str) -> str | None:
    """Returns the table at which they may still be sitting."""
    tournament = _as_organiser(connection, code, organiser)
    tournament.require_unfinished()
    _require_entry(connection, code, person)
    queries.update_entries(connection, code, [person], "playing", "away", "left", status="removed")
    table_id: str | None = connection.scalar(
        select(round_tables.c.table_id).where(
            round_tables.c.tournament == code,
            round_tables.c.round == tournament.round,
            round_tables.c.points.is_(None),
            seats.c.tournament == code,
            seats.c.round == tournament.round,
            seats.c.number == round_tables.c.number,
            seats.c.person_id == person,
        )
    )
    return table_id


def unseat(connection: Connection, code: str, table_id: str, person: str) -> None:
    """For someone whose seat has gone to a bot: if they are let back in, they missed that round."""
    queries.lock(connection, code)
    at_table = (round_tables.c.tournament == code, round_tables.c.table_id == table_id)
    number = select(round_tables.c.round).where(*at_table).scalar_subquery()
    theirs = (seats.c.tournament == code, seats.c.round == number, seats.c.person_id == person)
    connection.execute(delete(seats).where(*theirs))


def readmit(connection: Connection, code: str, organiser: str, person: str, most: int) -> None:
    _as_organiser(connection, code, organiser).require_unfinished()
    _require_entry(connection, code, person)
    if queries.status_of(connection, code, person) == "removed":
        _require_room(connection, code, most, is_new=False)
        queries.update_entries(connection, code, [person], "removed", status="playing")


def change_settings(
    connection: Connection, code: str, organiser: str, settings: dict[str, Any], now: float
) -> None:
    tournament = _as_organiser(connection, code, organiser)
    if tournament._replace(**settings) == tournament:
        return
    tournament.require_unfinished()
    if settings.get("rounds", tournament.rounds) < tournament.round:
        raise Refusal("not_allowed", f"Round {tournament.round} has already begun.")
    queries.update(connection, code, **settings)
    if tournament.phase == "between" and settings.get("rounds") == tournament.round:
        queries.finish(connection, code, now)


def end_round(
    connection: Connection, code: str, organiser: str, number: int | None, now: float
) -> None:
    tournament = _as_organiser(connection, code, organiser)
    if tournament.phase == "playing" and number in (None, tournament.round):
        queries.update(connection, code, ending=True, due_at=now)


def call_off(connection: Connection, code: str, organiser: str, now: float) -> None:
    tournament = _as_organiser(connection, code, organiser)
    if tournament.called_off:
        return
    tournament.require_unfinished()
    if tournament.phase == "playing":
        queries.update(connection, code, called_off=True, ending=True, due_at=now)
    else:
        queries.finish(connection, code, now, called_off=True)
