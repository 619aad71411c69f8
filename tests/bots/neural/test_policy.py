import dataclasses
import random
import subprocess
import sys

import numpy as np
import pytest

from begum.bots.neural import policy, rollout
from begum.bots.neural.layers import WEIGHTS
from begum.bots.sim.load import cards_in, state_of
from begum.bots.sim.play import choices
from begum.rules import Position, names
from tests.bots.hands import totals_near_the_end
from tests.bots.sim.hands import decisions, random_rules


@pytest.mark.parametrize("seed", range(16))
def test_plain_python_and_compiled_code_show_the_policy_the_same(seed):
    rules = random_rules(random.Random(seed))
    for _, position in decisions(rules, seed):
        if seed % 2:
            position = dataclasses.replace(position, totals=totals_near_the_end(seed, rules))
        state = state_of(position)
        options = choices(state)
        plain = policy.describe(state, cards_in(options))
        compiled = rollout.describe(np.array([state]), np.array([0]), np.array([options]))
        for ours, theirs in zip(plain, compiled, strict=True):
            np.testing.assert_allclose(ours, theirs, atol=1e-6)


@pytest.mark.parametrize("sign", [1, -1])
def test_rounding_in_32_bits_does_not_decide_a_near_tie(monkeypatch, sign):
    fields = {
        "pass": "left",
        "seat": 2,
        "dealt": "2C 3C 7C 8C 9C 2D 5D 8D 4H 8H 9H KH AH",
        "passed": "9H KH AH",
        "received": "TD KD KS",
        "leader": 2,
        "plays": "2C TC AC KC 3D 9D 8D QD 9S 6S TS KS 5D 4D QS AD 3S 8H 8S 5S 7D AS QC KD"
        " 4H AH QH 6H 7S 4S JC TD 2S JS 6C 9C 2H 5H 8C KH 9H 7H 3H",
    }
    position, logits = Position.parse(fields), policy.Policy.logits
    assert -4e-5 < list(policy.priors(position, 1).values())[1] < 0

    def rounded_otherwise(self, shown):
        found = logits(self, shown)
        if found.dtype == np.float32:
            found[-1] += sign * 5e-5 / policy.POINTS_PER_LOGIT
        return found

    monkeypatch.setattr(policy.Policy, "logits", rounded_otherwise)
    assert names(policy.choose(position)) == ["7C"]


def test_hard_plays_whole_hands_without_numba():
    program = """
import sys
sys.modules["numba"] = None
from begum.rules import PRESETS
from tests.bots.hands import played_hand
print(*(played_hand(1, rules, "hard").hand.is_over for rules in PRESETS.values()))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.split() == ["True"] * 8, done.stderr


def test_the_shipped_weights_are_small_plain_arrays():
    assert (WEIGHTS / "policy.npz").stat().st_size < 400_000
    for file in WEIGHTS.iterdir():
        with np.load(file, allow_pickle=False) as arrays:
            assert all(np.isfinite(array).all() for array in arrays.values())
