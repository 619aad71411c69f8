"""The jobs table."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import orjson
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    Index,
    Integer,
    Table,
    Text,
    delete,
    func,
    select,
)

from begum.infra.database import metadata
from begum.infra.database.upserts import insert_if_new
from begum.table import CLOCK_SLACK

CLAIM_SECONDS = 15
_LONGEST_RETRY_SECONDS = 3600

jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("person_id", Text, index=True),  # who asked for it, if anyone did
    Column("data", Text, nullable=False),  # JSON: what to do, and how far it has come
    Column("due_at", Double, nullable=False),  # its place in the queue
    Column("attempts", Integer, nullable=False),  # claims in a row that got nowhere
    Column("claimed_until", Double, nullable=False),
    Index("ix_jobs_order", "kind", "due_at"),
)


class Job(NamedTuple):
    kind: str
    key: str
    person_id: str | None = None
    data: str = "{}"
    due_at: float = 0
    attempts: int = 0
    claimed_until: float = 0


def _row(job: Job) -> ColumnElement[bool]:
    return (jobs.c.kind == job.kind) & (jobs.c.key == job.key)


def add(connection: Connection, job: Job) -> None:
    """Changes nothing if that job is already queued."""
    insert_if_new(connection, jobs, **job._asdict())


def finish(connection: Connection, job: Job) -> bool:
    """Call it in the transaction that stores the work. False if another server was first."""
    return connection.execute(delete(jobs).where(_row(job))).rowcount > 0


def look_up(connection: Connection, kind: str, keys: Collection[str]) -> dict[str, Job]:
    rows = connection.execute(select(jobs).where(jobs.c.kind == kind, jobs.c.key.in_(keys)))
    return {row.key: Job(*row) for row in rows}


def count(connection: Connection, kind: str, person: str | None = None) -> int:
    query = select(func.count()).where(jobs.c.kind == kind)
    return connection.scalar(query.where(jobs.c.person_id == person) if person else query) or 0


def retry_wait(attempts: int) -> int:
    return min(CLAIM_SECONDS * attempts**2, _LONGEST_RETRY_SECONDS)


def _is_held_too_long(now: float) -> ColumnElement[bool]:
    """Longer than any claim or `retry_wait`, so the clock has been set back since."""
    left = jobs.c.claimed_until - (now + CLOCK_SLACK)
    is_past_its_own = left / CLAIM_SECONDS > jobs.c.attempts * jobs.c.attempts
    return is_past_its_own | (left > _LONGEST_RETRY_SECONDS)


def _free(kind: str, most_attempts: int | None, now: float) -> ColumnElement[bool]:
    free = (jobs.c.kind == kind) & ((jobs.c.claimed_until <= now) | _is_held_too_long(now))
    return free & (jobs.c.attempts < most_attempts) if most_attempts else free


def any_free(connection: Connection, kind: str, most_attempts: int | None, now: float) -> bool:
    query = select(jobs.c.key).where(_free(kind, most_attempts, now))
    return connection.scalar(query.limit(1)) is not None


def claim(
    connection: Connection, kind: str, most_attempts: int | None, now: float, until: float
) -> Job | None:
    """Takes the next job. The claim lapses unless it is renewed, as when its server dies."""
    query = select(jobs).where(_free(kind, most_attempts, now)).order_by(jobs.c.due_at).limit(1)
    row = connection.execute(query.with_for_update(skip_locked=True)).first()
    if row is None:
        return None
    job = Job(*row)._replace(attempts=row.attempts + 1, claimed_until=until)
    connection.execute(jobs.update().where(_row(job)), job._asdict())
    return job


def hold(connection: Connection, job: Job, until: float) -> None:
    connection.execute(jobs.update().where(_row(job)), {"claimed_until": until})


def save_progress(connection: Connection, job: Job, data: Mapping[str, Any]) -> None:
    values = {"data": orjson.dumps(data).decode(), "attempts": 1}
    connection.execute(jobs.update().where(_row(job)), values)


def swap_places(connection: Connection, one: Job, other: Job) -> None:
    for job, due_at in sorted([(one, other.due_at), (other, one.due_at)]):
        connection.execute(jobs.update().where(_row(job)), {"due_at": due_at})


def drop_failed(connection: Connection, kind: str, most_attempts: int, before: float) -> None:
    failed = (jobs.c.attempts >= most_attempts) & (jobs.c.claimed_until <= before)
    connection.execute(delete(jobs).where(jobs.c.kind == kind, failed))
