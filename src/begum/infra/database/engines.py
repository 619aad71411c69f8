"""How to connect to each kind of database, so that a commit reaches the disk."""

import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPICursor

READERS = 4
POSTGRES_WRITERS = 4

# A server that freezes inside a transaction must not hold the others up.
_POSTGRES_OPTIONS = (
    "-c synchronous_commit=on -c idle_in_transaction_session_timeout=2500"
    " -c lock_timeout=4000 -c statement_timeout=20000"
)


def database_url(location: str) -> URL:
    """Reads a file's path, `sqlite:///PATH` or `postgresql://…`."""
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
    url = make_url(location)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return database_url(str(url.database))
    raise ValueError("give the path of a file, or a postgresql:// URL")


def describe(url: URL) -> str:
    """The database's name for a message, without its password."""
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string()


def connect(url: URL) -> Engine:
    if url.get_backend_name() == "postgresql":
        options = " ".join([_POSTGRES_OPTIONS, *url.normalized_query.get("options", ())])
        engine = create_engine(
            url,
            pool_size=READERS + POSTGRES_WRITERS + 1,
            hide_parameters=True,
            connect_args={"options": options, "connect_timeout": 5, "tcp_user_timeout": 10_000},
        )
        engine.dialect.use_insertmanyvalues_wo_returning = True  # many rows in one INSERT
        event.listen(engine, "do_executemany", _execute_in_turn)
        return engine
    engine = create_engine(url, pool_size=READERS + 2, hide_parameters=True)
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _execute_in_turn(
    cursor: DBAPICursor, statement: str, rows: Iterable[Mapping[str, object]], _: object
) -> bool:
    """psycopg's own `executemany` ends with a Flush message, which stops PostgreSQL's idle timer.
    A server that froze just then would keep its locks for good."""
    for row in rows:
        cursor.execute(statement, row)
    return True


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # `Database` begins its own transactions
    for setting in ("busy_timeout=5000", "journal_mode=WAL", "synchronous=FULL", "fullfsync=ON"):
        connection.execute(f"PRAGMA {setting}")
