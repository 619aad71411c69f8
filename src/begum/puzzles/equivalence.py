"""Choices that cannot differ, such as the 7 and the 8 of a suit, count as one."""

from itertools import combinations

from begum.rules import PASS_SIZE, Card, Cards, Position


def legal_choices(position: Position) -> list[Cards]:
    if position.must_pass:
        return list(combinations(position.holding, PASS_SIZE))
    return [(card,) for card in position.legal_plays()]


def stand_in(position: Position, cards: Cards) -> Cards:
    """The highest of the choices that cannot differ from this legal one."""
    chosen = set(cards)
    return tuple(card for run in _runs(position) for card in run[len(run) - len(chosen & {*run}) :])


def _runs(position: Position) -> list[list[Card]]:
    """The cards on offer, grouped where they cost the same and no card that counts lies between."""
    rules = position.rules
    if position.must_pass:
        offered, live = position.holding, set(rules.deck)
    else:
        offered, live = position.legal_plays(), set(rules.deck) - set(position.plays)
        trick = position.tricks.current
        live |= {card for seat, card in trick.plays if seat == trick.taker}

    def kind(card: Card) -> object:
        gives_lead = position.must_pass and card == rules.opening_card
        return card.suit, rules.card_points.get(card, 0), gives_lead

    runs: list[list[Card]] = []
    below = None
    for card in sorted(live):
        if card in offered:
            if runs and runs[-1][-1] == below and kind(runs[-1][-1]) == kind(card):
                runs[-1].append(card)
            else:
                runs.append([card])
        below = card
    return runs
