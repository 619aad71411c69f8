"""`begum arena`: a duplicate match between two players."""

import json
import os
import secrets
import signal
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeRemainingColumn,
)
from rich.table import Table
from rich.text import Text

from begum.bots.arena.errors import ArenaError
from begum.bots.arena.match import DEFAULT_TIMEOUT, Match
from begum.bots.arena.match_file import MatchFile
from begum.bots.arena.players import make_player
from begum.bots.arena.rounds import play_rounds
from begum.bots.arena.standings import Standings
from begum.cli.failure import Failure
from begum.formats.json_text import parse_json
from begum.rules import PRESETS, Rules

DEFAULT_DEALS = 200
MOST_ROUNDS = 1_000_000
PLAYER = "A level, random, or cmd:COMMAND for a program that speaks the bot protocol."


def arena(
    a: Annotated[str, typer.Argument(help=PLAYER)],
    b: Annotated[str, typer.Argument(help="Its opponent, likewise.")],
    deals: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_ROUNDS,
            help="Deals, each played twice.",
            show_default=str(DEFAULT_DEALS),
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_ROUNDS, help="Whole games instead, each played twice."),
    ] = None,
    rules: Annotated[str, typer.Option(help="House rules as JSON, or a preset's name.")] = "{}",
    seed: Annotated[
        int | None, typer.Option(help="Fixes the cards.", show_default="a fresh one")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes.", show_default="one a core")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(help="Keep the hand records in this file, and resume from what it holds."),
    ] = None,
    timeout: Annotated[
        float, typer.Option(help="Seconds that an external player has for an answer.")
    ] = DEFAULT_TIMEOUT,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play A against B on the same cards, with the seats swapped."""
    if deals and games:
        raise Failure("Give --deals or --games, not both.")
    if not 0 < timeout <= 86_400:
        raise Failure("--timeout must be more than 0 seconds, and at most a day.")
    rule_set = PRESETS.get(rules) or Rules.parse(parse_json(rules, "bad_rules"))
    match_file = MatchFile(save.expanduser()) if save else None
    # Each worker is to use one core, so that its times mean what they say.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    try:
        for player in (a, b):
            make_player(player, timeout)  # refuses a wrong name before anything starts
        if seed is None and match_file:
            seed = match_file.saved_seed()
        if seed is None:
            seed = secrets.randbelow(10**9)
        match = Match(a, b, rule_set, seed, games or deals or DEFAULT_DEALS, bool(games), timeout)
        result = _play(match, workers or _cores(), match_file).to_json()
    except ArenaError as error:
        raise Failure(str(error)) from None
    if as_json:
        print(json.dumps(result))
    else:
        _print_result(result)


def _play(match: Match, workers: int, match_file: MatchFile | None) -> Standings:
    standings = Standings(match)
    left = set(range(match.rounds))
    for played in match_file.resume(match) if match_file else ():
        standings.add(played)
        left.remove(played.index)

    console = Console(stderr=True)
    columns = (
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}"),
    )
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = progress.add_task("", total=match.rounds, completed=len(standings.leads))
    # Being told to stop is like Ctrl-C: external players must not be left running.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with progress, closing(play_rounds(match, sorted(left), workers)) as rounds:
            for played in rounds:
                if match_file:
                    match_file.append(match, played)
                standings.add(played)
                progress.update(task, advance=1, description=f"lead {standings.lead:+.2f}")
    except KeyboardInterrupt:
        advice = "Run the same command to go on." if match_file else "--save would have kept them."
        raise Failure(f"Stopped after {len(standings.leads)} of {match.rounds}. {advice}") from None
    finally:
        signal.signal(signal.SIGTERM, before)
    return standings


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _print_result(result: dict[str, Any]) -> None:
    unit = "games" if "games" in result else "deals"
    columns = {"points": "points a hand", "place": "place", "moons": "moons"}
    columns |= {"mean_ms": "mean ms", "median_ms": "median ms", "p99_ms": "99% ms"}
    shown = [key for key in columns if key in result["a"]]
    table = Table("", "player", box=None, pad_edge=False)
    for key in shown:
        table.add_column(columns[key], justify="right")
    for side in "ab":
        figures = result[side]
        table.add_row(
            side.upper(), Text(figures["player"]), *(_cell(figures[key]) for key in shown)
        )
    Console().print(table)

    count = f"{result[unit]:,} {unit if result[unit] > 1 else unit[:-1]}"
    print(f"\n{count} played twice ({result['hands']:,} hands), seed {result['seed']}.")
    if unit == "games":
        print(
            f"A won {result['win_share']:.1%}{_margin(result['win_share_ci95'], '.1%')} of games."
        )
    lead, margin = result["lead"], result["ci95"]
    if margin is None or abs(lead) <= margin:
        verdict = "too close to call"
    else:
        verdict = f"{'A' if lead > 0 else 'B'} is better"
    print(f"A's lead is {lead:+.2f}{_margin(margin, '.2f')} points a hand: {verdict}.")


def _cell(figure: float | None) -> str:
    if figure is None:
        return "-"
    return f"{figure:,}" if isinstance(figure, int) else f"{figure:,.2f}"


def _margin(half_width: float | None, style: str) -> str:
    return "" if half_width is None else f" ± {half_width:{style}}"
