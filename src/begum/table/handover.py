"""Moving a seat to another device, by a private link."""

import hashlib
from collections.abc import Collection, Mapping
from typing import NamedTuple

from begum.table import attendance, kinds
from begum.table.change import Change
from begum.table.events.seating import HandedOver, HandoverOffered, Withdrew
from begum.table.refusal import Refusal
from begum.table.seating import check_welcome
from begum.table.state import Table

_LINK_LASTS = 24 * 3600


class Giver(NamedTuple):
    """The person whose game a seat is."""

    has_account: bool = False
    password_changes: int = 0  # part of a link's secret, so that a change ends the link


def offer(change: Change, person: str, code: str, giver: Giver) -> None:
    seat = change.table.require_seat(person)
    if kinds.policy(change.table).is_duplicate:  # the link might reach someone still to play
        message = "A seat at these deals cannot be moved. Sign in on the other device instead."
        raise Refusal("not_allowed", message)
    change.add(HandoverOffered(seat, _hashed(code, giver), change.now + _LINK_LASTS))


def linked_seat(table: Table, code: str, givers: Mapping[str, Giver], now: float) -> int:
    """`givers` leaves out the banned and the deleted, whose links do not work."""
    for number, seat in enumerate(table.seats):
        giver = givers.get(seat.player or "")
        if giver and seat.handover:
            code_hash, expires_at = seat.handover
            if code_hash == _hashed(code, giver) and now < expires_at:
                return number
    raise Refusal("bad_link", "This link has expired, or has already been used.")


def claim(
    change: Change,
    person: str,
    code: str,
    givers: Mapping[str, Giver],
    blockers: Collection[str] = (),
) -> None:
    """Gives `person` the seat whose link holds `code`. The link then stops working."""
    table = change.table
    if table.seat_of(person) is not None:
        return
    number = linked_seat(table, code, givers, change.now)
    if table.promised_seat(person) is not None:
        raise Refusal("not_allowed", "You already have a seat here from the next deal.")
    seat = table.seats[number]
    check_welcome(table, person, () if person == seat.owner else blockers)
    _hand_over(change, number, person, givers[seat.player or ""].has_account)


def take_seat_back(change: Change, person: str) -> None:
    """Brings a seat back from the device to which its owner moved it."""
    if change.table.seat_of(person) is None:
        number = change.table.require_own_seat(person)
        if (promised := change.table.promised_seat(person)) is not None:
            change.add(Withdrew(promised))
        _hand_over(change, number, person, from_account=False)


def _hand_over(change: Change, seat: int, person: str, from_account: bool) -> None:
    attendance.come_back(change, seat)
    change.add(HandedOver(seat, person, from_account))


def _hashed(code: str, giver: Giver) -> str:
    secret = f"{code}:{giver.password_changes}" if giver.password_changes else code
    return hashlib.sha256(secret.encode()).hexdigest()
