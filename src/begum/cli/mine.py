"""`begum mine`: makes a stock of puzzles from bots' games."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track

from begum.cli.failure import Failure
from begum.puzzles import THEMES, Puzzle, puzzle_id
from begum.puzzles.stock import read_stock, write_stock

_Item = TypeVar("_Item")


def mine(
    file: Annotated[Path, typer.Argument(help="The stock to write.")],
    games: Annotated[int, typer.Option(min=1, help="How many whole games to look through.")] = 20,
    seed: Annotated[int, typer.Option(help="Seeds the deals and the searches.")] = 0,
    per_theme: Annotated[int, typer.Option(min=1, help="Puzzles wanted of each theme.")] = 200,
) -> None:
    """Mine puzzles from bots' games. Progress is kept in FILE.progress: run it again to resume."""
    # The search's matrices are small: more threads only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    file = file.expanduser()
    try:
        _check_is_stock(file)
        puzzles = _mine(Path(f"{file}.progress"), games, seed, per_theme)
        write_stock(file, puzzles)
    except OSError as error:
        raise Failure(f"Cannot use {error.filename or file}: {error.strerror}.") from None
    except KeyboardInterrupt:
        raise Failure("Stopped. Run the same command to go on.") from None
    themes = Counter(puzzle.theme for puzzle in puzzles)
    print(*(f"{theme:<12}{themes[theme]:>5}" for theme in THEMES), sep="\n")
    print(f"{'in all':<12}{len(puzzles):>5}, written to {file}")


def _check_is_stock(file: Path) -> None:
    try:
        if file.exists():
            read_stock(file)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Failure(f"{file} is not a stock of puzzles, so it is left as it is.") from None


def _mine(progress: Path, games: int, seed: int, per_theme: int) -> list[Puzzle]:
    from begum.puzzles.journal import Journal, JournalError
    from begum.puzzles.making import make_puzzle
    from begum.puzzles.mining import mine_game, seed_for
    from begum.puzzles.variety import Variety

    try:
        journal = Journal(progress, seed, per_theme)
    except JournalError as error:
        raise Failure(str(error)) from None
    variety = Variety(per_theme)
    for finds in journal.games:
        for find in finds:
            variety.add(find.theme, find.tier, find.pattern)
    for game in _tracked(range(len(journal.games), games), "mining"):
        journal.add_game(mine_game(seed, game, variety))

    found = {puzzle_id(find.position): find for finds in journal.games[:games] for find in finds}
    left = [find for name, find in found.items() if name not in journal.explained]
    for position, ruling, *_ in _tracked(left, "explaining"):
        journal.add_puzzle(make_puzzle(position, ruling, seed_for("explain", seed, position)))
    return [journal.explained[name] for name in found]


def _tracked(items: Sequence[_Item], label: str) -> Iterable[_Item]:
    console = Console(stderr=True)
    return track(items, label, console=console, transient=True, disable=not console.is_terminal)
