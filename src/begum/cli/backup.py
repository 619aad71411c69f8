"""`begum backup` and `begum restore` for SQLite, and `begum reseed` after any other restore."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from begum.cli.failure import Failure
from begum.cli.locations import DatabaseOption, open_existing_database, sqlite_path

if TYPE_CHECKING:
    from sqlalchemy import Connection

_RESEEDED = "The deals still to come have new seeds, since players may have seen the old ones."


def backup(
    copy: Annotated[Path, Argument(help="A new file, or a folder for a file named by the time.")],
    db: DatabaseOption = None,
    force: Annotated[bool, Option("--force", help="Replace a file of that name.")] = False,
) -> None:
    """Copy the SQLite database safely, even while games are being played."""
    from begum.infra.database.backup import back_up

    database = sqlite_path(db, otherwise="Back up PostgreSQL with pg_dump.")
    copy = copy.expanduser()
    if copy.is_dir():
        copy /= f"begum-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    if copy.resolve() == database:
        raise Failure(f"{copy} is the database itself. Give another name.")
    if copy.exists() and not force:
        raise Failure(f"{copy} already exists. Give another name, or --force to replace it.")
    with _explained():
        back_up(database, copy)
    print(f"Copied {database} to {copy}, and checked the copy.")


def restore(
    copy: Annotated[Path, Argument(help="A file that begum backup made.")],
    db: DatabaseOption = None,
    keep_deals: Annotated[
        bool, Option("--keep-deals", help="Draw no new seeds: nobody has played since the backup.")
    ] = False,
) -> None:
    """Put a backup in the database's place. Stop the server first."""
    from begum.infra.database import backup as copies

    database = sqlite_path(db, otherwise="Restore PostgreSQL with pg_restore, then begum reseed.")
    with _explained():
        aside = copies.restore(copy.expanduser(), database, None if keep_deals else _reseed)
    print(f"Restored {database} from {copy}.")
    if aside:
        print(f"The database that was there is now {aside}.")
    if not keep_deals:
        print(_RESEEDED)


def reseed(db: DatabaseOption = None) -> None:
    """After restoring with another tool, replace the deals that players may have seen."""
    from sqlalchemy.exc import DBAPIError

    from begum.infra.database.database import first_line

    with closing(open_existing_database(db, to_serve=True)) as database:
        try:
            database.transact(_reseed)
        except DBAPIError as error:
            raise Failure(f"The database failed: {first_line(error)}.") from None
    print(_RESEEDED)


def _reseed(connection: "Connection") -> None:
    from begum.server import restoring

    restoring.reseed(connection, time.time())


@contextmanager
def _explained() -> Iterator[None]:
    from begum.infra.database.backup import CannotCopy

    try:
        yield
    except CannotCopy as error:
        raise Failure(str(error)) from None
    except OSError as error:
        raise Failure(f"Cannot write the copy: {error.strerror}: {error.filename}.") from None
