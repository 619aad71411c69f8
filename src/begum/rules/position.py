"""What one seat knows when it has to decide. A bot is given this and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations

from begum.rules.cards import Card, Cards, names, parse_cards
from begum.rules.errors import IllegalPlay, RuleError, quote
from begum.rules.hand import Hand
from begum.rules.json_fields import (
    Fields,
    read_direction,
    read_hand_number,
    read_rules,
    read_totals,
    write_heading,
)
from begum.rules.passing import PASS_SIZE, Direction, check_pass
from begum.rules.rule_set import Rules
from begum.rules.tricks import Tricks
from begum.rules.typed import read_number


@dataclass(frozen=True)
class Position:
    rules: Rules
    number: int
    totals: tuple[int, ...]
    direction: Direction
    seat: int
    dealt: Cards
    passed: Cards = ()
    received: Cards = ()
    leader: int | None = None  # of the first trick; None before the pass
    plays: Cards = ()

    @staticmethod
    def of(
        hand: Hand, seat: int, number: int = 1, totals: Sequence[int] | None = None
    ) -> "Position":
        position = Position(
            hand.rules,
            number,
            tuple(totals or (0,) * hand.rules.players),
            hand.direction,
            seat,
            hand.dealt[seat],
            hand.passed[seat],
            hand.received(seat),
            hand.tricks.leader if hand.tricks else None,
            hand.plays,
        )
        if hand.tricks:
            vars(position)["tricks"] = hand.tricks  # spares replaying them
        return position

    @staticmethod
    def parse(fields: object) -> "Position":
        """Reads a position of the bot protocol, and refuses one that no real hand leads to."""
        if not isinstance(fields, dict):
            raise _impossible(f"A position is a JSON object, not {quote(fields)}.")
        position = _read(fields)
        if not position.must_pass:
            _check_plays(position)
            _check_hidden_cards(position)
        return position

    def to_json(self) -> dict[str, object]:
        in_cycle = self.rules.direction(self.number) is self.direction
        number = self.number if in_cycle else None
        fields = write_heading(self.rules, number, self.totals, self.direction)
        fields |= {"seat": self.seat, "dealt": names(self.dealt)}
        if self.passed:
            fields |= {"passed": names(self.passed), "received": names(self.received)}
        if self.leader is not None:
            fields["leader"] = self.leader
        return fields | {"plays": names(self.plays)}

    @property
    def must_pass(self) -> bool:
        return self.leader is None

    @cached_property
    def holding(self) -> Cards:
        return tuple(sorted({*self.dealt, *self.received}.difference(self.passed, self.plays)))

    @cached_property
    def tricks(self) -> Tricks:
        if self.leader is None:
            raise ValueError("There are no tricks before the pass.")
        return reduce(Tricks.after, self.plays, Tricks.start(self.rules, self.leader))

    def legal_plays(self) -> Cards:
        return () if self.must_pass else self.tricks.legal_plays(self.holding)

    @cached_property
    def ruled_out(self) -> tuple[frozenset[Card], ...]:
        """For each seat, the cards that its own plays show it not to hold."""
        ruled_out = [frozenset[Card]()] * self.rules.players
        tricks = Tricks.start(self.rules, self.leader or 0)
        for card in self.plays:
            ruled_out[tricks.turn] |= _shown_missing(tricks, card)
            tricks = tricks.after(card)
        return tuple(ruled_out)


def _shown_missing(tricks: Tricks, card: Card) -> frozenset[Card]:
    """A banned card is played only by a seat for which the ban has lifted."""
    missing = frozenset[Card]()
    for ban in tricks.bans:
        if card in ban.cards:
            missing |= frozenset(tricks.rules.deck) - ban.lifts_with_only
    return missing


def _impossible(message: str, at: int | None = None) -> RuleError:
    return RuleError("bad_position", message, at)


def _read_seat(fields: Fields, key: str, rules: Rules) -> int:
    seat = read_number(fields.get(key))
    if seat is None or seat not in rules.seats:
        last = rules.players - 1
        raise _impossible(f'"{key}" must be a seat from 0 to {last}, not {quote(fields.get(key))}.')
    return seat


def _read(fields: Fields) -> Position:
    rules = read_rules(fields)
    number = read_hand_number(fields, "bad_position")
    totals = read_totals(fields, rules, "bad_position")
    seat = _read_seat(fields, "seat", rules)
    dealt = tuple(sorted(parse_cards(fields.get("dealt") or ())))
    if not len(dealt) == len(set(dealt) & set(rules.deck)) == rules.hand_size:
        message = f'"dealt" must be {rules.hand_size} different cards of this game\'s deck.'
        raise RuleError("bad_deal", message)
    direction = read_direction(fields, rules, number)
    known = (rules, number or 1, totals, direction, seat, dealt)
    passed, received, plays = (
        parse_cards(fields.get(key) or ()) for key in ("passed", "received", "plays")
    )
    if direction is Direction.NONE:
        if passed or received:
            raise RuleError("bad_pass", "This hand has no pass, but cards were passed or received.")
    elif passed or received or plays:
        passed = check_pass(passed, dealt, seat)
        if not len(received) == len(set(received) & set(rules.deck) - set(dealt)) == PASS_SIZE:
            message = f'"received" must be {PASS_SIZE} different cards that were dealt to others.'
            raise RuleError("bad_pass", message)
    else:
        return Position(*known)
    leader = _read_seat(fields, "leader", rules)
    return Position(*known, passed, tuple(sorted(received)), leader, plays)


def _possible_cards(position: Position) -> list[set[Card]]:
    """For each seat, the cards that it may have held when play began."""
    rules = position.rules
    mine = {*position.dealt, *position.received} - set(position.passed)
    possible = [set(rules.deck) - mine - set(position.passed) for _ in rules.seats]
    possible[position.direction.receiver(position.seat, rules.players)] |= set(position.passed)
    possible[position.seat] = mine
    if position.leader is not None and rules.opening_card not in possible[position.leader]:
        raise _impossible(f"Seat {position.leader} cannot lead: it has no {rules.opening_card}.")
    for seat in set(rules.seats) - {position.leader}:
        possible[seat] -= set() if seat == position.seat else {rules.opening_card}
    return possible


def _check_plays(position: Position) -> None:
    rules = position.rules
    possible = _possible_cards(position)
    tricks = Tricks.start(rules, position.leader or 0)
    for at, card in enumerate(position.plays):
        seat = tricks.turn
        if seat == position.seat or not at:
            tricks.check(card, tuple(possible[seat]))
        elif tricks.is_over or card not in possible[seat]:
            raise IllegalPlay("card_not_held", f"Seat {seat} cannot be holding {card}.", at)
        possible[seat] -= _shown_missing(tricks, card)
        for cards in possible:
            cards.discard(card)
        tricks = tricks.after(card)
    if tricks.is_over:
        raise IllegalPlay("not_your_turn", "The hand is over.")
    if tricks.turn != position.seat:
        raise IllegalPlay("not_your_turn", f"It is the turn of seat {tricks.turn}.")


def _check_hidden_cards(position: Position) -> None:
    """By Hall's theorem, the unseen cards can be dealt out if no group of seats is overfull."""
    rules, tricks = position.rules, position.tricks
    possible = _possible_cards(position)
    others = [seat for seat in rules.seats if seat != position.seat]
    unseen = set(rules.deck).difference(position.plays, position.holding)
    in_trick = {seat for seat, _ in tricks.current.plays}
    room = [rules.hand_size - len(tricks.finished) - (seat in in_trick) for seat in rules.seats]
    for size in range(len(others)):
        for group in combinations(others, size):
            outside = (possible[s] - position.ruled_out[s] for s in others if s not in group)
            if len(unseen.difference(*outside)) > sum(room[seat] for seat in group):
                raise _impossible("No deal agrees with the suits that these plays show missing.")
    if rules.opening_card in position.holding and position.leader != position.seat:
        raise _impossible(f"Seat {position.seat} holds {rules.opening_card}, so it leads.")
