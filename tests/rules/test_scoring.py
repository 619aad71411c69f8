import pytest

from begum import Hand, Rules
from begum.rules import JACK_OF_DIAMONDS, STANDARD, is_settled, points_taken
from begum.rules.scoring import winners
from tests.harness.hands import deal_with, hand_where, played, random_hand, under

PENALTIES = set(STANDARD.penalties)


def moon():
    """Seat 0 takes every penalty card and the jack of diamonds; some seat takes no trick."""
    return hand_where(_is_moon_with_jack)


def _is_moon_with_jack(tricks):
    return PENALTIES | {JACK_OF_DIAMONDS} <= set(tricks.taken(0)) and 1 < len({*tricks.takers}) < 4


def ordinary():
    """Points 13, 13, 0, 0: seat 0 takes the queen and the jack, seat 1 hearts, seat 3 no trick."""
    return hand_where(_is_ordinary, first_seed=40_506)  # such hands are rare


def _is_ordinary(tricks):
    queen_and_jack = {max(PENALTIES), JACK_OF_DIAMONDS} <= set(tricks.taken(0))
    return points_taken(tricks)[:2] == (13, 13) and queen_and_jack and {*tricks.takers} == {0, 1, 2}


def sun():
    """Seat 0 holds every club, and so takes every trick."""
    hand = Hand.deal(deal_with("", "", "2H 2S", "3D"))
    while not hand.is_over:
        hand = hand.play(hand.legal_plays()[0])
    return hand


def test_a_heart_costs_one_and_the_queen_thirteen():
    assert ordinary().score().points == (13, 13, 0, 0)


def test_a_moon_gives_the_others_twenty_six():
    score = moon().score((5, 6, 7, 8))
    assert (score.points, score.totals, score.moon) == ((0, 26, 26, 26), (5, 32, 33, 34), (0,))


def test_the_game_ends_at_exactly_the_target_and_the_lowest_wins():
    assert ordinary().score((86, 0, 20, 30)).winners == ()
    assert ordinary().score((87, 0, 20, 30)).winners == (1,)


def test_a_tie_for_lowest_plays_on_unless_it_is_shared():
    assert winners(STANDARD, (110, 20, 20, 30), 7) == ()
    assert winners(Rules(tie="share"), (110, 20, 20, 30), 7) == (1, 2)


def test_the_end_is_tested_afresh_from_the_totals_as_they_stand():
    assert under(moon(), moon="subtract").score((110, 20, 20, 30)).winners == ()


def test_target_moves_the_end():
    assert under(ordinary(), target=50).score((40, 0, 20, 30)).winners == (1,)


def test_hands_ends_the_game_whatever_the_totals():
    hand = under(ordinary(), hands=3)
    assert hand.score((200, 0, 1, 2), number=2).winners == ()
    assert hand.score((0, 0, 1, 2), number=3).winners == (2,)


def test_exact_target_halves_before_the_end_is_tested():
    score = under(ordinary(), exact_target_halves=True, target=75).score((62, 0, 20, 30))
    assert (score.totals, score.winners) == ((37, 13, 20, 30), ())


def test_spot_scoring_costs_each_heart_its_rank():
    assert under(ordinary(), scoring="spot").score().points == (25, 104, 0, 0)
    assert under(moon(), scoring="spot").score().points == (0, 129, 129, 129)


def test_a_black_maria_moon_is_worth_forty_three():
    assert under(sun(), scoring="black_maria").score().points == (0, 43, 43, 43)


def test_the_jack_of_diamonds_takes_off_ten_moon_or_not():
    assert under(ordinary(), jack_of_diamonds=True).score().points == (3, 13, 0, 0)


def test_a_moon_is_judged_by_the_cards_never_by_a_total():
    assert under(moon(), jack_of_diamonds=True).score().points == (-10, 26, 26, 26)


def test_no_tricks_bonus_takes_off_five_except_beside_a_moon():
    assert under(ordinary(), no_tricks_bonus=True).score().points == (13, 13, 0, -5)
    assert under(moon(), no_tricks_bonus=True).score().points == (0, 26, 26, 26)


@pytest.mark.parametrize(
    ("kind", "totals", "points"),
    [
        ("subtract", (0, 0, 0, 0), (-26, 0, 0, 0)),
        ("off", (0, 0, 0, 0), (26, 0, 0, 0)),
        ("auto", (60, 0, 0, 0), (0, 26, 26, 26)),
        ("auto", (20, 80, 0, 9), (0, 26, 26, 26)),
        ("auto", (60, 80, 0, 9), (-26, 0, 0, 0)),
    ],
)
def test_the_kinds_of_moon(kind, totals, points):
    assert under(moon(), moon=kind).score(totals).points == points


def test_a_sun_doubles_the_moon_only_for_every_trick():
    assert sun().score().points == (0, 26, 26, 26)
    assert under(sun(), sun=True).score().points == (0, 52, 52, 52)
    assert under(moon(), sun=True).score().points == (0, 26, 26, 26)


def test_partners_add_their_points_and_win_together():
    score = under(ordinary(), teams=True, no_tricks_bonus=True).score((90, 10, 90, 10))
    assert (score.points, score.winners) == ((13, 8, 13, 8), (1, 3))


def _is_shared_by_partners(tricks):
    points = points_taken(tricks)
    return points[0] and points[2] and points[0] + points[2] == 26


def test_partners_shoot_the_moon_together_for_its_worth_once():
    hand = hand_where(_is_shared_by_partners)
    assert hand.score().moon == ()
    assert under(hand, teams=True).score().points == (0, 26, 0, 26)


def _first_settled(hand):
    replay = Hand.deal(hand.dealt, rules=hand.rules)
    while not replay.is_over and not is_settled(replay.tricks):
        replay = played(replay, [hand.plays[len(replay.plays)]])
    return len(replay.plays)


@pytest.mark.parametrize("rule", ["jack_of_diamonds", "no_tricks_bonus"])
def test_a_bonus_that_is_still_open_keeps_a_hand_from_playing_itself(rule):
    hands = (random_hand(seed) for seed in range(300))
    assert any(_first_settled(hand) < _first_settled(under(hand, **{rule: True})) for hand in hands)


def test_a_sun_that_is_still_open_keeps_a_hand_from_playing_itself():
    hand = Hand.deal(deal_with("", "2H 3H 4H 5H QS", "6H 7H 8H 9H TH", "JH QH KH AH"))
    while not hand.is_over:
        cards = hand.legal_plays()
        hand = hand.play(next((card for card in cards if card in PENALTIES), cards[0]))
    assert _first_settled(hand) == 24
    assert _first_settled(under(hand, sun=True)) == 52
