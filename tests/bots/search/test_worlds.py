import random

import numpy as np
import pytest

from begum.bots.neural import belief
from begum.bots.neural.rollout import describe
from begum.bots.search.worlds import Worlds
from begum.bots.sim import layout as at
from begum.bots.sim.load import bits, cards_in
from begum.bots.sim.play import choices
from begum.rules import Direction, Hand, Rules
from tests.bots.sim.hands import decisions, random_rules


@pytest.mark.parametrize("seed", range(24))
def test_every_sampled_world_agrees_with_what_the_seat_knows(seed):
    rules = random_rules(random.Random(seed)) if seed % 3 else Rules()
    for _, position in list(decisions(rules, seed))[5::7]:
        for world in Worlds(position).sample(3, np.random.default_rng(seed)):
            began = [cards_in(world[at.HOLDING + s] | world[at.PLAYED + s]) for s in rules.seats]
            hand = Hand.deal(began, direction=Direction.NONE, rules=rules)
            assert hand.turn == position.leader
            for card in position.plays:
                hand = hand.play(card)  # The rule book refuses any that this world makes illegal.
            assert tuple(sorted(hand.holdings[position.seat])) == position.holding
            for giver in rules.seats:
                gave = cards_in(world[at.GAVE + giver])
                assert len(gave) == len(position.passed)
                assert set(gave) <= set(began[position.direction.receiver(giver, rules.players)])
            assert world[at.GAVE + position.seat] == bits(position.passed)


@pytest.mark.parametrize("seed", range(8))
def test_the_networks_are_shown_the_same_in_every_world(seed):
    for _, position in decisions(random_rules(random.Random(seed)) if seed else Rules(), seed):
        worlds = Worlds(position)
        states = np.vstack([worlds.known, worlds.sample(2, np.random.default_rng(seed))])
        options = np.array([choices(worlds.known)])
        shown = [describe(states, np.array([row]), options) for row in range(3)]
        for parts in zip(*shown, strict=True):
            assert np.array_equal(parts[0], parts[1]) and np.array_equal(parts[0], parts[2])
        features = belief.describe(states)
        assert position.must_pass or (features == features[0]).all()
