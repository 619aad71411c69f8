"""Events of the game itself. Deals and scores are stored as they were, not worked out again."""

from functools import reduce

from begum.rules import Direction, Hand, Proof, Record, Score
from begum.rules.shuffle import commitment_to
from begum.table.events.event import Event
from begum.table.standings import with_quitters_last
from begum.table.state import Ending, NextDeal, Phase, Seat, Standings, Table

# Who made a move for a seat.
BY_PERSON = "person"
BY_BOT = "bot"  # in a seat of its own, or covering
BY_TIMER = "timer"
BY_TABLE = "table"  # the settled end of a hand, or the given start of a practice hand


def _asking(table: Table, hand: Hand) -> Table:
    """The table as it waits for the next decisions of `hand`."""
    phase = Phase.PLAYING if hand.tricks else Phase.PASSING
    return table._replace(hand=hand, phase=phase, asked_seq=table.seq, asked_at=table.changed_at)


def _ended(table: Table, standings: Standings) -> Table:
    """Whoever never took up a held seat had no part in the game."""
    sitters = table.people
    return table._replace(
        phase=Phase.OVER,
        standings=standings,
        seats=tuple(
            Seat(seat.bot, next_person=seat.next_person) if seat.is_held else seat
            for seat in table.seats
        ),
        seniority=tuple(person for person in table.seniority if person in sitters),
        askers=(),
    )


def choice_made(decision: str | None, cards: list[str]) -> str:
    return " ".join([str(decision), *cards])


class SeedCommitted(Event, kind="seed_committed"):
    seed: str

    def apply(self, table: Table) -> Table:
        return table._replace(next_deal=NextDeal(self.seed, commitment_to(self.seed), {}))


class ValueGiven(Event, kind="value_given"):
    person: str
    value: str

    def apply(self, table: Table) -> Table:
        assert table.next_deal
        values = table.next_deal.values | {self.person: self.value}
        return table._replace(next_deal=table.next_deal._replace(values=values))


class Dealt(Event, kind="dealt"):
    number: int
    direction: str
    cards: list[str]  # one string a seat

    def apply(self, table: Table) -> Table:
        shuffled = table.next_deal
        proof = shuffled and Proof(shuffled.seed, tuple(shuffled.values.values()))
        table = table._replace(number=self.number, proof=proof, next_deal=None, starts_by=None)
        return _asking(table, Hand.deal(self.cards, Direction(self.direction), table.rules))


class Moved(Event, kind="moved"):
    """A pass of three cards, or a play of one."""

    seat: int
    cards: list[str]
    by: str
    move_id: str | None = None

    def apply(self, table: Table) -> Table:
        hand = table.require_hand()
        table = self._given(table, hand) if self.by == BY_TABLE else self._noted(table)
        if hand.tricks:
            return _asking(table, hand.play(self.cards[0]))
        hand = hand.pass_cards(self.seat, self.cards)
        # One seat's pass leaves the others' decisions, and their clock, as they are.
        return _asking(table, hand) if hand.tricks else table._replace(hand=hand)

    def _given(self, table: Table, hand: Hand) -> Table:
        practice = table.practice
        if practice is None:
            return table
        if hand.tricks:
            return table._replace(practice=practice._replace(given_plays=len(hand.plays) + 1))
        passes = practice.given_passes | {self.seat}
        return table._replace(practice=practice._replace(given_passes=passes))

    def _noted(self, table: Table) -> Table:
        seat = table.seats[self.seat]
        if seat.person is None:
            return table
        ahead = list(table.moves_ahead)
        ahead[self.seat] += 1 if self.by == BY_PERSON else -1
        if self.by == BY_TIMER:
            table = table.with_seat(self.seat, seat._replace(timeouts=seat.timeouts + 1))
        if self.move_id is None:
            return table._replace(moves_ahead=tuple(ahead))
        if seat.timeouts:
            table = table.with_seat(self.seat, seat._replace(timeouts=0))
        choice = choice_made(table.decision(self.seat), self.cards)
        moves = table.moves.remember(seat.person, self.move_id, choice)
        return table._replace(moves=moves, moves_ahead=tuple(ahead))


class TookBack(Event, kind="took_back"):
    seat: int
    plays_kept: int | None  # None: the seat's pass is taken back

    def apply(self, table: Table) -> Table:
        before = table.require_hand()
        hand = Hand.deal(before.dealt, before.direction, before.rules)
        for seat, cards in enumerate(before.passed):
            if cards and (seat != self.seat or self.plays_kept is not None):
                hand = hand.pass_cards(seat, cards)
        hand = reduce(Hand.play, before.plays[: self.plays_kept or 0], hand)
        if practice := table.practice:  # logs of version 0.1.0 may go back past the start
            passes = frozenset(seat for seat in practice.given_passes if hand.passed[seat])
            plays = min(practice.given_plays, len(hand.plays))
            practice = practice._replace(given_passes=passes, given_plays=plays)
            table = table._replace(practice=practice)
        return _asking(table._replace(assisted=True, askers=()), hand)


class ClockRestarted(Event, kind="clock_restarted"):
    def apply(self, table: Table) -> Table:
        return table._replace(asked_at=table.changed_at)


class Scored(Event, kind="scored"):
    points: list[int]
    totals: list[int]
    winners: list[int]
    moon: list[int]
    sun: bool
    self_played_from: int | None
    # Of the game that this hand ends, where they are not those of `with_quitters_last`.
    places: list[int] | None = None
    left: list[int] | None = None

    def apply(self, table: Table) -> Table:
        totals = tuple(self.totals)
        score = Score(tuple(self.points), totals, tuple(self.winners), tuple(self.moon), self.sun)
        hand = table.require_hand()
        # A practice hand may come from a record whose pass is not that of its number.
        number = table.number if table.rules.direction(table.number) is hand.direction else None
        record = Record(hand, number, table.totals, table.proof)
        table = table._replace(
            hand=None,
            proof=None,
            totals=totals,
            sheet=(*table.sheet, score),
            previous=Ending(record, score, table.people, self.self_played_from),
        )
        if self.places:
            return _ended(table, Standings(tuple(self.places), tuple(self.left or ())))
        if self.winners or table.practice:
            return _ended(table, with_quitters_last(table, totals))
        return table


class EndedEarly(Event, kind="ended_early"):
    """Given up, or left by everyone. The hand in play is not scored."""

    places: list[int]
    left: list[int]

    def apply(self, table: Table) -> Table:
        table = table._replace(hand=None, proof=None, starts_by=None)
        return _ended(table, Standings(tuple(self.places), tuple(self.left)))
