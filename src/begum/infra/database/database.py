"""An open database, used from the event loop without ever blocking it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from begum.infra.database import engines, migrations, urls
from begum.infra.work import MeteredThreads

log = logging.getLogger("begum.store.database")  # its released name

_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_DEADLOCK = "40P01"
_TRIES_AFTER_A_DEADLOCK = 2

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")


class CannotOpen(Exception):
    """Says in one line why a database cannot be used."""


class StoreError(Exception):
    """The database failed. A write that was under way may be stored whole, or not at all."""


class Database:
    """A query is a function whose first argument is a connection. Each write is one transaction."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.engine = engines.connect(url)
        # Only PostgreSQL is shared, so only there can a table in memory be out of date.
        self.is_shared = url.get_backend_name() == "postgresql"
        writers = engines.POSTGRES_WRITERS if self.is_shared else 1
        self._writers = MeteredThreads(writers, "begum-write")
        self._readers = MeteredThreads(engines.READERS, "begum-read")
        self._lock: FileLock | None = None
        self.failed_writes = 0

    @staticmethod
    def open(location: str, *, to_serve: bool = False) -> "Database":
        """Makes the database if need be, and migrates it. Raises CannotOpen."""
        try:
            database = Database(urls.database_url(location))
        except (ArgumentError, ValueError) as error:
            raise CannotOpen(f"Cannot open the database: {error}.") from None
        except ImportError:
            raise CannotOpen("PostgreSQL needs its driver: pip install '.[cluster]'") from None
        try:
            database._prepare(to_serve)
        except CannotOpen as error:
            cause = str(error)
        except Timeout:
            cause = "another Begum server is using it. Several servers need PostgreSQL"
        except OSError as error:
            cause = f"{error.strerror}: {error.filename}"
        except CommandError:
            cause = "it was written by a newer Begum, or by another program"
        except DBAPIError as error:
            cause = first_line(error)
        else:
            return database
        database.close()
        raise CannotOpen(f"Cannot open the database {urls.describe(database.url)}: {cause}.")

    def _prepare(self, to_serve: bool) -> None:
        if self.is_shared:
            self.transact(_require_utf8)
        else:
            _require_recent_sqlite()
            path = Path(str(self.url.database)).resolve()
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # it holds the cards of hands in play
            if to_serve and path.is_file():
                self._lock = server_lock(path)
                self._lock.acquire(timeout=2)  # a server that was just killed may hold it still
        self.transact(migrations.upgrade)

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        self.engine.dispose()
        if self._lock:
            self._lock.release()

    def transact(
        self,
        query: Callable[Concatenate[Connection, _Args], _Result],
        *args: _Args.args,
        **kwargs: _Args.kwargs,
    ) -> _Result:
        """Runs a write in this thread. For commands; a server uses `write`."""
        with self.engine.begin() as connection:
            if not self.is_shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            return query(connection, *args, **kwargs)

    async def write(
        self,
        query: Callable[Concatenate[Connection, _Args], _Result],
        *args: _Args.args,
        **kwargs: _Args.kwargs,
    ) -> _Result:
        """Raises IntegrityError if a key is taken, and StoreError for any other failure."""
        transaction = partial(self.transact, query, *args, **kwargs)
        try:
            return await _run(self._writers, partial(_past_deadlocks, transaction))
        except StoreError:
            self.failed_writes += 1
            raise

    async def read(
        self,
        query: Callable[Concatenate[Connection, _Args], _Result],
        *args: _Args.args,
        **kwargs: _Args.kwargs,
    ) -> _Result:
        def look() -> _Result:
            with self.engine.connect() as connection:
                return query(connection, *args, **kwargs)

        return await _run(self._readers, look)


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise CannotOpen(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Begum needs"
            f" {'.'.join(map(str, _OLDEST_SQLITE))} or later. Use a newer Python, or PostgreSQL"
        )


def _require_utf8(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise CannotOpen(
            f"its encoding is {encoding}, and Begum needs UTF8."
            " Make one with: createdb --encoding=UTF8 --locale=C --template=template0 NAME"
        )


def server_lock(path: Path) -> FileLock:
    """Held by the one server that may use a SQLite file."""
    return FileLock(f"{path}-lock", thread_local=False)


def _past_deadlocks(transaction: Callable[[], _Result]) -> _Result:
    """PostgreSQL ends one by undoing a transaction whole, which can then simply run again."""
    for _ in range(_TRIES_AFTER_A_DEADLOCK):
        try:
            return transaction()
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) != _DEADLOCK:
                raise
    return transaction()


async def _run(threads: ThreadPoolExecutor, job: Callable[[], _Result]) -> _Result:
    try:
        return await asyncio.get_running_loop().run_in_executor(threads, job)
    except IntegrityError:
        raise
    except DBAPIError as error:
        raise failed(error) from None


def failed(error: Exception) -> StoreError:
    log.warning("The database failed: %s", first_line(error))
    return StoreError(first_line(error))


def first_line(error: Exception) -> str:
    """The driver's own words. Later lines can quote stored values, so they stay out of logs."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0].rstrip(".")
