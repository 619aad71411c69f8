from collections import Counter

import pytest

from begum.bots.arena.match import Match
from begum.rules import PRESETS, STANDARD


def match(rules=STANDARD, seed=1):
    return Match("easy", "easy", rules, seed, 12)


def test_twelve_deals_pair_every_seating_with_every_pass_direction():
    met = Counter(
        (seating, STANDARD.direction(match().first_number(index)))
        for index in range(12)
        for seating in match().seatings(index)
    )
    assert len(met) == 6 * 4
    assert all(seating.count("A") == 2 for seating, _ in met)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_side_plays_each_seat_once_in_a_round(preset):
    for index in range(30):
        first, second = match(PRESETS[preset]).seatings(index)
        assert all({one, other} == {"A", "B"} for one, other in zip(first, second, strict=True))


def test_partners_are_always_on_the_same_side():
    assert {match(PRESETS["partners"]).seatings(index) for index in range(12)} == {("ABAB", "BABA")}


def test_the_cards_depend_on_the_seed_the_round_and_the_hand():
    deals = [match().deal(0, 1), match().deal(1, 1), match().deal(0, 2), match(seed=2).deal(0, 1)]
    assert len({str(deal) for deal in deals}) == 4
    assert match().deal(0, 1) == deals[0]
