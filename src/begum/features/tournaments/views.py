"""What people are shown of a tournament. Nothing here tells of a deal that is still in play."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

import orjson

from begum.features.tournaments import models
from begum.features.tournaments.state import (
    RoundTable,
    Standing,
    State,
    Tournament,
    deal_scores,
)
from begum.table import Table

Json = dict[str, Any]


def rounded(score: Fraction) -> float:
    return float(round(score, 2))


def _milliseconds(time: float | None) -> int | None:
    return None if time is None else round(time * 1000)


def outline(tournament: Tournament, players: int, person: str | None) -> Json:
    same = ("id", "name", "rounds", "hands", "timer", "phase", "called_off", "round")
    return {field: getattr(tournament, field) for field in same} | {
        "rules": tournament.rules.to_json(),
        "starts_at": _milliseconds(tournament.starts_at),
        "players": players,
        "is_organiser": person is not None and person == tournament.organiser_id,
    }


class Views:
    """The views of one state. What they share is worked out once, for a whole room that polls."""

    def __init__(self, state: State, most_players: int) -> None:
        self.state = state
        self.round_results: dict[int, models.RoundResults] = {}  # those that have been asked for
        self._most_players = most_players
        self._players = sum(entry.is_in for entry in state.entries.values())
        self._standings = {row.entry.person: _standing(row) for row in state.standings}
        self._hands = sum(len(table.points) for tables in state.rounds for table in tables)

    @cached_property
    def _lists(self) -> Json:
        state = self.state
        has_ended = state.tournament.phase != "playing"
        lists = {
            "standings": list(self._standings.values()),
            "tables": [_table(state, table, has_ended) for table in state.tables],
        }
        return {name: orjson.Fragment(orjson.dumps(rows)) for name, rows in lists.items()}

    def of(self, person: str | None, now: float, url: str | None, brief: bool) -> bytes:
        state, tournament = self.state, self.state.tournament
        organiser, is_playing = tournament.organiser_id, tournament.phase == "playing"
        has_winners = tournament.phase == "over" and not tournament.called_off
        firsts = (row.entry.person for row in state.standings if row.place == 1)
        view = {
            **outline(tournament, self._players, person),
            "url": url,
            "organiser": organiser and {"id": organiser, "name": state.organiser_name},
            "listed": tournament.listed,
            "open": tournament.open,
            "automatic": tournament.automatic,
            "pause": tournament.pause,
            "ending": tournament.ending,
            "ends_at": _milliseconds(tournament.due_at) if is_playing else None,
            "now": _milliseconds(now),
            "version": tournament.version + self._hands,
            "most_players": self._most_players,
            "deals": state.deals,
            "tables_playing": sum(not table.is_over for table in state.tables),
            "ready": self.readiness(person, now),
            "winners": list(firsts) if has_winners else [],
            **self._own(person),
            **({"standings": [], "tables": []} if brief else self._lists),
        }
        return orjson.dumps(view)

    def _own(self, person: str | None) -> Json:
        entry = self.state.entries.get(person or "")
        table = self.state.table_of(person) if entry and entry.status != "removed" else None
        me = None
        if entry:
            unranked = Standing(entry, Fraction(), 0, [], [])
            me = self._standings.get(entry.person) or _standing(unranked)
        return {
            "me": me,
            "may_join": self._may_join(person, table),
            "table": table and table.id,
            "table_number": table and table.number,
            "seat": table and table.people.index(person),
            "table_over": bool(table and table.is_over),
        }

    def _may_join(self, person: str | None, table: RoundTable | None) -> bool:
        tournament, entry = self.state.tournament, self.state.entries.get(person or "")
        if self._players >= self._most_players:
            return False
        if entry is None:
            return tournament.open and tournament.has_rounds_left
        has_a_game = tournament.has_rounds_left or bool(table and not table.is_over)
        return entry.status == "left" and has_a_game

    def readiness(self, person: str | None, now: float) -> Json | None:
        tournament = self.state.tournament
        if not tournament.players_may_start(now):
            return None
        here = [entry for entry in self.state.entries.values() if entry.status == "playing"]
        ready = {entry.person for entry in here if entry.ready_for > tournament.round}
        return {"count": len(ready), "needed": len(here) // 2 + 1, "mine": person in ready}


def _standing(row: Standing) -> Json:
    entry = row.entry
    return {
        "id": entry.person,
        "name": entry.name,
        "portrait": entry.portrait,
        "score": rounded(row.score),
        "place": row.place,
        "status": entry.status,
        "rounds": [rounded(score) for score in row.rounds],
        "missed": row.missed,
    }


def _player(state: State, person: str) -> Json:
    """A removed player's name may be why they were removed."""
    entry = state.entries[person]
    return {"id": person, "name": None if entry.status == "removed" else entry.name}


def _table(state: State, table: RoundTable, has_ended: bool) -> Json:
    return {
        "number": table.number,
        "id": table.id if has_ended else None,
        "seats": [person and _player(state, person) for person in table.people],
        "hands": len(table.points),
        "over": table.is_over,
    }


def room(state: State, in_play: Sequence[Table]) -> models.Room:
    """`in_play` are the tables that have not been counted."""
    live = {table.id: table for table in in_play}
    removed = [entry for entry in state.entries.values() if entry.status == "removed"]
    return models.Room(
        tables=[_progress(state, table, live.get(table.id)) for table in state.tables],
        removed=[models.TournamentPlayer(id=entry.person, name=entry.name) for entry in removed],
    )


def _progress(state: State, table: RoundTable, live: Table | None) -> models.RoomTable:
    def seat(number: int, person: str | None) -> models.RoomSeat:
        entry = state.entries.get(person or "")
        is_away = live.seats[number].absence if live else entry and entry.status != "playing"
        to_move = bool(live and number in live.deciders)
        name = entry.name if entry else None
        return models.RoomSeat(id=person, name=name, away=bool(is_away), to_move=to_move)

    tricks = live.hand.tricks if live and live.hand else None
    return models.RoomTable(
        number=table.number,
        hand=live.number if live else len(table.points),
        trick=len(tricks.takers) + 1 if tricks else 0,
        over=not (live and live.is_under_way),
        seats=[seat(number, person) for number, person in enumerate(table.people)],
    )


def round_results(state: State, number: int, records: Sequence[str]) -> models.RoundResults:
    """Of a round that has ended. `records` are those of any one of its tables."""
    tables = state.rounds[number - 1]
    scores = deal_scores([table.points for table in tables])
    deals = []
    for at, (record, deal) in enumerate(zip(map(orjson.loads, records), scores, strict=True)):
        results = [
            models.DealAtTable(
                table=table.number, points=list(table.points[at]), scores=list(map(rounded, seats))
            )
            for table, seats in zip(tables, deal.by_table, strict=True)
        ]
        deals.append(
            models.DealResults(
                number=at + 1,
                direction=record["pass"],
                deal=record["deal"],
                missed=rounded(deal.missed),
                results=results,
            )
        )
    shown = [models.TournamentTable(**_table(state, table, has_ended=True)) for table in tables]
    return models.RoundResults(round=number, tables=shown, deals=deals)
