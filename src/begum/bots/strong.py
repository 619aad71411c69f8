"""The two strong levels: `hard` is the network alone, and `expert` searches with it."""

from begum.bots.neural import network
from begum.bots.search import choices as search
from begum.bots.search import policies
from begum.rules import Cards, Position

EXPERT_WORLDS = 512
HARD_WORLDS = 128  # under rules that the network was not trained for
HEURISTIC_WORLDS_PER_WORLD = 4  # the heuristic plays a world out that much faster than the network
PASSES_CONSIDERED = 4


def hard(position: Position, seed: int) -> Cards:
    if not network.knows(position.rules):
        return search.decide(position, seed, HARD_WORLDS)
    priors = policies.priors(position, PASSES_CONSIDERED)
    return max(priors, key=priors.__getitem__)


def expert(
    position: Position, seed: int, worlds: int = EXPERT_WORLDS, deadline: float | None = None
) -> Cards:
    """Without a deadline, a time on `time.monotonic()`, the same seed gives the same choice."""
    if not network.knows(position.rules):
        worlds *= HEURISTIC_WORLDS_PER_WORLD
    return search.decide(position, seed, worlds, deadline)
