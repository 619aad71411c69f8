"""The moments of a hand at which a seat had a choice."""

from typing import NamedTuple

from begum.rules import Cards, Hand, Position, Record


class Decision(NamedTuple):
    """What a seat knew, and what it did. It holds nothing of what came after."""

    position: Position
    chosen: Cards


def decisions(record: Record, seat: int) -> list[Decision]:
    """Return a seat's pass, and each play at which it had more than one legal card."""
    whole = record.hand
    if seat not in whole.rules.seats:
        raise ValueError(f"There is no seat {seat} at a table of {whole.rules.players}.")
    hand = Hand.deal(whole.dealt, whole.direction, whole.rules)
    found = []

    def note(hand: Hand, chosen: Cards) -> None:
        found.append(Decision(Position.of(hand, seat, record.number or 1, record.totals), chosen))

    if whole.passed[seat]:
        note(hand, whole.passed[seat])
    for passer, cards in enumerate(whole.passed):
        if cards:
            hand = hand.pass_cards(passer, cards)
    for card in whole.plays:
        if hand.turn == seat and len(hand.legal_plays()) > 1:
            note(hand, (card,))
        hand = hand.play(card)
    return found
