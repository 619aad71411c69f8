"""The four levels, from gentlest to strongest."""

from typing import Literal, get_args

from begum.bots.easy import easy
from begum.bots.medium import medium
from begum.rules import Cards, Position

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
STRONG_LEVELS = LEVELS[LEVELS.index("hard") :]  # these load numpy


def choose(level: str, position: Position, seed: int) -> Cards:
    """Return the cards that a bot of this level passes, or the one card that it plays.

    The same level, position and seed always give the same choice.
    """
    if level == "easy":
        return easy(position, seed)
    if level == "medium":
        return medium(position)
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")

    # Imported late: the server plays the first two levels without loading numpy or numba.
    from begum.bots import strong

    return strong.hard(position, seed) if level == "hard" else strong.expert(position, seed)
