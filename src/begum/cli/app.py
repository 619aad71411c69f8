"""The list of commands, and the one place where their failures become a line of text."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from begum.cli.admin import admin
from begum.cli.arena import arena
from begum.cli.backup import backup, reseed, restore
from begum.cli.bot import bot
from begum.cli.check import check
from begum.cli.failure import Failure
from begum.cli.migrate import migrate
from begum.cli.mine import mine
from begum.cli.review import review
from begum.cli.serve import serve
from begum.rules import RuleError

COMMANDS = (serve, check, bot, arena, review, mine, backup, restore, reseed, migrate)

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for command in COMMANDS:
    app.command()(command)
app.add_typer(admin, name="admin")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"begum {version('begum')}")
        raise typer.Exit


@app.callback()
def _begum(
    _: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    """Hearts, online, in Hindi and English."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console that has no ♠ or Hindi
    try:
        app(prog_name="begum")
    except (Failure, RuleError) as failure:
        sys.exit(f"begum: {failure}")
