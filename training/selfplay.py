"""Play a round of hands, and say how each decision turned out."""

from typing import NamedTuple

import numpy as np

from begum.bots.neural.critic import Critic
from begum.bots.neural.network import Network
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.critic_features import describe_world
from begum.bots.sim.features import describe
from begum.bots.sim.layout import Floats, Ints
from begum.bots.sim.load import fresh_states, params_of, shuffled
from begum.rules.rule_set import Rules

PARAMS = params_of(Rules())
GREED, VETERAN = 0, 1  # a seat's style: how much it wants the moon; whether an old network plays
SEEKER_HANDS = 0.2
VETERAN_HANDS = 0.25
TRACE, PASS_TRACE = 0.89, 0.98  # lambda, for each decision of any seat


class Decisions(NamedTuple):
    states: Ints
    options: Ints
    styles: Floats
    hands: Ints
    chosen: Ints  # the chosen card's place among the options
    chances: Floats  # how likely it was to be chosen


def deal(hands: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Fresh states, and each seat's style. A moon-seeker sits where the high cards are."""
    holdings = shuffled(hands, PARAMS, rng)
    strength = np.bitwise_count(holdings & at.HIGH_CARDS) + rng.random((hands, 4))
    strength += np.bitwise_count(holdings & at.HIGH_CARDS & at.HEARTS)
    styles = np.zeros((hands, 4, 2), np.float32)
    veterans = (rng.random((hands, 1)) < VETERAN_HANDS) & (rng.random((hands, 4)) < 0.5)
    styles[:, :, VETERAN] = veterans
    seekers = np.flatnonzero(rng.random(hands) < SEEKER_HANDS)
    styles[seekers, strength[seekers].argmax(axis=1), GREED] = rng.uniform(0.5, 1, len(seekers))
    return fresh_states(holdings, rng.integers(4, size=hands), PARAMS), styles


def _sample(
    network: Network, states: Ints, options: Ints, greed: Floats, rng: np.random.Generator
) -> tuple[Ints, Ints, Floats]:
    features = describe(states, np.arange(len(states)), options)
    features.table[:, 0] = greed
    logits = network.logits(features)
    cards, places = batch.pick(options, logits + rng.gumbel(size=len(logits)).astype(np.float32))
    sizes = np.bitwise_count(options).astype(np.int64)
    starts = sizes.cumsum() - sizes
    odds = np.exp(logits - logits[places].repeat(sizes))
    return cards, places - starts, np.reciprocal(np.add.reduceat(odds, starts))


def play_round(
    learner: Network, veteran: Network, states: Ints, styles: Floats, rng: np.random.Generator
) -> list[Decisions]:
    """Play the states until they are settled. Return every decision, step by step."""
    steps = []
    rows, options = batch.advance(states, PARAMS, np.arange(len(states)))
    while len(rows):
        now = states[rows]
        style = styles[rows, now[:, at.TURN]]
        cards, chosen = np.empty_like(rows), np.empty_like(rows)
        chances = np.empty(len(rows), np.float32)
        for network, is_veteran in ((learner, 0), (veteran, 1)):
            its = np.flatnonzero(style[:, VETERAN] == is_veteran)
            if len(its):
                sampled = _sample(network, now[its], options[its], style[its, GREED], rng)
                cards[its], chosen[its], chances[its] = sampled
        steps.append(Decisions(now, options, styles[rows], rows, chosen, chances))
        rows, options = batch.advance(states, PARAMS, rows, cards)
    return steps


def rewards(settled: Ints, styles: Floats) -> Floats:
    """The others' mean points less one's own. A seeker minds that less, and is paid for a moon."""
    points, moons = batch.scores(settled, PARAMS)
    margin = (points.sum(axis=1, keepdims=True) - 4 * points) / 3
    shot = (moons[:, None] > 0) & (points == 0)
    greed = styles[:, :, GREED]
    paid: Floats = (margin * (1 - 0.8 * greed) + 26 * greed * shot).astype(np.float32)
    return paid


def hindsight(steps: list[Decisions], paid: Floats, critic: Critic) -> tuple[Floats, Floats]:
    """For each decision, the critic's values and the lambda-returns, the deciding seat first."""
    ahead = paid.copy()
    values, returns = [], []
    for step in reversed(steps):
        seats = step.hands[:, None], (step.states[:, at.TURN, None] + np.arange(4)) & 3
        value, outcome = critic.margins(*describe_world(step.states, step.styles)), ahead[seats]
        trace = np.where(step.states[:, at.TO_PASS, None] > 0, PASS_TRACE, TRACE)
        ahead[seats] = value + trace * (outcome - value)
        values.append(value)
        returns.append(outcome)
    return np.concatenate(values[::-1]), np.concatenate(returns[::-1])
