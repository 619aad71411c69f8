import numpy as np
import pytest

from begum.bots.neural import critic, policy, rollout
from begum.bots.sim import batch
from begum.bots.sim.load import dealt, shuffled, undealt
from begum.rules import PRESETS


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_critic_foresees_much_of_how_a_hand_will_end(rules):
    totals = [rules.target - 20 + 5 * rules.side(seat)[0] for seat in rules.seats]
    states = np.tile(undealt(rules, totals), (200, 1))
    states = dealt(states, shuffled(states, np.random.default_rng(0)))
    rollout.play_on(policy.shipped(), states, stops=4)
    foreseen = critic.shipped().outcomes(states)[..., : rules.players]
    rollout.play_on(policy.shipped(), states)
    ended = batch.outcomes(states)[..., : rules.players]

    for part in batch.POINTS, batch.CHANCES:
        guess, truth = (
            found[:, part] - found[:, part].mean(axis=1, keepdims=True)
            for found in (foreseen, ended)
        )
        assert (guess - truth).var() < 0.85 * (truth - truth.mean(axis=0)).var()
