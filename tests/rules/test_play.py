import pytest

from begum import Direction, Hand, IllegalPlay, RuleError, Rules
from begum.rules import names
from tests.harness.hands import deal_with, played

LOW_HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH"
# Seat 1 takes the first trick with the ace, and is left with only hearts and the queen.
HEARTS_AND_QUEEN = ("2C", f"AC QS {LOW_HEARTS} QH", "3C", "4C")
# Seat 1 has no club, and one card that is not a penalty card.
NO_CLUBS = ("2C", f"2D QS {LOW_HEARTS} QH", "3C", "4C")
# Seat 1 takes the first trick and leads; seat 2 then has no club.
MIXED = ("2C 5C", "AC KC 2H 2D", "3C QS 3H 3D 4D 5D 6D 7D 8D 9D TD JD QD", "4C 6C")


def hand_of(holdings, plays="", **rules):
    house = Rules(**rules)
    return played(Hand.deal(deal_with(*holdings, rules=house), rules=house), plays)


def legal(hand):
    return " ".join(names(hand.legal_plays()))


def refusal(hand, card):
    with pytest.raises(IllegalPlay) as error:
        hand.play(card)
    return error.value.code


def test_the_holder_of_the_two_of_clubs_leads_it():
    hand = hand_of(("3C", "4C", "2C 9C"))
    assert (hand.turn, legal(hand)) == (2, "2C")
    assert refusal(hand, "9C") == "must_lead_lowest_club"


def test_a_card_that_is_not_held_is_refused():
    assert refusal(hand_of(MIXED, "2C"), "3C") == "card_not_held"


def test_a_player_who_can_must_follow_suit():
    assert refusal(hand_of(MIXED, "2C"), "2D") == "must_follow_suit"


def test_a_card_that_breaks_two_rules_is_refused_for_not_following_suit():
    assert refusal(hand_of(MIXED, "2C"), "2H") == "must_follow_suit"


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads_next():
    assert hand_of(MIXED, "2C AC 3C 4C").turn == 1
    assert hand_of(MIXED, "2C AC 3C 4C KC QS 6C 5C").turn == 1


def test_no_points_may_be_thrown_on_the_first_trick():
    hand = hand_of(NO_CLUBS, "2C")
    assert legal(hand) == "2D"
    assert refusal(hand, "QS") == refusal(hand, "2H") == "no_points_on_first_trick"


def test_the_first_trick_ban_lifts_for_a_seat_with_only_penalty_cards():
    assert len(hand_of(("2C", f"QS {LOW_HEARTS} QH KH"), "2C").legal_plays()) == 13


def test_no_heart_may_be_led_before_hearts_are_broken():
    assert refusal(hand_of(MIXED, "2C AC 3C 4C"), "2H") == "hearts_not_broken"


def test_any_heart_played_breaks_hearts_but_the_queen_does_not():
    assert "2H" in legal(hand_of(MIXED, "2C AC 3C 4C KC 3H 6C 5C"))
    assert "2H" not in legal(hand_of(MIXED, "2C AC 3C 4C KC QS 6C 5C"))


def test_queen_must_be_led_when_only_hearts_remain_unbroken():
    assert legal(hand_of(HEARTS_AND_QUEEN, "2C AC 3C 4C")) == "QS"


def test_a_forced_heart_lead_breaks_hearts():
    hand = hand_of(("2C", f"AC {LOW_HEARTS} QH KH", "3C", "4C"), "2C AC 3C 4C")
    assert not hand.tricks.hearts_broken
    assert hand.play("2H").tricks.hearts_broken


def test_a_refused_card_changes_nothing():
    hand = hand_of(MIXED, "2C")
    refusal(hand, "2D")
    assert hand == hand_of(MIXED, "2C")


def test_any_club_lets_the_leader_choose_a_club():
    hand = hand_of(("2C 9C 2D",), opening="any_club")
    assert "9C" in legal(hand)
    assert refusal(hand, "2D") == "must_lead_lowest_club"


def test_points_on_first_trick_lets_the_queen_be_thrown():
    assert "QS" in legal(hand_of(NO_CLUBS, "2C", points_on_first_trick=True))


def test_without_must_break_hearts_a_heart_may_lead_the_second_trick():
    assert "2H" in legal(hand_of(MIXED, "2C AC 3C 4C", must_break_hearts=False))


def test_queen_breaks_hearts_lets_a_heart_be_led_after_her():
    assert "2H" in legal(hand_of(MIXED, "2C AC 3C 4C KC QS 6C 5C", queen_breaks_hearts=True))


def test_hearts_instead_of_queen_frees_a_leader_with_nothing_else():
    hand = hand_of(HEARTS_AND_QUEEN, "2C AC 3C 4C", hearts_instead_of_queen=True)
    assert len(hand.legal_plays()) == 12
    assert "2H" not in legal(hand_of(MIXED, "2C AC 3C 4C", hearts_instead_of_queen=True))


def test_black_maria_bans_the_high_spades_from_the_first_trick():
    holdings = ("2C", f"2D KS AS {LOW_HEARTS}")
    assert legal(hand_of(holdings, "2C")) == "2D KS AS"
    assert legal(hand_of(holdings, "2C", scoring="black_maria")) == "2D"


@pytest.mark.parametrize(("players", "size", "opener"), [(3, 17, "2C"), (5, 10, "3C")])
def test_three_and_five_players_leave_out_the_low_cards(players, size, opener):
    hand = hand_of((), players=players)
    assert [len(holding) for holding in hand.holdings] == [size] * players
    assert legal(hand) == opener
    assert "2D" not in names(hand.rules.deck)


@pytest.mark.parametrize(
    ("rules", "cycle"),
    [
        ({}, "left right across none left"),
        ({"players": 3}, "left right none left right"),
        ({"players": 5}, "left right none left right"),
        ({"passing": "left"}, "left left left left left"),
        ({"passing": "right"}, "right right right right right"),
        ({"passing": "none"}, "none none none none none"),
    ],
)
def test_the_pass_cycle(rules, cycle):
    assert " ".join(Rules(**rules).direction(number) for number in range(1, 6)) == cycle


@pytest.mark.parametrize(("direction", "leader"), [("left", 1), ("across", 2), ("right", 3)])
def test_whoever_holds_the_two_of_clubs_after_the_pass_leads(direction, leader):
    hand = Hand.deal(deal_with(), Direction(direction))
    for seat in range(4):
        assert (hand.turn, hand.received(leader)) == (None, ())
        hand = hand.pass_cards(seat, hand.dealt[seat][:3])
    assert hand.turn == leader
    assert names(hand.received(leader)) == ["2C", "3C", "4C"]


@pytest.mark.parametrize("cards", ["2C 2C 3C", "2C 3C", "2C 3C 4C 5C", "2C 3C QS"])
def test_a_pass_is_three_different_cards_that_one_was_dealt(cards):
    with pytest.raises(RuleError) as error:
        Hand.deal(deal_with(), Direction.LEFT).pass_cards(0, cards)
    assert error.value.code == "bad_pass"


def test_nobody_passes_twice_or_plays_before_the_pass():
    hand = Hand.deal(deal_with(), Direction.LEFT).pass_cards(0, "3C 4C 5C")
    assert refusal(hand, "2C") == "not_your_turn"
    with pytest.raises(RuleError, match="no pass to make"):
        hand.pass_cards(0, "6C 7C 8C")
