import json
import subprocess
import sys
from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from begum.bots.arena.match import Match
from begum.bots.arena.rounds import play_rounds
from begum.bots.arena.standings import Standings
from begum.bots.levels import choose
from begum.rules import PRESETS, Position
from tests.bots.blunders import BLUNDERS
from tests.bots.hands import moments, played_hand, rule_sets, totals_near_the_end


@pytest.mark.parametrize("level", ["easy", "medium"])
@settings(max_examples=15, deadline=None, derandomize=True)
@given(rules=rule_sets(), seed=st.integers(0, 10**6))
def test_every_choice_is_legal_under_any_rules(level, rules, seed):
    record = replace(played_hand(seed, rules), totals=totals_near_the_end(seed, rules))
    for _, position in moments(record):
        choice = choose(level, position, seed)
        if position.must_pass:
            assert len(choice) == len(set(choice) & set(position.dealt)) == 3
        else:
            assert len(choice) == 1
            assert choice[0] in position.legal_plays()


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_choice_is_the_same_when_the_position_has_been_cut_off_from_its_hand(level):
    for _, position in moments(played_hand(1)):
        sent = Position.parse(json.loads(json.dumps(position.to_json())))
        assert choose(level, sent, 7) == choose(level, position, 7)


def test_a_bot_is_told_neither_hidden_cards_nor_which_seats_are_human():
    told = "rules number totals direction seat dealt passed received leader plays"
    assert [field.name for field in fields(Position)] == told.split()


@pytest.mark.parametrize("preset", [name for name in PRESETS if name != "quick"])
@pytest.mark.parametrize(
    ("better", "worse", "deals"), [("medium", "easy", 24), ("easy", "random", 12)]
)
def test_each_level_beats_the_one_below_under_every_preset(preset, better, worse, deals):
    match = Match(better, worse, PRESETS[preset], seed=1, rounds=deals)
    standings = Standings(match)
    for played in play_rounds(match, range(deals), workers=1):
        standings.add(played)
    assert standings.lead > 1


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(ValueError, match="'genius'"):
        choose("genius", BLUNDERS[0].position, 0)


def test_the_first_two_levels_and_the_coach_load_without_numpy():
    code = "import sys, begum.bots.levels, begum.coach; print({'numpy', 'numba'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
