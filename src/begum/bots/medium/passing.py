"""The pass: give away the cards that leave the lightest holding."""

from itertools import combinations_with_replacement

from begum.bots.counting import SUITS, Count
from begum.bots.medium.burden import Burden
from begum.rules import PASS_SIZE, Card, Cards, Suit

# A heavy spade handed to a partner still costs the team, though less than in a short suit.
PARTNER_HOLDS_HEAVY = 0.35


def choose_pass(count: Count) -> Cards:
    """Try each way of sharing the pass among the suits, always from the top of a suit."""
    burden = Burden(count)
    receiver = count.position.direction.receiver(count.seat, count.rules.players)
    to_partner = receiver in count.side

    # For each suit and each number of cards given from it: the burden left, and those cards.
    offers: dict[tuple[Suit, int], tuple[float, list[Card]]] = {}
    for suit in SUITS:
        held = count.held[suit]
        spare = sorted(held, key=lambda card: (burden.is_prized(card), -card))
        for size in range(min(PASS_SIZE, len(held)) + 1):
            given = spare[:size]
            left = burden.of(suit, [card for card in held if card not in given])
            if to_partner and suit == Suit.SPADES:
                left += PARTNER_HOLDS_HEAVY * sum(count.points[card] for card in given)
            offers[suit, size] = (left, given)

    plans = [
        [offers[suit, suits.count(suit)] for suit in SUITS]
        for suits in combinations_with_replacement(SUITS, PASS_SIZE)
        if all((suit, suits.count(suit)) in offers for suit in suits)
    ]
    best = min(plans, key=lambda plan: sum(left for left, _ in plan))
    return tuple(card for _, given in best for card in given)
