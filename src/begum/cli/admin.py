"""`begum admin`: what the host of a server can do about its players, while the server runs."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from begum.cli.failure import Failure
from begum.cli.locations import DatabaseOption, default_location, open_database

if TYPE_CHECKING:
    from begum.features.moderation.moderator import Moderator

admin = typer.Typer(no_args_is_help=True, help="Read reports, and ban, rename or delete players.")

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's id, or an account's name.")]


@contextmanager
def _moderating(location: str | None) -> Iterator["Moderator"]:
    from sqlalchemy.exc import DBAPIError

    from begum.features.moderation.moderator import Moderator
    from begum.infra.database.database import failed
    from begum.server.features import PERSONAL_DATA
    from begum.table import Refusal

    location = location or default_location()
    # A mistyped path must not pass for a server with nothing to report.
    if "://" not in location and not Path(location).expanduser().exists():
        raise Failure(f"There is no database at {location}. Name the server's with --db.")
    database = open_database(location)
    try:
        yield Moderator(database, PERSONAL_DATA, time.time)
    except Refusal as refusal:
        raise Failure(refusal.message) from None
    except DBAPIError as error:
        raise Failure(f"The database failed: {failed(error)}.") from None
    finally:
        database.close()


def _called(person: str, name: str | None) -> str:
    return f"{name or 'A nameless guest'} ({person})"


@admin.command()
def reports(db: DatabaseOption = None) -> None:
    """List the open reports, oldest first."""
    with _moderating(db) as moderator:
        found = moderator.reports()
    for report in found:
        when = datetime.fromtimestamp(report.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        print(f"{_called(report.person_id, report.name)}: {report.reason}")
        print(f"  {when}, at table {report.table_id}, reported by {report.reporter_id}")
        if report.note:
            print(f"  note: {report.note}")
        for message in report.said:
            print(f"  said: {message}")
    print(f"{len(found)} open {'report' if len(found) == 1 else 'reports'}.")


@admin.command()
def dismiss(who: Who, db: DatabaseOption = None) -> None:
    """Close the reports about a player."""
    with _moderating(db) as moderator:
        count = moderator.dismiss(moderator.find(who))
    print(f"Closed {count} {'report' if count == 1 else 'reports'}.")


@admin.command()
def ban(who: Who, db: DatabaseOption = None) -> None:
    """Shut a player out, close their sockets, and give their seats to bots."""
    with _moderating(db) as moderator:
        moderator.ban(person := moderator.find(who))
    print(f"{_called(person.id, person.name)} is banned.")


@admin.command()
def unban(who: Who, db: DatabaseOption = None) -> None:
    """Lift a ban."""
    with _moderating(db) as moderator:
        moderator.unban(person := moderator.find(who))
    print(f"{_called(person.id, person.name)} may play.")


@admin.command()
def rename(who: Who, name: str, db: DatabaseOption = None) -> None:
    """Give a player another name."""
    with _moderating(db) as moderator:
        new_name = moderator.rename(person := moderator.find(who), name)
    print(f"{_called(person.id, person.name)} is now {new_name}.")


@admin.command()
def delete(
    who: Who,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    db: DatabaseOption = None,
) -> None:
    """Delete a player and all that is kept about them. This cannot be undone."""
    with _moderating(db) as moderator:
        person = moderator.find(who)
        if not yes:
            typer.confirm(f"Delete {_called(person.id, person.name)} for good?", abort=True)
        moderator.delete(person)
    print(f"{_called(person.id, person.name)} is deleted.")
