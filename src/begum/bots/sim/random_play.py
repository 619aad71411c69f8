"""Whole hands of random legal play: the measure of the kernel's speed."""

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim.bits import any_of, count, roll
from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Ints
from begum.bots.sim.load import cards_in
from begum.bots.sim.play import begin, legal, play, score


@compiled
def _play_hands(book: Ints, deck: Ints, dice: Ints, state: Ints, points: Ints) -> None:
    players = book[at.PLAYERS]
    for hand in range(len(points)):
        for column in range(at.STATE_SIZE):
            state[column] = 0
        seat = 0
        for left in range(len(deck) - 1, -1, -1):
            drawn = roll(dice, left + 1)
            deck[drawn], deck[left] = deck[left], deck[drawn]
            state[at.HOLDING + seat] |= 1 << deck[left]
            seat = seat + 1 if seat + 1 < players else 0
        state[at.SHIFT] = hand % players
        if state[at.SHIFT]:
            state[at.TO_PASS] = 3 * players
        else:
            begin(state, book)
        for _ in range(state[at.TO_PASS] + count(book[at.DECK])):
            play(state, book, any_of(legal(state, book), dice))
        score(state, book, points[hand])


def random_hands(hands: int, book: Ints, seed: int) -> Ints:
    """Shuffle, pass, play and score that many hands. Return each one's points."""
    points = np.empty((hands, book[at.PLAYERS]), np.int64)
    deck = np.array(cards_in(int(book[at.DECK])), np.int64)
    _play_hands(book, deck, np.array([seed]), np.empty(at.STATE_SIZE, np.int64), points)
    return points
