"""Being away from a seat, leaving it, and coming back to it."""

from collections.abc import Collection, Mapping

from begum.table import kinds, latecomers, standings
from begum.table.change import Change
from begum.table.events.play import ClockRestarted, EndedEarly
from begum.table.events.seating import CameBack, Unseated, WentAway, WentMissing
from begum.table.refusal import Refusal
from begum.table.seating import check_seat, is_kept_out
from begum.table.state import Absence, Phase, Table

GONE_AFTER = 30  # seconds
_STILL_WAITING_FOR = 10  # seconds since a request, for a program that polls


def expected(table: Table) -> list[str]:
    """The people whose going away would be news."""
    if table.phase is Phase.OVER:
        return []
    known = [seat.person for seat in table.seats if seat.is_missing] if kinds.waits(table) else []
    return [person for person in table.attending if person not in known]


def overdue(table: Table, last_seen: Mapping[str, float], now: float) -> list[str]:
    """The people who have been gone too long while someone else waits."""
    unseen_for = {person: now - last_seen.get(person, now) for person in expected(table)}
    if min(unseen_for.values(), default=0) > _STILL_WAITING_FOR:
        return []
    return [person for person, seconds in unseen_for.items() if seconds >= GONE_AFTER]


def note_the_gone(change: Change, last_seen: Mapping[str, float]) -> None:
    for person in overdue(change.table, last_seen, change.now):
        go_away(change, change.table.require_seat(person), Absence.GONE)


def go_away(change: Change, seat: int, absence: Absence) -> None:
    """Someone is away, but did not choose to leave."""
    change.add(WentMissing(seat) if kinds.waits(change.table) else WentAway(seat, absence.value))


def cover(change: Change, person: str, number: int, last_seen: Mapping[str, float]) -> None:
    """Lets a bot play for someone who is away, until they are back."""
    table = change.table
    own = table.seats[table.require_seat(person)]
    seat = table.seats[check_seat(table, number)]
    if seat.absence and table.is_under_way:
        return
    if own.absence:  # or a quitter could end a rated game, by covering the last who stayed
        raise Refusal("not_allowed", "A bot is playing for you. Take your own seat back first.")
    unseen_for = change.now - last_seen.get(seat.person or "", change.now)
    is_away = seat.person != person and (seat.is_missing or unseen_for >= GONE_AFTER)
    if not (is_away and table.is_under_way):
        message = f"A bot can play only for someone who has been away for {GONE_AFTER} seconds."
        raise Refusal("not_allowed", message)
    change.add(WentAway(number, Absence.GONE.value))


def is_gone(table: Table, person: str) -> bool:
    """Whether a sign of life would bring someone back."""
    return table.phase is not Phase.OVER and any(
        seat.person == person
        and (seat.absence is Absence.GONE or seat.is_missing)
        and not seat.is_held
        for seat in table.seats
    )


def reconnect(change: Change, person: str) -> None:
    if is_gone(change.table, person):
        come_back(change, change.table.require_seat(person))


def is_held_for(table: Table, person: str) -> bool:
    return any(seat.is_held and seat.person == person for seat in table.seats)


def turn_up(change: Change, person: str, blockers: Collection[str] = ()) -> None:
    """Takes up a seat that is held, unless a stranger who is there has blocked this person."""
    table = change.table
    if is_held_for(table, person):
        seat = table.require_seat(person)
        if is_kept_out(table, blockers):
            change.add(Unseated(seat))
        else:
            come_back(change, seat)


def turn_down(change: Change, person: str) -> None:
    if is_held_for(change.table, person):
        leave(change, person)


def has_put_aside(table: Table, person: str) -> bool:
    """Whether someone left a game that waits for them. Looking at it again takes it up."""
    seat = table.seat_of(person)
    is_away = seat is not None and table.seats[seat].absence is not None
    return is_away and not kinds.policy(table).is_covered


def resume(change: Change, person: str) -> None:
    come_back(change, change.table.require_seat(person))


def come_back(change: Change, number: int) -> None:
    table = change.table
    seat = table.seats[number]
    if table.phase is Phase.OVER or not (seat.absence or seat.is_held or seat.is_missing):
        return
    latecomers.make_way(change, number)
    change.add(CameBack(number))
    was_waited_for = kinds.waits(table) and number in table.deciders
    if table.settings.timer and table.is_under_way and (table.is_deserted or was_waited_for):
        change.add(ClockRestarted())  # no clock ran while the game stood still


def leave(change: Change, person: str) -> None:
    table = change.table
    if latecomers.is_asking(table, person):
        latecomers.withdraw(change, person)
        return
    number = table.require_seat(person)
    seat = table.seats[number]
    if kinds.may_join(table) or seat.is_held:
        change.add(Unseated(number))
    elif table.phase is not Phase.OVER and seat.absence is not Absence.LEFT:
        change.add(WentAway(number, Absence.LEFT.value))
        end_if_deserted(change)


def give_up(change: Change, person: str) -> None:
    """Ends a game against bots alone, in last place."""
    table = change.table
    seat = table.require_seat(person)
    if table.phase is Phase.OVER:
        return
    if not kinds.may_give_up(table):
        message = "Only a running game of your own against bots alone can be given up."
        raise Refusal("not_allowed", message)
    side = table.rules.side(seat)
    change.add(EndedEarly(standings.places(table.rules, table.totals, side), [seat]))


def must_end(table: Table) -> bool:
    """A rated game cannot rest, or leaving it would put off its result."""
    return kinds.policy(table).is_rated and table.is_deserted and table.phase is not Phase.OVER


def end_if_deserted(change: Change) -> None:
    if must_end(change.table):
        places, left = standings.final(change.table, change.table.totals)
        change.add(EndedEarly(list(places), list(left)))
