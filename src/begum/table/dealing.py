"""From one hand to the next: seeds, the deal and the score."""

from collections.abc import Sequence

from begum.rules import Cards, Direction, Proof, is_settled, names
from begum.table import standings
from begum.table.change import Change
from begum.table.events.play import BY_TABLE, Dealt, Moved, Scored, SeedCommitted, ValueGiven
from begum.table.events.seating import Seated, Unseated
from begum.table.state import Phase

_SEED_BYTES = 32


def commit_seed(change: Change) -> None:
    change.add(SeedCommitted(change.secret(_SEED_BYTES)))


def give_value(change: Change, person: str, commitment: str, value: str) -> None:
    """Mixes a person's random value into the next deal. A late or second value is ignored."""
    change.table.require_seat(person)
    pending = change.table.next_deal
    if change.table.next_table or not pending or pending.commitment != commitment:
        return
    if person not in pending.values:
        change.add(ValueGiven(person, value))
    table = change.table
    if table.starts_by and table.next_deal and table.next_deal.values.keys() >= {*table.seniority}:
        deal(change)


def deal(change: Change) -> None:
    """Seats the latecomers, deals the next hand, and commits to the seed of the one after."""
    table = change.table
    for number, seat in enumerate(table.seats):
        if seat.next_person:
            if seat.person:  # they left, and a bot has played for them since
                change.add(Unseated(number))
            change.add(Seated(number, seat.next_person))
    if table.duplicate:
        change.add(SeedCommitted(table.duplicate.seeds[table.number]))
    table = change.table
    assert table.next_deal
    cards = Proof(table.next_deal.seed, tuple(table.next_deal.values.values())).deal(table.rules)
    lay_out(change, table.number + 1, table.rules.direction(table.number + 1), cards)
    if not table.duplicate:  # whose deals are fixed, and take nobody's value
        commit_seed(change)


def lay_out(change: Change, number: int, direction: Direction, cards: Sequence[Cards]) -> None:
    change.add(Dealt(number, direction.value, [" ".join(names(holding)) for holding in cards]))


def end_hand_if_settled(change: Change) -> None:
    """Plays out a hand in which nothing can change the score, scores it, and deals again."""
    hand = change.table.require_hand()
    if hand.tricks is None or hand.tricks.current.cards:
        return
    if not hand.is_over and not is_settled(hand.tricks):
        return
    self_played_from = None if hand.is_over else len(hand.plays)
    while hand.turn is not None:
        change.add(Moved(hand.turn, names(hand.legal_plays()[:1]), BY_TABLE))
        hand = change.table.require_hand()
    score = hand.score(change.table.totals, change.table.number)
    points, totals, winners, moon = map(
        list, (score.points, score.totals, score.winners, score.moon)
    )
    scored = Scored(points, totals, winners, moon, score.sun, self_played_from)
    if winners or change.table.practice:
        final = standings.final(change.table, totals)
        if final != standings.with_quitters_last(change.table, totals):
            scored.places, scored.left = list(final.places), list(final.left)
    change.add(scored)
    if change.table.phase is not Phase.OVER:
        deal(change)
