"""The pass: which way it goes, and what may be given."""

from collections.abc import Collection
from enum import StrEnum

from begum.rules.cards import Cards, parse_cards
from begum.rules.errors import RuleError, quote
from begum.rules.typed import fold

PASS_SIZE = 3


class Direction(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NONE = "none"

    @staticmethod
    def parse(value: object) -> "Direction":
        """Reads `left`, and also `to the left`, `बाएँ`, and `hold` for no pass."""
        direction = _MEANINGS.get(_gist(value)) if isinstance(value, str) else None
        if direction is None:
            message = f"The pass is left, right, across or none, not {quote(value)}."
            raise RuleError("bad_pass", message, field="pass")
        return direction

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

_WORDS = {
    Direction.LEFT: "left बाएँ बायें बाँए बाँये बाए बाये बाईं बाई बायीं बायाँ लेफ़्ट",
    Direction.RIGHT: "right दाएँ दायें दाँए दाँये दाए दाये दाईं दाई दायीं दायाँ दाहिने दाहिनी राइट",
    Direction.ACROSS: "across opposite सामने",
    Direction.NONE: "none no hold keep keeper नहीं नही बिना",
}
_MEANINGS = {word: way for way, words in _WORDS.items() for word in fold(words).split()}
_FILLERS = fold(
    "pass passed passing passes cards to the hand "
    "पास पत्ते पत्तों की को ओर तरफ़ वाले दें देना देने दिए अदला बदली कोई"
).split()


def _gist(text: str) -> str:
    words = fold(text).replace("-", " ").replace(":", " ").rstrip(".।").split()
    return " ".join(word for word in words if word not in _FILLERS)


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
