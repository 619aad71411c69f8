"""Whole hands of random legal play: the measure of the kernel's speed."""

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim.bits import any_of, count, random_below
from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Ints
from begum.bots.sim.load import cards_in
from begum.bots.sim.play import begin, legal, play, score


@compiled
def _play_hands(params: Ints, deck: Ints, rng_state: Ints, state: Ints, points: Ints) -> None:
    players = params[at.PLAYERS]
    for hand in range(len(points)):
        for column in range(at.STATE_SIZE):
            state[column] = 0
        seat = 0
        for left in range(len(deck) - 1, -1, -1):
            drawn = random_below(rng_state, left + 1)
            deck[drawn], deck[left] = deck[left], deck[drawn]
            state[at.HOLDING + seat] |= 1 << deck[left]
            seat = seat + 1 if seat + 1 < players else 0
        state[at.SHIFT] = hand % players
        if state[at.SHIFT]:
            state[at.TO_PASS] = 3 * players
        else:
            begin(state, params)
        for _ in range(state[at.TO_PASS] + count(params[at.DECK])):
            play(state, params, any_of(legal(state, params), rng_state))
        score(state, params, points[hand])


def random_hands(hands: int, params: Ints, seed: int) -> Ints:
    """Shuffle, pass, play and score that many hands. Return each one's points."""
    points = np.empty((hands, params[at.PLAYERS]), np.int64)
    deck = np.array(cards_in(int(params[at.DECK])), np.int64)
    _play_hands(params, deck, np.array([seed]), np.empty(at.STATE_SIZE, np.int64), points)
    return points
