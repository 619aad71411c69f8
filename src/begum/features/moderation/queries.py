"""Players' reports of each other, kept until they are dealt with, and the ends of bans."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, delete, exists, func, select

from begum.features.moderation import log
from begum.features.moderation.schema import reports
from begum.infra.database.upserts import upsert
from begum.people.personal_data import Json
from begum.people.schema import people

TOURNAMENT_QUOTE = "[tournament] "


class Report(NamedTuple):
    person_id: str
    table_id: str
    reporter_id: str
    name: str | None
    reason: str
    note: str
    said: list[str]
    at: float
    of_tournament: bool = False

    @property
    def id(self) -> str:
        """It gives no table's id away."""
        key = f"{self.person_id} {self.table_id} {self.reporter_id} {self.at!r}"
        return hashlib.sha256(key.encode()).hexdigest()[:16]


def add(connection: Connection, report: Report) -> None:
    """A second report of the same person at the same table takes the place of the first."""
    row = report._asdict() | {"said": orjson.dumps(report.said).decode()}
    query = upsert(connection, reports).values(row)
    connection.execute(query.on_conflict_do_update(index_elements=reports.primary_key, set_=row))


def _read(
    connection: Connection, *where: ColumnElement[bool], limit: int | None = None
) -> list[Report]:
    rows = connection.execute(select(reports).where(*where).order_by(reports.c.at).limit(limit))
    return [Report(*row)._replace(said=orjson.loads(row.said)) for row in rows]


def read(connection: Connection, reporter: str | None = None) -> list[Report]:
    return _read(connection, *([reports.c.reporter_id == reporter] if reporter else []))


def about(connection: Connection, person: str) -> list[Report]:
    return _read(connection, reports.c.person_id == person)


def oldest(connection: Connection, limit: int, not_about: str) -> tuple[list[Report], int]:
    """With how many there are in all."""
    of_others = reports.c.person_id != not_about
    count = connection.scalar(select(func.count()).where(of_others)) or 0
    return _read(connection, of_others, limit=limit), count


def close(connection: Connection, closed: Sequence[Report]) -> list[str]:
    """Returns the reasons of those that were still open."""
    reasons: list[str] = []
    for report in closed:
        key = [column == getattr(report, column.name) for column in reports.primary_key]
        reasons += connection.scalars(delete(reports).where(*key).returning(reports.c.reason))
    return reasons


def move(connection: Connection, guest: str, account: str) -> None:
    moved = about(connection, guest)
    close(connection, moved)
    for report in moved:
        add(connection, report._replace(person_id=account))


def drop_those_about_the_deleted(connection: Connection, made_before: float) -> None:
    is_known = exists().where(people.c.id == reports.c.person_id)
    connection.execute(delete(reports).where(reports.c.at < made_before, ~is_known))


def _is_served(now: float) -> ColumnElement[bool]:
    return (people.c.banned_at >= 0) & (people.c.banned_until <= now)  # the first has an index


def has_served_bans(connection: Connection, now: float) -> bool:
    return bool(connection.scalar(select(exists().where(_is_served(now)))))


def end_served_bans(connection: Connection, now: float) -> None:
    query = people.update().where(_is_served(now))
    connection.execute(query.values(banned_at=None, banned_until=None))


def export(connection: Connection, person: str) -> Json:
    return {
        "reports": [
            {"table": made.table_id, "about": made.name, "reason": made.reason, "note": made.note}
            for made in read(connection, person)
        ],
        "moderation": log.export(connection, person),
    }
