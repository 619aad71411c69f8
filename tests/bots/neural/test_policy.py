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
