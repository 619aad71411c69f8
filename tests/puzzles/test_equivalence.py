from hypothesis import given, settings
from hypothesis import strategies as st

from begum.bots.sim.load import cards_in, state_of
from begum.bots.sim.play import choices
from begum.puzzles.equivalence import legal_choices, stand_in
from begum.rules import Position, parse_cards
from tests.bots.hands import moments, played_hand, rule_sets


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), rule_sets())
def test_the_cards_that_stand_for_others_are_those_that_the_search_tells_apart(seed, rules):
    for _, position in moments(played_hand(seed, rules)):
        if not position.must_pass:
            standing = {stand_in(position, cards) for cards in legal_choices(position)}
            assert standing == {(card,) for card in cards_in(choices(state_of(position)))}


def test_touching_cards_make_equal_passes_but_the_queen_and_the_two_of_clubs_stand_alone():
    dealt = "2C 3C 9C 4D 5D 6D 9H TH KH JS QS KS AS"
    position = Position.parse({"number": 1, "seat": 0, "dealt": dealt})
    for given_away, same in [
        ("4D 5D 9H", "5D 6D TH"),
        ("2C JS QS", "2C JS QS"),
        ("3C QS KS", "3C QS AS"),
    ]:
        assert stand_in(position, parse_cards(given_away)) == parse_cards(same)
