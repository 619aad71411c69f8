"""All that is true of a table at one moment, secrets included. Only `view` shows any of it."""

from enum import StrEnum
from typing import Any, NamedTuple

from begum.rules import STANDARD, Cards, Hand, Proof, Record, Rules, Score
from begum.table.move_memory import MoveMemory
from begum.table.refusal import Refusal


class Phase(StrEnum):
    WAITING = "waiting"
    PASSING = "passing"
    PLAYING = "playing"
    OVER = "over"


class Absence(StrEnum):
    """Why a bot is covering for a person."""

    GONE = "gone"  # lost the connection; any request ends it
    IDLE = "idle"  # ran out of time twice in a row
    LEFT = "left"  # chose to leave


class Settings(NamedTuple):
    timer: int | None = None  # seconds for a move
    public: bool = False
    watchers: bool = False
    hints: bool = False
    wait: bool = False  # for friends who are away, instead of letting a bot cover
    drop_in: bool = False  # a latecomer to a public game gets a bot's seat without asking

    def to_event(self) -> dict[str, Any]:
        """Without the defaults, so that a new setting troubles no older server until it is used."""
        defaults = self._field_defaults
        return {name: value for name, value in self._asdict().items() if value != defaults[name]}


class Seat(NamedTuple):
    bot: str  # the level that plays here when the seat is nobody's
    person: str | None = None
    absence: Absence | None = None
    timeouts: int = 0  # in a row
    next_person: str | None = None  # a latecomer who sits down at the next deal
    handover: tuple[str, float] | None = None  # the hash of a link's code, and its expiry
    is_held: bool = False  # for a rematch: the person has not turned up, and may never
    is_missing: bool = False  # away from a table that waits
    since: tuple[int, float] = (0, 0)  # the seq and the time at which the person sat down
    former: tuple[str, ...] = ()  # who had it before it moved to another device
    owner: str | None = None  # one of those, whose game it still is

    @property
    def player(self) -> str | None:
        """Whose game this is."""
        return None if self.is_held else self.owner or self.person


class Standings(NamedTuple):
    """How a game ended."""

    places: tuple[int, ...] = ()
    left: tuple[int, ...] = ()  # the seats whose people did not see it through


class NextDeal(NamedTuple):
    seed: str
    commitment: str
    values: dict[str, str]  # by person


class Practice(NamedTuple):
    """One hand from a given deal, for a lesson or another try."""

    lesson: str | None
    script: Cards  # the bots play the first of these that they may
    # The start that was given, which cannot be taken back.
    given_passes: frozenset[int] = frozenset()  # seats
    given_plays: int = 0


class DeviceGame(NamedTuple):
    """A game against bots that is played on someone's device, as far as it has been sent."""

    key: str  # a hash of the person and the device's id for the game
    hands: tuple[str, ...] = ()  # the cards of each, to know one that is sent again


class Day(NamedTuple):
    """The daily deals of one date."""

    date: str
    ranked: bool
    ends_at: float  # when that day turns


class Round(NamedTuple):
    tournament: str
    number: int


class Duplicate(NamedTuple):
    """The table plays deals that others play too."""

    belongs_to: Day | Round
    seeds: tuple[str, ...]  # one for each hand, so that a hand's proof gives away no other
    is_hurried: bool = False  # bots play out all that is left
    repeated: frozenset[int] = frozenset()  # hands that may have been seen before a restore


class Ending(NamedTuple):
    """A finished hand."""

    record: Record
    score: Score
    people: tuple[str | None, ...]
    self_played_from: int | None


