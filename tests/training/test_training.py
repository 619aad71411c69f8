import numpy as np
import pytest

from begum.bots.neural import belief, critic, network
from begum.bots.neural.network import WEIGHTS, read_weights
from begum.bots.sim import batch
from begum.bots.sim.critic_features import describe_world
from begum.bots.sim.features import describe

torch = pytest.importorskip("torch")

from training import models, ppo, run, selfplay  # noqa: E402


def test_each_torch_model_gives_what_its_numpy_twin_does():
    rng, player = np.random.default_rng(0), network.shipped()
    step = selfplay.play_round(player, player, *selfplay.deal(8, rng), rng)[20]
    states = step.states
    features = describe(states, np.arange(len(states)), step.options)
    world = describe_world(states, step.styles)
    for name, model, inputs, expected in [
        ("policy", models.PolicyModel(), features, player.logits(features)),
        ("critic", models.CriticModel(), world, critic.shipped().margins(*world)),
        (
            "belief",
            models.BeliefModel(),
            [belief.belief_features(states)],
            belief.shipped().logits(states),
        ),
    ]:
        model.restore(read_weights(WEIGHTS / f"{name}.npz"))
        found = model(*map(torch.from_numpy, inputs)).detach().numpy()
        assert found == pytest.approx(expected, abs=1e-3), name


def test_a_moon_pays_its_shooter_and_pays_a_seeker_more():
    states, styles = selfplay.deal(200, np.random.default_rng(0))
    network.shipped().play_out(states, selfplay.PARAMS)
    points, moons = batch.scores(states, selfplay.PARAMS)
    shooters = (points == 0) & (moons[:, None] > 0)
    plain = selfplay.rewards(states, styles * 0)
    assert set(plain[shooters]) == {26}
    assert plain.sum(axis=1) == pytest.approx(0, abs=1e-4)
    assert (selfplay.rewards(states, styles * 0 + 1)[shooters] > 26).all()


def test_a_run_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path, monkeypatch):
    for module in (ppo, run):
        monkeypatch.setattr(module, "HANDS_PER_ROUND", 8)
    monkeypatch.setattr(run, "ROUNDS_PER_CHECKPOINT", 1)
    monkeypatch.setattr(run, "YARDSTICK_DEALS", 2)

    def points(folder):
        return run.Run(tmp_path / folder, seed=3, from_shipped=True).train(16, 0.002, 0.1)

    assert [point["hands"] for point in points("whole")] == [8, 16]
    next(points("stopped"))
    assert [point["hands"] for point in points("stopped")] == [16]

    whole, resumed = (read_weights(tmp_path / name / "policy.npz") for name in ("whole", "stopped"))
    began = read_weights(WEIGHTS / "policy.npz")
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)
    assert 0 < np.abs(whole["wide.weight"] - began["wide.weight"]).max() < 0.01
