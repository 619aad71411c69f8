"""How the trick on the table is likely to end, for each card that the seat might add to it."""

from typing import NamedTuple

from begum.bots.counting import Count
from begum.bots.medium.odds import chance_of_void, chance_to_take
from begum.rules import JACK_OF_DIAMONDS, Card, Suit


class Forecast(NamedTuple):
    """Two endings: this seat takes the trick, or another does."""

    #: The chance that this seat takes it.
    takes: float
    #: The points in it if so, and if not.
    own_points: float
    other_points: float
    #: The seat that is beating the card already, if one is.
    beaten_by: int | None


class Forecaster:
    """Assumes that those still to play duck when they can and throw their worst when void."""

    def __init__(self, count: Count, heart: float) -> None:
        tricks = count.position.tricks
        players = count.rules.players
        self._count = count
        self._heart = heart
        self._trick = tricks.current
        self._tricks_left = count.rules.hand_size - len(tricks.finished)
        self._points_allowed = bool(tricks.finished) or count.rules.points_on_first_trick
        self._on_table = sum(count.points[card] for card in self._trick.cards)
        self.to_play = [
            (count.seat + step) % players for step in range(1, players - len(self._trick.cards))
        ]
        self._heavy = [(card, count.holders(card)) for card in count.heavy_out]

    def forecast(self, card: Card) -> Forecast:
        """Say how the trick is likely to end if the seat plays this card."""
        count, trick = self._count, self._trick
        certain = self._on_table + count.points[card]
        if trick.cards:
            top = max(played for played in trick.cards if played.suit == trick.suit)
            if card.suit != top.suit or card < top:
                return Forecast(0.0, certain, certain, trick.taker)

        suit = card.suit
        followers = len(count.followers[suit])
        following = [seat for seat in self.to_play if seat in count.followers[suit]]
        under, over = count.under_and_over(card)
        # Nobody ducks a trick that is worth having.
        takes = chance_to_take(under if certain >= 0 else 0, over, len(following), followers)
        if takes < 1e-9:
            return Forecast(0.0, certain, certain, None)

        drawn = 0.0
        for seat in self.to_play:
            if seat in following:
                void = chance_of_void(under + over, followers, self._tricks_left)
                if void:
                    # One seat fewer could be forced to overtake.
                    void *= chance_to_take(under, over, len(following) - 1, followers - 1)
                void = min(void, takes)
                drawn += (takes - void) * self._added_following(seat, card)
            else:
                void = takes
            drawn += void * self._added_when_void(seat, suit)
        return Forecast(takes, certain + drawn / takes, certain, None)

    def _added_following(self, seat: int, card: Card) -> float:
        count = self._count
        if card.suit == Suit.HEARTS:
            return self._heart
        if card.suit == Suit.SPADES and seat not in count.side:
            return sum(
                count.points[heavy] / len(holders)
                for heavy, holders in self._heavy
                if heavy < card and seat in holders
            )
        diamonds = count.out[Suit.DIAMONDS]
        if card.suit == Suit.DIAMONDS and card > JACK_OF_DIAMONDS and JACK_OF_DIAMONDS in diamonds:
            # Its holder parts with the jack only when it has no other diamond.
            return count.points[JACK_OF_DIAMONDS] / len(diamonds) / len(count.others)
        return 0.0

    def _added_when_void(self, seat: int, suit: Suit) -> float:
        count = self._count
        if not self._points_allowed or seat in count.side:
            return 0.0
        heart = self._heart if suit != Suit.HEARTS and seat in count.followers[Suit.HEARTS] else 0
        if suit == Suit.SPADES:
            return 0.8 * heart
        heavy = sum(
            count.points[card] / len(holders) for card, holders in self._heavy if seat in holders
        )
        return heavy + 0.7 * heart
