"""The play of a hand as everyone at the table sees it."""

from collections.abc import Iterable
from typing import NamedTuple

from begum.rules.bans import Ban, bans_in_force
from begum.rules.cards import Card, Cards, Suit
from begum.rules.errors import IllegalPlay
from begum.rules.rule_set import Rules


class Trick(NamedTuple):
    leader: int
    cards: Cards
    players: int

    @property
    def suit(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def taker(self) -> int:
        """The seat with the highest card of the suit led, so far."""
        if not self.cards:
            return self.leader
        suit = self.cards[0].suit
        highest = max([card for card in self.cards if card.suit is suit])
        return (self.leader + self.cards.index(highest)) % self.players

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        return tuple(
            ((self.leader + place) % self.players, card) for place, card in enumerate(self.cards)
        )


class Tricks(NamedTuple):
    """The cards played so far. It holds no hidden card, so any seat may be given it."""

    rules: Rules
    leader: int  # of the first trick
    plays: Cards
    finished: tuple[Trick, ...]
    takers: tuple[int, ...]  # one for each finished trick
    costs: tuple[int, ...]  # what each finished trick is worth to its taker
    current: Trick
    broken_at: int | None  # the play that broke hearts

    @staticmethod
    def start(rules: Rules, leader: int) -> "Tricks":
        return Tricks(rules, leader, (), (), (), (), Trick(leader, (), rules.players), None)

    @property
    def turn(self) -> int:
        trick = self.current
        return (trick.leader + len(trick.cards)) % trick.players

    @property
    def hearts_broken(self) -> bool:
        return self.broken_at is not None

    @property
    def is_over(self) -> bool:
        return len(self.finished) == self.rules.hand_size

    def taken(self, seat: int) -> Cards:
        return tuple(
            card
            for trick, taker in zip(self.finished, self.takers, strict=True)
            if taker == seat
            for card in trick.cards
        )

    @property
    def bans(self) -> tuple[Ban, ...]:
        return bans_in_force(self.rules, self.current.suit, not self.finished, self.hearts_broken)

    def banned(self, holding: Iterable[Card]) -> dict[Card, Ban]:
        """The cards of `holding` that may not be played now, each with the rule against it."""
        banned: dict[Card, Ban] = {}
        free = tuple(holding)
        for ban in self.bans:
            if not ban.lifts_with_only.issuperset(free):
                banned |= {card: ban for card in free if card in ban.cards}
                free = tuple([card for card in free if card not in banned])
        return banned

    def legal_plays(self, holding: Cards) -> Cards:
        banned = self.banned(holding)
        return tuple([card for card in holding if card not in banned])

    def check(self, card: Card, holding: Cards) -> None:
        """Raises IllegalPlay unless the seat whose turn it is may play `card` from `holding`."""
        at = len(self.plays)
        if self.is_over:
            message = f"{card} cannot be played: the hand is over."
            raise IllegalPlay("card_not_held", message, at, card=str(card))
        if card not in holding:
            code, message = "card_not_held", f"Seat {self.turn} does not hold {card}."
        elif ban := self.banned(holding).get(card):
            code, message = ban.code, f"Seat {self.turn} may not play {card}: {ban.reason}."
        else:
            return
        raise IllegalPlay(code, message, at, seat=self.turn, card=str(card))

    def after(self, card: Card) -> "Tricks":
        """The tricks once `card` is played. Whether it may be is for `check` to say."""
        rules, leader, plays, finished, takers, costs, current, broken_at = self
        current = Trick(current.leader, (*current.cards, card), current.players)
        if len(current.cards) == current.players:
            taker = current.taker
            finished, takers = (*finished, current), (*takers, taker)
            costs = (*costs, sum([rules.card_points.get(taken, 0) for taken in current.cards]))
            current = Trick(taker, (), current.players)
        if broken_at is None and card in rules.heart_breakers:
            broken_at = len(plays)
        return Tricks(rules, leader, (*plays, card), finished, takers, costs, current, broken_at)
