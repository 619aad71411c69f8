"""The policy on many states at once, its features compiled."""

import numpy as np

from begum.bots.neural import features
from begum.bots.neural.features import describe_card, describe_suit, describe_table, view_of
from begum.bots.neural.layers import CHUNK
from begum.bots.neural.policy import Features, Policy
from begum.bots.sim import batch
from begum.bots.sim.bits import lowest
from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Floats, Ints


@compiled
def _describe(
    states: Ints,
    rows: Ints,
    options: Ints,
    suits: Floats,
    table: Floats,
    cards: Floats,
    owners: Ints,
) -> None:
    place = 0
    for index in range(len(rows)):
        state, rest = states[rows[index]], options[index]
        view = view_of(state)
        for suit in range(4):
            describe_suit(state, view, suit, suits[4 * index + suit])
        describe_table(state, view, table[index])
        while rest:
            describe_card(state, view, lowest(rest), cards[place])
            owners[place] = 4 * index + lowest(rest) // 13
            rest &= rest - 1
            place += 1


def describe(states: Ints, rows: Ints, options: Ints) -> Features:
    offered = int(np.bitwise_count(options).sum())
    shown = Features(
        np.zeros((4 * len(rows), features.SUIT_WIDTH), np.float32),
        np.zeros((len(rows), features.TABLE_WIDTH), np.float32),
        np.zeros((offered, features.CARD_WIDTH), np.float32),
        np.empty(offered, np.int64),
    )
    _describe(states, rows, options, *shown)
    return shown


def rate(policy: Policy, states: Ints, rows: Ints, options: Ints) -> Floats:
    """A logit for each option of each row in turn, lowest card first."""
    chunks = (slice(start, start + CHUNK) for start in range(0, len(rows), CHUNK))
    return np.concatenate([policy.logits(describe(states, rows[c], options[c])) for c in chunks])


def choose(policy: Policy, states: Ints, rows: Ints, options: Ints) -> Ints:
    return batch.pick(options, rate(policy, states, rows, options))


def play_on(policy: Policy, states: Ints, stops: Ints | int = batch.ALL_TRICKS) -> None:
    """Play every seat of every state until it is settled, or has finished `stops` tricks."""
    rows, options = batch.advance(states, np.arange(len(states)), stops=stops)
    while len(rows):
        rows, options = batch.advance(states, rows, choose(policy, states, rows, options), stops)
