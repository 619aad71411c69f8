"""Backs up a SQLite database while it is in use, and puts a backup in its place."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from begum.infra.database.database import CannotOpen, Database, first_line, server_lock

# SQLite keeps recent commits beside the file, and would replay them into any file of that name.
_PARTS = ("", "-wal", "-shm", "-journal")


class CannotCopy(Exception):
    """Says in one line why. Nothing has been changed."""


def back_up(database: Path, copy: Path) -> None:
    """Copies one moment of the database, without holding up its writers."""
    with _checked_copy(database, copy.parent) as draft:
        _put_in_place(draft, copy)


def restore(
    copy: Path, database: Path, amend: Callable[[Connection], None] | None = None
) -> Path | None:
    """Makes `database` what `copy` is, amended. Returns where the old file has been moved."""
    database.parent.mkdir(parents=True, exist_ok=True)
    lock = server_lock(database)
    try:
        lock.acquire(timeout=2)
    except TimeoutError:
        raise CannotCopy(f"A Begum server is using {database}. Stop it first.") from None
    try:
        with _checked_copy(copy, database.parent) as draft:
            try:
                with closing(Database.open(str(draft))) as opened:
                    if amend:
                        opened.transact(amend)
            except DBAPIError as error:
                raise CannotCopy(f"Cannot write the copy: {first_line(error)}.") from None
            except CannotOpen as error:
                raise CannotCopy(str(error).replace(str(draft), str(copy))) from None
            aside = _set_aside(database)
            _put_in_place(draft, database)
            return aside
    finally:
        lock.release()


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    if not source.is_file():
        raise CannotCopy(f"There is no database at {source}.")
    if not folder.is_dir():
        raise CannotCopy(f"There is no folder {folder}.")
    with tempfile.TemporaryDirectory(prefix=".begum-", dir=folder) as scratch:
        draft = Path(scratch) / "draft.db"
        draft.touch(0o600)  # it holds the cards of hands in play
        try:
            _copy(source, draft)
        except sqlite3.Error as error:
            raise CannotCopy(f"Cannot copy {source}: {error}.") from None
        yield draft


def _copy(source: Path, draft: Path) -> None:
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(draft)) as copy:
        original.backup(copy)  # in one step: several would start again after each move
        copy.execute("PRAGMA journal_mode=DELETE")  # so that the copy is one file
        names = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
        if not names >= {"alembic_version", "events", "tables"}:
            raise CannotCopy(f"{source} is not a Begum database.")
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise CannotCopy(f"{source} is damaged.")


def _set_aside(database: Path) -> Path | None:
    parts = [part for part in _PARTS if Path(f"{database}{part}").exists()]
    if not parts:
        return None
    names = (Path(f"{database}-replaced-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for part in parts:
        Path(f"{database}{part}").rename(f"{aside}{part}")
    return aside


def _put_in_place(draft: Path, place: Path) -> None:
    draft.replace(place)  # SQLite has synced the file, which leaves its name
    if os.name == "posix":
        folder = os.open(place.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
