import pytest

from begum.coach import summarise_game, summarise_hand
from begum.rules import Hand, Record, Suit


def record(plays=52):
    """Seat 0 has all the clubs, and shoots the moon."""
    hand = Hand.deal([suit.cards for suit in Suit])
    for _ in range(plays):
        hand = hand.play(hand.legal_plays()[0])
    return Record(hand, 4, (0, 0, 0, 0))


def verdict(at, grade, lost, severity=None):
    figures = {"points_lost": lost, "severity": severity or lost}
    return figures | {
        "at": at,
        "trick": at // 4 + 1,
        "grade": grade,
        "expected": 5,
        "expected_best": 4,
    }


VERDICTS = [
    verdict(1, "mistake", 1.5),
    verdict(5, "good", 3.0),
    verdict(9, "blunder", 6.0),
    verdict(13, "mistake", 0.0, severity=2.5),
    verdict(17, "mistake", 2.0),
    verdict(21, "best", 0.0),
]


def test_points_are_the_tables_mean_plus_play_plus_luck():
    hand = summarise_hand(record(), 1, VERDICTS)
    assert [hand[key] for key in ("points", "par", "play", "luck")] == [26, 19.5, 12.5, -6]
    assert hand["grades"] == {"best": 1, "good": 1, "mistake": 3, "blunder": 1}


def test_the_costliest_moments_are_the_three_worst_that_were_clearly_mistakes():
    assert summarise_hand(record(), 1, VERDICTS)["costliest"] == [2, 3, 4]


def test_the_chart_follows_the_points_taken_and_ends_at_the_score():
    chart = summarise_hand(record(), 0, VERDICTS)["chart"]
    assert [point["taken"] for point in chart] == [0, 1, 2, 3, 4, 5, 26]
    assert (chart[-1]["at"], chart[-1]["expected"]) == (52, 0)


def test_a_game_adds_up_its_finished_hands_and_names_its_worst_moments():
    hands = [
        summarise_hand(record(), 1, VERDICTS),
        summarise_hand(record(), 1, [verdict(1, "blunder", 9.0)]),
        summarise_hand(record(plays=6), 1, [verdict(1, "blunder", 4.0)]),
    ]
    assert (hands[2]["points"], hands[2]["luck"]) == (None, None)
    game = summarise_game(hands)
    assert game["points"] == 52 == pytest.approx(game["par"] + game["play"] + game["luck"])
    assert [(each["hand"], each["decision"]) for each in game["costliest"]] == [
        (1, 0),
        (0, 2),
        (2, 0),
    ]