class Table(NamedTuple):
    id: str
    seq: int = 0
    opened_at: float = 0
    changed_at: float = 0
    rules: Rules = STANDARD
    settings: Settings = Settings()
    rated: bool = False
    assisted: bool = False
    practice: Practice | None = None
    device: DeviceGame | None = None
    duplicate: Duplicate | None = None
    was_restored: bool = False  # from a backup
    starts_by: float | None = None  # a matched table starts itself

    seats: tuple[Seat, ...] = ()
    seniority: tuple[str, ...] = ()  # the seated people, in the order in which they came
    askers: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    phase: Phase = Phase.WAITING
    number: int = 0
    hand: Hand | None = None
    proof: Proof | None = None
    next_deal: NextDeal | None = None
    totals: tuple[int, ...] = ()
    sheet: tuple[Score, ...] = ()
    previous: Ending | None = None
    standings: Standings = Standings()
    next_table: str | None = None

    asked_seq: int = 0  # the event that opened the decisions now being waited for
    asked_at: float = 0
    moves: MoveMemory = MoveMemory()
    moves_ahead: tuple[int, ...] = ()  # each person's own moves, less those made for them

    @property
    def people(self) -> tuple[str | None, ...]:
        """Who sits in each seat. Someone for whom one is only held does not."""
        return tuple([None if seat.is_held else seat.person for seat in self.seats])

    def seat_of(self, person: str | None) -> int | None:
        if person is not None:
            for number, seat in enumerate(self.seats):
                if seat.person == person:
                    return number
        return None

    def own_seat(self, person: str | None) -> int | None:
        """The seat that someone is in, or has moved to another device."""
        seat = self.seat_of(person)
        if seat is None and person is not None:
            return next((at for at, each in enumerate(self.seats) if each.owner == person), None)
        return seat

    def promised_seat(self, person: str | None) -> int | None:
        """The seat that a latecomer has from the next deal."""
        promised = (at for at, seat in enumerate(self.seats) if seat.next_person == person)
        return next(promised, None) if person else None

    def require_seat(self, person: str) -> int:
        return _required(self.seat_of(person))

    def require_own_seat(self, person: str) -> int:
        return _required(self.own_seat(person))

    def require_hand(self) -> Hand:
        if self.hand is None:
            raise Refusal("not_started", "No hand is in play at this table.")
        return self.hand

    @property
    def attending(self) -> list[str]:
        """The seated people for whom no bot is covering, most senior first."""
        absent = [seat.person for seat in self.seats if seat.absence]
        return [person for person in self.seniority if person not in absent]

    @property
    def host(self) -> str | None:
        away = [seat.person for seat in self.seats if seat.is_held or seat.is_missing]
        here = [person for person in self.attending if person not in away]
        return next(iter(here or self.attending or self.seniority), None)

    @property
    def is_under_way(self) -> bool:
        return self.phase in (Phase.PASSING, Phase.PLAYING)

    @property
    def belongs_to(self) -> Day | Round | None:
        return self.duplicate.belongs_to if self.duplicate else None

    @property
    def is_hurried(self) -> bool:
        return self.duplicate is not None and self.duplicate.is_hurried

    @property
    def is_repeated(self) -> bool:
        return self.duplicate is not None and self.number in self.duplicate.repeated

    @property
    def is_left_to_bots(self) -> bool:
        return self.duplicate is not None and (self.is_hurried or self.is_repeated)

    @property
    def is_deserted(self) -> bool:
        """Whether bots have every seat, but for those that are only held."""
        return not any(seat.person and not (seat.absence or seat.is_held) for seat in self.seats)

    @property
    def deciders(self) -> list[int]:
        """The seats that the table is waiting for."""
        hand = self.hand
        if hand is None:
            return []
        if hand.tricks is None:
            return [seat for seat, cards in enumerate(hand.passed) if not cards]
        return [hand.tricks.turn]

    def decision(self, seat: int) -> str | None:
        """Names the choice that `seat` has to make now. No name is used twice at a table."""
        return f"{self.asked_seq}-{seat}" if seat in self.deciders else None

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


def _required(seat: int | None) -> int:
    if seat is None:
        raise Refusal("not_seated", "You have no seat at this table.")
    return seat
