import pytest

from begum import Direction, Hand, Position, RuleError, Suit
from tests.harness.hands import deal_with, random_hand

DEALT = "2C AC KC 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S"
FIELDS = {"pass": "none", "seat": 0, "dealt": DEALT, "leader": 0}


def test_a_position_holds_no_card_that_its_seat_has_not_seen():
    hand = random_hand(5, direction=Direction.LEFT, plays=9)
    text = repr(Position.of(hand, 2).to_json())
    seen = {*hand.dealt[2], *hand.received(2), *hand.plays}
    assert {card for card in hand.rules.deck if f"'{card}'" in text} == seen


def test_a_position_before_the_pass_must_pass():
    position = Position.of(Hand.deal(deal_with(), Direction.LEFT), 1)
    assert Position.parse(position.to_json()).must_pass


def test_showing_out_rules_out_the_suit():
    position = Position.parse(FIELDS | {"plays": "2C 3C 5D 4C 6S"})
    assert Suit.CLUBS.cards <= position.ruled_out[2]
    assert not position.ruled_out[1]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"plays": "2C"}, "not_your_turn"),
        ({"plays": "AC"}, "must_lead_lowest_club"),
        ({"plays": "2C AC"}, "card_not_held"),
        ({"plays": "2C 3C 3C"}, "card_not_held"),
        ({"plays": "2C 3C 5D 4C 5C AC 6C 7C"}, "card_not_held"),
        ({"plays": "2C 5D 6D 7D"}, "bad_position"),
        ({"leader": 1}, "bad_position"),
        ({"seat": 4}, "bad_position"),
        ({"dealt": "2C 2C"}, "bad_deal"),
        ({"passed": "2D 3D 4D"}, "bad_pass"),
        ({"pass": "left", "passed": "2D 3D 4D", "received": "2H 5D 6D"}, "bad_pass"),
    ],
)
def test_a_position_that_no_hand_leads_to_is_refused(change, code):
    with pytest.raises(RuleError) as error:
        Position.parse(FIELDS | change)
    assert error.value.code == code
