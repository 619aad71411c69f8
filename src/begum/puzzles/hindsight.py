"""What a choice would come to if the seat then played on with hindsight.

In a play-out the network makes the seat's later choices too. Where it goes astray after one card
and not after another, the first looks wrong, though a person might follow it up well.
"""

import numpy as np

from begum.bots.neural import policy, rollout
from begum.bots.search.rollouts import Rollouts
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Doubles, Ints
from begum.bots.sim.load import unpack
from begum.rules import Cards


def every_follow_up(
    rollouts: Rollouts, seat: int, tried: list[Cards], worlds: int, decisions: int
) -> tuple[Doubles, Ints]:
    """The outcome of each way to make the seat's next decisions, and the row of `begin` for it."""
    states = rollouts.begin(tried, worlds)
    origins = np.arange(len(states))
    for _ in range(decisions):
        rows, options = _play_until_turn(states, seat)
        branches, cards = np.nonzero(unpack(options))
        settled = np.setdiff1d(np.arange(len(states)), rows)
        kept = np.concatenate([rows[branches], settled])
        states, origins = states[kept], origins[kept]
        batch.advance(states, np.arange(len(cards)), np.ascontiguousarray(cards))
    rollouts.play_on(states)
    return batch.outcomes(states), origins


def _play_until_turn(states: Ints, seat: int) -> tuple[Ints, Ints]:
    rows, options = batch.advance(states, np.arange(len(states)))
    while (others := states[rows, at.TURN] != seat).any():
        cards = rollout.choose(policy.shipped(), states, rows[others], options[others])
        rows, options = batch.advance(states, rows[others], cards)
    return batch.advance(states, np.arange(len(states)))
