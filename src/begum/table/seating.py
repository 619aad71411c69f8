"""Sitting down, and what a host may arrange."""

from typing import Any

from begum.table.change import Change
from begum.table.dealing import deal
from begum.table.events.play import ClockRestarted
from begum.table.events.seating import (
    Answered,
    Asked,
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
_MOST_ASKERS = 8


def free_seats(table: Table) -> list[int]:
    """The seats that nobody has, or has been promised."""
    return [
        number for number, seat in enumerate(table.seats) if not (seat.person or seat.next_person)
    ]


def may_ask(table: Table) -> bool:
    """Whether a latecomer may ask for a bot's seat."""
    return bool(table.hand and free_seats(table)) and not (table.assisted or table.rated)


def is_admitted(table: Table, person: str | None) -> bool:
    return person is not None and any(seat.next_person == person for seat in table.seats)


def with_timer_if_public(settings: Settings) -> Settings:
    return settings._replace(timer=settings.timer or _PUBLIC_TIMER) if settings.public else settings


def check_seat(table: Table, seat: int) -> int:
    if seat not in table.rules.seats:
        raise Refusal("bad_request", f"The seats of this table are 0 to {table.rules.players - 1}.")
    return seat


def join(change: Change, person: str) -> None:
    table = change.table
    if table.seat_of(person) is not None:
        return
    _check_welcome(table, person)
    if not free_seats(table):
        raise Refusal("table_full", "Every seat at this table is taken.")
    if table.phase is not Phase.WAITING or table.rated:
        raise _started()
    change.add(Seated(free_seats(table)[0], person))


def ask_for_seat(change: Change, person: str) -> None:
    table = change.table
    if table.seat_of(person) is not None or person in table.askers or is_admitted(table, person):
        return
    _check_welcome(table, person)
    if not may_ask(table):
        raise Refusal("table_full", "This table has no bot's seat to ask for.")
    if len(table.askers) == _MOST_ASKERS:
        change.add(Answered(table.askers[0], None))
    change.add(Asked(person))


def admit(change: Change, host: str, person: str, seat: int | None) -> None:
    """Promises an asker a bot's seat from the next deal, so that nobody sees a bot's cards."""
    table = _hosted(change, host)
    if person not in table.askers:
        raise Refusal("not_allowed", "That person is not asking for a seat.")
    if seat is not None and not (may_ask(table) and seat in free_seats(table)):
        raise Refusal("table_full", "That is not a bot's seat that can be given.")
    change.add(Answered(person, seat))


def start(change: Change, host: str) -> None:
    if _hosted(change, host).phase is Phase.WAITING:
        deal(change)


def swap(change: Change, host: str, one: int, other: int) -> None:
    table = _hosted_before_start(change, host)
    change.add(Swapped([check_seat(table, one), check_seat(table, other)]))


def remove(change: Change, host: str, seat: int) -> None:
    table = _hosted_before_start(change, host)
    person = table.seats[check_seat(table, seat)].person
    if person == host:
        raise Refusal("not_allowed", "You cannot remove yourself. Leave the table instead.")
    if person:
        change.add(Unseated(seat, removed=True))


def choose_bot(change: Change, host: str, seat: int, level: str) -> None:
    change.add(BotChosen(check_seat(_hosted(change, host), seat), level))


def change_settings(change: Change, host: str, changes: dict[str, Any]) -> None:
    table = _hosted(change, host)
    settings = with_timer_if_public(table.settings._replace(**changes))
    if table.assisted and (settings.public or settings.watchers):
        raise Refusal("not_allowed", "An assisted game is closed to others.")
    if settings != table.settings:
        change.add(SettingsChanged(settings.to_event()))
    if settings.timer != table.settings.timer:
        change.add(ClockRestarted())


def note_new_name(change: Change, person: str) -> None:
    change.add(Renamed(person))


def _hosted(change: Change, person: str) -> Table:
    table = change.table
    table.require_seat(person)
    if table.host != person or table.rated:
        raise Refusal("not_host", "Only the host can do that.")
    return table


def _hosted_before_start(change: Change, person: str) -> Table:
    table = _hosted(change, person)
    if table.phase is not Phase.WAITING:
        raise _started()
    return table


def _check_welcome(table: Table, person: str) -> None:
    if person in table.removed:
        raise Refusal("not_allowed", "The host removed you from this table.")


def _started() -> Refusal:
    return Refusal("game_started", "The game has already started.")
