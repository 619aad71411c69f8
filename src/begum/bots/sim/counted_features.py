"""Features that take counting: can the seat win every trick from here, or lose the lead at will?

A small network is slow to learn these from ranks alone, and a moon turns on them.
"""

from begum.bots.sim import layout as at
from begum.bots.sim.bits import count, highest, suit_of
from begum.bots.sim.compiled import inner
from begum.bots.sim.layout import Floats, Ints

# A tally is four small counts in one integer, a byte each, so that tallies add up over suits.
LOSERS = 0  # cards that may lose when the suit is led from the top, if one seat has all the rest
LIKELY_LOSERS = 8  # the same if the rest is shared
LIABILITIES = 16  # cards that may be forced to win when others lead the suit from the bottom
EXITS = 24  # whether the lowest card is sure to lose
NOBODY, SEVERAL = -1, -2


@inner
def part(tallies: int, which: int) -> int:
    return tallies >> which & 255


@inner
def _losers(mine: int, out: int, followers: int) -> int:
    losers = 0
    while mine and out:
        card = highest(mine)
        mine ^= 1 << card
        higher = out & -(1 << card)
        losers += higher != 0
        out ^= higher & -higher
        for _ in range(followers - (higher != 0)):
            out &= out - 1
    return losers


@inner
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


@inner
def describe_suit(mine: int, out: int, row: Floats) -> int:
    found = tally(mine, out)
    for place in range(3):
        row[2 * place] = part(found, 8 * place) * 0.4
        row[2 * place + 1] = mine != 0 and part(found, 8 * place) == 0
    row[6] = part(found, EXITS)
    row[7] = mine != 0 and out == 0
    return found


@inner
def _collector(state: Ints) -> int:
    """The one seat that has taken points, or NOBODY, or SEVERAL."""
    collector = NOBODY
    for seat in range(4):
        if state[at.TAKEN + seat] & at.POINTS:
            collector = seat if collector == NOBODY else SEVERAL
    return collector


@inner
def describe_table(state: Ints, out: int, tallies: int, row: Floats) -> None:
    seat, collector = state[at.TURN], _collector(state)
    hearts = state[at.HOLDING + seat] & at.HEARTS
    if collector in (seat, NOBODY):
        in_hearts = tally(hearts, out & at.HEARTS)
        row[0] = max(0.0, 1.5 - 0.2 * part(tallies, LIKELY_LOSERS))
        for few in range(3):
            row[1 + few] = part(tallies, LOSERS) <= few
            row[4 + few] = part(tallies, LIKELY_LOSERS) <= few
        row[7] = part(in_hearts, LOSERS) == 0
        row[8] = part(in_hearts, LIKELY_LOSERS) == 0
        row[9] = row[8] * row[0]
    elif collector >= 0:
        row[10] = 1
        row[11] = hearts > out & at.HEARTS
        row[12] = count(state[at.TAKEN + collector] & at.POINTS) * 0.2
    row[13] = part(tallies, EXITS) == 0
    row[14] = part(tallies, EXITS) * 0.5
    row[15] = part(tallies, LIABILITIES) * 0.25


@inner
def describe_card(
    state: Ints, card: int, out: int, tallies: int, stands: float, row: Floats
) -> None:
    """`stands` is the chance that the card takes the trick."""
    seat, collector, suit = state[at.TURN], _collector(state), suit_of(card)
    mine, trick = state[at.HOLDING + seat] & suit, state[at.TRICK] | 1 << card
    after = tallies - tally(mine, out & suit) + tally(mine ^ 1 << card, out & suit)
    scoring = trick & at.POINTS != 0 and not state[at.TO_PASS]
    if collector in (seat, NOBODY):
        nearness = 2 / (1 + part(after, LIKELY_LOSERS))
        row[0] = stands * (part(after, LOSERS) == 0)
        row[1] = stands * nearness
        row[2] = stands * nearness * scoring
        row[3] = (1 - stands) * nearness * (not scoring)
        row[4] = (1 - stands) * nearness * scoring
        row[5] = nearness * (part(tallies, LOSERS) - part(after, LOSERS))
        row[6] = nearness * (part(tallies, LIKELY_LOSERS) - part(after, LIKELY_LOSERS))
    elif collector >= 0:
        beaten = state[at.PLACE] > 0 and (collector - seat) & 3 >= 4 - state[at.PLACE]
        beaten = beaten and state[at.TAKER] != collector
        row[7] = scoring * (1.0 if beaten else stands)
        row[8] = scoring * (0.0 if beaten else 1 - stands)
        row[9] = 1 << card > out & suit and mine >> card == 1
        row[10] = row[9] * (suit == at.HEARTS) * (1 - row[7])
    row[11] = stands * (part(after, EXITS) == 0)
    row[12] = part(tallies, EXITS) - part(after, EXITS)
    row[13] = part(tallies, LIABILITIES) - part(after, LIABILITIES)
    row[14] = (1 - stands) * (card == at.QUEEN_CARD) * 2
    row[15] = stands * (trick & at.QUEEN != 0) * 2
