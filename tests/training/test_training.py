import numpy as np
import pytest

from begum.bots.neural import belief, critic, policy, rollout
from begum.bots.neural.layers import WEIGHTS, read_weights
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.rules import PRESETS, Rules
from training import deals, match, selfplay


def played_round(hands, standard=0.5):
    rng, player = np.random.default_rng(0), policy.shipped()
    rivals = np.zeros((hands, at.MOST_SEATS), int)
    return selfplay.Round(deals.deal(hands, standard, rng), player, player, rivals, rng)


def test_each_torch_model_gives_what_its_numpy_twin_does():
    torch = pytest.importorskip("torch")
    from training import models

    played = played_round(8)
    made, judge = played.decisions, critic.shipped()
    shown = rollout.describe(made.states, np.arange(len(made.states)), made.options)
    world = critic.reveal(played.between[2])
    seen = made.states[made.states[:, at.PLAYERS] == 4]
    for name, model, inputs, expected in [
        ("policy", models.PolicyModel(), shown, made.logits),
        ("critic", models.CriticModel(), world, judge.outputs(*world)),
        ("belief", models.BeliefModel(), [belief.describe(seen)], belief.shipped().logits(seen)),
    ]:
        model.restore(read_weights(WEIGHTS / f"{name}.npz"))
        found = model(*map(torch.from_numpy, inputs)).detach().numpy()
        assert found == pytest.approx(expected, abs=1e-3), name


def test_deals_share_out_each_deck_under_many_rules_in_games_that_have_not_ended():
    states = deals.deal(2000, 0.3, np.random.default_rng(0))
    assert np.array_equal(states[:, : at.MOST_SEATS].sum(axis=1), states[:, at.DECK])
    most = states[:, at.TOTAL : at.TOTAL + at.MOST_SEATS].max(axis=1)
    assert (most < states[:, at.TARGET])[states[:, at.TARGET] > 0].all() and most.any()
    for column, kinds in (at.PLAYERS, 3), (at.TEAMS, 2), (at.PRIZE, 2), (at.MOON, 4), (at.SUN, 2):
        assert len(set(states[:, column])) == kinds


def test_a_moon_pays_its_shooter_and_pays_a_seeker_more():
    states = played_round(200, standard=1).between[-1]
    states[:, at.TOTAL : at.TARGET] = 0
    outcomes, first = batch.outcomes(states), np.zeros(len(states), int)
    shot, points = outcomes[:, batch.MOONS, 0] == 1, outcomes[:, batch.POINTS]
    plain = selfplay.rewards(states, outcomes, first)
    assert plain == pytest.approx(points[:, 1:4].mean(axis=1) - points[:, 0], rel=0.05, abs=0.3)
    states[:, at.GREED] = 100
    assert shot.any() and (selfplay.rewards(states, outcomes, first) > plain)[shot].all()


def test_the_card_that_the_policy_chose_gains_over_the_one_that_it_did_not():
    played, judge = played_round(150), critic.shipped()
    pairs = played.pairs(4000, judge, played.expected(judge))
    assert (pairs.chosen != pairs.other).all()
    assert pairs.gains.mean() > 2 * pairs.gains.std() / len(pairs.gains) ** 0.5


def test_a_policy_is_level_with_itself_and_far_ahead_of_its_opposite():
    weights, ours = read_weights(WEIGHTS / "policy.npz"), policy.shipped()
    opposite = policy.Policy(weights | {"score.weight": -weights["score.weight"]})
    assert match.lead(ours, ours, PRESETS["five_players"], 10) == (0, 0)
    assert match.wins(ours, ours, 2) == (0.5, 0)
    assert match.lead(ours, opposite, Rules(), 30)[0] > 4
    assert match.wins(ours, opposite, 4)[0] == 1


def test_a_run_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path, monkeypatch):
    pytest.importorskip("torch")
    from training import run

    monkeypatch.setattr(run, "HANDS_PER_ROUND", 8)
    monkeypatch.setattr(run, "ROUNDS_PER_CHECKPOINT", 1)
    monkeypatch.setattr(run, "YARDSTICK_DEALS", 2)

    def points(folder):
        return run.Run(tmp_path / folder, seed=3, start=WEIGHTS).train(run.Plan(16, 0.002, 0.5))

    assert [point["hands"] for point in points("whole")] == [8, 16]
    next(points("stopped"))
    assert [point["hands"] for point in points("stopped")] == [16]

    whole, resumed = (read_weights(tmp_path / name / "policy.npz") for name in ("whole", "stopped"))
    began = read_weights(WEIGHTS / "policy.npz")
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)
    assert 0 < np.abs(whole["wide.weight"] - began["wide.weight"]).max() < 0.01
