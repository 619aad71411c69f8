from random import Random

from benchmarks.rating_farm import career, play_match


def test_random_play_beside_three_who_leave_at_once_gains_nothing():
    chance = Random(1)
    today, by_places = career([play_match(True, chance) for _ in range(8)])
    assert today < 1500 < 1750 < by_places
