"""Positions whose answers are known without a search."""

from dataclasses import replace

from begum.rules import Position, parse_cards
from tests.bots.blunders import BLUNDERS

# Last to play to T♦ Q♠ 3♦, holding 4♦ 5♦ Q♦ K♦.
QUEEN_ON_THE_TABLE = replace(
    BLUNDERS[0].position, dealt=parse_cards("3C 4C 9C 4D 5D QD KD 5H 7H 9H 2S 5S 8S")
)
# To lead from 9♦ T♦ J♦ Q♦ 8♥ A♥ A♠, with every point so far. The network goes on to shoot the
# moon only after the A♥, but the winners can be cashed in another order too.
WINNERS_IN_ANY_ORDER = Position.parse(
    {
        "number": 3,
        "totals": [22, 20, 5, 5],
        "seat": 1,
        "dealt": "9C KC 7D 9D TD JD KD 8H JH KH AH 7S TS",
        "passed": "9C JH KH",
        "received": "QD QH AS",
        "leader": 2,
        "plays": "2C 9C QC KC 7D AD 8D 4D 9S JS 6S 7S 8S 5S TS 3S KD 6H 6D 3D QH 3H JH JC",
    }
)
THREE_HIGH_HEARTS = Position.parse(
    {"number": 1, "seat": 0, "dealt": "3C 5C JC QC 2D JD KD AD JH QH AH 5S 8S"}
)
