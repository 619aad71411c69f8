"""Whole hands of random legal play: the measure of the kernel's speed."""

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim.bits import count
from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Doubles, Ints
from begum.bots.sim.load import undealt
from begum.bots.sim.play import begin, legal, play
from begum.bots.sim.rng import any_of, random_below
from begum.bots.sim.scoring import score
from begum.rules import Rules


@compiled
def _play_hands(deck: Ints, rng_state: Ints, state: Ints, points: Doubles) -> None:
    players = state[at.PLAYERS]
    for hand in range(len(points)):
        for column in range(at.TOTAL):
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
            begin(state)
        for _ in range(state[at.TO_PASS] + count(state[at.DECK])):
            play(state, any_of(legal(state), rng_state))
        score(state, points[hand])


def random_hands(hands: int, rules: Rules, seed: int) -> Doubles:
    """Shuffle, pass, play and score that many hands. Return each one's points."""
    points = np.empty((hands, rules.players))
    _play_hands(np.array(rules.deck, np.int64), np.array([seed]), np.array(undealt(rules)), points)
    return points
