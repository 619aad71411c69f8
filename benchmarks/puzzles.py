"""How many of the puzzles does each level solve, and do their answers hold in fresh worlds?

    python benchmarks/puzzles.py --seed 7 --recheck 100

The seeds are not those of the mining.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

from rich.progress import track

from begum.bots.levels import LEVELS, choose
from begum.bots.search.choices import evaluate
from begum.coach.comparison import losses, results_of
from begum.coach.thresholds import least_mistake
from begum.puzzles import THEMES, Puzzle
from begum.puzzles.stock import SHIPPED, read_stock

BANDS = {"under 1200": 1200, "1200 to 1599": 1600, "1600 to 1999": 2000, "2000 and up": 10**4}


def solve(puzzles: list[Puzzle], seeds: Random) -> None:
    groups = defaultdict(list)
    for puzzle in track(puzzles, "solving"):
        seed = seeds.getrandbits(32)
        solved = [puzzle.is_right(choose(level, puzzle.position, seed)) for level in LEVELS]
        band = next(name for name, top in BANDS.items() if puzzle.rating < top)
        for group in ("all", puzzle.theme, band):
            groups[group].append(solved)
    print(f"{'':14}{'puzzles':>8}", *(f"{level:>7}" for level in LEVELS))
    for group in filter(groups.__contains__, ("all", *THEMES, *BANDS)):
        shares = (f"{fmean(column):7.1%}" for column in zip(*groups[group], strict=True))
        print(f"{group:14}{len(groups[group]):8}", *shares)


def recheck(puzzles: list[Puzzle], worlds: int, seeds: Random) -> None:
    """Play out every card, or the likeliest passes, and measure each against the first answer."""
    right: list[float] = []
    wrong: list[float] = []
    held = 0
    for puzzle in track(puzzles, "rechecking"):
        position = puzzle.position
        found = evaluate(position, seeds.getrandbits(32), worlds, puzzle.answers)
        results = results_of(position, found.points, found.chances)
        best = results[found.choices.index(puzzle.answers[0])]
        unit = least_mistake(puzzle.measure, position.rules)
        gaps = {
            cards: float(losses(result - best, puzzle.measure).mean()) / unit
            for cards, result in zip(found.choices, results, strict=True)
        }
        held += puzzle.is_right(min(gaps, key=gaps.__getitem__))
        right += [gaps[cards] for cards in puzzle.answers[1:]]
        wrong += [gap for cards, gap in gaps.items() if not puzzle.is_right(cards)]
    print(f"In {worlds} fresh worlds, an answer does best in {held} of {len(puzzles)} puzzles.")
    print(f"{sum(gap >= 1 for gap in wrong)} of {len(wrong)} wrong choices cost a mistake's worth,")
    print(f"and {sum(gap >= 1 for gap in right)} of {len(right)} further answers do.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("stock", type=Path, nargs="?", default=SHIPPED)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--recheck", type=int, default=100, help="how many puzzles, at random")
    parser.add_argument("--worlds", type=int, default=400, help="for each that is rechecked")
    options = parser.parse_args()

    puzzles, seeds = list(read_stock(options.stock).values()), Random(options.seed)
    solve(puzzles, seeds)
    recheck(seeds.sample(puzzles, min(options.recheck, len(puzzles))), options.worlds, seeds)


if __name__ == "__main__":
    main()
