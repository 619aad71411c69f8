"""The gentle level: it knows to duck and to shed the queen, and remembers nothing."""

from collections.abc import Sequence
from random import Random

from begum.bots.card_values import card_points, heavy_spades
from begum.rules import PASS_SIZE, Card, Cards, Position, Suit, points_taken

# How many of its best-looking cards it picks among, as a casual player would.
PASS_CHOICES = 6
PLAY_CHOICES = 3


def easy(position: Position, seed: int) -> Cards:
    """Choose by looking only at the seat's own cards and the trick on the table."""
    chance = Random(seed)
    if position.must_pass:
        points = card_points(position.rules)
        spare = _by_rank([card for card in position.holding if points[card] >= 0])
        return tuple(chance.sample(spare[-PASS_CHOICES:], PASS_SIZE))

    legal = _by_rank(position.legal_plays())
    if len(legal) == 1:
        return (legal[0],)
    trick = position.tricks.current
    if position.rules.teams and (stopper := _against_team_moon(position, legal)):
        return (stopper,)
    if not trick.cards:
        return (_lead(position, legal, chance),)
    partner_is_taking = trick.taker in position.rules.side(position.seat)
    if legal[0].suit == trick.suit:
        return (_follow(position, legal, trick.cards, partner_is_taking),)
    return (_discard(position, legal, partner_is_taking, chance),)


def _against_team_moon(position: Position, legal: list[Card]) -> Card | None:
    """Play its best heart once the other team is well on its way: two can shoot by accident."""
    rules, trick = position.rules, position.tricks.current
    taken = points_taken(position.tricks)
    if rules.moon == "off" or taken[position.seat] > 0 or max(taken) < rules.moon_worth / 2:
        return None
    hearts = [card for card in legal if card.suit == Suit.HEARTS]
    can_score = trick.suit in (None, Suit.HEARTS) or trick.taker in rules.side(position.seat)
    return hearts[-1] if hearts and can_score else None


def _lead(position: Position, legal: list[Card], chance: Random) -> Card:
    points = card_points(position.rules)
    tame = [card for card in legal if points[card] >= 0 and not _is_top_spade(card)]
    return chance.choice((tame or legal)[:PLAY_CHOICES])


def _follow(
    position: Position, legal: list[Card], table: Sequence[Card], partner_is_taking: bool
) -> Card:
    points = card_points(position.rules)
    heavy = heavy_spades(position.rules)
    top = max(card for card in table if card.suit == table[0].suit)
    is_last = len(table) == position.rules.players - 1

    if sum(points[card] for card in table) < 0 and legal[-1] > top:
        return legal[-1]
    prize = min(legal, key=points.__getitem__)
    if points[prize] < 0 and is_last and prize > top:
        return prize
    if not partner_is_taking:
        for card in legal:
            if card in heavy and card < top:
                return card

    plain = [card for card in legal if card not in heavy and points[card] >= 0] or legal
    under = [card for card in plain if card < top]
    if under:
        return under[-1]
    return plain[-1] if is_last else plain[0]


def _discard(
    position: Position, legal: list[Card], partner_is_taking: bool, chance: Random
) -> Card:
    points = card_points(position.rules)
    costliest = max(legal, key=points.__getitem__)
    if partner_is_taking:
        return min(reversed(legal), key=points.__getitem__)
    if costliest in heavy_spades(position.rules):
        return costliest
    return chance.choice([card for card in legal if points[card] >= 0][-PLAY_CHOICES:])


def _is_top_spade(card: Card) -> bool:
    return card >= Card.of(12, Suit.SPADES)


def _by_rank(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank, card.suit))
