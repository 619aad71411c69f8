"""How a game went for each seat. Its log is read, but not played again."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from begum.rules import QUEEN_OF_SPADES, Trick, parse_cards
from begum.table import kinds
from begum.table.events import Event, seating
from begum.table.events.device import HandUploaded
from begum.table.events.play import BY_PERSON, BY_TABLE, Dealt, Moved, Scored, TookBack
from begum.table.state import Table


@dataclass(slots=True)
class SeatResult:
    """One seat's game. The counts cover the hands for which its person had the seat."""

    bot: str
    person: str | None = None  # whose result this is
    total: int = 0
    place: int = 0
    quit: bool = False
    hands: int = 0
    points: int = 0
    queens: int = 0
    moons: int = 0
    own_moves: int = 0
    covered_moves: int = 0  # made for the person by a bot or the timer


class Outcome(NamedTuple):
    rated: bool
    results: list[SeatResult]


def outcome_of(table: Table, log: Iterable[Event]) -> Outcome:
    """`table` is what `log` adds up to."""
    counter = _Counter()
    for event in log:
        counter.read(event)
    for number, (seat, result) in enumerate(zip(table.seats, counter.results, strict=True)):
        result.bot, result.person, result.total = seat.bot, seat.player, table.totals[number]
        result.place, result.quit = table.standings.places[number], number in table.standings.left
    return Outcome(kinds.policy(table).is_rated, counter.results)


def result_so_far(log: Iterable[Event], person: str) -> SeatResult | None:
    """The counts that an unfinished game would give someone if it ended now."""
    counter = _Counter()
    for event in log:
        counter.read(event)
    return counter.result_of(person)


class _Counter:
    def __init__(self) -> None:
        self.results: list[SeatResult] = []
        self._table = Table("")  # only its seating is kept up
        self._plays: list[Moved] = []

    def read(self, event: Event) -> None:
        match event:
            case Moved():
                self._count_move(event)
            case TookBack():
                del self._plays[event.plays_kept or 0 :]
            case Dealt():
                self._plays = []
            case Scored():
                self._count_hand(event, self._queen_taker())
            case HandUploaded():
                self._count_hand(event, event.queen_taker)
            case _ if type(event).__module__ == seating.__name__:
                self._table = event.apply(self._table)
                self.results = self.results or [SeatResult(seat.bot) for seat in self._table.seats]
                if isinstance(event, seating.Seated):
                    self.results[event.seat] = SeatResult(self._table.seats[event.seat].bot)

    def result_of(self, person: str) -> SeatResult | None:
        seats = zip(self._table.seats, self.results, strict=True)
        return next((result for seat, result in seats if seat.player == person), None)

    def _count_move(self, move: Moved) -> None:
        if len(move.cards) == 1:
            self._plays.append(move)
        if move.by == BY_PERSON:
            self.results[move.seat].own_moves += 1
        elif move.by != BY_TABLE:
            self.results[move.seat].covered_moves += 1

    def _count_hand(self, score: Scored | HandUploaded, queen_taker: int | None) -> None:
        for seat, result in enumerate(self.results):
            if self._table.people[seat]:
                result.hands += 1
                result.points += score.points[seat]
                result.queens += seat == queen_taker
                result.moons += seat in score.moon

    def _queen_taker(self) -> int | None:
        players, queen = self._table.rules.players, [str(QUEEN_OF_SPADES)]
        for at, move in enumerate(self._plays):
            if move.cards == queen:
                trick = self._plays[at - at % players :][:players]
                cards = parse_cards([play.cards[0] for play in trick])
                return Trick(trick[0].seat, cards, players).taker
        return None
