"""Finished reviews, and the queue of those to come. Any server may claim the next one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Select, delete, func, select

from begum.infra.database.schema import review_queue as queue
from begum.infra.database.schema import reviews

MOST_ATTEMPTS = 3  # claims in a row that grade nothing
# Each further hand that someone asks for stands this much later in the queue, so that one
# person's whole game does not keep another's single hand waiting.
_SECONDS_A_PLACE = 10


class Wanted(NamedTuple):
    key: str
    record: str
    seat: int


class Job(NamedTuple):
    key: str
    record: str
    seat: int
    verdicts: str


class Waiting(NamedTuple):
    person: str
    due_at: float
    decisions: int | None
    verdicts: str
    attempts: int
    claimed_until: float

    def has_failed(self, now: float) -> bool:
        return self.attempts >= MOST_ATTEMPTS and self.claimed_until <= now


def look_up(connection: Connection, keys: Collection[str]) -> dict[str, str | Waiting]:
    """Each key's review as JSON, or how it stands in the queue."""
    columns = [queue.c["person_id" if name == "person" else name] for name in Waiting._fields]
    # The queue first: a review that is finished between the two reads is then seen in the second.
    rows = connection.execute(select(queue.c.key, *columns).where(queue.c.key.in_(keys)))
    waiting = {key: Waiting(*rest) for key, *rest in rows}
    done = select(reviews.c.key, reviews.c.review).where(reviews.c.key.in_(keys))
    return {**waiting, **dict(connection.execute(done).all())}


def enqueue(
    connection: Connection,
    wanted: Sequence[Wanted],
    person: str,
    now: float,
    most_each: int,
    most_in_all: int,
) -> None:
    """Queues as many of `wanted` as there is room for, in order."""
    count = select(func.count()).select_from(queue)
    theirs = connection.scalar(count.where(queue.c.person_id == person)) or 0
    room = min(most_each - theirs, most_in_all - (connection.scalar(count) or 0))
    fresh = {"person_id": person, "verdicts": "[]", "attempts": 0, "claimed_until": 0}
    rows = [
        job._asdict() | fresh | {"due_at": now + place * _SECONDS_A_PLACE}
        for place, job in enumerate(wanted[: max(room, 0)], theirs)
    ]
    if rows:
        connection.execute(queue.insert(), rows)


def move(connection: Connection, due_at: dict[str, float]) -> None:
    for key in sorted(due_at):
        connection.execute(queue.update().where(queue.c.key == key), {"due_at": due_at[key]})


def _free(now: float) -> Select[str, str, int, str]:
    return (
        select(queue.c.key, queue.c.record, queue.c.seat, queue.c.verdicts)
        .where(queue.c.claimed_until <= now, queue.c.attempts < MOST_ATTEMPTS)
        .order_by(queue.c.due_at)
        .limit(1)
    )


def any_free(connection: Connection, now: float) -> bool:
    return connection.execute(_free(now)).first() is not None


def claim(connection: Connection, now: float, until: float) -> Job | None:
    """Takes the next job. The claim lapses unless it is renewed, as when its server dies."""
    row = connection.execute(_free(now).with_for_update(skip_locked=True)).first()
    if row is None:
        return None
    taken = queue.update().values(claimed_until=until, attempts=queue.c.attempts + 1)
    connection.execute(taken.where(queue.c.key == row.key))
    return Job(*row)


def hold(connection: Connection, key: str, until: float) -> None:
    connection.execute(queue.update().where(queue.c.key == key), {"claimed_until": until})


def note_progress(connection: Connection, key: str, decisions: int, verdicts: str) -> None:
    progress = {"decisions": decisions, "verdicts": verdicts, "attempts": 1}
    connection.execute(queue.update().where(queue.c.key == key), progress)


def finish(connection: Connection, key: str, review: str, now: float) -> None:
    connection.execute(delete(queue).where(queue.c.key == key))
    if connection.scalar(select(reviews.c.key).where(reviews.c.key == key)) is None:
        connection.execute(reviews.insert(), {"key": key, "review": review, "made_at": now})


def drop_failures(connection: Connection, before: float) -> None:
    """Lets old failures be asked for again."""
    failed = (queue.c.attempts >= MOST_ATTEMPTS) & (queue.c.claimed_until <= before)
    connection.execute(delete(queue).where(failed))
