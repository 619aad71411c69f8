"""The ways in which a table comes to be."""

from collections.abc import Sequence

from begum.rules import Cards, Record, Rules, is_settled, names
from begum.table.change import Change
from begum.table.dealing import commit_seed, end_hand_if_settled, lay_out
from begum.table.events.play import BY_TABLE, Moved
from begum.table.events.seating import Opened, PracticeSet, Seated
from begum.table.refusal import Refusal
from begum.table.seating import check_seat, with_timer_if_public
from begum.table.state import Settings

# Long enough for the browsers of a match to give their values for the first deal.
_MATCH_STARTS_IN = 4


def open_table(
    change: Change, host: str, rules: Rules, bots: Sequence[str], settings: Settings
) -> None:
    """`bots` has a level for each seat."""
    change.add(Opened(rules.to_json(), with_timer_if_public(settings).to_event(), list(bots)))
    change.add(Seated(0, host))
    commit_seed(change)


def open_match(
    change: Change, people: Sequence[str | None], rules: Rules, bots: Sequence[str]
) -> None:
    """A rated public table that starts itself. `people` and `bots` have an item for each seat."""
    settings = with_timer_if_public(Settings(public=True)).to_event()
    change.add(Opened(rules.to_json(), settings, list(bots), True, change.now + _MATCH_STARTS_IN))
    for seat, person in enumerate(people):
        if person:
            change.add(Seated(seat, person))
    commit_seed(change)


def open_practice(
    change: Change,
    person: str,
    seat: int,
    record: Record,
    level: str,
    *,
    pass_again: bool = False,
    lesson: str | None = None,
    script: Cards = (),
) -> None:
    """One hand against bots, from where `record` stops, or from its pass."""
    hand = record.hand
    if hand.tricks and not pass_again and (hand.is_over or is_settled(hand.tricks)):
        raise Refusal("not_allowed", "Nothing can change the score from here. Go back further.")
    change.add(Opened(hand.rules.to_json(), Settings().to_event(), [level] * hand.rules.players))
    change.add(PracticeSet(list(record.totals), lesson, names(script)))
    change.add(Seated(check_seat(change.table, seat), person))
    lay_out(change, record.number or 1, hand.direction, hand.dealt)
    for passer, cards in enumerate(hand.passed):
        if cards and not (pass_again and passer == seat):
            change.add(Moved(passer, names(cards), BY_TABLE))
    for card in () if pass_again else hand.plays:
        change.add(Moved(change.table.deciders[0], names([card]), BY_TABLE))
    end_hand_if_settled(change)
