"""Features that take counting: can the seat win every trick from here, or lose the lead at will?

A small network is slow to learn these from ranks alone, and a moon turns on them.
"""

from begum.bots.sim.bits import compilable, highest

# A tally is four small counts in one integer, a byte each, so that tallies add up over suits.
LOSERS = 0  # cards that may lose when the suit is led from the top, if one seat has all the rest
LIKELY_LOSERS = 8  # the same if the rest is shared
LIABILITIES = 16  # cards that may be forced to win when others lead the suit from the bottom
EXITS = 24  # whether the lowest card is sure to lose


@compilable
def part(tallies: int, which: int) -> int:
    return tallies >> which & 255


@compilable
def _losers(mine: int, out: int, followers: int) -> int:
    losers = 0
    while mine and out:
        card = 1 << highest(mine)
        mine ^= card
        higher = out & -card
        losers += higher != 0
        out = out ^ higher & -higher if higher else out & out - 1
        if followers == 2:
            out &= out - 1
    return losers


@compilable
def tally(mine: int, out: int) -> int:
    """Of one suit."""
    found = _losers(mine, out, 1) << LOSERS | _losers(mine, out, 2) << LIKELY_LOSERS
    found |= (0 < mine & -mine < out & -out) << EXITS
    while mine and out:
        found += (mine & -mine > out & -out) << LIABILITIES
        mine &= mine - 1
        out &= out - 1
        out ^= 1 << highest(out) if out else 0
    return found
