"""A quick duplicate match between two networks, all deals side by side."""

import numpy as np

from begum.bots.neural.network import Network
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.load import fresh_states, shuffled
from training.selfplay import PARAMS

SPLITS = np.array([[1, 1, 0, 0], [1, 0, 1, 0], [1, 0, 0, 1]], bool)


def lead(ours: Network, theirs: Network, deals: int, seed: int = 0) -> tuple[float, float]:
    """How many points a hand and seat `ours` is ahead, and the half-width of the 95% interval."""
    numbers = np.arange(deals)
    dealt = fresh_states(shuffled(deals, PARAMS, np.random.default_rng(seed)), numbers % 4, PARAMS)
    states = np.vstack([dealt, dealt])
    our_seats = np.vstack([SPLITS[numbers % 3], ~SPLITS[numbers % 3]])
    rows, options = batch.advance(states, PARAMS, np.arange(len(states)))
    while len(rows):
        cards, our_turn = np.empty_like(rows), our_seats[rows, states[rows, at.TURN]]
        for network, its in ((ours, our_turn), (theirs, ~our_turn)):
            if its.any():
                cards[its] = network.choose(states, rows[its], options[its])
        rows, options = batch.advance(states, PARAMS, rows, cards)
    points, _ = batch.scores(states, PARAMS)
    leads = np.where(our_seats, -points, points).sum(axis=1).reshape(2, deals).sum(axis=0) / 4
    return float(leads.mean()), float(1.96 * leads.std() / deals**0.5)
