"""`python -m training runs/first`: learn Hearts from nothing, by self-play on one core."""

from pathlib import Path
from typing import Annotated

import typer

from training.models import use_one_core
from training.run import Run


def train(
    folder: Annotated[Path, typer.Argument(help="Holds the run. Give it again to resume.")],
    hands: Annotated[int, typer.Option(min=1, help="Hands of self-play in all.")] = 1_728_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    rate: Annotated[float, typer.Option(min=0, help="The first learning rate.")] = 0.002,
    curiosity: Annotated[float, typer.Option(min=0, help="The first worth of entropy.")] = 0.14,
    from_shipped: Annotated[bool, typer.Option(help="Begin with the shipped weights.")] = False,
) -> None:
    """Train the policy network. Each line printed is a point of the learning curve."""
    use_one_core()
    for point in Run(folder, seed, from_shipped).train(hands, rate, curiosity):
        figures = "  ".join(f"{name} {value}" for name, value in point.items())
        print(f"{min(1, point['hands'] / hands):4.0%}  {figures}", flush=True)


if __name__ == "__main__":
    typer.run(train)
