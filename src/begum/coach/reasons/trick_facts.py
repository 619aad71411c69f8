"""The trick on the table, and what is certain or possible in it over all deals that fit."""

from begum.bots.counting import Count
from begum.coach.reasons.hidden_cards import HiddenCards
from begum.rules import QUEEN_OF_SPADES, Card, Position, Suit


class TrickFacts(Count):
    """A count of the cards, with the questions that a reason may ask of the current trick."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.trick = position.tricks.current
        self.table = self.trick.cards
        players = self.rules.players
        #: The seats that play to this trick after this one.
        self.behind = [(self.seat + step) % players for step in range(1, players - len(self.table))]
        self.on_table = sum(self.points[card] for card in self.table)
        self.queen_is_out = QUEEN_OF_SPADES in self.out[Suit.SPADES]
        self._hidden = HiddenCards.of(position)

    def is_beaten(self, card: Card) -> bool:
        """Say whether a card would lose to one that is already on the table."""
        if not self.table:
            return False
        return card.suit != self.trick.suit or any(
            played.suit == card.suit and played > card for played in self.table
        )

    def is_sure_to_take(self, card: Card) -> bool:
        """Say whether a card takes the trick, whatever is played after it."""
        return not self.is_beaten(card) and not any(
            self._hidden.holding(seat, higher)
            for higher in self.out[card.suit]
            if higher > card
            for seat in self.behind
        )

    def may_take(self, card: Card) -> bool:
        """Say whether some deal, and some legal play in it, lets a card take the trick."""
        return not self.is_beaten(card) and self.may_stand(card)

    def may_stand(self, top: Card) -> bool:
        """Say whether all who have yet to play may stay under the card that is on top."""
        return self._may_stay_under(top, self.behind, self._hidden)

    def may_catch(self, card: Card, seat: int, caught: Card) -> bool:
        """Say whether a card may take the trick with `caught` in it, played by a later seat."""
        hidden = None if self.is_beaten(card) else self._hidden.holding(seat, caught)
        if hidden and caught.suit != card.suit:
            hidden = hidden.lacking(seat, card.suit)
        elif caught > card:
            return False
        return self._may_stay_under(card, [each for each in self.behind if each != seat], hidden)

    def _may_stay_under(self, top: Card, seats: list[int], hidden: HiddenCards | None) -> bool:
        if hidden is None or not seats:
            return hidden is not None
        seat, *rest = seats
        return self._may_stay_under(top, rest, hidden.lacking(seat, top.suit)) or any(
            self._may_stay_under(top, rest, hidden.holding(seat, lower))
            for lower in self.out[top.suit]
            if lower < top
        )

    def has_penalty(self, card: Card) -> bool:
        """Say whether the trick holds a penalty card once this card is added."""
        return any(self.points[played] > 0 for played in (*self.table, card))

    def shooters(self) -> tuple[int, ...]:
        """Return the side with every penalty card so far, where a moon can be shot at all."""
        return () if self.rules.moon == "off" else self.collectors()


def letter_of(suit: Suit) -> str:
    """Return the letter that stands for a suit in a card's name."""
    return suit.name[0]
