"""A position as numbers. `docs/research.md` gives the layout."""

import numpy as np
from numpy.typing import NDArray

from begum.rules import DECK, Cards, Direction, Position

MOST_SEATS = 5
_HOLDING, _PASSED, _RECEIVED, _ORDER, _PLAYED = range(5)
_IN_TRICK, _TAKEN, _PLANES = (_PLAYED + MOST_SEATS * n for n in (1, 2, 3))
SIZE = _PLANES * len(DECK) + len(Direction) + 2 + MOST_SEATS
BOUND = 100


def observe(position: Position, picked: Cards) -> NDArray[np.float32]:
    """`picked` are the cards that the seat has chosen so far for its pass."""
    rules, passed = position.rules, position.passed or picked
    planes = np.zeros((_PLANES, len(DECK)), np.float32)
    planes[_HOLDING, [card for card in position.holding if card not in passed]] = 1
    planes[_PASSED, list(passed)] = planes[_RECEIVED, list(position.received)] = 1
    planes[_ORDER, list(position.plays)] = np.arange(1, len(position.plays) + 1) / len(DECK)

    def from_me(seat: int) -> int:
        return (seat - position.seat) % rules.players

    if not position.must_pass:
        tricks = position.tricks
        for trick in tricks.finished:
            planes[_TAKEN + from_me(trick.taker), list(trick.cards)] = 1
            for seat, card in trick.plays:
                planes[_PLAYED + from_me(seat), card] = 1
        for seat, card in tricks.current.plays:
            planes[_IN_TRICK + from_me(seat), card] = 1
    totals = np.zeros(MOST_SEATS)
    totals[[from_me(seat) for seat in rules.seats]] = np.divide(position.totals, 100)
    direction = [position.direction is each for each in Direction]
    rest = [*direction, position.must_pass, position.number / 10, *totals]
    return np.concatenate([planes.ravel(), rest]).clip(-BOUND, BOUND).astype(np.float32)
