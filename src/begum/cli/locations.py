"""The `--db` option, which every command that opens the database shares."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from begum.cli.failure import Failure

if TYPE_CHECKING:
    from begum.infra.database import Database

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="BEGUM_DB",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL.",
        show_default="begum.db in your data folder",
    ),
]


def default_location() -> str:
    return str(user_data_path("begum", appauthor=False) / "begum.db")


def sqlite_path(location: str | None, otherwise: str) -> Path:
    """For a command that works on a SQLite file. `otherwise` is its advice for PostgreSQL."""
    from sqlalchemy.exc import ArgumentError

    from begum.infra.database.urls import database_url

    try:
        url = database_url(location or default_location())
    except (ArgumentError, ValueError) as error:
        raise Failure(f"Cannot open the database: {error}.") from None
    if url.get_backend_name() != "sqlite":
        raise Failure(f"This command is for SQLite. {otherwise}")
    return Path(str(url.database)).resolve()


def open_database(location: str | None, *, to_serve: bool = False) -> "Database":
    from begum.infra.database import CannotOpen, Database

    try:
        return Database.open(location or default_location(), to_serve=to_serve)
    except CannotOpen as error:
        raise Failure(str(error)) from None


def open_existing_database(location: str | None, *, to_serve: bool = False) -> "Database":
    """A mistyped path must not pass for a site with nothing in it."""
    location = location or default_location()
    if "://" not in location and not Path(location).expanduser().exists():
        raise Failure(f"There is no database at {location}. Name the server's with --db.")
    return open_database(location, to_serve=to_serve)
