"""Seeded chance for compiled code, where integers wrap at 64 bits."""

from begum.bots.sim.bits import compilable, count, lowest
from begum.bots.sim.layout import Ints


@compilable
def random_below(rng_state: Ints, sides: int) -> int:
    """A number below `sides`, from the high bits of a 64-bit congruential generator."""
    rng_state[0] = rng_state[0] * 6364136223846793005 + 1442695040888963407
    return int((rng_state[0] >> 33 & 0x7FFFFFFF) * sides >> 31)


@compilable
def any_of(cards: int, rng_state: Ints) -> int:
    """A card at random. The first steps have no branch, which a processor could never foresee."""
    skip = random_below(rng_state, count(cards))
    for step in range(4):
        cards &= cards - (skip > step)
    for _ in range(skip - 4):
        cards &= cards - 1
    return lowest(cards)
