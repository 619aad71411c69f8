"""Counts a finished game into results, tallies and ratings, exactly once."""

from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import Connection, delete, select

from begum.features.accounts import queries as accounts
from begum.features.accounts.queries import Account
from begum.features.matchmaking import queries as tickets
from begum.infra.database import schema
from begum.infra.database.schema import meetings, people, results, tables, tallies, uncounted
from begum.infra.database.upserts import insert_if_new, upsert
from begum.table.outcome import Outcome, SeatResult

# Given the accounts that are rated in a game: each one's new mu and sigma.
Rate = Callable[[Sequence[SeatResult], Mapping[str, Account]], Mapping[str, tuple[float, float]]]


def waiting(connection: Connection, after: str, limit: int) -> list[str]:
    ids = uncounted.c.table_id
    return list(connection.scalars(select(ids).where(ids > after).order_by(ids).limit(limit)))


def is_waiting(connection: Connection, table_id: str) -> bool:
    return connection.scalar(select(uncounted).where(uncounted.c.table_id == table_id)) is not None


def count(
    connection: Connection,
    table_id: str,
    outcome: Outcome,
    rate: Rate,
    shown: Callable[[float], int],
) -> None:
    if not connection.execute(delete(uncounted).where(uncounted.c.table_id == table_id)).rowcount:
        return  # another server was first
    times = select(tables.c.opened_at, tables.c.changed_at).where(tables.c.id == table_id)
    opened_at, ended_at = connection.execute(times).one()
    seated = [showing.person for showing in outcome.results if showing.person]
    # Signing up only once a game looks won must not make it count.
    rated = {
        person: account
        for person, account in accounts.lock(connection, seated).items()
        if outcome.rated and account.created_at <= opened_at
    }
    skills = rate(outcome.results, rated) if rated else {}
    known = set(connection.scalars(select(people.c.id).where(people.c.id.in_(seated))))
    rows = [
        {
            "table_id": table_id,
            "seat": seat,
            "person_id": showing.person if showing.person in known else None,
            "bot": None if showing.person else showing.bot,
            "ended_at": ended_at,
            "total": showing.total,
            "place": showing.place,
            "quit": showing.quit,
            "rating_before": shown(rated[showing.person].mu) if showing.person in rated else None,
            "rating": shown(skills[showing.person][0]) if showing.person in rated else None,
        }
        for seat, showing in enumerate(outcome.results)
    ]
    connection.execute(results.insert(), rows)
    for showing in sorted(outcome.results, key=lambda showing: showing.person or ""):
        if showing.person in known:
            _add_to_tally(connection, showing)
    for person, account in rated.items():
        _set_rating(connection, account, skills[person], rated.keys() - {person})
    if outcome.rated:
        tickets.tear_up(connection, table_id)


def _add_to_tally(connection: Connection, showing: SeatResult) -> None:
    counts = {
        "games": 1,
        "wins": int(showing.place == 1),
        "places": showing.place,
        "hands": showing.hands,
        "points": showing.points,
        "queens": showing.queens,
        "moons": showing.moons,
    }
    sums = {name: tallies.c[name] + count for name, count in counts.items()}
    query = upsert(connection, tallies).values(person_id=showing.person, **counts)
    connection.execute(query.on_conflict_do_update(index_elements=["person_id"], set_=sums))


def _set_rating(
    connection: Connection, account: Account, skill: tuple[float, float], others: set[str]
) -> None:
    person = account.person_id
    met = sum(
        insert_if_new(connection, meetings, person_id=person, other_id=other) for other in others
    )
    values = {
        "mu": skill[0],
        "sigma": skill[1],
        "rated_games": account.rated_games + 1,
        "opponents": account.opponents + met,
    }
    table = schema.accounts
    connection.execute(table.update().where(table.c.person_id == person), values)
