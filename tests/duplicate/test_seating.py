from collections import Counter
from itertools import combinations
from math import ceil
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from begum.duplicate.seating import draw


def people(count):
    return [f"p{number}" for number in range(count)]


def evening(count, seats, rounds, seed=1):
    played, chance = [], Random(seed)
    for _ in range(rounds):
        played.append(draw(people(count), seats, played, chance))
    return played


def meetings(tables):
    return {frozenset(pair) for table in tables for pair in combinations(filter(None, table), 2)}


def seats_of(tables):
    return {(player, seat) for table in tables for seat, player in enumerate(table) if player}


def fewest_repeats(tables):
    """In the next round: where each table's people are spread as evenly as can be."""
    count = len(tables)
    sizes = [len(list(filter(None, table))) for table in tables]
    parts = [len(range(first, size, count)) for size in sizes for first in range(count)]
    return sum(part * (part - 1) // 2 for part in parts)


@settings(max_examples=12)
@given(st.integers(2, 200), st.integers(3, 5), st.randoms(use_true_random=True))
@example(2, 4, Random(1))
@example(200, 4, Random(1))
def test_everyone_has_one_seat_and_bots_are_spread_whoever_comes_and_goes(count, seats, chance):
    everyone, played = people(count), []
    for present in (chance.sample(everyone, chance.randint(1, count)), everyone):
        tables = draw(present, seats, played, chance)
        assert Counter(filter(None, (one for table in tables for one in table))) == Counter(present)
        assert [len(table) for table in tables] == [seats] * ceil(len(present) / seats)
        bots = [table.count(None) for table in tables]
        assert max(bots) - min(bots) <= 1
        played.append(tables)


@settings(max_examples=15)
@given(st.integers(2, 30) | st.integers(2, 200), st.integers(3, 5), st.integers(0, 999))
@example(12, 4, 1)
@example(16, 4, 1)
def test_a_second_round_repeats_no_meeting_that_can_be_avoided_and_no_seat(count, seats, seed):
    first, second = evening(count, seats, 2, seed)
    assert len(meetings(first) & meetings(second)) == fewest_repeats(first)
    assert not seats_of(first) & seats_of(second)


@pytest.mark.parametrize("count", [28, 200])
def test_in_a_large_room_nobody_meets_anyone_twice_or_keeps_a_seat(count):
    rounds = evening(count, 4, 4)
    assert max(Counter(pair for tables in rounds for pair in meetings(tables)).values()) == 1
    assert not any(seats_of(rounds[at]) & seats_of(rounds[at + 1]) for at in range(3))


def test_four_people_each_sit_opposite_everyone_in_three_rounds():
    tables = [table for (table,) in evening(4, 4, 3)]
    assert len({frozenset(table[side::2]) for table in tables for side in (0, 1)}) == 6


def test_the_same_chance_gives_the_same_draw_and_another_gives_another():
    assert evening(20, 4, 2, seed=1) == evening(20, 4, 2, seed=1) != evening(20, 4, 2, seed=2)
