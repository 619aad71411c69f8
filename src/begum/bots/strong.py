"""The two strong levels: `hard` is the network alone, and `expert` searches with it."""

from begum.bots import network, policies, search
from begum.rules import Cards, Position

EXPERT_WORLDS = 512
HARD_WORLDS = 128  # under rules that the network was not trained for
THUMB_WORLDS_PER_WORLD = 4  # rules of thumb play a world out that much faster than the network
PASSES_CONSIDERED = 4


def hard(position: Position, seed: int) -> Cards:
    if not network.knows(position.rules):
        return search.decide(position, seed, HARD_WORLDS)
    likings = policies.likings(position, PASSES_CONSIDERED)
    return max(likings, key=likings.__getitem__)


def expert(
    position: Position, seed: int, worlds: int = EXPERT_WORLDS, deadline: float | None = None
) -> Cards:
    """Without a deadline, a time on `time.monotonic()`, the same seed gives the same choice."""
    if not network.knows(position.rules):
        worlds *= THUMB_WORLDS_PER_WORLD
    return search.decide(position, seed, worlds, deadline)
