"""Counts a finished game into results, tallies and ratings, exactly once."""

from sqlalchemy import Connection, delete, select

from begum.features.history.schema import results, tallies, uncounted
from begum.features.ratings.service import rate_game
from begum.infra.database.upserts import upsert
from begum.infra.jobs import queries as jobs
from begum.infra.jobs.queries import Job
from begum.people.schema import people
from begum.play.projections import GAME_ENDED
from begum.play.schema import tables
from begum.table.outcome import Outcome, SeatResult

_ADOPTED_AT_ONCE = 500


def count(connection: Connection, job: Job, outcome: Outcome) -> None:
    if not jobs.finish(connection, job):
        return
    times = select(tables.c.opened_at, tables.c.changed_at).where(tables.c.id == job.key)
    opened_at, ended_at = connection.execute(times).one()
    changes = rate_game(connection, outcome, opened_at)
    seated = [result.person for result in outcome.results if result.person]
    known = set(connection.scalars(select(people.c.id).where(people.c.id.in_(seated))))
    rows = [
        {
            "table_id": job.key,
            "seat": seat,
            "person_id": result.person if result.person in known else None,
            "bot": None if result.person else result.bot,
            "ended_at": ended_at,
            "total": result.total,
            "place": result.place,
            "quit": result.quit,
            "rating_before": change and change.before,
            "rating": change and change.after,
        }
        for seat, result in enumerate(outcome.results)
        for change in [changes.get(result.person or "")]
    ]
    connection.execute(results.insert(), rows)
    for result in sorted(outcome.results, key=lambda result: result.person or ""):
        if result.person in known:
            _add_to_tally(connection, result)


def _add_to_tally(connection: Connection, result: SeatResult) -> None:
    counts = {
        "games": 1,
        "wins": int(result.place == 1),
        "places": result.place,
        "hands": result.hands,
        "points": result.points,
        "queens": result.queens,
        "moons": result.moons,
    }
    sums = {name: tallies.c[name] + count for name, count in counts.items()}
    query = upsert(connection, tallies).values(person_id=result.person, **counts)
    connection.execute(query.on_conflict_do_update(index_elements=["person_id"], set_=sums))


def left_by_first_release(connection: Connection) -> list[str]:
    return list(connection.scalars(select(uncounted).limit(_ADOPTED_AT_ONCE)))


def adopt(connection: Connection, table_ids: list[str]) -> None:
    """Whichever server deletes such a row counts its game, whatever its release."""
    taken = delete(uncounted).where(uncounted.c.table_id.in_(table_ids))
    for table_id in connection.scalars(taken.returning(uncounted.c.table_id)).all():
        jobs.add(connection, Job(GAME_ENDED, table_id))
