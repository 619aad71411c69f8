import json
import pickle
from dataclasses import replace

import pytest

from begum.coach.wording import in_english
from begum.puzzles import Puzzle, judging, puzzle_id
from begum.puzzles.making import make_puzzle
from begum.rules import parse_cards
from tests.bots.blunders import BLUNDERS
from tests.puzzles.positions import QUEEN_ON_THE_TABLE, THREE_HIGH_HEARTS, WINNERS_IN_ANY_ORDER


def puzzle_of(position):
    proposed = judging.screen(position, seed=0)
    ruling = proposed and judging.confirm(position, proposed, seed=1)
    return ruling and make_puzzle(position, ruling, seed=2)


def test_equal_cards_are_all_right_and_each_wrong_one_is_explained_by_name():
    puzzle = puzzle_of(QUEEN_ON_THE_TABLE)
    assert puzzle.answers == (parse_cards("5D"), parse_cards("4D"))
    assert (puzzle.theme, puzzle.measure) == ("ducking", "points")
    assert not puzzle.is_right(parse_cards("KD"))
    for card in ("QD", "KD"):
        explanation = puzzle.explain(parse_cards(card))
        assert (explanation["best"], explanation["other"]) == (["5D"], [card])
        assert explanation["reason"] == {"code": "ducks_points", "points": 13}
        assert explanation["loss"] == pytest.approx(13, abs=3)
    assert puzzle.explain(parse_cards("4D"))["other"] == ["KD"]


def test_choices_that_are_nearly_level_make_no_puzzle():
    first_trick = replace(QUEEN_ON_THE_TABLE, plays=parse_cards("2C 5C"))
    assert puzzle_of(first_trick) is None


def test_a_card_is_not_wrong_only_because_the_network_follows_it_up_badly(monkeypatch):
    assert puzzle_of(WINNERS_IN_ANY_ORDER) is None
    monkeypatch.setitem(judging.HINDSIGHT, len(WINNERS_IN_ANY_ORDER.holding), 0)
    assert puzzle_of(WINNERS_IN_ANY_ORDER).answers == (parse_cards("AH"),)


def test_a_wrong_proposal_is_not_confirmed():
    proposed = judging.Ruling("points", [parse_cards("KD")], {parse_cards("5D"): 5.0})
    assert judging.confirm(QUEEN_ON_THE_TABLE, proposed, seed=1) is None


def test_any_wrong_pass_is_explained_by_the_stored_one_that_is_most_like_it():
    puzzle = puzzle_of(THREE_HIGH_HEARTS)
    assert (puzzle.theme, puzzle.answers) == ("pass", (parse_cards("JH QH AH"),))
    assert puzzle.is_right(parse_cards("AH JH QH"))
    assert in_english(puzzle.explain(parse_cards("5C QC 8S")))
    why, *_ = puzzle.wrong.values()
    stored = {parse_cards("3C 2D 8S"): why, parse_cards("5C QH AH"): why}
    explanation = replace(puzzle, wrong=stored).explain(parse_cards("QH AH 5S"))
    assert explanation["other"] == ["5C", "QH", "AH"]


def test_a_puzzle_under_house_rules_survives_being_stored():
    puzzle = puzzle_of(BLUNDERS[4].position)
    assert puzzle.answers == (parse_cards("QD"),)
    assert Puzzle.from_json(json.loads(json.dumps(puzzle.to_json()))) == puzzle
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


def test_an_id_hangs_on_the_position_alone_and_never_changes():
    assert puzzle_id(WINNERS_IN_ANY_ORDER) == "858cbf3a41d0"
    assert puzzle_id(replace(WINNERS_IN_ANY_ORDER, totals=(22, 20, 5, 6))) != "858cbf3a41d0"
