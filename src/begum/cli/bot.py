"""`begum bot`: one of the levels, over the bot protocol."""

import json
import secrets
import sys
from typing import Annotated

import typer

from begum.bots.levels import LEVELS, choose
from begum.cli.failure import Failure
from begum.cli.lines import read_lines
from begum.formats.json_text import LONGEST_RECORD, parse_json
from begum.rules import Position, RuleError, names

SEEDS = 2**31


def bot(
    level: Annotated[str, typer.Option(help=f"One of {', '.join(LEVELS)}.")],
    seed: Annotated[
        int | None, typer.Option(help="Give the same answer to the same position every time.")
    ] = None,
) -> None:
    """Answer positions, one a line, with a pass or a play."""
    wanted = level.strip().lower()
    if wanted not in LEVELS:
        raise Failure(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
    for line in read_lines(sys.stdin.buffer, LONGEST_RECORD):
        # One seed for every line, so that no answer depends on the lines before it.
        line_seed = secrets.randbelow(SEEDS) if seed is None else seed % SEEDS
        print(json.dumps(_answer(line, wanted, line_seed)), flush=True)


def _answer(line: str, level: str, seed: int) -> dict[str, object]:
    try:
        if len(line) > LONGEST_RECORD:
            raise RuleError("bad_position", f"This is longer than {LONGEST_RECORD} characters.")
        position = Position.parse(parse_json(line.rstrip().removesuffix(","), "bad_position"))
    except RuleError as error:
        return error.to_json()
    choice = names(sorted(choose(level, position, seed)))
    return {"pass": choice} if position.must_pass else {"play": choice[0]}
