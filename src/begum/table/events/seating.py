"""Events about who sits where. They name people by id only, so a name lives in one place."""

from typing import Any

from begum.rules import Rules, parse_cards
from begum.table.events.event import Event
from begum.table.state import Absence, Practice, Seat, Settings, Table


def _without(people: tuple[str, ...], person: str | None) -> tuple[str, ...]:
    return tuple(other for other in people if other != person)


def _disowned(table: Table, person: str) -> Table:
    """Someone who takes another seat gives up the first, so that one game is one result."""
    if table.rated:  # a rated result cannot be given up
        return table
    seats = (seat._replace(owner=None) if seat.owner == person else seat for seat in table.seats)
    return table._replace(seats=tuple(seats))


class Opened(Event, kind="opened"):
    rules: dict[str, Any]
    settings: dict[str, Any]
    bots: list[str]
    rated: bool = False
    starts_by: float | None = None

    def apply(self, table: Table) -> Table:
        rules = Rules.parse(self.rules)
        return table._replace(
            opened_at=table.changed_at,
            rules=rules,
            settings=Settings(**self.settings),
            seats=tuple(map(Seat, self.bots)),
            totals=(0,) * rules.players,
            moves_ahead=(0,) * rules.players,
            rated=self.rated,
            starts_by=self.starts_by,
        )


class PracticeSet(Event, kind="practice_set"):
    totals: list[int]
    lesson: str | None
    script: list[str]

    def apply(self, table: Table) -> Table:
        practice = Practice(self.lesson, parse_cards(self.script))
        return table._replace(practice=practice, totals=tuple(self.totals), assisted=True)


class SettingsChanged(Event, kind="settings_changed"):
    settings: dict[str, Any]

    def apply(self, table: Table) -> Table:
        return table._replace(settings=Settings(**self.settings))


class Seated(Event, kind="seated"):
    seat: int
    person: str
    is_held: bool = False
    owner: str | None = None  # a rematch keeps a game its account's, as the last one was

    def apply(self, table: Table) -> Table:
        seat = Seat(
            table.seats[self.seat].bot,
            self.person,
            is_held=self.is_held,
            since=(table.seq, table.changed_at),
            owner=self.owner,
        )
        seated = _disowned(table, self.person).with_seat(self.seat, seat)
        # The first release deals a latecomer into a left seat without unseating whoever left it.
        others = _without(table.seniority, table.seats[self.seat].person)
        return seated._replace(seniority=(*others, self.person))


class Unseated(Event, kind="unseated"):
    seat: int
    removed: bool = False

    def apply(self, table: Table) -> Table:
        seat = table.seats[self.seat]
        person = seat.person
        next_deal = table.next_deal
        if next_deal:
            values = {giver: value for giver, value in next_deal.values.items() if giver != person}
            next_deal = next_deal._replace(values=values)
        removed = (*seat.former, person) if self.removed and person else ()
        return table.with_seat(self.seat, Seat(seat.bot, next_person=seat.next_person))._replace(
            seniority=_without(table.seniority, person),
            removed=(*table.removed, *removed),
            next_deal=next_deal,
        )


class Swapped(Event, kind="swapped"):
    seats: list[int]

    def apply(self, table: Table) -> Table:
        one, other = self.seats
        return table.with_seat(one, table.seats[other]).with_seat(other, table.seats[one])


class BotChosen(Event, kind="bot_chosen"):
    seat: int
    level: str

    def apply(self, table: Table) -> Table:
        return table.with_seat(self.seat, table.seats[self.seat]._replace(bot=self.level))


class Asked(Event, kind="asked"):
    person: str

    def apply(self, table: Table) -> Table:
        return table._replace(askers=(*table.askers, self.person))


class Answered(Event, kind="answered"):
    person: str
    seat: int | None  # None: declined

    def apply(self, table: Table) -> Table:
        if self.seat is not None:
            table = table.with_seat(
                self.seat, table.seats[self.seat]._replace(next_person=self.person)
            )
        return table._replace(askers=_without(table.askers, self.person))


class Withdrew(Event, kind="withdrew"):
    """The latecomer who was promised this seat will not have it."""

    seat: int

    def apply(self, table: Table) -> Table:
        return table.with_seat(self.seat, table.seats[self.seat]._replace(next_person=None))


class WentMissing(Event, kind="went_missing"):
    """Someone is away, and the table waits for them."""

    seat: int

    def apply(self, table: Table) -> Table:
        return table.with_seat(self.seat, table.seats[self.seat]._replace(is_missing=True))


class WentAway(Event, kind="went_away"):
    """A bot covers for someone."""

    seat: int
    absence: str

    def apply(self, table: Table) -> Table:
        seat = table.seats[self.seat]._replace(absence=Absence(self.absence), is_missing=False)
        return table.with_seat(self.seat, seat)


class CameBack(Event, kind="came_back"):
    """Or turned up for a seat that was held."""

    seat: int

    def apply(self, table: Table) -> Table:
        seat = table.seats[self.seat]
        here = seat._replace(absence=None, timeouts=0, is_held=False, is_missing=False)
        return table.with_seat(self.seat, here)


class HandoverOffered(Event, kind="handover_offered"):
    seat: int
    code_hash: str
    expires_at: float

    def apply(self, table: Table) -> Table:
        seat = table.seats[self.seat]._replace(handover=(self.code_hash, self.expires_at))
        return table.with_seat(self.seat, seat)


class HandedOver(Event, kind="handed_over"):
    seat: int
    person: str
    from_account: bool = False

    def apply(self, table: Table) -> Table:
        old = table.seats[self.seat]
        giver = old.person
        assert giver
        # A rated result stays with whoever was matched, so handing the seat over gains nothing.
        owner = old.owner or (giver if self.from_account or table.rated else None)
        seat = Seat(
            old.bot,
            self.person,
            next_person=old.next_person,
            since=old.since,
            former=(*_without(old.former, self.person), giver),
            owner=None if owner == self.person else owner,
        )
        seniority = tuple(self.person if each == giver else each for each in table.seniority)
        handed = _disowned(table, self.person).with_seat(self.seat, seat)
        return handed._replace(seniority=seniority, askers=_without(table.askers, self.person))


class Renamed(Event, kind="renamed"):
    """Changes nothing here, but tells every server to read this table's profiles again."""

    person: str

    def apply(self, table: Table) -> Table:
        return table


class Rematched(Event, kind="rematched"):
    next_table: str

    def apply(self, table: Table) -> Table:
        return table._replace(next_table=self.next_table)
