"""The `--db` option, which every command that opens the database shares."""

from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from begum.cli.failure import Failure

if TYPE_CHECKING:
    from begum.store import Database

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


def open_database(location: str | None, *, to_serve: bool = False) -> "Database":
    from begum.store import CannotOpen, Database

    try:
        return Database.open(location or default_location(), to_serve=to_serve)
    except CannotOpen as error:
        raise Failure(str(error)) from None
