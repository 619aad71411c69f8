"""Blunders that players have reported of other games' bots, as positions for any level to sit."""

from typing import NamedTuple

from begum.rules import Card, Position, parse_cards


class Blunder(NamedTuple):
    name: str
    position: Position
    wrong: frozenset[Card]  # any other legal card is right


def blunder(name, wrong, *, seat, dealt, leader, plays, **fields):
    position = Position.parse(
        {"number": 4, "pass": "none", "seat": seat, "dealt": dealt, "leader": leader}
        | {"plays": plays, **fields}
    )
    assert set(parse_cards(wrong)) < set(position.legal_plays())
    return Blunder(name, position, frozenset(parse_cards(wrong)))


BLUNDERS = [
    blunder(
        "it overtakes a trick on which the queen was thrown",
        "QD",
        seat=3,
        dealt="3C 4C 7C 9C 4D QD 3H 5H 7H 9H 2S 5S 8S",
        leader=1,
        plays="2C 5C 9C AC  TD QS 3D",
    ),
    blunder(
        "it plays the king under the ace and keeps the queen",
        "KS",
        seat=3,
        dealt="3C 4C 7C 9C 2D 4D 8D 3H 5H 7H 9H QS KS",
        leader=1,
        plays="2C 5C 9C AC  4S AS 6S",
    ),
    blunder(
        "it leads a suit that nobody else holds",
        "3C",
        seat=0,
        dealt="2C 3C 4C AC 4D 5D 7D 3H 5H 8H 4S 5S 6S",
        leader=0,
        plays="2C KC QC JC  TC 9C 8C 4C  7C 6C 5C AC",
    ),
    blunder(
        "it ducks while one player collects everything",
        "4H",
        seat=0,
        dealt="2C 3C 4C 2D 3D 4D 2H 3H 4H AH 2S 3S 4S",
        leader=0,
        plays="2C AC 6C 9C  KC 7C TC 3C  QC 8C JC 4C  5C 5H 8H 2H  AS 5S 8S 2S  KS 6S 9S 3S "
        "QS 7S TS 4S  JS 8D KH 4D  AD 5D 9D 2D  KD 6D TD 3D  JH 6H 9H 3H  QH 7H TH",
    ),
    blunder(
        "it ducks the jack of diamonds when that is worth ten",
        "4D",
        rules={"jack_of_diamonds": True},
        seat=3,
        dealt="3C 4C 7C 9C 4D QD 3H 5H 7H 9H 2S 5S 8S",
        leader=1,
        plays="2C 5C 9C AC  5D JD 3D",
    ),
    blunder(
        "it drops the queen on its partner",
        "QS",
        rules={"teams": True},
        seat=3,
        dealt="3C 4C 7C 9C KC 3H 5H 7H 2S 5S 6S 8S QS",
        leader=1,
        plays="2C 5C 9C AC  5D AD 3D",
    ),
    blunder(
        "it ends the game when that makes it lose",
        "QS",
        totals=[88, 30, 70, 45],
        seat=3,
        dealt="3C 4C 7C 9C KC 3H 5H 7H 2S 5S 6S 8S QS",
        leader=1,
        plays="2C 5C 9C AC  AD 5D 3D",
    ),
]

# Those that only the strong levels have been seen to make.
STRONG_BLUNDERS = [
    blunder(
        "it ducks a heart from a seat that has every point, though it holds the ace and king",
        "4H",
        seat=2,
        dealt="2C KC 2D 3D 5D 7D 9D 4H 8H TH KH AH 5S",
        leader=2,
        plays="2C JC AC 8C  AS QS 5S 7S  KS 8S KC 9S  QC 6C TH 4C  9H 2H 8H 7H  QH QD",
    ),
    blunder(
        "it drops the queen under its partner's king",
        "QS",
        rules={"teams": True},
        seat=0,
        dealt="2C 5C 7C 3D 6D 9D JD 4H 7H 9H JH QS 8S",
        leader=0,
        plays="2C AC 4C 9C  4S KS TS",
    ),
]
