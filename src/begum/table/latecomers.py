"""A seat in a game that has started: from the next deal, so that nobody sees a bot's cards."""

from collections.abc import Collection

from begum.table import kinds
from begum.table.change import Change
from begum.table.events.seating import Answered, Asked, Withdrew
from begum.table.refusal import Refusal
from begum.table.seating import check_welcome, hosted, is_kept_out
from begum.table.state import Absence, Table

_MOST_ASKERS = 8


def seats_on_offer(table: Table) -> list[int]:
    """The bots' seats first, then those that someone has left or never took up."""
    if not kinds.takes_latecomers(table):
        return []
    offered = [
        number
        for number, seat in enumerate(table.seats)
        if not seat.next_person
        and (not seat.person or seat.absence is Absence.LEFT or (seat.is_held and seat.absence))
    ]
    return sorted(offered, key=lambda number: table.seats[number].person is not None)


def is_asking(table: Table, person: str | None) -> bool:
    return person in table.askers or table.promised_seat(person) is not None


def ask(change: Change, person: str, blockers: Collection[str] = ()) -> None:
    table = change.table
    if table.seat_of(person) is not None or is_asking(table, person):
        return
    check_welcome(table, person, blockers)
    offered = seats_on_offer(table)
    if not offered:
        raise Refusal("table_full", "This table has no bot's seat to ask for.")
    if kinds.admits_anyone(table):
        change.add(Answered(person, offered[0]))
        return
    while len(change.table.askers) >= _MOST_ASKERS:
        change.add(Answered(change.table.askers[0], None))
    change.add(Asked(person))


def admit(
    change: Change, host: str, person: str, seat: int | None, blockers: Collection[str] = ()
) -> None:
    table = hosted(change, host)
    if person not in table.askers:
        raise Refusal("not_allowed", "That person is not asking for a seat.")
    if seat is not None and seat not in seats_on_offer(table):
        raise Refusal("table_full", "That is not a bot's seat that can be given.")
    if seat is not None and is_kept_out(table, blockers):
        raise Refusal("not_allowed", "That person cannot sit at this table.")
    change.add(Answered(person, seat))


def withdraw(change: Change, person: str) -> None:
    if person in change.table.askers:
        change.add(Answered(person, None))
    elif (seat := change.table.promised_seat(person)) is not None:
        change.add(Withdrew(seat))


def make_way(change: Change, seat: int) -> None:
    """The seat's own person is back. Whoever was promised it gets another, or waits for one."""
    if person := change.table.seats[seat].next_person:
        others = seats_on_offer(change.table)
        change.add(Withdrew(seat))
        change.add(Answered(person, others[0]) if others else Asked(person))
