"""Card counting: what a seat that forgets nothing can tell from its own position."""

from bisect import bisect

from begum.bots.card_values import card_points, heavy_spades
from begum.rules import Card, Position, Suit, Trick

SUITS = tuple(Suit)


class Count:
    """The cards still out, who may hold them, and who has taken what.

    A card is *out* while another seat holds it. Lists by suit run from low to high.
    """

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self.position = position
        self.rules = rules
        self.seat = position.seat
        self.side = rules.side(position.seat)
        self.others = [seat for seat in rules.seats if seat != position.seat]
        self.points = card_points(rules)

        seen = {*position.holding, *position.plays}
        self.out: list[list[Card]] = [[] for _ in SUITS]
        self.held: list[list[Card]] = [[] for _ in SUITS]
        for card in rules.deck:
            if card not in seen:
                self.out[card.suit].append(card)
        for card in position.holding:
            self.held[card.suit].append(card)
        self.heavy_out = [card for card in heavy_spades(rules) if card not in seen]

        #: For each seat, the cards in the tricks that it has taken.
        self.taken: list[list[Card]] = [[] for _ in rules.seats]
        #: For each suit, the other seats that may still hold a card of it.
        self.followers = [list(self.others) if out else [] for out in self.out]
        if not position.must_pass:
            tricks = position.tricks
            for trick, taker in zip(tricks.finished, tricks.takers, strict=True):
                self.taken[taker] += trick.cards
            for trick in (*tricks.finished, tricks.current):
                self._note_voids(trick)

    def holders(self, card: Card) -> list[int]:
        """Return the seats that may hold a card that is out."""
        position = self.position
        if card in position.passed:
            return [position.direction.receiver(self.seat, self.rules.players)]
        return self.followers[card.suit]

    def under_and_over(self, card: Card) -> tuple[int, int]:
        """Count the cards of its suit that are out below a card, and those above it."""
        out = self.out[card.suit]
        under = bisect(out, card)
        return under, len(out) - under

    def penalties_taken(self, seat: int) -> int:
        """Add up the penalty cards that a seat has taken."""
        points = self.points
        return sum(points[card] for card in self.taken[seat] if points[card] > 0)

    def collectors(self) -> tuple[int, ...]:
        """Return the seat, or the partners, with every penalty card taken so far, if any."""
        charged = [seat for seat in self.rules.seats if self.penalties_taken(seat)]
        if not charged:
            return ()
        side = self.rules.side(charged[0])
        return side if all(seat in side for seat in charged) else ()

    def _note_voids(self, trick: Trick) -> None:
        for place, card in enumerate(trick.cards):
            led = trick.cards[0].suit
            if card.suit is not led:
                seat = (trick.leader + place) % trick.players
                if seat in self.followers[led]:
                    self.followers[led].remove(seat)
