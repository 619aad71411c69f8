"""The trouble in a holding: the points that its cards are likely to cost in later tricks."""

from collections.abc import Sequence

from begum.bots.counting import Count
from begum.bots.medium.odds import chance_to_take
from begum.rules import JACK_OF_DIAMONDS, Card, Suit

# A card is safer for each lower card of its suit that can be played first.
GUARDED = {Suit.CLUBS: 0.85, Suit.DIAMONDS: 0.85, Suit.HEARTS: 0.75, Suit.SPADES: 0.62}
# Shares of a heavy spade's cost: for holding it bare, for holding a bare spade that it can
# fall under, and for a side-suit winner on which it can be thrown.
HOLDING_HEAVY = 0.8
CATCHING_HEAVY = 0.45
THROWN_HEAVY = 0.12
# Hearts that a winner draws: in a trick of hearts, and in a trick of another suit.
HEARTS_DRAWN = 2.6
HEARTS_THROWN = 0.9
# The worth of a void in hearts' points, and in heavy spades that wait to be thrown.
VOID_HEARTS = 1.0
VOID_HEAVY = 0.15
# Shares of the jack of diamonds' bonus: for holding it, and for a diamond that can catch it.
HOLDING_JACK = 0.45
CATCHING_JACK = 0.3


class Burden:
    """Weighs any part of the seat's holding, one suit at a time."""

    def __init__(self, count: Count) -> None:
        self._count = count
        points = count.points
        hearts = count.out[Suit.HEARTS]
        self.heart = sum(points[card] for card in hearts) / len(hearts) if hearts else 0.0
        self._heavy_out = sum(points[card] for card in count.heavy_out)
        heavy_held = sum(points[card] for card in count.held[Suit.SPADES])
        self._void = VOID_HEARTS * self.heart + VOID_HEAVY * heavy_held
        self._weights = {card: self._weigh(card) for cards in count.held for card in cards}

    def of(self, suit: Suit, cards: Sequence[Card]) -> float:
        """Return the burden of holding just these cards of a suit, given from low to high."""
        burden, exposure = 0.0, 1.0
        for card in cards:
            weight = self._weights[card]
            # A prize is no further off for being guarded.
            burden += weight * exposure if weight > 0 else weight
            exposure *= GUARDED[suit]
        if self._count.out[suit] and suit != Suit.HEARTS:
            burden -= self._void * 0.5 ** len(cards)
        return burden

    def relief(self, card: Card) -> float:
        """Return how much lighter the holding is without a card."""
        suit = card.suit
        held = self._count.held[suit]
        return self.of(suit, held) - self.of(suit, [kept for kept in held if kept != card])

    def is_prized(self, card: Card) -> bool:
        """Say whether a card is likely to win points rather than cost them."""
        return self._weights[card] < 0

    def _weigh(self, card: Card) -> float:
        count = self._count
        suit, points = card.suit, count.points
        if points[card] < 0:
            return HOLDING_JACK * points[card]
        if card > JACK_OF_DIAMONDS and suit == Suit.DIAMONDS:
            bonus = points[JACK_OF_DIAMONDS]
            if bonus and JACK_OF_DIAMONDS in count.out[suit]:
                return CATCHING_JACK * bonus
            if bonus and JACK_OF_DIAMONDS in count.held[suit]:
                # In another hand, this card could take our jack.
                return CATCHING_JACK * bonus / 2

        under, over = count.under_and_over(card)
        followers = len(count.followers[suit])
        if not followers:
            # Nobody can lead this suit, so the card costs something only if we must lead it.
            return 0.3 * (self.heart + points[card])
        height = (chance_to_take(under, over, followers, followers) + under / (under + over)) / 2
        if suit == Suit.HEARTS:
            return height * (HEARTS_DRAWN * self.heart + THROWN_HEAVY * self._heavy_out / 2)
        weight = height * HEARTS_THROWN * self.heart
        if suit != Suit.SPADES:
            return weight + height * THROWN_HEAVY * self._heavy_out
        caught = sum(points[heavy] for heavy in count.heavy_out if heavy < card)
        return weight + HOLDING_HEAVY * points[card] + CATCHING_HEAVY * caught
