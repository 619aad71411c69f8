from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from begum.features.matchmaking.matching import delay_after, full_tables
from begum.features.matchmaking.queries import Ticket


def tickets(*ratings, game="quick"):
    return [Ticket(str(at), game, False, rating, 0, 0) for at, rating in enumerate(ratings)]


def test_the_nearest_ratings_play_together():
    waiting = tickets(1200, 1800, 1210, 1790, 1820, 1190, 1250, 1750)
    groups = [sorted(each.rating for each in group) for group in full_tables(waiting, (), 4, 60)]
    assert groups == [[1190, 1200, 1210, 1250], [1750, 1790, 1800, 1820]]


def test_the_delay_doubles_from_the_second_quit_up_to_sixteen_minutes():
    assert [delay_after(quits) for quits in range(8)] == [0, 0, 60, 120, 240, 480, 960, 960]


people = st.integers(0, 15).map(str)


@given(
    st.lists(st.tuples(st.integers(800, 2200), st.sampled_from(["quick", "standard"]))),
    st.sets(st.tuples(people, people)),
    st.integers(0, 60),
)
def test_a_group_is_four_people_who_want_one_game_and_are_in_no_other(wishes, blocks, now):
    waiting = [Ticket(str(at), game, False, mark, 0, 0) for at, (mark, game) in enumerate(wishes)]
    groups = list(full_tables(waiting, blocks, 4, now))
    assert len({each.person_id for group in groups for each in group}) == 4 * len(groups)
    for group in groups:
        assert len({each.game for each in group}) == 1
        assert blocks.isdisjoint(permutations([each.person_id for each in group], 2))
