import pytest

from begum.bots.arena.match import Match
from begum.bots.arena.referee import PlayedHand, Round
from begum.bots.arena.standings import Standings, ci95
from begum.rules import STANDARD, Hand, Record, Suit


def moon_by_seat_0(seating, totals=(0, 0, 0, 0), times=()):
    hand = Hand.deal([suit.cards for suit in Suit])
    while not hand.is_over:
        hand = hand.play(hand.legal_plays()[0])
    return PlayedHand(Record(hand, 4, totals), seating, {"A": list(times), "B": []})


def result(*hands, whole_games=False):
    standings = Standings(Match("easy", "random", STANDARD, 1, 1, whole_games))
    standings.add(Round(0, hands))
    return standings.to_json()


def test_a_moon_counts_as_scored_and_a_positive_lead_is_for_a():
    figures = result(moon_by_seat_0("ABAB"), moon_by_seat_0("AABB"))
    assert (figures["lead"], figures["a"]["points"], figures["b"]["points"]) == (13, 13, 26)
    assert (figures["a"]["moons"], figures["b"]["moons"]) == (2, 0)


def test_games_count_wins_and_share_tied_places():
    ending = moon_by_seat_0("ABAB", totals=(10, 80, 50, 50))
    figures = result(ending, whole_games=True)
    assert figures["win_share"] == 1
    assert (figures["a"]["place"], figures["b"]["place"]) == ((1 + 2.5) / 2, (4 + 2.5) / 2)


def test_times_are_given_in_milliseconds():
    figures = result(moon_by_seat_0("ABAB", times=range(1000, 201_000, 1000)))
    assert [figures["a"][key] for key in ("mean_ms", "median_ms", "p99_ms")] == [100.5, 100.5, 198]
    assert figures["b"]["mean_ms"] is None


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (6, 2.571), (30, 2.045), (1000, 1.962)])
def test_the_interval_uses_students_t(size, t):
    assert ci95([1, -1] * (size // 2)) == pytest.approx(t / (size - 1) ** 0.5, rel=0.002)


def test_one_sample_has_no_interval():
    assert ci95([3.0]) is None
