import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from begum import PRESETS, Card, Position, RuleError
from begum.env import env

SHORT = {"hands": 2, "tie": "share"}


@pytest.mark.filterwarnings("ignore::UserWarning")  # it frowns on any mask but its own games'
@pytest.mark.parametrize(
    ("rules", "opponents"),
    [
        (None, None),
        (SHORT | {"players": 3, "jack_of_diamonds": True}, {0: "easy"}),
        (SHORT | {"players": 5, "scoring": "spot"}, {1: "medium", 2: "hard"}),
        (SHORT | {"teams": True, "passing": "none"}, None),
    ],
)
def test_it_passes_pettingzoos_own_tests(rules, opponents):
    api_test(env(rules, opponents), num_cycles=200)
    seed_test(lambda: env(rules, opponents), num_cycles=100)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_mask_is_the_rule_books_and_the_rewards_add_up_to_the_totals(preset):
    game, earned = env(PRESETS[preset].to_json() | SHORT, {1: "easy"}), {}
    game.reset(seed=1)
    for agent in game.agent_iter():
        seen, reward, is_over, _, info = game.last()
        earned[agent] = earned.get(agent, 0) + reward
        if is_over:
            assert earned[agent] == -info["totals"][int(agent[-1])]
            game.step(None)
            continue
        position, allowed = Position.parse(info["position"]), np.flatnonzero(seen["action_mask"])
        assert position.must_pass or tuple(allowed) == position.legal_plays()
        assert (
            set(allowed) <= set(np.flatnonzero(seen["observation"][:52])) <= set(position.holding)
        )
        game.step(allowed[0])
    assert len(earned) == PRESETS[preset].players - 1


def test_a_seat_sees_nothing_of_anothers_pass_before_all_have_passed():
    game = env()
    game.reset(seed=2)
    before = game.observe("seat_1")["observation"]
    for _ in range(3):
        game.step(np.flatnonzero(game.last()[0]["action_mask"])[0])
        assert np.array_equal(game.observe("seat_1")["observation"], before)


def test_a_wrong_card_or_opponent_is_refused_by_name():
    game = env({"passing": "none"})
    game.reset(seed=3)
    with pytest.raises(RuleError, match="AS"):
        game.step(Card.parse("AS"))
    game.step(Card.parse("2C"))
    with pytest.raises(ValueError, match="genius"):
        env(opponents={1: "genius"})
