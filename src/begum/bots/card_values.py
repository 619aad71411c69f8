"""What each card is worth to its taker under a rule set."""

from functools import lru_cache

from begum.rules import DECK, Cards, Rules, Suit


@lru_cache(maxsize=256)
def card_points(rules: Rules) -> tuple[int, ...]:
    """Return the points that taking each card scores, indexed by card."""
    return tuple(rules.card_points.get(card, 0) for card in DECK)


@lru_cache(maxsize=256)
def heavy_spades(rules: Rules) -> Cards:
    """Return the spades that cost points: the queen, and in Black Maria the king and ace too."""
    return tuple(sorted(card for card in rules.penalties if card.suit == Suit.SPADES))
