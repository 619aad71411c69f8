from dataclasses import replace
from itertools import product

import pytest

from begum.bots.medium import medium
from begum.bots.medium.odds import chance_of_void, chance_to_take
from begum.rules import Position, Rules, parse_cards
from tests.bots.blunders import BLUNDERS


def passes(dealt, **rules):
    return set(medium(Position.parse({"rules": rules, "pass": "left", "seat": 0, "dealt": dealt})))


def case(words):
    return next(blunder for blunder in BLUNDERS if words in blunder.name).position


@pytest.mark.parametrize("blunder", BLUNDERS, ids=lambda blunder: blunder.name)
def test_medium_does_not_blunder(blunder):
    assert medium(blunder.position)[0] not in blunder.wrong


def test_it_passes_high_spades_that_are_badly_guarded():
    assert passes("2C 5C 9C KC 3D 6D TD 2H 5H 8H 4S QS AS") >= set(parse_cards("QS AS"))


def test_it_keeps_a_well_guarded_queen_and_empties_a_suit_to_throw_her_on():
    assert passes("2C 3C 5C 9D TD JD 2H 2S 3S 5S 7S 9S QS") == set(parse_cards("9D TD JD"))


def test_it_keeps_the_jack_of_diamonds_and_what_can_win_it_only_when_it_scores():
    dealt = "2C 3C 5C 7C JD AD 2H 3H 5H 2S 3S 5S 7S"
    assert passes(dealt) >= set(parse_cards("JD AD"))
    assert not passes(dealt, jack_of_diamonds=True) & set(parse_cards("JD AD"))


def test_in_black_maria_it_does_not_take_a_clean_trick_with_the_ace_of_spades():
    fields = {"pass": "none", "seat": 3, "leader": 1, "plays": "2C 5C 9C AC 4S 7S 6S"}
    position = Position.parse(fields | {"dealt": "3C 4C 7C 9C 2D 4D 8D 3H 5H 2S 3S 5S AS"})
    assert medium(position) == parse_cards("AS")
    assert medium(replace(position, rules=Rules(scoring="black_maria"))) == parse_cards("5S")


def test_it_drops_the_queen_on_the_same_seat_when_that_is_no_partner():
    assert medium(replace(case("partner"), rules=Rules())) == parse_cards("QS")


def test_it_ends_the_game_when_that_makes_it_win():
    assert medium(replace(case("ends the game"), totals=(88, 60, 70, 20))) == parse_cards("QS")


def test_it_lets_one_player_collect_everything_when_there_is_no_moon():
    position = replace(case("collects everything"), rules=Rules(moon="off"))
    assert medium(position) == parse_cards("4H")


def test_it_shoots_a_moon_that_cannot_be_stopped():
    fields = {"pass": "none", "seat": 3, "leader": 0, "plays": "2C 3C 4C AC AS 2S 3S 4S"}
    position = Position.parse(fields | {"dealt": "AC QD KD AD 9H TH JH QH KH AH QS KS AS"})
    assert medium(position) == parse_cards("KS")


@pytest.mark.parametrize(("under", "over", "to_play"), list(product(range(4), range(4), range(4))))
def test_the_chance_to_take_agrees_with_counting_every_layout(under, over, to_play):
    layouts = list(product(range(3), repeat=under + over))
    forced_over = [
        any(seat in layout[under:] and seat not in layout[:under] for seat in range(to_play))
        for layout in layouts
    ]
    expected = forced_over.count(False) / len(layouts)
    assert chance_to_take(under, over, to_play, 3) == pytest.approx(expected)


def test_a_seat_cannot_be_void_when_the_others_have_no_room_for_the_suit():
    assert chance_of_void(out=5, followers=3, tricks_left=2) == 0
    assert chance_of_void(out=1, followers=3, tricks_left=2) == pytest.approx(2 / 3)
