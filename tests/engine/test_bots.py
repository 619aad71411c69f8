"""Holds the device's bots to Python's, on positions from random rule sets.

BEGUM_BOT_HANDS=600 is the long form.
"""

import dataclasses
import os
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import pytest

from begum.bots import easy
from begum.bots.counting import Count
from begum.bots.levels import choose
from begum.bots.medium.playing import _Costs
from begum.bots.neural import blunders, policy
from begum.bots.neural.layers import WEIGHTS, read_weights
from begum.bots.sim.load import cards_in, state_of
from begum.bots.sim.play import choices, play
from begum.coach.network_hints import network_hint
from begum.rules import PASS_SIZE, STANDARD, Position, names
from tests.bots.blunders import BLUNDERS
from tests.bots.families import FAMILIES
from tests.bots.hands import moments, played_hand
from tests.bots.sim.hands import decisions
from tests.engine.vectors import random_rules
from tests.harness.node import run_node

HANDS = int(os.environ.get("BEGUM_BOT_HANDS", "90"))
POSITIONS_A_HAND = 8
# In logits. The two add up single-precision numbers in another order.
ROUNDING = 1e-3


class Case(NamedTuple):
    position: Position
    picked: list[int]  # the features are of the state after these picks of a pass
    draws: list[float]  # what chance gives `easy`

    def __str__(self):
        return f"{self.position.to_json()}, having picked {self.picked}"

    @property
    def state(self):
        state = state_of(self.position)
        for card in self.picked:
            play(state, card)
        return state


def standings(rules, chance):
    """Level totals, those of a game under way, or those of one that this hand may end."""
    most = rules.target - 1
    least, most = chance.choice([(0, 0), (-30, most), (most - 15, most), (-40, -1)])
    totals = [chance.randint(least, most) for _ in rules.seats]
    number = chance.choice([1, rules.hands or 2, chance.randint(1, 41)])
    return {"totals": tuple(totals[rules.side(seat)[0]] for seat in rules.seats), "number": number}


def positions(chance):
    for seed in range(HANDS):
        rules = random_rules(chance) if seed % 11 else STANDARD
        # Lopsided deals played at random bring the moons, and fair ones the usual positions.
        played = decisions(rules, seed) if seed % 2 else moments(played_hand(seed, rules))
        for _, position in chance.sample(list(played), POSITIONS_A_HAND):
            moved = dataclasses.replace(position, **standings(rules, chance))
            yield Position.parse(moved.to_json())
    yield from (blunder.position for blunder in BLUNDERS)
    yield from (family(seed)[0] for family in FAMILIES for seed in range(5))


def cases():
    chance = Random(1)
    for position in positions(chance):
        picks = chance.randrange(PASS_SIZE) if position.must_pass else 0
        picked = [int(card) for card in chance.sample(position.holding, picks)]
        yield Case(position, picked, [chance.random() for _ in range(PASS_SIZE)])


def wrong_weights(folder):
    whole, weights = (WEIGHTS / "policy.npz").read_bytes(), read_weights(WEIGHTS / "policy.npz")
    for name, content in {"empty": b"", "cut": whole[:200_000], "page": b"<!doctype html>"}.items():
        (folder / name).write_bytes(content)
    np.savez(folder / "single.npz", **weights)
    weights["card.weight"] = weights["card.weight"][:, 1:]
    np.savez(folder / "narrow.npz", **{name: each.astype("<f2") for name, each in weights.items()})
    return [str(folder / name) for name in ("empty", "cut", "page", "single.npz", "narrow.npz")]


@pytest.fixture(scope="module")
def device(tmp_path_factory):
    asked = list(cases())
    given = {
        "weights": str(WEIGHTS / "policy.npz"),
        "wrongWeights": wrong_weights(tmp_path_factory.mktemp("weights")),
        "cases": [case._asdict() | {"position": case.position.to_json()} for case in asked],
    }
    found = run_node(Path(__file__).with_name("bots.js"), given)
    return list(zip(asked, found["answers"], strict=True)), found["refusals"]


@pytest.fixture
def answers(device):
    return device[0]


def assert_close(ours, theirs, tolerance, where):
    assert np.shape(ours) == np.shape(theirs), where
    apart = np.argwhere(~(abs(np.subtract(ours, theirs)) <= tolerance))
    assert not len(apart), f"{apart.tolist()} of {where}"


def test_the_network_is_shown_the_same_features_and_gives_the_same_outputs(answers):
    for case, answer in answers:
        state = case.state
        offered = cards_in(choices(state))
        assert answer["offered"] == list(offered), case
        shown = policy.describe(state, offered)
        for part in ("suits", "table", "cards"):
            assert_close(answer[part], getattr(shown, part), 1e-6, f"{part} in {case}")
        assert_close(answer["logits"], policy.shipped().logits(shown), ROUNDING, case)
        assert answer["charges"] == [blunders.charge(state, int(card)) for card in offered], case


def test_the_positions_bring_every_feature_and_charge_into_play(answers):
    unused = {
        part: np.flatnonzero(~np.vstack([answer[part] for _, answer in answers]).any(0)).tolist()
        for part in ("suits", "table", "cards")
    }
    # These are 0 in every position: training's wish for a moon, a seat as its own rival or
    # receiver, and cards passed three seats to the left at a table of five.
    assert unused == {"suits": [72, 73], "table": [0, 13, 14, 16, 96], "cards": []}
    assert sum(any(answer["charges"]) for _, answer in answers) >= 10


def test_hard_chooses_the_same(answers):
    for case, answer in answers:
        assert answer["hard"] == names(choose("hard", case.position, 0)), case


def test_medium_weighs_and_chooses_the_same(answers):
    for case, answer in answers:
        position = case.position
        costs = [_Costs(Count(position)).cost(card) for card in position.legal_plays()]
        assert_close(answer["costs"], costs, 1e-9, case)
        assert answer["medium"] == names(choose("medium", position, 0)), case


class Draws:
    """In place of `Random`, so that both languages have the same luck."""

    def __init__(self, draws):
        self.draws = iter(draws)

    def sample(self, cards, size):
        cards = list(cards)
        return [cards.pop(int(next(self.draws) * len(cards))) for _ in range(size)]

    def choice(self, cards):
        return self.sample(cards, 1)[0]


def test_easy_chooses_the_same_given_the_same_luck(answers, monkeypatch):
    monkeypatch.setattr(easy, "Random", Draws)
    for case, answer in answers:
        assert answer["easy"] == names(easy.easy(case.position, case.draws)), case


def test_the_hint_is_the_servers_hint_from_the_network_without_its_reason(answers):
    for case, answer in answers:
        expected = {**network_hint(case.position), "searched": False, "other": None}
        if len(expected["choices"]) > 1:
            expected["reason"] = None
        expected["choices"] = [
            choice
            | {key: pytest.approx(choice[key], abs=0.021) for key in ("points", "loss")}
            | {"win": pytest.approx(choice["win"], abs=0.00011)}
            for choice in expected["choices"]
        ]
        assert answer["hint"] == expected, case


def test_weights_that_are_cut_short_or_of_another_kind_are_refused(device):
    assert device[1] == [
        *["The bots' weights are cut short, or are another file."] * 4,
        'The weights of "card" are not for 120 inputs.',
    ]
