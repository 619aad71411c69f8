"""Who holds which card? A small network reads it from the pass and from the play so far."""

from functools import cache

import numpy as np

from begum.bots.neural.network import WEIGHTS, Layers, read_weights
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Floats, Ints

FEATURE_WIDTH = 11 * 13 + 21


def unpack(cards: Ints) -> Floats:
    """Sets of cards as 52 zeros and ones each."""
    octets = np.ascontiguousarray(cards, "<i8")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=52, bitorder="little").astype(np.float32)


def others(states: Ints, column: int) -> Ints:
    """A run of columns for the three seats after the one on turn."""
    seats = (states[:, at.TURN, None] + np.arange(1, 4)) & 3
    return np.take_along_axis(states, column + seats, axis=1)


def belief_features(states: Ints) -> Floats:
    """A row for each state, other seat and suit. Nothing hidden from the seat on turn is read."""
    rows, turn, shift = np.arange(len(states)), states[:, at.TURN], states[:, at.SHIFT, None]
    steps = np.arange(1, 4)
    played, taken = others(states, at.PLAYED), others(states, at.TAKEN)
    gone = states[:, at.GONE, None]
    out = ~gone & ~states[rows, at.HOLDING + turn, None]
    received = states[rows, at.GAVE + ((turn - shift[:, 0]) & 3), None]
    sets = [
        out,
        played & states[:, at.LED, None],
        played & states[:, at.THROWN, None],
        played & states[:, at.TOPPED, None],
        played,
        played & states[:, at.LATEST, None],
        others(states, at.SKIPPED) & out,
        others(states, at.SPURNED) & out,
        received * (steps == 4 - shift),
        states[rows, at.GAVE + turn, None] * (steps == shift),
        taken,
    ]
    ranks = unpack(np.stack(np.broadcast_arrays(*sets), axis=2)).reshape(-1, 3, len(sets), 4, 13)
    found = np.zeros((len(states), 3, 4, FEATURE_WIDTH), np.float32)
    found[..., :-21] = ranks.transpose(0, 1, 3, 2, 4).reshape(len(states), 3, 4, -1)
    facts, points = found[..., -21:], (at.HEARTS | at.QUEEN) & (gone ^ states[:, at.TRICK, None])
    facts[..., 0:4] = np.eye(4)
    facts[..., 4:7] = np.eye(3)[:, None]
    facts[..., 7:11] = np.eye(4)[shift][:, None]
    facts[..., 11] = others(states, at.VOID)[..., None] >> 13 * np.arange(4) & 1
    for column, fact in enumerate(
        (
            steps == shift,
            steps == 4 - shift,
            np.bitwise_count(gone) / 26,
            out & at.QUEEN != 0,
            gone & at.HEARTS != 0,
            points & ~taken == 0,
            (points & ~taken == 0) * np.bitwise_count(points) / 5,
            np.bitwise_count(played & states[:, at.THROWN, None] & ~at.HEARTS) / 2,
            np.bitwise_count(played & states[:, at.THROWN, None] & at.HEARTS) / 2,
        ),
        start=12,
    ):
        facts[..., column] = fact[..., None]
    return found


class Belief(Layers):
    def logits(self, states: Ints) -> Floats:
        """For each state, other seat and card, the log-odds that the seat holds it."""
        suits = self.rectified("suit", belief_features(states).reshape(-1, FEATURE_WIDTH))
        seats = self.rectified("seat", suits.reshape(3 * len(states), -1))
        mixed = self.rectified("mix", np.hstack([suits, seats.repeat(4, axis=0)]))
        return self.linear("ranks", mixed).reshape(len(states), 3, 52)


@cache
def shipped() -> Belief:
    return Belief(read_weights(WEIGHTS / "belief.npz"))
