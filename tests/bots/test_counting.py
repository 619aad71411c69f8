from hypothesis import given, settings
from hypothesis import strategies as st

from begum.bots.counting import Count
from tests.bots.hands import moments, played_hand, rule_sets


@settings(max_examples=15, deadline=None, derandomize=True)
@given(rules=rule_sets(), seed=st.integers(0, 10**6))
def test_the_count_agrees_with_the_cards_that_the_others_really_hold(rules, seed):
    for hand, position in moments(played_hand(seed, rules)):
        if position.must_pass:
            continue
        count = Count(position)
        hidden = {card: seat for seat in count.others for card in hand.holdings[seat]}
        assert [card for cards in count.out for card in cards] == sorted(hidden)
        for card, seat in hidden.items():
            assert seat in count.holders(card)
        for seat, card in position.tricks.current.plays:
            if card.suit != position.tricks.current.suit:
                assert seat not in count.followers[position.tricks.current.suit]
