"""What the host and the moderators have decided about a person.

It is read from the store wherever it counts, so a change holds at once on every server.
"""

from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from begum.people.schema import people
from begum.table import Refusal


class Standing(NamedTuple):
    id: str
    name: str | None = None
    banned_at: float | None = None
    banned_until: float | None = None
    muted_until: float | None = None
    name_fixed_at: float | None = None
    former_name_key: str | None = None
    moderator_since: float | None = None

    @property
    def is_moderator(self) -> bool:
        return self.moderator_since is not None

    @property
    def is_name_fixed(self) -> bool:
        return self.name_fixed_at is not None

    def end_of_mute(self, now: float) -> float | None:
        return self.muted_until if self.muted_until and self.muted_until > now else None

    def require_voice(self, now: float) -> None:
        if until := self.end_of_mute(now):
            raise Refusal("muted", f"A moderator has muted you until {in_utc(until)}.", until)

    def require_choice_of_name(self, now: float) -> None:
        """Others read a name too, so a muted person keeps theirs."""
        if self.is_name_fixed:
            raise Refusal("name_fixed", "A moderator chose your name, and you cannot change it.")
        self.require_voice(now)


STANDINGS = select(*(people.c[name] for name in Standing._fields))


def of(connection: Connection, person: str) -> Standing:
    """Someone who has been deleted has a blank one."""
    row = connection.execute(STANDINGS.where(people.c.id == person)).first()
    return Standing._make(row) if row else Standing(person)


def lock(connection: Connection, person: str) -> Standing | None:
    """Holds the person until the commit. Lock their account first."""
    row = connection.execute(STANDINGS.where(people.c.id == person).with_for_update()).first()
    return Standing._make(row) if row else None


def change(connection: Connection, person: str, **values: float | str | None) -> None:
    connection.execute(people.update().where(people.c.id == person), values)


def banned(until: float | None) -> Refusal:
    if until is None:
        return Refusal("banned", "The host of this server has banned you.")
    return Refusal("banned", f"You are banned from this server until {in_utc(until)}.", until)


def in_utc(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).strftime("%Y-%m-%d %H:%M UTC")


def in_milliseconds(time: float | None) -> int | None:
    return None if time is None else round(time * 1000)
