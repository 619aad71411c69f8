"""Families of positions in which one kind of card is a plain blunder, found in seeded play."""

from itertools import count, islice

from begum.bots.counting import Count
from begum.rules import Card, Rules, Suit
from tests.bots.hands import moments, played_hand

QUEEN = Card.parse("QS")


def _queen_on_partner(position):
    """Last to play, with a card to spare, to a trick that the partner is taking."""
    trick, legal = position.tricks.current, position.legal_plays()
    if len(trick.cards) < 3 or QUEEN not in legal or len(legal) < 2:
        return set()
    best = max(card for card in trick.cards if card.suit == trick.cards[0].suit)
    return (
        {QUEEN} if best == trick.cards[1] and (best.suit != Suit.SPADES or best > QUEEN) else set()
    )


def _ducking_a_moon(position):
    """A rival has the queen and every other point, and is taking hearts that this seat can win."""
    count, trick = Count(position), position.tricks.current
    rivals = set(count.collectors()) - {position.seat}
    if not rivals or not trick.cards or any(card.suit != Suit.HEARTS for card in trick.cards[:1]):
        return set()
    rival, best = rivals.pop(), max(card for card in trick.cards if card.suit == Suit.HEARTS)
    if (rival, best) not in trick.plays or count.penalties_taken(rival) < 17:
        return set()
    hearts = count.held[Suit.HEARTS]
    if not hearts or hearts[-1] < max([best, *count.out[Suit.HEARTS]]):
        return set()
    return {card for card in hearts if card < best}


FAMILIES = {
    "the queen on its partner": (Rules(teams=True), _queen_on_partner),
    "ducking a heart from a seat that has every point": (Rules(), _ducking_a_moon),
}


def family(name, size):
    """That many positions, each with its wrong cards."""
    rules, wrong_cards = FAMILIES[name]
    found = (
        (position, wrong)
        for seed in count()
        for _, position in moments(played_hand(seed, rules, "random", "random"))
        if not position.must_pass and (wrong := wrong_cards(position))
    )
    return list(islice(found, size))
