"""Leaving a seat, coming back to it, and moving it to another device."""

import hashlib
from collections.abc import Mapping

from begum.table.change import Change
from begum.table.events.seating import CameBack, HandedOver, HandoverOffered, Unseated, WentAway
from begum.table.refusal import Refusal
from begum.table.seating import is_admitted
from begum.table.state import Absence, Phase, Table

GONE_AFTER = 30  # seconds
_STILL_WAITING_FOR = 10  # seconds since a request, for a program that polls
_HANDOVER_LASTS = 24 * 3600


def overdue(table: Table, last_seen: Mapping[str, float], now: float) -> list[str]:
    """The people who have been gone too long while someone else waits."""
    unseen_for = {person: now - last_seen.get(person, now) for person in table.attending}
    if table.phase is Phase.OVER or min(unseen_for.values(), default=0) > _STILL_WAITING_FOR:
        return []
    return [person for person, seconds in unseen_for.items() if seconds >= GONE_AFTER]


def cover_for_the_gone(change: Change, last_seen: Mapping[str, float]) -> None:
    for person in overdue(change.table, last_seen, change.now):
        change.add(WentAway(change.table.require_seat(person), Absence.GONE.value))


def is_gone(table: Table, person: str) -> bool:
    return any(seat.absence is Absence.GONE and seat.person == person for seat in table.seats)


def reconnect(change: Change, person: str) -> None:
    if is_gone(change.table, person) and change.table.phase is not Phase.OVER:
        change.add(CameBack(change.table.require_seat(person)))


def resume(change: Change, person: str) -> None:
    table = change.table
    seat = table.require_seat(person)
    if table.seats[seat].absence and table.phase is not Phase.OVER:
        change.add(CameBack(seat))


def leave(change: Change, person: str) -> None:
    table = change.table
    seat = table.require_seat(person)
    if table.phase is Phase.WAITING and not table.rated:
        change.add(Unseated(seat))
    elif table.phase is not Phase.OVER and table.seats[seat].absence is not Absence.LEFT:
        change.add(WentAway(seat, Absence.LEFT.value))


def offer_handover(change: Change, person: str, code: str) -> None:
    seat = change.table.require_seat(person)
    change.add(HandoverOffered(seat, _hashed(code), change.now + _HANDOVER_LASTS))


def claim_seat(change: Change, person: str, code: str) -> None:
    """Gives `person` the seat whose link holds `code`. The link then stops working."""
    table = change.table
    if table.seat_of(person) is not None:
        return
    for number, seat in enumerate(table.seats):
        if seat.handover and seat.handover[0] == _hashed(code) and change.now < seat.handover[1]:
            if is_admitted(table, person):
                raise Refusal("not_allowed", "You already have a seat here from the next deal.")
            change.add(HandedOver(number, person))
            return
    raise Refusal("bad_link", "This link has expired, or has already been used.")


def _hashed(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
