"""What happens in each world after a choice, trick by trick, for the coach to tell."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from begum.bots.search.rollouts import Rollouts
from begum.bots.sim import layout as at
from begum.bots.sim.batch import CHANCES, MOONS, POINTS, outcomes
from begum.bots.sim.layout import Doubles, Ints
from begum.rules import Cards, Position

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Events:
    """Each is indexed by choice, then world. "The seat" is the one that decides."""

    points: Doubles  # [choice, world, seat]: this hand's points
    moons: Flags  # [choice, world, seat]: whose side shot the moon
    taken: Ints  # [choice, world, seat]: the set of cards taken, until the score was settled
    chances: Doubles  # the seat's chance to win the game
    takes_trick: Flags  # the seat takes the trick that it is playing to; never, for a pass
    stuck_on_lead: Flags  # it leads a later trick, and takes that with a penalty card in it

    def joined(self, more: "Events") -> "Events":
        """The same choices in the worlds of both."""
        pairs = zip(vars(self).values(), vars(more).values(), strict=True)
        return Events(*(np.concatenate(pair, axis=1) for pair in pairs))


def follow(position: Position, seed: int, tried: list[Cards], worlds: int) -> Events:
    """Play these choices out in the same new worlds."""
    seat, players = position.seat, position.rules.players
    first = 0 if position.must_pass else len(position.tricks.finished)
    rollouts = Rollouts(position, seed)
    states = rollouts.begin(tried, worlds)
    takes_trick, stuck_on_lead = np.zeros((2, len(states)), np.bool_)
    # A card that ends its trick has been scored by now, so the first is compared with the position.
    before = np.full(len(states), rollouts.known[at.TAKEN + seat])
    for trick in range(first, position.rules.hand_size):
        rollouts.play_on(states, trick + 1)
        won = states[:, at.TAKEN + seat] & ~before
        if trick == first and not position.must_pass:
            takes_trick = won != 0
        else:
            led = won & states[:, at.LED] & states[:, at.PLAYED + seat]
            stuck_on_lead |= (led != 0) & (won & states[:, at.PENALTIES] != 0)
        before |= won
    shape = len(tried), worlds
    ended = outcomes(states).reshape(*shape, -1, at.MOST_SEATS)
    return Events(
        points=ended[:, :, POINTS, :players],
        moons=ended[:, :, MOONS, :players] > 0,
        taken=states[:, at.TAKEN : at.TAKEN + players].reshape(*shape, players),
        chances=ended[:, :, CHANCES, seat],
        takes_trick=takes_trick.reshape(shape),
        stuck_on_lead=stuck_on_lead.reshape(shape),
    )
