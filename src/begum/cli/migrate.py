"""`begum migrate`: moves a site from SQLite to PostgreSQL."""

from contextlib import closing
from typing import Annotated

from typer import Option

from begum.cli.failure import Failure
from begum.cli.locations import DatabaseOption, open_database, sqlite_path


def migrate(
    to: Annotated[str, Option(metavar="URL", help="An empty PostgreSQL database.")],
    db: DatabaseOption = None,
) -> None:
    """Copy everything from SQLite to PostgreSQL, and check the copy. Stop the server first."""
    from sqlalchemy.exc import DBAPIError

    from begum.infra.database.backup import CannotCopy
    from begum.infra.database.database import first_line
    from begum.infra.database.to_postgres import move
    from begum.infra.database.urls import describe

    path = sqlite_path(db, otherwise="Move between PostgreSQL servers with pg_dump.")
    if not to.startswith("postgres") or "://" not in to:
        raise Failure("--to takes a postgresql:// URL.")
    if not path.is_file():
        raise Failure(f"There is no database at {path}.")
    # Held as a server holds it, so that no move can be stored behind the copy.
    with (
        closing(open_database(str(path), to_serve=True)) as source,
        closing(open_database(to)) as target,
    ):
        try:
            move(source, target, lambda name, rows: print(f"{rows:>12,} {name}", flush=True))
        except CannotCopy as error:
            raise Failure(f"{error} Nothing was copied.") from None
        except DBAPIError as error:
            raise Failure(f"A database failed: {first_line(error)}.") from None
        print(
            f"Copied and checked. Serve with --db {describe(target.url)}; {path} is left as it was."
        )
