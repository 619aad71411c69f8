"""One deal, from the pass to the last trick, with every seat's cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from begum.rules.cards import Card, Cards, parse_cards
from begum.rules.errors import IllegalPlay, RuleError, about
from begum.rules.passing import Direction, check_pass
from begum.rules.rule_set import STANDARD, Rules
from begum.rules.scoring import Score, score_hand
from begum.rules.tricks import Tricks


@dataclass(frozen=True, slots=True)
class Hand:
    rules: Rules
    direction: Direction
    dealt: tuple[Cards, ...]
    passed: tuple[Cards, ...]  # empty for a seat that has not passed
    holdings: tuple[Cards, ...]
    tricks: Tricks | None  # None until the pass is done

    @staticmethod
    def deal(
        cards: Sequence[Iterable[Card | str] | str],
        direction: Direction = Direction.NONE,
        rules: Rules = STANDARD,
    ) -> "Hand":
        """Starts a hand from each seat's cards."""
        dealt = check_deal(cards, rules)
        direction = Direction.parse(direction)
        if direction is Direction.ACROSS and rules.players % 2:
            raise RuleError("bad_pass", f"Nobody sits across with {rules.players} players.")
        tricks = _first_trick(rules, dealt) if direction is Direction.NONE else None
        return Hand(rules, direction, dealt, ((),) * rules.players, dealt, tricks)

    def must_pass(self, seat: int) -> bool:
        return self.tricks is None and not self.passed[seat]

    def received(self, seat: int) -> Cards:
        """What `seat` was given. Nobody sees that before everyone has passed."""
        if self.tricks is None:
            return ()
        return self.passed[self.direction.giver(seat, self.rules.players)]

    def pass_cards(self, seat: int, cards: Iterable[Card | str] | str) -> "Hand":
        if seat not in self.rules.seats or not self.must_pass(seat):
            raise RuleError("bad_pass", f"Seat {seat} has no pass to make.")
        given = check_pass(cards, self.dealt[seat], seat)
        kept = tuple(card for card in self.dealt[seat] if card not in given)
        passed = _with(self.passed, seat, given)
        holdings = _with(self.holdings, seat, kept)
        tricks = None
        if all(passed):
            holdings = tuple(
                tuple(sorted(holding + passed[self.direction.giver(receiver, len(passed))]))
                for receiver, holding in enumerate(holdings)
            )
            tricks = _first_trick(self.rules, holdings)
        return Hand(self.rules, self.direction, self.dealt, passed, holdings, tricks)

    @property
    def plays(self) -> Cards:
        return self.tricks.plays if self.tricks else ()

    @property
    def is_over(self) -> bool:
        return self.tricks is not None and self.tricks.is_over

    @property
    def turn(self) -> int | None:
        """The seat to play, or None during the pass and after the last trick."""
        tricks = self.tricks
        return None if tricks is None or tricks.is_over else tricks.turn

    def legal_plays(self) -> Cards:
        if self.tricks is None:
            return ()
        return self.tricks.legal_plays(self.holdings[self.tricks.turn])

    def play(self, card: Card | str) -> "Hand":
        """The hand after the seat whose turn it is plays `card`. Raises IllegalPlay."""
        card = Card.parse(card)
        tricks = self.tricks
        if tricks is None:
            raise IllegalPlay("not_your_turn", "No card is played before everyone has passed.")
        seat = tricks.turn
        holding = self.holdings[seat]
        tricks.check(card, holding)
        place = holding.index(card)
        holdings = _with(self.holdings, seat, holding[:place] + holding[place + 1 :])
        return Hand(
            self.rules, self.direction, self.dealt, self.passed, holdings, tricks.after(card)
        )

    def score(self, totals: Sequence[int] | None = None, number: int = 1) -> Score:
        """The result of a finished hand, given the totals before it and its number in the game."""
        if self.tricks is None or not self.tricks.is_over:
            raise ValueError("A hand has no score until its last trick.")
        return score_hand(self.tricks, totals or (0,) * self.rules.players, number)


def check_deal(cards: object, rules: Rules) -> tuple[Cards, ...]:
    """Each seat's cards in order, if together they are the deck, shared out evenly."""
    if not isinstance(cards, list | tuple) or len(cards) != rules.players:
        message = f"A deal is {rules.players} lists of cards, one for each seat."
        raise RuleError("bad_deal", message, field="deal")
    dealt = tuple(_read_holding(holding, seat) for seat, holding in enumerate(cards))
    for seat, holding in enumerate(dealt):
        if len(holding) != rules.hand_size:
            message = f"Seat {seat} is dealt {len(holding)} cards, not {rules.hand_size}."
            raise RuleError("bad_deal", message, seat=seat, count=len(holding), due=rules.hand_size)
    counts = Counter(card for holding in dealt for card in holding)
    if missing := [card for card in rules.deck if card not in counts]:
        extra = next(card for card in counts if counts[card] > 1 or card not in rules.deck)
        seats = [seat for seat in rules.seats if extra in dealt[seat]]
        fault = "is dealt twice" if extra in rules.deck else "is not in this game's deck"
        holders = " and ".join(f"Seat {seat}" for seat in seats)
        message = f"{extra} {fault} ({holders}), and {missing[0]} is missing."
        raise RuleError(
            "bad_deal", message, seat=seats[-1], card=str(extra), missing=str(missing[0])
        )
    return dealt


def _read_holding(cards: object, seat: int) -> Cards:
    with about(seat=seat):
        return tuple(sorted(parse_cards(cards)))


def _first_trick(rules: Rules, holdings: tuple[Cards, ...]) -> Tricks:
    leader = next(seat for seat in rules.seats if rules.opening_card in holdings[seat])
    return Tricks.start(rules, leader)


def _with(by_seat: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*by_seat[:seat], cards, *by_seat[seat + 1 :])
