"""The pass: which way it goes, and what may be given."""

from collections.abc import Collection
from enum import StrEnum

from begum.rules.cards import Cards, parse_cards
from begum.rules.errors import RuleError, quote
from begum.rules.typed import read_word

PASS_SIZE = 3


class Direction(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NONE = "none"

    @staticmethod
    def parse(value: object) -> "Direction":
        try:
            return Direction(read_word(value) or "")
        except ValueError:
            message = f"The pass is left, right, across or none, not {quote(value)}."
            raise RuleError("bad_pass", message, field="pass") from None

    def receiver(self, seat: int, players: int) -> int:
        """The seat that gets the cards which `seat` passes."""
        return (seat + self._steps(players)) % players

    def giver(self, seat: int, players: int) -> int:
        """The seat whose cards `seat` receives."""
        return (seat - self._steps(players)) % players

    def _steps(self, players: int) -> int:
        if self is Direction.ACROSS:
            return players // 2
        return _STEPS[self]


_STEPS = {Direction.LEFT: 1, Direction.RIGHT: -1, Direction.NONE: 0}


def check_pass(choice: object, dealt: Collection[object], seat: int) -> Cards:
    """The cards of a pass in order, if they are three different ones from those dealt."""
    cards = parse_cards(choice)
    if len(cards) != PASS_SIZE:
        message = f"Seat {seat} must pass {PASS_SIZE} cards, not {len(cards)}."
        raise RuleError("bad_pass", message, seat=seat, count=len(cards), due=PASS_SIZE)
    for card in cards:
        if cards.count(card) > 1:
            message = f"Seat {seat} passes {card} twice."
        elif card not in dealt:
            message = f"Seat {seat} cannot pass {card}: it was not dealt it."
        else:
            continue
        raise RuleError("bad_pass", message, seat=seat, card=str(card))
    return tuple(sorted(cards))
