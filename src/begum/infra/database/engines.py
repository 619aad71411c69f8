"""How to connect to each kind of database, so that a commit reaches the disk."""

import sqlite3
from collections.abc import Iterable, Mapping

from sqlalchemy import URL, Engine, PoolProxiedConnection, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.engine.interfaces import DBAPICursor

READERS = 4
POSTGRES_WRITERS = 4

# A server that freezes inside a transaction must not hold the others up. Behind a pooler only
# the transaction is ours, so the settings are its own, and travel in one message with its BEGIN.
_BEGIN = (
    "BEGIN; SET LOCAL synchronous_commit = on;"
    " SET LOCAL idle_in_transaction_session_timeout = 2500;"
    " SET LOCAL lock_timeout = 4000; SET LOCAL statement_timeout = 20000"
)
_POSTGRES_ARGUMENTS = {
    "autocommit": True,  # or psycopg would send a BEGIN of its own
    "prepare_threshold": None,  # a pooler's next connection would not know the statement
    "client_encoding": "utf8",
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
}
_READ_ONLY_TRANSACTION = "25006"


def connect(url: URL) -> Engine:
    if url.get_backend_name() == "postgresql":
        engine = create_engine(
            url,
            pool_size=READERS + POSTGRES_WRITERS + 1,
            hide_parameters=True,
            connect_args=_POSTGRES_ARGUMENTS,
        )
        engine.dialect.use_insertmanyvalues_wo_returning = True  # many rows in one INSERT
        # A listener for "begin" would slow every statement down.
        engine.dialect.do_begin = _begin  # type: ignore[method-assign]
        event.listen(engine, "do_executemany", _execute_in_turn)
        event.listen(engine, "handle_error", _reconnect_if_read_only)
        return engine
    engine = create_engine(url, pool_size=READERS + 2, hide_parameters=True)
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _begin(dbapi_connection: PoolProxiedConnection) -> None:
    dbapi_connection.cursor().execute(_BEGIN)


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """Another host may be the primary now, and a session keeps the settings that it began with."""
    if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY_TRANSACTION:
        context.is_disconnect = True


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
