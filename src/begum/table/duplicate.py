"""Tables that play the same deals as others: the daily deals, and a tournament's rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from begum.rules import Cards, Proof, Rules
from begum.table.change import Change
from begum.table.dealing import deal
from begum.table.events.duplicate import DaySet, Hurried, RoundSet
from begum.table.events.seating import BotChosen, HandedOver, Opened, Seated, Unseated, WentAway
from begum.table.state import Day, Round, Settings, Table
from begum.table.turns import COVERING_LEVEL

# Of a holding's cards, so many may be changed and it is still that holding.
_CARDS_CHANGED = 2


def fixed_rules(rules: Rules, hands: int) -> Rules:
    """So many hands at every table, each worth the same whatever the totals before it."""
    moon = "add" if rules.moon == "auto" else rules.moon
    return replace(rules, hands=hands, tie="share", exact_target_halves=False, moon=moon)


def open_table(
    change: Change,
    belongs_to: Day | Round,
    people: Sequence[str | None],
    rules: Rules,
    bots: Sequence[str],
    seeds: Sequence[str],
    timer: int | None = None,
) -> None:
    """Dealt at once. `people` and `bots` have an item for each seat, and `seeds` for each hand."""
    rules, settings = fixed_rules(rules, len(seeds)), Settings(timer=timer)
    change.add(Opened(rules.to_json(), settings.to_event(), list(bots)))
    if isinstance(belongs_to, Day):
        change.add(DaySet(*belongs_to, list(seeds)))
    else:
        change.add(RoundSet(*belongs_to, list(seeds)))
    for seat, person in enumerate(people):
        if person:
            change.add(Seated(seat, person))
    deal(change)


def hurry(change: Change) -> None:
    """Bots play out what is left, so that stalling over a bad hand gains nothing."""
    if change.table.is_under_way and not change.table.is_hurried:
        change.add(Hurried())


def sign_in(change: Change, guest: str, account: str) -> None:
    """The seat stays on its device, which is now an account's."""
    table, seat = change.table, change.table.seat_of(guest)
    # A day's result leads to its table's review, so that seat moves after the game too.
    may_move = table.is_under_way or isinstance(table.belongs_to, Day)
    if seat is not None and may_move and table.seat_of(account) is None:
        absence = table.seats[seat].absence
        change.add(HandedOver(seat, account))
        if absence:
            change.add(WentAway(seat, absence.value))


def dismiss(change: Change, person: str) -> None:
    """Gives someone's seat to a covering bot for good."""
    seat = change.table.seat_of(person)
    if seat is not None and change.table.is_under_way:
        change.add(Unseated(seat, removed=True))
        change.add(BotChosen(seat, COVERING_LEVEL))


def holdings_shown(table: Table, person: str) -> list[Cards]:
    """As dealt: every seat's in the finished hands, and the person's own in the hand in play."""
    assert table.duplicate
    finished = table.duplicate.seeds[: len(table.sheet)]
    shown = [holding for seed in finished for holding in Proof(seed).deal(table.rules)]
    return shown + _own_holdings(table, person)


def is_holding(table: Table, person: str, holdings: Iterable[Cards]) -> bool:
    """Whether one of `holdings` is, or nearly is, the person's in the hand in play."""
    return any(
        len(set(own).difference(holding)) <= _CARDS_CHANGED
        for holding, own in product(holdings, _own_holdings(table, person))
    )


def _own_holdings(table: Table, person: str) -> list[Cards]:
    """Before the pass, and after it."""
    hand, seat = table.hand, table.seat_of(person)
    if hand is None or seat is None:
        return []
    dealt = hand.dealt[seat]
    if hand.tricks is None:
        return [dealt]
    return [dealt, tuple({*dealt, *hand.received(seat)}.difference(hand.passed[seat]))]
