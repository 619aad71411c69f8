"""The rule book, in immutable values. No I/O, clock or randomness of its own."""

from begum.rules.cards import (
    DECK,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    Suit,
    names,
    parse_cards,
)
from begum.rules.errors import IllegalPlay, RuleError
from begum.rules.hand import Hand
from begum.rules.passing import PASS_SIZE, Direction
from begum.rules.position import Position
from begum.rules.record import Record
from begum.rules.rule_set import PRESETS, STANDARD, Rules
from begum.rules.scoring import Score, is_settled, points_taken, score_hand
from begum.rules.shuffle import Proof
from begum.rules.tricks import Trick, Tricks

__all__ = [
    "DECK",
    "JACK_OF_DIAMONDS",
    "PASS_SIZE",
    "PRESETS",
    "QUEEN_OF_SPADES",
    "STANDARD",
    "Card",
    "Cards",
    "Direction",
    "Hand",
    "IllegalPlay",
    "Position",
    "Proof",
    "Record",
    "RuleError",
    "Rules",
    "Score",
    "Suit",
    "Trick",
    "Tricks",
    "is_settled",
    "names",
    "parse_cards",
    "points_taken",
    "score_hand",
]
