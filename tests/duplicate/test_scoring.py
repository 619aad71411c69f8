from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from begum.duplicate.scoring import against, missed, places, scores

POINTS = st.integers(-26, 52)


@st.composite
def rounds(draw, least_tables=2):
    seats, deals = draw(st.integers(3, 5)), draw(st.integers(1, 4))
    deal = st.lists(POINTS, min_size=seats, max_size=seats)
    table = st.lists(deal, min_size=deals, max_size=deals)
    return draw(st.lists(table, min_size=least_tables, max_size=5))


def test_a_seat_is_scored_against_the_same_seat_at_the_other_tables():
    first, second, third = scores([[[13, 13, 0, 0]], [[17, 4, 5, 0]], [[0, 13, 3, 10]]])
    assert first == [[Fraction(9, 2), Fraction(9, 2), -4, -5]]
    assert second == [[Fraction(21, 2), -9, Fraction(7, 2), -5]]
    assert third == [[-15, Fraction(9, 2), Fraction(1, 2), 10]]


@pytest.mark.parametrize("moon", [[0, 26, 26, 26], [-26, 0, 0, 0]])
def test_a_moon_counts_as_minus_13_for_the_shooter_and_13_for_the_rest(moon):
    assert scores([[moon], [[0, 0, 13, 13]]]) == [[[-13, 13, 0, 0]], [[13, -13, 0, 0]]]


@given(rounds())
def test_each_table_and_those_who_held_the_same_cards_add_up_to_nothing(tables):
    for deal in zip(*scores(tables), strict=True):
        assert not any(map(sum, deal))
        assert not any(map(sum, zip(*deal, strict=True)))


@given(st.lists(st.permutations([0, 4, 9, 13]), min_size=2, max_size=6))
def test_without_a_moon_fewer_points_with_the_same_cards_is_better(rows):
    scored = scores([[row] for row in rows])
    for seat, points in enumerate(zip(*rows, strict=True)):
        held = [table[0][seat] for table in scored]
        assert places(held) == places(points)
        assert held == [against(own, sum(points), len(points)) for own in points]


@given(rounds(), st.data())
def test_cards_that_cost_all_their_holders_more_change_no_score(tables, data):
    luck = [[data.draw(POINTS) for _ in deal] for deal in tables[0]]
    unlucky = [
        [[own + luck[deal][seat] for seat, own in enumerate(row)] for deal, row in enumerate(table)]
        for table in tables
    ]
    assert scores(unlucky) == scores(tables)


@given(rounds(least_tables=1))
def test_a_single_table_counts_plain_points(tables):
    assert scores(tables[:1]) == tables[:1]


@given(rounds(), st.data())
def test_a_slow_table_counts_only_in_the_deals_that_it_has_played(tables, data):
    played = data.draw(st.integers(0, len(tables[0])))
    slow, *others = scores([tables[0][:played], *tables[1:]])
    everyone, without = scores(tables), scores(tables[1:])
    assert slow == everyone[0][:played]
    assert others == [a[:played] + b[played:] for a, b in zip(everyone[1:], without, strict=True)]


def test_tables_with_different_numbers_of_seats_are_not_compared():
    with pytest.raises(ValueError, match="zip"):
        scores([[[0, 0, 26]], [[0, 0, 0, 26]]])


def test_a_missed_deal_is_one_point_worse_than_its_mean():
    assert missed(scores([[[13, 13, 0, 0]]])[0][0]) == Fraction(15, 2)
    first, second = scores([[[13, 13, 0, 0]], [[0, 26, 26, 26]]])
    assert missed([*first[0], *second[0]]) == 1


@given(st.lists(st.fractions(-3, 3, max_denominator=2), max_size=12))
def test_a_place_is_one_more_than_the_number_who_did_better(totals):
    assert places(totals) == [1 + sum(other < own for other in totals) for own in totals]
