"""What the networks are told of the seats: where each sits, who may shoot, and who is ahead."""

from math import exp

from begum.bots.sim import layout as at
from begum.bots.sim.bits import compilable
from begum.bots.sim.layout import State
from begum.bots.sim.play import cost, partner, taken_by_side
from begum.bots.sim.scoring import highest_total, may_end, spread

NOBODY, SEVERAL = -1, -2


@compilable
def slot(state: State, steps: int) -> int:
    """Where the seat that many to the left is shown: own, left, second left, right, third left."""
    return 3 if steps == state[at.PLAYERS] - 1 else 4 if steps == 3 else steps


@compilable
def queens(state: State, cards: int) -> float:
    """The cards' points in half moons, which is what the queen costs in the standard game."""
    return float(2 * cost(state, cards) / state[at.MOON_WORTH])


@compilable
def collector(state: State) -> int:
    """A seat of the one side that has taken penalty cards, or NOBODY, or SEVERAL.

    If that is the side on turn, it is the seat on turn. Without moons it is always SEVERAL.
    """
    taken = (state[at.GONE] ^ state[at.TRICK]) & state[at.PENALTIES]
    if state[at.MOON] == at.OFF:
        return SEVERAL
    if not taken:
        return NOBODY
    if not taken & ~taken_by_side(state, state[at.TURN]):
        return int(state[at.TURN])
    for seat in range(state[at.PLAYERS]):
        if not taken & ~taken_by_side(state, seat):
            return seat
    return SEVERAL


@compilable
def rivalry(state: State, seat: int) -> float:
    """How much more than an average rival this seat stands in the way of the one on turn."""
    own, players = state[at.TURN], state[at.PLAYERS]
    if seat == own or state[at.TEAMS]:
        return 0.0
    width, odds = spread(state, highest_total(state)), 0.0
    for other in range(players):
        if other != own:
            odds += exp(min(20.0, (state[at.TOTAL + seat] - state[at.TOTAL + other]) / width))
    return float(2 / odds - 2 / (players - 1))


@compilable
def total_now(state: State, seat: int) -> int:
    total: int = state[at.TOTAL + seat] + state[at.SCORED + seat]
    return total + int(state[at.TEAMS] * state[at.SCORED + partner(state, seat)])


@compilable
def danger(state: State, seat: int, points: int) -> float:
    """From 0, if with these points the seat is a moon short of the target, to 1 if it is there."""
    if not state[at.TARGET]:
        return 0.0 if state[at.HANDS_LEFT] else 1.0
    short = state[at.TARGET] - total_now(state, seat) - points
    return float(min(1.0, max(0.0, 1 - short / state[at.MOON_WORTH])) * may_end(state))


@compilable
def standing(state: State, seat: int) -> float:
    """From 1 for the lowest total, towards 0 for one that is far above it."""
    least = total_now(state, seat)
    for other in range(state[at.PLAYERS]):
        least = min(least, total_now(state, other))
    return exp(3 * (least - total_now(state, seat)) / state[at.MOON_WORTH])


@compilable
def lead(state: State, seat: int, points: int) -> float:
    """From -1 to 1, how far the seat on turn is ahead of its best rival if `seat` takes these."""
    own, least, mine = state[at.TURN], 1 << 30, 0
    for other in range(state[at.PLAYERS]):
        total = total_now(state, other) + points * (seat in (other, partner(state, other)))
        if own in (other, partner(state, other)):
            mine = total
        else:
            least = min(least, total)
    gap = (least - mine) / state[at.MOON_WORTH]
    return float(gap / (abs(gap) + 0.2))
