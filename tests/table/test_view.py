import orjson
from hypothesis import given, settings

from begum import Hand, Rules
from begum.play.view_model import View
from begum.table import turns
from tests.harness.hands import rule_sets, seeds
from tests.harness.tables import Room


def with_hidden_cards_swapped(table, viewer):
    """The same table, but for what the other seats hold and were dealt."""
    hand = table.hand
    others = [seat for seat in table.rules.seats if seat != viewer]
    turned = dict(zip(others, others[1:] + others[:1], strict=True))
    dealt, holdings = (
        tuple(cards[turned.get(seat, seat)] for seat in table.rules.seats)
        for cards in (hand.dealt, hand.holdings)
    )
    hidden = Hand(hand.rules, hand.direction, dealt, hand.passed, holdings, hand.tricks)
    return table._replace(hand=hidden)


@settings(max_examples=15)
@given(seeds, rule_sets)
def test_neither_a_view_nor_a_bots_position_depends_on_hidden_cards(seed, rules):
    room = Room(2, rules, seed=seed)
    while room.table.number == 1 and room.table.hand:
        real = room.table
        for viewer in (0, None):
            seen = room.view(viewer)
            room.table = with_hidden_cards_swapped(real, viewer)
            assert room.view(viewer) == seen
            room.table = real
        assert turns.position_of(with_hidden_cards_swapped(real, 2), 2) == turns.position_of(
            real, 2
        )
        room.step()


def test_a_seat_that_has_passed_is_told_so_and_what():
    room = Room(4)
    room.step()
    view = room.view(0)
    assert (view["decision"], len(view["passed"]), len(view["hand"])) == (None, 3, 10)
    assert (view["has_passed"], view["received"]) == ([True, False, False, False], [])


def test_each_card_that_may_not_be_played_comes_with_its_rule():
    room = Room(4, Rules(passing="none"))
    view = room.view(room.table.hand.turn)
    assert view["legal"] == ["2C"]
    assert view["why_not"] == dict.fromkeys(view["hand"][1:], "must_lead_lowest_club")


def test_a_view_has_exactly_the_fields_that_the_api_describes():
    room = Room(2, Rules(hands=2), timer=15)
    while room.table.hand:
        room.step()
        for seat in (0, None):
            view = orjson.loads(orjson.dumps(room.view(seat)))
            assert View.model_validate(view).model_dump(mode="json", by_alias=True) == view
