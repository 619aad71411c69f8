"""All that is stored of one tournament, and the standings that follow from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from begum.duplicate import scoring
from begum.rules import Rules
from begum.table import Refusal

Phase = Literal["waiting", "playing", "between", "over"]
Status = Literal["playing", "away", "left", "removed"]
Points = tuple[tuple[int, ...], ...]  # of one table, by deal and seat

# Seconds after a round until the players may start the next without their organiser.
_ORGANISER_AWAITED = 300


class Tournament(NamedTuple):
    id: str
    name: str | None
    organiser_id: str | None
    rules: Rules
    rounds: int
    hands: int
    timer: int
    pause: int
    listed: bool
    automatic: bool
    phase_since: float
    due_at: float | None
    phase: Phase = "waiting"
    round: int = 0
    open: bool = True
    ending: bool = False
    called_off: bool = False
    version: int = 0

    @property
    def has_rounds_left(self) -> bool:
        return self.phase != "over" and self.round < self.rounds and not self.called_off

    @property
    def starts_at(self) -> float | None:
        return None if self.phase == "playing" else self.due_at

    def players_may_start(self, now: float) -> bool:
        is_overdue = now >= self.phase_since + _ORGANISER_AWAITED
        return self.phase == "between" and not self.automatic and is_overdue

    def require_organiser(self, person: str) -> None:
        if person != self.organiser_id:
            raise Refusal("not_organiser", "Only the organiser of this tournament can do that.")

    def require_unfinished(self) -> None:
        if self.phase == "over" or self.called_off:
            raise Refusal("tournament_over", "This tournament is over.")

    def require_startable(self, number: int | None = None) -> None:
        self.require_unfinished()
        if self.phase == "playing":
            raise round_running(self.round)
        if number not in (None, self.round + 1):
            raise Refusal("not_allowed", f"The next round is round {self.round + 1}.")


class Entry(NamedTuple):
    person: str
    name: str | None
    portrait: str | None
    status: Status
    seen_at: float
    ready_for: int
    away_since: int

    @property
    def is_in(self) -> bool:
        return self.status in ("playing", "away")


class RoundTable(NamedTuple):
    number: int
    id: str
    people: Sequence[str | None]  # None is a bot
    points: Points
    is_over: bool


class DealScores(NamedTuple):
    by_table: Sequence[Sequence[Fraction]]
    missed: Fraction


class _RoundScores(NamedTuple):
    deals: int
    by_table: Sequence[Sequence[Fraction]]
    missed: Fraction


class Standing(NamedTuple):
    entry: Entry
    score: Fraction
    place: int
    rounds: Sequence[Fraction]
    missed: Sequence[int]


@dataclass(frozen=True)
class State:
    tournament: Tournament
    organiser_name: str | None
    entries: Mapping[str, Entry]  # in the order of joining
    rounds: Sequence[Sequence[RoundTable]]

    @property
    def tables(self) -> Sequence[RoundTable]:
        """Those of the latest round."""
        return self.rounds[-1] if self.rounds else ()

    def table_of(self, person: str | None) -> RoundTable | None:
        return next((table for table in self.tables if person and person in table.people), None)

    @property
    def deals(self) -> int:
        return sum(scores.deals for scores in self._scores)

    @cached_property
    def _scores(self) -> list[_RoundScores]:
        return [_round_scores(tuple(table.points for table in tables)) for tables in self.rounds]

    @cached_property
    def standings(self) -> list[Standing]:
        """Best first."""
        played: dict[str, dict[int, Fraction]] = {person: {} for person in self.entries}
        for number, (tables, scores) in enumerate(zip(self.rounds, self._scores, strict=True), 1):
            for table, by_seat in zip(tables, scores.by_table, strict=True):
                for person, score in zip(table.people, by_seat, strict=False):
                    if person:
                        played[person][number] = score
        rows = [
            self._standing(entry, played[person])
            for person, entry in self.entries.items()
            if self._is_ranked(entry, person in self.seated)
        ]
        places = scoring.places([row.score for row in rows])
        placed = (row._replace(place=place) for row, place in zip(rows, places, strict=True))
        return sorted(placed, key=lambda row: row.place)

    def _is_ranked(self, entry: Entry, has_sat: bool) -> bool:
        """Someone who never sits down gets no place, or staying at home could win."""
        if has_sat:
            return entry.status != "removed"
        return entry.status == "playing" and self.tournament.has_rounds_left

    def _standing(self, entry: Entry, played: Mapping[int, Fraction]) -> Standing:
        rounds = [played.get(number, each.missed) for number, each in enumerate(self._scores, 1)]
        missed = [
            number
            for number, people in enumerate(self._seated_by_round, 1)
            if entry.person not in people
        ]
        return Standing(entry, sum(rounds, Fraction()), 0, rounds, missed)

    @cached_property
    def seated(self) -> set[str]:
        """Everyone who has had a seat."""
        return {person for people in self._seated_by_round for person in people if person}

    @cached_property
    def _seated_by_round(self) -> list[set[str | None]]:
        return [{person for table in tables for person in table.people} for tables in self.rounds]


def deal_scores(points: Sequence[Points]) -> list[DealScores]:
    """Only of the deals that every table has finished, since points give a deal away."""
    deals = zip(*scoring.scores(points), strict=False)
    return [
        DealScores(deal, scoring.missed([score for table in deal for score in table]))
        for deal in deals
    ]


@lru_cache(maxsize=512)
def _round_scores(points: tuple[Points, ...]) -> _RoundScores:
    deals = deal_scores(points)
    by_table = [
        [sum(seat, Fraction()) for seat in zip(*(deal.by_table[at] for deal in deals), strict=True)]
        for at in range(len(points))
    ]
    return _RoundScores(len(deals), by_table, sum((deal.missed for deal in deals), Fraction()))


def no_tournament() -> Refusal:
    return Refusal("no_tournament", "There is no tournament with this code.")


def round_running(number: int) -> Refusal:
    return Refusal("round_running", f"Round {number} is still being played.")
