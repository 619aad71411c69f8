"""Players' reports of each other, kept until the host of the server has dealt with them."""

from typing import NamedTuple

import orjson
from sqlalchemy import Connection, delete, exists, select

from begum.features.moderation.schema import reports
from begum.infra.database.upserts import upsert
from begum.people.personal_data import Json
from begum.people.schema import people


class Report(NamedTuple):
    person_id: str
    table_id: str
    reporter_id: str
    name: str | None
    reason: str
    note: str
    said: list[str]
    at: float


def add(connection: Connection, report: Report) -> None:
    """A second report of the same person at the same table takes the place of the first."""
    row = report._asdict() | {"said": orjson.dumps(report.said).decode()}
    query = upsert(connection, reports).values(row)
    connection.execute(query.on_conflict_do_update(index_elements=reports.primary_key, set_=row))


def read(connection: Connection, reporter: str | None = None) -> list[Report]:
    query = select(reports).order_by(reports.c.at)
    rows = connection.execute(query.where(reports.c.reporter_id == reporter) if reporter else query)
    return [Report(*row)._replace(said=orjson.loads(row.said)) for row in rows]


def dismiss(connection: Connection, person: str) -> int:
    return connection.execute(delete(reports).where(reports.c.person_id == person)).rowcount


def is_reported(connection: Connection, person: str) -> bool:
    return bool(connection.scalar(select(exists().where(reports.c.person_id == person))))


def drop_those_about_the_deleted(connection: Connection, made_before: float) -> None:
    is_known = exists().where(people.c.id == reports.c.person_id)
    connection.execute(delete(reports).where(reports.c.at < made_before, ~is_known))


def export(connection: Connection, person: str) -> Json:
    return {
        "reports": [
            {"table": made.table_id, "about": made.name, "reason": made.reason, "note": made.note}
            for made in read(connection, person)
        ]
    }
