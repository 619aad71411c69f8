"""Moons: noticing that a rival is shooting, and noticing that one's own cannot be stopped."""

from collections.abc import Sequence

from begum.bots.counting import SUITS, Count
from begum.rules import Card, Suit

# How likely a moon is, by the number of tricks with points that one side has taken unanswered.
# A single unlucky trick means little.
ALARM = (0.0, 0.03, 0.22, 0.5, 0.8)


def moon_threat(count: Count) -> tuple[tuple[int, ...], float]:
    """Return the rivals who have every point so far, and the points that stopping them saves."""
    shooters = count.collectors() if count.rules.moon != "off" else ()
    if not shooters or count.seat in shooters:
        return (), 0.0
    tricks = count.position.tricks
    points = count.points
    unanswered = sum(any(points[card] > 0 for card in trick.cards) for trick in tricks.finished)
    hearts = sum(card.suit == Suit.HEARTS for seat in shooters for card in count.taken[seat])
    alarm = ALARM[min(max(unanswered, hearts // 2), len(ALARM) - 1)]
    return shooters, alarm * count.rules.moon_worth


def stopper(count: Count) -> Card | None:
    """Return the heart to keep back against a moon: the highest, if it may ever take a trick."""
    hearts = count.held[Suit.HEARTS]
    if not hearts:
        return None
    under, over = count.under_and_over(hearts[-1])
    return hearts[-1] if under and over <= len(hearts) else None


def moon_play(count: Count, legal: Sequence[Card]) -> Card | None:
    """Return the card that goes on with this seat's own moon, if it can take every trick left."""
    if count.rules.moon == "off":
        return None
    if any(count.penalties_taken(seat) for seat in count.others if seat not in count.side):
        return None
    tricks = count.position.tricks
    table = tricks.current.cards
    if not table:
        if not all(_runs(count.held[suit], count.out[suit]) for suit in SUITS):
            return None
        return max(legal, key=lambda card: (card.suit != Suit.HEARTS, card))

    led = table[0].suit
    top = max(card for card in table if card.suit == led)
    is_last = len(table) == count.rules.players - 1
    for card in sorted(legal):
        takes = card.suit == led and card > top
        if takes and (is_last or not count.under_and_over(card)[1]):
            rest = [[kept for kept in held if kept != card] for held in count.held]
            return card if all(_runs(rest[suit], count.out[suit]) for suit in SUITS) else None
    return None


def _runs(held: Sequence[Card], out: Sequence[Card]) -> bool:
    """Say whether a suit led from the top takes every trick, even if one seat has the rest."""
    return not held or not out or held[-min(len(held), len(out))] > out[-1]
