"""Playing again. It is dealt at once, but only those who ask for it or turn up sit down."""

from collections.abc import Collection

from begum.table import attendance, handover, kinds, latecomers
from begum.table.change import Change
from begum.table.codes import new_table_id
from begum.table.dealing import deal
from begum.table.events.play import ClockRestarted, SeedCommitted, ValueGiven
from begum.table.events.restoring import Restored
from begum.table.events.seating import Opened, Rematched, Seated
from begum.table.refusal import Refusal
from begum.table.seating import free_seats, is_blocked_at, is_kept_out, unwelcome
from begum.table.state import Absence, Phase, Table


def seat_for(table: Table, person: str) -> int:
    """A latecomer who was admitted in the last hand has a place in the rematch too."""
    promised = table.promised_seat(person)
    return table.require_own_seat(person) if promised is None else promised


def devices_of(table: Table, person: str) -> set[str]:
    """A seat that has moved is one player under two ids, and a block of either is of both."""
    if table.promised_seat(person) is not None:
        return {person}
    seat = table.seats[table.require_own_seat(person)]
    return {device for device in (seat.person, seat.owner) if device}


def everyone(table: Table) -> set[str]:
    """All for whom a seat might be held."""
    named = ((seat.person, seat.owner, seat.next_person) for seat in table.seats)
    return {person for people in named for person in people if person}


def open_rematch(change: Change, person: str, left_out: Collection[str] = ()) -> None:
    """Opens a finished game's one rematch. No seat is held for those `left_out`."""
    table = change.table
    own = seat_for(table, person)
    if table.phase is not Phase.OVER:
        raise Refusal("game_not_over", "The game is not over yet.")
    if kinds.policy(table).is_duplicate:
        raise Refusal("not_allowed", "The daily deals and a tournament's tables have no rematch.")
    if table.next_deal is None:
        raise Refusal("not_allowed", "A practice hand has no rematch.")
    if table.next_table:
        return
    rematch = Change(Table(new_table_id(change.chance)), change.now, change.chance)
    bots = [seat.bot for seat in table.seats]
    rematch.add(Opened(table.rules.to_json(), table.settings.to_event(), bots))
    for seated in _seating(table, person, own, left_out):
        rematch.add(seated)
    # The seed that the last game never used was committed to, and has everyone's values.
    rematch.add(SeedCommitted(table.next_deal.seed))
    for giver, value in table.next_deal.values.items():
        rematch.add(ValueGiven(giver, value))
    if table.was_restored:
        rematch.add(Restored(first=1, last=1))
    deal(rematch)
    change.spawned.append(rematch)
    change.add(Rematched(rematch.table.id))


def _seating(table: Table, asker: str, own: int, left_out: Collection[str]) -> list[Seated]:
    """In order of seniority, so that the host stays the host."""
    plan: dict[int, tuple[str, str | None]] = {}  # each seat's person and owner
    for person in table.seniority:
        seat = table.seats[number := table.require_seat(person)]
        if seat.absence is not Absence.LEFT or person == asker:
            plan[number] = person, None if seat.owner in _elsewhere(table, number) else seat.owner
    for number, seat in enumerate(table.seats):
        if seat.next_person and number not in plan:
            plan[number] = seat.next_person, None
    if own not in plan or plan[own][0] != asker or plan[own][1] in left_out:
        plan[own] = asker, None
    return [
        Seated(number, person, is_held=number != own, owner=owner)
        for number, (person, owner) in plan.items()
        if number == own or not (person in left_out or owner in left_out)
    ]


def _elsewhere(table: Table, number: int) -> set[str | None]:
    """Who has, or is promised, a seat other than this one."""
    others = (seat for at, seat in enumerate(table.seats) if at != number)
    return {person for seat in others for person in (seat.person, seat.next_person)}


def sit_down(change: Change, person: str, old_seat: int, blockers: Collection[str] = ()) -> None:
    """At the rematch itself, seats someone who asked for it after it was dealt."""
    table = change.table
    if table.phase is Phase.OVER:
        return
    if table.own_seat(person) is not None:
        if attendance.is_held_for(table, person) and is_kept_out(table, blockers):
            raise unwelcome()
        handover.take_seat_back(change, person)
        attendance.resume(change, person)
        return
    if any(person in seat.former for seat in table.seats):
        return  # they have a seat, on another device
    if is_blocked_at(table, blockers):
        raise unwelcome()
    free = free_seats(table)
    if free and kinds.takes_latecomers(table):
        latecomers.withdraw(change, person)
        change.add(Seated(old_seat if old_seat in free else free[0], person))
        if table.settings.timer and table.is_deserted:
            change.add(ClockRestarted())
