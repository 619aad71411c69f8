"""The trick on the table, and what is certain about it whatever the others hold."""

from begum.bots.counting import Count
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
            higher > card and self.may_follow_with(higher) for higher in self.out[card.suit]
        )

    def may_follow_with(self, card: Card) -> bool:
        """Say whether a seat that has yet to play may hold a card."""
        is_out = card in self.out[card.suit]
        return is_out and any(seat in self.behind for seat in self.holders(card))

    def has_penalty(self, card: Card) -> bool:
        """Say whether the trick holds a penalty card once this card is added."""
        return any(self.points[played] > 0 for played in (*self.table, card))

    def shooters(self) -> tuple[int, ...]:
        """Return the side with every penalty card so far, where a moon can be shot at all."""
        return () if self.rules.moon == "off" else self.collectors()


def letter_of(suit: Suit) -> str:
    """Return the letter that stands for a suit in a card's name."""
    return suit.name[0]
