"""`begum admin`: what the host of a server can do about its players, while the server runs."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from begum.cli.failure import Failure
from begum.cli.locations import DatabaseOption, default_location, open_database

if TYPE_CHECKING:
    from begum.features.moderation.moderator import Moderator

admin = typer.Typer(
    no_args_is_help=True, help="Name moderators, read reports, deal with players, and announce."
)

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's id, or an account's name.")]
_FOR = typer.Option("--for", metavar="TIME", help="How long, such as 30m, 12h or 7d.")
_MINUTES_IN = {"m": 1, "h": 60, "d": 24 * 60}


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


def _minutes(typed: str, most: int) -> int:
    found = re.fullmatch(r"(\d{1,9})\s*(m|h|d)(in|ins|inutes?|ours?|ays?)?", typed.strip().lower())
    minutes = int(found[1]) * _MINUTES_IN[found[2]] if found else 0
    if not 1 <= minutes <= most:
        longest = most // _MINUTES_IN["d"]
        raise Failure(f"--for takes a time from 1m to {longest}d, such as 30m, 12h or 7d.")
    return minutes


@admin.command()
def reports(db: DatabaseOption = None) -> None:
    """List the open reports, oldest first."""
    from begum.people.standing import in_utc

    with _moderating(db) as moderator:
        found = moderator.reports()
    for report in found:
        when = in_utc(report.at)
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
    from begum.features.moderation import actions

    with _moderating(db) as moderator:
        count = moderator.do(actions.dismiss, moderator.find(who).id)
    print(f"Closed {count} {'report' if count == 1 else 'reports'}.")


@admin.command()
def ban(who: Who, length: Annotated[str | None, _FOR] = None, db: DatabaseOption = None) -> None:
    """Shut a player out, give their seats to bots, and close the reports about them."""
    from begum.features.moderation import models
    from begum.people.standing import in_utc

    minutes = None if length is None else _minutes(length, models.MOST_MINUTES)
    with _moderating(db) as moderator:
        until = moderator.ban(person := moderator.find(who), minutes)
    end = f" until {in_utc(until)}" if until else ""
    print(f"{_called(person.id, person.name)} is banned{end}.")


@admin.command()
def unban(who: Who, db: DatabaseOption = None) -> None:
    """Lift a ban."""
    from begum.features.moderation import actions

    with _moderating(db) as moderator:
        moderator.do(actions.unban, (person := moderator.find(who)).id)
    print(f"{_called(person.id, person.name)} may play.")


@admin.command()
def mute(who: Who, length: Annotated[str, _FOR] = "1d", db: DatabaseOption = None) -> None:
    """Stop a player from chatting, and close the reports about them."""
    from begum.features.moderation import actions, models
    from begum.people.standing import in_utc

    minutes = _minutes(length, models.MOST_MINUTES)
    with _moderating(db) as moderator:
        until = moderator.do(actions.mute, (person := moderator.find(who)).id, minutes)
    print(f"{_called(person.id, person.name)} is muted until {in_utc(until)}.")


@admin.command()
def unmute(who: Who, db: DatabaseOption = None) -> None:
    """Lift a mute."""
    from begum.features.moderation import actions

    with _moderating(db) as moderator:
        moderator.do(actions.unmute, (person := moderator.find(who)).id)
    print(f"{_called(person.id, person.name)} may chat.")


@admin.command()
def rename(who: Who, name: str, db: DatabaseOption = None) -> None:
    """Give a player another name, which they cannot change."""
    from begum.features.moderation import actions

    with _moderating(db) as moderator:
        new_name = moderator.do(actions.rename, (person := moderator.find(who)).id, name)
    print(f"{_called(person.id, person.name)} is now {new_name}.")


@admin.command()
def free_name(who: Who, db: DatabaseOption = None) -> None:
    """Let a renamed player choose their name again."""
    from begum.features.moderation import actions

    with _moderating(db) as moderator:
        moderator.do(actions.free_name, (person := moderator.find(who)).id)
    print(f"{_called(person.id, person.name)} may choose a name.")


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


@admin.command()
def add_moderator(who: Who, db: DatabaseOption = None) -> None:
    """Let an account use the page /moderation."""
    from begum.features.moderation import actions

    with _moderating(db) as moderator:
        moderator.do(actions.add_moderator, (person := moderator.find(who)).id)
    print(f"{_called(person.id, person.name)} is a moderator. Their page is /moderation.")


@admin.command()
def remove_moderator(who: Who, db: DatabaseOption = None) -> None:
    """Make a moderator a player like any other."""
    from begum.features.moderation import actions

    with _moderating(db) as moderator:
        moderator.do(actions.remove_moderator, (person := moderator.find(who)).id)
    print(f"{_called(person.id, person.name)} is not a moderator.")


@admin.command()
def moderators(db: DatabaseOption = None) -> None:
    """List the moderators."""
    with _moderating(db) as moderator:
        found = moderator.moderators()
    print("\n".join(_called(*each) for each in found.items()) or "There are no moderators.")


@admin.command()
def announce(
    text: Annotated[str, typer.Argument(help="In English.")] = "",
    hindi: Annotated[str, typer.Option(metavar="TEXT", help="For readers of Hindi.")] = "",
    length: Annotated[str, _FOR] = "1h",
    db: DatabaseOption = None,
) -> None:
    """Show a message on every page and at every table."""
    from begum.features.moderation import actions, models
    from begum.people.standing import in_utc

    minutes = _minutes(length, models.MOST_MINUTES_ON_SHOW)
    with _moderating(db) as moderator:
        until = moderator.do(actions.announce, {"en": text, "hi": hindi}, minutes)
    print(f"It is on show until {in_utc(until)}.")


@admin.command()
def end_announcement(db: DatabaseOption = None) -> None:
    """Take the announcement down."""
    from begum.features.moderation import actions

    with _moderating(db) as moderator:
        moderator.do(actions.end_announcement)
    print("No announcement is on show.")


@admin.command()
def log(
    last: Annotated[int, typer.Option(min=1, max=100_000, help="How many entries.")] = 50,
    db: DatabaseOption = None,
) -> None:
    """List what the host and the moderators did, oldest first."""
    from begum.people.standing import in_utc

    with _moderating(db) as moderator:
        entries = moderator.log(last)
    for entry in reversed(entries):
        name = entry.moderator_name or "a deleted account"
        by = f"{name} ({entry.moderator})" if entry.moderator else entry.source
        parts = [
            f"{in_utc(entry.at / 1000)}, by {by}: {entry.action}",
            entry.person and _called(entry.person, entry.name),
            entry.new_name and f"to {entry.new_name}",
            entry.until and f"until {in_utc(entry.until / 1000)}",
            entry.reasons and f"for {', '.join(entry.reasons)}",
            *(f"[{code}] {text}" for code, text in entry.texts.items()),
        ]
        print(*filter(None, parts))
