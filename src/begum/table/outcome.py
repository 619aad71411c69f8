"""How a finished game went for each seat, read from its log without playing it again."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from begum.rules import QUEEN_OF_SPADES, Rules, Trick, parse_cards
from begum.table.events import Event, seating
from begum.table.events.play import BY_BOT, BY_PERSON, BY_TIMER, Dealt, Moved, Scored, TookBack
from begum.table.state import Table


@dataclass(slots=True)
class SeatResult:
    """One seat's game. The counts cover the hands for which a person had the seat."""

    bot: str
    person: str | None = None  # whose result this is
    total: int = 0
    place: int = 0
    quit: bool = False
    hands: int = 0
    points: int = 0
    queens: int = 0
    moons: int = 0


class Outcome(NamedTuple):
    rules: Rules
    rated: bool
    results: list[SeatResult]


def places(rules: Rules, totals: Sequence[int], quitters: Collection[int] = ()) -> list[int]:
    """Equal totals share a place. Quitters come last, and the others move up."""
    last = len({rules.side(seat) for seat in rules.seats})
    stayers = [seat for seat in rules.seats if seat not in quitters]

    def place(seat: int) -> int:
        return 1 + len({rules.side(other) for other in stayers if totals[other] < totals[seat]})

    return [last if seat in quitters else place(seat) for seat in rules.seats]


def outcome_of(log: Iterable[Event]) -> Outcome:
    reader = _Reader()
    for event in log:
        reader.read(event)
    return reader.outcome()


class _Reader:
    def __init__(self) -> None:
        self._table = Table("")  # only its seating is kept up
        self._first_seated: tuple[str | None, ...] = ()
        self._results: list[SeatResult] = []
        self._moves_ahead: list[int] = []  # a person's own moves, less those made for them
        self._plays: list[Moved] = []

    def read(self, event: Event) -> None:
        match event:
            case Moved():
                self._count_move(event)
            case TookBack():
                del self._plays[event.plays_kept or 0 :]
            case Dealt():
                self._plays = []
                if not self._results:
                    self._results = [SeatResult(seat.bot) for seat in self._table.seats]
                    self._moves_ahead = [0] * len(self._results)
            case Scored():
                self._count_hand(event)
            case _ if type(event).__module__ == seating.__name__:
                self._table = event.apply(self._table)
                if isinstance(event, seating.Seated) and not self._results:
                    self._first_seated = self._table.people

    def _count_move(self, move: Moved) -> None:
        if len(move.cards) == 1:
            self._plays.append(move)
        if move.by == BY_PERSON:
            self._moves_ahead[move.seat] += 1
        elif move.by in (BY_BOT, BY_TIMER) and self._table.seats[move.seat].person:
            self._moves_ahead[move.seat] -= 1

    def _count_hand(self, score: Scored) -> None:
        queen_taker = self._queen_taker()
        for seat, result in enumerate(self._results):
            result.total = score.totals[seat]
            if self._table.seats[seat].person:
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

    def outcome(self) -> Outcome:
        table, results = self._table, self._results
        # A rated result stays with whoever was matched, so handing the seat over gains nothing.
        owners = self._first_seated if table.rated else table.people
        quitters = [
            number
            for number, seat in enumerate(table.seats)
            if seat.absence or self._moves_ahead[number] < 0
        ]
        ranking = places(table.rules, [result.total for result in results], quitters)
        for seat, result in enumerate(results):
            result.bot, result.person = table.seats[seat].bot, owners[seat]
            result.place, result.quit = ranking[seat], seat in quitters
        return Outcome(table.rules, table.rated, results)
