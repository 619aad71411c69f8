"""`python -m training runs/first`: learn Hearts under every rule set, by self-play on one core."""

from pathlib import Path
from typing import Annotated

import typer

from training.models import use_one_core
from training.run import Plan, Run


def train(
    folder: Annotated[Path, typer.Argument(help="Holds the run. Give it again to resume.")],
    hands: Annotated[int, typer.Option(min=1, help="Hands of self-play in all.")] = 500_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    rate: Annotated[float, typer.Option(min=0, help="The first learning rate.")] = 0.0004,
    standard: Annotated[float, typer.Option(min=0, max=1, help="That game's share.")] = 0.5,
    start: Annotated[Path | None, typer.Option(help="A folder of weights to begin with.")] = None,
    anchor: Annotated[Path | None, typer.Option(help="A policy to trust in that game.")] = None,
    exploit: Annotated[bool, typer.Option(help="Learn only to beat those weights.")] = False,
) -> None:
    """Train the policy and the critic. Each line printed is a point of the learning curve."""
    use_one_core()
    for point in Run(folder, seed, start, anchor).train(Plan(hands, rate, standard, exploit)):
        figures = "  ".join(f"{name} {value}" for name, value in point.items())
        print(f"{min(1, point['hands'] / hands):4.0%}  {figures}", flush=True)


if __name__ == "__main__":
    typer.run(train)
