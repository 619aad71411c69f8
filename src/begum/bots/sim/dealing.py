"""Deal the unseen cards among the other seats, exactly in proportion to given odds.

A deal's weight is the product of `odds[card, seat]` over its cards, and odds of 0 forbid. A table
holds the total weight of all ways to fill each combination of places left, so a draw never has to
be thrown away, and a position that no deal fits is known at once.
"""

import numpy as np

from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Doubles, Ints
from begum.bots.sim.rng import random_below
from begum.rules import RuleError

GRAIN = 1 << 30


@compiled
def _weigh(odds: Doubles, places: Ints, strides: Ints, ways: Doubles) -> None:
    ways[0] = 1
    for entry in range(1, len(ways)):
        card = -1
        for seat in range(len(strides)):
            card += places[entry, seat]
        for seat in range(len(strides)):
            if places[entry, seat]:
                ways[entry] += odds[card, seat] * ways[entry - strides[seat]]


@compiled
def _draw(
    cards: Ints,
    odds: Doubles,
    left: Ints,
    strides: Ints,
    ways: Doubles,
    rng_state: Ints,
    deals: Ints,
) -> None:
    for deal in range(len(deals)):
        entry = len(ways) - 1
        for card in range(len(cards) - 1, -1, -1):
            drawn, holder = ways[entry] * random_below(rng_state, GRAIN) / GRAIN, 0
            for seat in range(len(strides)):
                if left[entry, seat] and drawn >= 0:
                    weight = odds[card, seat] * ways[entry - strides[seat]]
                    if weight > 0:
                        drawn, holder = drawn - weight, seat
            deals[deal, holder] |= 1 << cards[card]
            entry -= strides[holder]


class DealSampler:
    def __init__(self, cards: Ints, odds: Doubles, rooms: list[int]) -> None:
        """`odds` has a row for each of `cards`; a seat is to get as many as its room."""
        shape = [room + 1 for room in rooms]
        self._cards, self._odds = cards, np.ascontiguousarray(odds)
        self._places = np.indices(shape, np.int64).reshape(len(shape), -1).T.copy()
        self._strides = np.array([np.prod(shape[seat + 1 :]) for seat in range(len(shape))], int)
        self._ways = np.zeros(len(self._places))
        if sum(rooms) == len(cards):
            _weigh(self._odds, self._places, self._strides, self._ways)
        if not self._ways[-1] > 0:
            raise RuleError("bad_position", "No deal agrees with this position.")

    def deal(self, deals: int, rng: np.random.Generator) -> Ints:
        holdings = np.zeros((deals, len(self._strides)), np.int64)
        rng_state = rng.integers(1 << 62, size=1)
        _draw(self._cards, self._odds, self._places, self._strides, self._ways, rng_state, holdings)
        return holdings
