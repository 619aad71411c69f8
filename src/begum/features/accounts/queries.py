"""Accounts: a person's password, recovery code and rating."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from begum.features.accounts import account_events
from begum.features.accounts.account_events import News
from begum.features.accounts.schema import NEW_MU, NEW_SIGMA, accounts
from begum.people import personal_data, standing
from begum.people import queries as people
from begum.people.personal_data import Json, PersonalData
from begum.people.queries import add_session
from begum.people.schema import people as everyone
from begum.people.text import name_key


class Account(NamedTuple):
    person_id: str
    name_key: str
    password_hash: str
    recovery_hash: str
    created_at: float
    mu: float = NEW_MU
    sigma: float = NEW_SIGMA
    rated_games: int = 0
    opponents: int = 0
    password_changes: int = 0


def add(connection: Connection, account: Account, name: str) -> None:
    connection.execute(accounts.insert(), account._asdict())
    choose_name(connection, account.person_id, name, account.created_at)


def rename(connection: Connection, person: str, name: str | None) -> None:
    """Raises IntegrityError if this is an account, and another has that name."""
    key = {"name_key": name_key(name or person)}
    connection.execute(accounts.update().where(accounts.c.person_id == person), key)
    people.rename(connection, person, name)


def choose_name(connection: Connection, person: str, name: str | None, now: float) -> None:
    """A person's own choice, which a moderator may have taken away."""
    lock(connection, [person])
    own = standing.lock(connection, person)
    if own and own.name != name:
        own.require_choice_of_name(now)
        rename(connection, person, name)
        standing.change(connection, person, former_name_key=None)


def _one(connection: Connection, condition: ColumnElement[bool]) -> Account | None:
    row = connection.execute(select(accounts).where(condition)).first()
    return Account(*row) if row else None


def of(connection: Connection, person: str) -> Account | None:
    return _one(connection, accounts.c.person_id == person)


def named(connection: Connection, key: str) -> Account | None:
    return _one(connection, accounts.c.name_key == key)


def known_as(connection: Connection, key: str) -> Account | None:
    """Also by a name that a moderator took away, as its owner may not know the new one."""
    renamed = select(everyone.c.id).where(everyone.c.former_name_key == key)
    query = select(accounts).where(accounts.c.person_id.in_(renamed))
    if account := named(connection, key):
        return account
    row = connection.execute(query.order_by(accounts.c.created_at.desc())).first()
    return Account(*row) if row else None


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
    values = {
        "password_hash": hashes[0],
        "recovery_hash": hashes[1],
        "password_changes": account.password_changes + 1,
    }
    connection.execute(accounts.update().where(accounts.c.person_id == account.person_id), values)
    sign_out(connection, account.person_id)
    add_session(connection, account.person_id, token_hash, now)
    return True


def sign_out(connection: Connection, person: str, token_hash: str | None = None) -> None:
    """Ends one session, or all of them."""
    people.end_sessions(connection, person, token_hash)
    account_events.post(connection, person, News.SIGNED_OUT)


def erase(connection: Connection, parts: Sequence[PersonalData], person: str) -> None:
    lock(connection, [person])  # first, as counting a game does, so that the two cannot deadlock
    personal_data.erase(connection, parts, person)
    account_events.post(connection, person, News.GONE)


def export(connection: Connection, person: str) -> Json:
    account = of(connection, person)
    return {"account": account and {"created": round(account.created_at * 1000)}}
