"""Accounts: a person's password, recovery code and rating."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, func, select

from begum.features.accounts import account_event_queries as bulletins
from begum.features.accounts.account_event_queries import News
from begum.features.replays import queries as replays
from begum.infra.database import schema
from begum.infra.database.schema import accounts, people, sessions
from begum.people.queries import add_session


class Account(NamedTuple):
    person_id: str
    name_key: str
    password_hash: str
    recovery_hash: str
    created_at: float
    mu: float
    sigma: float
    rated_games: int = 0
    opponents: int = 0


class Threshold(NamedTuple):
    """What the leaderboard asks for."""

    games: int
    opponents: int


def add(connection: Connection, account: Account, name: str) -> None:
    connection.execute(accounts.insert(), account._asdict())
    connection.execute(people.update().where(people.c.id == account.person_id), {"name": name})


def _one(connection: Connection, condition: ColumnElement[bool]) -> Account | None:
    row = connection.execute(select(accounts).where(condition)).first()
    return Account(*row) if row else None


def of(connection: Connection, person: str) -> Account | None:
    return _one(connection, accounts.c.person_id == person)


def named(connection: Connection, name_key: str) -> Account | None:
    return _one(connection, accounts.c.name_key == name_key)


def lock(connection: Connection, ids: Collection[str]) -> dict[str, Account]:
    """Holds these accounts until the commit. One order for all servers, so none can deadlock."""
    query = select(accounts).where(accounts.c.person_id.in_(ids)).order_by(accounts.c.person_id)
    return {row.person_id: Account(*row) for row in connection.execute(query.with_for_update())}


def _is_current(connection: Connection, account: Account) -> bool:
    """Whether the secrets that were just checked are still the account's."""
    now = lock(connection, [account.person_id]).get(account.person_id)
    return now is not None and now.password_hash == account.password_hash


def sign_in(connection: Connection, account: Account, token_hash: str, now: float) -> bool:
    if not _is_current(connection, account):
        return False
    add_session(connection, account.person_id, token_hash, now)
    return True


def change_secrets(
    connection: Connection, account: Account, hashes: tuple[str, str], token_hash: str, now: float
) -> bool:
    """Sets the hashes of the password and the recovery code, and leaves only this session."""
    if not _is_current(connection, account):
        return False
    values = {"password_hash": hashes[0], "recovery_hash": hashes[1]}
    connection.execute(accounts.update().where(accounts.c.person_id == account.person_id), values)
    sign_out(connection, account.person_id)
    add_session(connection, account.person_id, token_hash, now)
    return True


def sign_out(connection: Connection, person: str, token_hash: str | None = None) -> None:
    """Ends one session, or all of them."""
    query = delete(sessions).where(sessions.c.person_id == person)
    connection.execute(query.where(sessions.c.token_hash == token_hash) if token_hash else query)
    bulletins.post(connection, person, News.SIGNED_OUT)


def ban(connection: Connection, person: str, at: float | None) -> None:
    """With no time, lifts the ban."""
    connection.execute(people.update().where(people.c.id == person), {"banned_at": at})
    if at is not None:
        connection.execute(delete(schema.tickets).where(schema.tickets.c.person_id == person))
        bulletins.post(connection, person, News.GONE)


def erase(connection: Connection, person: str) -> None:
    """Forgets a person. The tables' logs, which are the others' games too, keep a bare id."""
    for column in (
        accounts.c.person_id,
        people.c.id,
        sessions.c.person_id,
        schema.tallies.c.person_id,
        schema.tickets.c.person_id,
        schema.remarks.c.person_id,
        schema.meetings.c.person_id,
        schema.meetings.c.other_id,
        schema.blocks.c.person_id,
        schema.blocks.c.blocked_id,
        schema.reports.c.person_id,
        schema.reports.c.reporter_id,
    ):
        connection.execute(delete(column.table).where(column == person))
    replays.forget(connection, person)
    nameless = {"person_id": None, "rating_before": None, "rating": None}
    theirs = schema.results.c.person_id == person
    connection.execute(schema.results.update().where(theirs).values(nameless))
    bulletins.post(connection, person, News.GONE)


_WITH_NAMES = accounts.join(people, people.c.id == accounts.c.person_id)


def _is_ranked(threshold: Threshold) -> ColumnElement[bool]:
    # A range, unlike IS NOT NULL, is sure to use the index.
    banned = select(people.c.id).where(people.c.banned_at >= 0).correlate(None)
    return and_(
        accounts.c.rated_games >= threshold.games,
        accounts.c.opponents >= threshold.opponents,
        accounts.c.person_id.not_in(banned),
    )


def leaders(connection: Connection, threshold: Threshold, limit: int) -> list[tuple[str, Account]]:
    """The best accounts, each with its name."""
    query = select(people.c.name, accounts).select_from(_WITH_NAMES).where(_is_ranked(threshold))
    rows = connection.execute(query.order_by(accounts.c.mu.desc()).limit(limit))
    return [(name, Account(*account)) for name, *account in rows]


def rank(connection: Connection, account: Account, threshold: Threshold) -> int | None:
    if account.rated_games < threshold.games or account.opponents < threshold.opponents:
        return None
    ahead = select(func.count()).select_from(accounts).where(_is_ranked(threshold))
    return 1 + (connection.scalar(ahead.where(accounts.c.mu > account.mu)) or 0)
