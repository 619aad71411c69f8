"""Finished reviews, and the jobs of those to come."""

import hashlib
from collections.abc import Collection, Sequence

import orjson
from sqlalchemy import Connection, select

from begum.features.reviews.schema import reviews
from begum.infra.database.upserts import insert_if_new
from begum.infra.jobs import queries as jobs
from begum.infra.jobs.queries import Job

REVIEW = "review"  # the kind of job
# Each further hand that someone asks for stands this much later in the queue, so that one
# person's whole game does not keep another's single hand waiting.
_SECONDS_A_PLACE = 10


def as_reviewed(record: str, is_duplicate: bool) -> str:
    """In duplicate play only points count, so the coach is not shown a game to be won."""
    if not is_duplicate:
        return record
    fields = orjson.loads(record)
    fields.pop("totals", None)
    del fields["rules"]["hands"]
    return orjson.dumps(fields).decode()


def key_of(record: str, seat: int) -> str:
    # The 1 stays whatever the coach's version, so that a stored review opens as it was made.
    return hashlib.sha256(f"1 {seat} {record}".encode()).hexdigest()


def finished(connection: Connection, keys: Collection[str]) -> dict[str, str]:
    query = select(reviews.c.key, reviews.c.review).where(reviews.c.key.in_(keys))
    return dict(connection.execute(query).all())


def look_up(connection: Connection, keys: Collection[str]) -> dict[str, str | Job]:
    """Each key's review as JSON, or its job."""
    # The jobs first: a review that is finished between the two reads is then seen in the second.
    waiting = jobs.look_up(connection, REVIEW, keys)
    return {**waiting, **finished(connection, keys)}


def enqueue(
    connection: Connection, wanted: Sequence[Job], now: float, most_each: int, most_in_all: int
) -> None:
    """Queues as many of one person's `wanted` as there is room for, in order."""
    theirs = jobs.count(connection, REVIEW, wanted[0].person_id)
    room = min(most_each - theirs, most_in_all - jobs.count(connection, REVIEW))
    placed = [
        job._replace(due_at=now + place * _SECONDS_A_PLACE)
        for place, job in enumerate(wanted[: max(room, 0)], theirs)
    ]
    for job in sorted(placed):  # one order for all servers, so that two cannot deadlock
        jobs.add(connection, job)


def finish(connection: Connection, job: Job, review: str, now: float) -> None:
    jobs.finish(connection, job)
    insert_if_new(connection, reviews, key=job.key, review=review, made_at=now)
