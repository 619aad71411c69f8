"""Sitting down before the start, and what a host may arrange."""

from collections.abc import Collection
from typing import Any

from begum.table import kinds
from begum.table.change import Change
from begum.table.dealing import deal
from begum.table.events.play import ClockRestarted
from begum.table.events.seating import (
    BotChosen,
    Renamed,
    Seated,
    SettingsChanged,
    Swapped,
    Unseated,
)
from begum.table.refusal import Refusal
from begum.table.state import Phase, Settings, Table

_PUBLIC_TIMER = 30


def free_seats(table: Table) -> list[int]:
    """The seats that nobody has, or has been promised."""
    return [at for at, seat in enumerate(table.seats) if not (seat.person or seat.next_person)]


def with_timer_if_public(settings: Settings) -> Settings:
    return settings._replace(timer=settings.timer or _PUBLIC_TIMER) if settings.public else settings


def check_seat(table: Table, seat: int) -> int:
    if seat not in table.rules.seats:
        raise Refusal("bad_request", f"The seats of this table are 0 to {table.rules.players - 1}.")
    return seat


def is_blocked_at(table: Table, blockers: Collection[str]) -> bool:
    """Whether one of `blockers` sits here, or is about to."""
    return any(
        seat.next_person in blockers
        or (not seat.is_held and (seat.person in blockers or seat.owner in blockers))
        for seat in table.seats
    )


def is_kept_out(table: Table, blockers: Collection[str]) -> bool:
    """A block keeps someone from a table of strangers. Among friends, the host decides."""
    return kinds.policy(table).among_strangers and is_blocked_at(table, blockers)


def check_welcome(table: Table, person: str, blockers: Collection[str]) -> None:
    """`blockers` are those who have blocked `person`."""
    if person in table.removed:
        raise Refusal("not_allowed", "The host removed you from this table.")
    if is_kept_out(table, blockers):
        raise unwelcome()


def unwelcome() -> Refusal:
    # Nobody is told who has blocked them.
    return Refusal("not_allowed", "You cannot sit at this table.")


def join(change: Change, person: str, blockers: Collection[str] = ()) -> None:
    table = change.table
    if table.seat_of(person) is not None:
        return
    check_welcome(table, person, blockers)
    if not free_seats(table):
        raise Refusal("table_full", "Every seat at this table is taken.")
    if not kinds.may_join(table):
        raise _started()
    change.add(Seated(free_seats(table)[0], person))


def start(change: Change, host: str) -> None:
    if hosted(change, host).phase is Phase.WAITING:
        deal(change)


def swap(change: Change, host: str, one: int, other: int) -> None:
    table = _hosted_before_start(change, host)
    change.add(Swapped([check_seat(table, one), check_seat(table, other)]))


def shuffle(change: Change, host: str) -> None:
    """Every order of the seats is as likely as any other."""
    for seat in _hosted_before_start(change, host).rules.seats[1:]:
        change.add(Swapped([seat, change.chance.randint(0, seat)]))


def remove(change: Change, host: str, seat: int) -> None:
    table = _hosted_before_start(change, host)
    person = table.seats[check_seat(table, seat)].person
    if person == host:
        raise Refusal("not_allowed", "You cannot remove yourself. Leave the table instead.")
    if person:
        change.add(Unseated(seat, removed=True))


def choose_bot(change: Change, host: str, seat: int, level: str) -> None:
    change.add(BotChosen(check_seat(hosted(change, host), seat), level))


def change_settings(change: Change, host: str, changes: dict[str, Any]) -> None:
    table = hosted(change, host)
    old, new = table.settings, with_timer_if_public(table.settings._replace(**changes))
    if (new.public or new.watchers) and not kinds.may_be_opened(table):
        raise Refusal("not_allowed", "An assisted game is closed to others.")
    is_fixed = kinds.policy(table).among_strangers and table.phase is not Phase.WAITING
    if is_fixed and (new.public, new.timer) != (old.public, old.timer):
        message = "Once a public game has started, it stays public and keeps its timer."
        raise Refusal("not_allowed", message)
    if new != old:
        change.add(SettingsChanged(new.to_event()))
    if new.timer != old.timer or (new.timer and kinds.waits(table) > kinds.waits(change.table)):
        change.add(ClockRestarted())


def note_new_name(change: Change, person: str) -> None:
    change.add(Renamed(person))


def hosted(change: Change, person: str) -> Table:
    """The table, if `person` is its host."""
    table = change.table
    table.require_seat(person)
    if table.host != person or not kinds.policy(table).is_hosted:
        raise Refusal("not_host", "Only the host can do that.")
    return table


def _hosted_before_start(change: Change, person: str) -> Table:
    table = hosted(change, person)
    if table.phase is not Phase.WAITING:
        raise _started()
    return table


def _started() -> Refusal:
    return Refusal("game_started", "The game has already started.")
