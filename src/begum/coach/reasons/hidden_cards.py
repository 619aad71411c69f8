"""Whether any deal of the unseen cards agrees with what a seat knows, and with a supposition."""

from itertools import combinations
from typing import NamedTuple

from begum.rules import Card, Position, Suit


class HiddenCards(NamedTuple):
    possible: dict[int, frozenset[Card]]  # for each other seat, the cards that it may hold
    room: dict[int, int]  # and how many it does hold

    @staticmethod
    def of(position: Position) -> "HiddenCards":
        rules, tricks = position.rules, position.tricks
        unseen = frozenset(rules.deck).difference(position.plays, position.holding)
        receiver = position.direction.receiver(position.seat, rules.players)
        in_trick = dict(tricks.current.plays)
        possible, room = {}, {}
        for seat in rules.seats:
            if seat != position.seat:
                possible[seat] = unseen.difference(
                    position.ruled_out[seat],
                    () if seat == receiver else position.passed,
                    () if seat == position.leader else [rules.opening_card],
                )
                room[seat] = rules.hand_size - len(tricks.finished) - (seat in in_trick)
        return HiddenCards(possible, room)

    def holding(self, seat: int, card: Card) -> "HiddenCards | None":
        """Suppose that a seat holds a card. None if it cannot."""
        if card not in self.possible[seat]:
            return None
        return self._narrowed(
            {
                each: cards if each == seat else cards - {card}
                for each, cards in self.possible.items()
            }
        )

    def lacking(self, seat: int, suit: Suit) -> "HiddenCards | None":
        """Suppose that a seat has none of a suit. None if it must have some."""
        return self._narrowed(self.possible | {seat: self.possible[seat].difference(suit.cards)})

    def _narrowed(self, possible: dict[int, frozenset[Card]]) -> "HiddenCards | None":
        """By Hall's theorem, there is a deal if every group of seats can be filled."""
        for size in range(1, len(possible) + 1):
            for group in combinations(possible, size):
                cards = frozenset[Card]().union(*(possible[seat] for seat in group))
                if len(cards) < sum(self.room[seat] for seat in group):
                    return None
        return HiddenCards(possible, self.room)
