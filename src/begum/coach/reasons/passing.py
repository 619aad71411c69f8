"""Reasons for a pass, the most important first. Each is true of `given` and not of `other`."""

from begum.bots.counting import SUITS, Count
from begum.coach.reasons.trick_facts import letter_of
from begum.coach.results import Reason
from begum.rules import QUEEN_OF_SPADES, Card, Cards, Suit

# With this many lower spades, a high one usually outlasts the leads that hunt for it.
ENOUGH_GUARDS = 4
HIGH_HEART = 10


def unguarded_spade(count: Count, given: Cards, other: Cards) -> Reason | None:
    guards = sum(card < QUEEN_OF_SPADES for card in count.held[Suit.SPADES])
    high = [card for card in given if card >= QUEEN_OF_SPADES and card not in other]
    if high and guards < ENOUGH_GUARDS:
        return {"code": "unguarded_spade", "card": str(min(high)), "guards": guards}
    return None


def guarded_queen(count: Count, given: Cards, other: Cards) -> Reason | None:
    guards = sum(is_low_spade(card) and card not in given for card in count.held[Suit.SPADES])
    if QUEEN_OF_SPADES in other and QUEEN_OF_SPADES not in given and guards >= ENOUGH_GUARDS:
        return {"code": "guarded_queen", "guards": guards}
    return None


def keeps_guard(count: Count, given: Cards, other: Cards) -> Reason | None:
    """The other pass gives a low spade away, which leaves a high one with too few."""
    kept = [card for card in count.held[Suit.SPADES] if card not in other]
    high = [card for card in kept if card >= QUEEN_OF_SPADES and card not in given]
    given_low, other_low = (sum(map(is_low_spade, cards)) for cards in (given, other))
    if high and sum(map(is_low_spade, kept)) < ENOUGH_GUARDS and other_low and not given_low:
        return {"code": "keeps_guard", "card": str(high[0])}
    return None


def keeps_low_spades(count: Count, given: Cards, other: Cards) -> Reason | None:
    gives_them_away = any(map(is_low_spade, other)) and not any(map(is_low_spade, given))
    return {"code": "keeps_low_spades"} if gives_them_away else None


def is_low_spade(card: Card) -> bool:
    return card.suit == Suit.SPADES and card < QUEEN_OF_SPADES


def makes_void(count: Count, given: Cards, other: Cards) -> Reason | None:
    for suit in SUITS[: Suit.SPADES]:  # with no low spade, a high one that arrives is unguarded
        held = set(count.held[suit])
        if held.issubset(given) and not held.issubset(other):
            return {"code": "makes_void", "suit": letter_of(suit)}
    return None


def high_hearts(count: Count, given: Cards, other: Cards) -> Reason | None:
    top = count.held[Suit.HEARTS][-2:]
    both_high = len(top) == 2 and top[0].rank >= HIGH_HEART
    if both_high and set(top).issubset(given) and not set(top).issubset(other):
        return {"code": "high_hearts"}
    return None


PASS_REASONS = (
    unguarded_spade,
    guarded_queen,
    keeps_guard,
    keeps_low_spades,
    makes_void,
    high_hearts,
)
