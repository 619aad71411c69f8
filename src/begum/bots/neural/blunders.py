"""Two plays that a good player avoids even where they seem to cost nothing.

`hard` and the search both charge for them, so they are made only for a clear gain.
"""

from begum.bots.neural.seats import collector
from begum.bots.sim import layout as at
from begum.bots.sim.bits import above, count, highest, suit_of
from begum.bots.sim.layout import State
from begum.bots.sim.play import cost, legal, partner

QUEEN_ON_PARTNER, DUCKED_MOON = 4.0, 4.0  # in standard points


def charge(state: State, card: int) -> float:
    """What the seat on turn is charged for playing the card."""
    seat, taker, best = state[at.TURN], state[at.TAKER], state[at.BEST]
    if not state[at.PLACE] or above(best) >> card & 1:
        return 0.0
    heavy, cards = state[at.PENALTIES] & at.SPADES, legal(state)
    is_last = state[at.PLACE] == state[at.PLAYERS] - 1
    if taker == partner(state, seat):
        return QUEEN_ON_PARTNER * (is_last and heavy >> card & 1 > 0 and cards & ~heavy != 0)

    # A rival is well on the way to a moon, and this seat is sure to win a trick with a heart in it.
    taken = (state[at.GONE] ^ state[at.TRICK]) & state[at.PENALTIES]
    near = count(taken) >= 7 or 8 * cost(state, taken) >= 5 * state[at.MOON_WORTH]
    if not near or collector(state) not in (taker, partner(state, taker)):
        return 0.0
    stoppers = cards & above(best) & ~heavy
    if not stoppers or not state[at.TRICK] & at.HEARTS or state[at.TRICK] & heavy:
        return 0.0
    out = suit_of(best) & state[at.DECK] & ~state[at.GONE] & ~cards
    return DUCKED_MOON * (is_last or not out & above(highest(stoppers)))
