"""The log of what the host and the moderators did. Its newest announcement is the one on show."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, delete, select

from begum.features.moderation.schema import log_entries
from begum.people import standing
from begum.people.personal_data import Json
from begum.people.standing import in_milliseconds

Action = Literal[
    "dismiss",
    "mute",
    "unmute",
    "ban",
    "unban",
    "rename",
    "free_name",
    "delete",
    "add_moderator",
    "remove_moderator",
    "announce",
    "end_announcement",
]
# With `sign_in`, the server has carried a guest's mute or name over to their account.
Source = Literal["moderator", "command", "sign_in"]


class Actor(NamedTuple):
    """Who acts, and when."""

    at: float
    source: Source
    moderator_id: str | None = None


class Entry(NamedTuple):
    actor: Actor
    action: Action
    person_id: str | None = None
    name: str | None = None
    new_name: str | None = None
    until: float | None = None
    reasons: Sequence[str] = ()
    texts: Mapping[str, str] = {}
    number: int = 0


def add(connection: Connection, entry: Entry) -> None:
    row = entry._asdict() | entry.actor._asdict()
    del row["actor"], row["number"]
    row |= {key: orjson.dumps(row[key]).decode() for key in ("reasons", "texts")}
    connection.execute(log_entries.insert(), row)


def _read(connection: Connection, limit: int | None, *where: ColumnElement[bool]) -> list[Entry]:
    query = select(log_entries).where(*where).order_by(log_entries.c.number.desc()).limit(limit)
    return [
        Entry(
            Actor(row.at, row.source, row.moderator_id),
            row.action,
            row.person_id,
            row.name,
            row.new_name,
            row.until,
            orjson.loads(row.reasons),
            orjson.loads(row.texts),
            row.number,
        )
        for row in connection.execute(query)
    ]


def latest(connection: Connection, limit: int, before: int | None = None) -> list[Entry]:
    """Newest first."""
    return _read(connection, limit, *([] if before is None else [log_entries.c.number < before]))


def announcement(connection: Connection, now: float) -> Entry | None:
    found = _read(connection, 1, log_entries.c.action.in_(["announce", "end_announcement"]))
    return next((entry for entry in found if entry.until and entry.until > now), None)


def delete_older(connection: Connection, before: float) -> None:
    connection.execute(delete(log_entries).where(log_entries.c.at < before))


def export(connection: Connection, person: str) -> Json:
    """Neither side learns who the other was, and nobody that they were reported."""
    own = standing.of(connection, person)
    about = _read(
        connection, None, log_entries.c.person_id == person, log_entries.c.action != "dismiss"
    )
    done = _read(connection, None, log_entries.c.moderator_id == person)
    return {
        "moderator": own.is_moderator,
        "muted_until": in_milliseconds(own.muted_until),
        "name_fixed": own.is_name_fixed,
        "former_name": own.former_name_key,
        "about_me": [
            _exported(one) | {"name": one.name, "new_name": one.new_name} for one in about
        ],
        "by_me": [_exported(one) | {"texts": one.texts} for one in done],
    }


def _exported(entry: Entry) -> Json:
    times = {"at": in_milliseconds(entry.actor.at), "until": in_milliseconds(entry.until)}
    return {"action": entry.action, **times}
