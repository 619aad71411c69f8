"""Who holds which card? A small network reads it from the pass and from the play so far.

The states of one call all have the same number of players.
"""

from functools import cache

import numpy as np

from begum.bots.neural.layers import WEIGHTS, Layers, read_weights
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Floats, Ints
from begum.bots.sim.load import unpack

SETS, FACTS = 11, 28
FEATURE_WIDTH = SETS * 13 + FACTS


def others(states: Ints, column: int) -> Ints:
    """A run of columns for the seats after the one on turn."""
    players = states[0, at.PLAYERS]
    seats = (states[:, at.TURN, None] + np.arange(1, players)) % players
    return np.take_along_axis(states, column + seats, axis=1)


def describe(states: Ints) -> Floats:
    """A row for each state, other seat and suit. Nothing hidden from the seat on turn is read."""
    rows, turn, shift = np.arange(len(states)), states[:, at.TURN], states[:, at.SHIFT, None]
    players = states[0, at.PLAYERS]
    steps = np.arange(1, players)
    played, taken = others(states, at.PLAYED), others(states, at.TAKEN)
    gone, thrown = states[:, at.GONE, None], played & states[:, at.THROWN, None]
    out = states[:, at.DECK, None] & ~gone & ~states[rows, at.HOLDING + turn, None]
    received = states[rows, at.GAVE + (turn - shift[:, 0]) % players, None]
    sets = [
        out,
        played & states[:, at.LED, None],
        thrown,
        played & states[:, at.TOPPED, None],
        played,
        played & states[:, at.LATEST, None],
        others(states, at.SKIPPED) & out,
        others(states, at.SPURNED) & out,
        received * (steps == players - shift),
        states[rows, at.GAVE + turn, None] * (steps == shift),
        taken,
    ]
    shape = len(states), players - 1, 4
    ranks = unpack(np.stack(np.broadcast_arrays(*sets), axis=2)).reshape(*shape[:2], SETS, 4, 13)
    found = np.zeros((*shape, FEATURE_WIDTH), np.float32)
    found[..., :-FACTS] = ranks.transpose(0, 1, 3, 2, 4).reshape(*shape, -1)
    facts, penalties = found[..., -FACTS:], states[:, at.PENALTIES, None]
    points = penalties & (gone ^ states[:, at.TRICK, None])
    may_shoot = (points & ~taken == 0) & (states[:, at.MOON, None] != at.OFF)
    ways = np.eye(4)[[0, 1, *[2] * (players - 3), 3]]  # none, left, further, right
    facts[..., 0:4] = np.eye(4)
    facts[..., 4:7] = ways[steps, None, 1:]
    facts[..., 7:11] = ways[shift][:, None]
    facts[..., 11] = others(states, at.VOID)[..., None] >> 13 * np.arange(4) & 1
    for column, fact in enumerate(
        (
            steps == shift,
            steps == players - shift,
            np.bitwise_count(gone) / 26,
            out & at.QUEEN != 0,
            gone & at.HEARTS != 0,
            may_shoot,
            may_shoot * np.bitwise_count(points) / 5,
            np.bitwise_count(thrown & ~at.HEARTS) / 2,
            np.bitwise_count(thrown & at.HEARTS) / 2,
            states[:, at.PLAYERS, None] == 3,
            states[:, at.PLAYERS, None] == 5,
            states[:, at.TEAMS, None],
            states[:, at.TEAMS, None] * (steps == 2),
            states[:, at.PRIZE, None] != 0,
            states[:, at.COST + at.QUEEN_CARD, None] > 13,
            penalties & at.OVER_QUEEN != 0,
        ),
        start=12,
    ):
        facts[..., column] = fact[..., None]
    return found


class Belief(Layers):
    def logits(self, states: Ints) -> Floats:
        """For each state, other seat and card, the log-odds that the seat holds it."""
        suits = self.rectified("suit", describe(states).reshape(-1, FEATURE_WIDTH))
        seats = self.rectified("seat", suits.reshape(len(suits) // 4, -1))
        mixed = self.rectified("mix", np.hstack([suits, seats.repeat(4, axis=0)]))
        return self.linear("ranks", mixed).reshape(len(states), -1, 52)


@cache
def shipped() -> Belief:
    return Belief(read_weights(WEIGHTS / "belief.npz"))
