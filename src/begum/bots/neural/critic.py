"""The critic: from all four holdings, the margin that each seat can expect in this hand.

A seat's margin is the others' mean points less its own. The critic judges self-play in training,
and in search it cuts short the play of imagined worlds. It is never shown a real table's cards.
"""

from functools import cache

import numpy as np

from begum.bots.neural.network import CHUNK, WEIGHTS, Layers, read_weights
from begum.bots.sim import layout as at
from begum.bots.sim.critic_features import describe_world
from begum.bots.sim.dealing import Doubles
from begum.bots.sim.layout import Floats, Ints

POINTS_PER_UNIT = 8.0  # the network's outputs are kept near 1


class Critic(Layers):
    def margins(self, suits: Floats, table: Floats) -> Floats:
        """A column for each seat, the one on turn first."""
        position = np.hstack([self.rectified("suit", suits).reshape(len(table), -1), table])
        hidden = self.rectified("deep", self.rectified("wide", position))
        return (self.linear("value", hidden) + self.linear("direct", table)) * POINTS_PER_UNIT

    def points(self, states: Ints) -> Doubles:
        """The points, by seat, that would give those margins in a hand with no moon."""
        chunks = (states[start : start + CHUNK] for start in range(0, len(states), CHUNK))
        margins = np.vstack(
            [
                self.margins(*describe_world(some, np.zeros((len(some), 4, 2), np.float32)))
                for some in chunks
            ]
        )
        by_seat = np.take_along_axis(margins, (np.arange(4) - states[:, at.TURN, None]) & 3, 1)
        return (26 - 3 * by_seat.astype(np.float64)) / 4


@cache
def shipped() -> Critic:
    return Critic(read_weights(WEIGHTS / "critic.npz"))
