"""The two strong levels: `hard` is the network alone, and `expert` searches with it."""

from begum.bots.neural import policy
from begum.rules import Cards, Position

EXPERT_WORLDS = 512


def hard(position: Position, seed: int) -> Cards:
    """The seed plays no part. Nothing is compiled, nor is numba loaded."""
    return policy.choose(position)


def expert(
    position: Position, seed: int, worlds: int = EXPERT_WORLDS, deadline: float | None = None
) -> Cards:
    """Without a deadline, a time on `time.monotonic()`, the same seed gives the same choice."""
    from begum.bots.search import choices

    return choices.decide(position, seed, worlds, deadline)
