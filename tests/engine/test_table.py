"""The engine's game, step by step against the Python table, over random rule sets."""

import os
from pathlib import Path

import pytest

from begum.rules import STANDARD
from begum.rules.options import Number
from begum.rules.rule_set import OPTIONS
from tests.engine.vectors import practice_hand, values_of, whole_game
from tests.harness.node import run_node

GAMES = int(os.environ.get("BEGUM_ENGINE_GAMES", "10"))
PRACTICE_HANDS_A_GAME = 15


def house_rules():
    """Each rule with a list of values, of which one at least must change how some game goes."""
    for key, option in OPTIONS.items():
        others = [value for value in values_of(option) if value != getattr(STANDARD, key)]
        if isinstance(option, Number) and len(others) > 6:
            yield key, others
        else:
            yield from ((key, [value]) for value in others)


@pytest.fixture(scope="module")
def vectors():
    practice = map(practice_hand, range(GAMES * PRACTICE_HANDS_A_GAME))
    return [*practice, *map(whole_game, range(GAMES))]


@pytest.fixture(scope="module")
def engine(vectors):
    given = {"vectors": [each.to_json() for each in vectors], "houseRules": list(house_rules())}
    return run_node(Path(__file__).with_name("play.js"), given)


def test_every_step_gives_the_same_refusal_view_positions_and_records(vectors, engine):
    for vector, shown in zip(vectors, engine["shown"], strict=True):
        for step, python, ported in zip(vector.steps, vector.shown, shown, strict=True):
            where = f"at {step} of {vector.steps[0]['arguments']}"
            assert ported.get("view") == python.get("view"), where
            assert ported == python, where


def test_every_house_rule_changes_one_of_these_games(engine):
    assert not engine["untested"], "The engine ignores these, or vectors.py never meets them."


def test_these_games_meet_every_refusal_and_every_way_to_end(vectors):
    shown = [each for vector in vectors for each in vector.shown]
    views = [each["view"] for each in shown if "view" in each]
    ends = [view for view in views if view["phase"] == "over"]
    assert {code for view in views for code in view["why_not"].values()} >= {
        *("must_lead_lowest_club", "must_follow_suit"),
        *("no_points_on_first_trick", "hearts_not_broken"),
    }
    assert {each["refusal"] for each in shown} >= {
        *("bad_card", "bad_pass", "card_not_held", "must_follow_suit", "move_id_reused"),
        *("not_allowed", "not_your_turn", "stale_decision"),
    }
    met = {
        "a game won": any(end["kind"] == "solo" and end["winners"] for end in ends),
        "partners giving up": any(end["left"] and end["rules"].get("teams") for end in ends),
        "a sun": any(end["previous"] and end["previous"]["sun"] for end in ends),
        "tricks that play themselves": any(
            end["previous"] and end["previous"]["self_played_from"] for end in ends
        ),
        "a take-back": any(view["kind"] == "solo" and view["assisted"] for view in views),
        "a forced move skipped": any(
            len(view["last_choice"]) == 3 and view["plays"] for view in views
        ),
        "a lesson's script": any(bot["scripted"] for each in shown for bot in each.get("bots", ())),
    }
    assert all(met.values()), met
