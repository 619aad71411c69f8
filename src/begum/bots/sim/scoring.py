"""A hand's points, and what they do for each seat's chance to win the game."""

from math import exp, sqrt

from begum.bots.sim import layout as at
from begum.bots.sim.bits import compilable
from begum.bots.sim.layout import Row, State
from begum.bots.sim.play import cost, partner, taken_by_side

# A lead of one `spread` multiplies a seat's odds by e. In moons, the spread's square is
# LAST_HAND + PER_HAND * (hands still to come): `python -m training.win_chance` fits both.
LAST_HAND, PER_HAND = 0.06, 0.055
HANDS_PER_MOON = 3.0  # how many hands it takes the highest total to rise by a moon's worth
TEAM_SPREAD = 1.6  # what one side takes the other does not, so their gap moves faster


@compilable
def shooter(state: State) -> int:
    """A seat of the side that has shot the moon, or -1."""
    if state[at.MOON] != at.OFF:
        for seat in range(state[at.PLAYERS]):
            if not state[at.PENALTIES] & ~taken_by_side(state, seat):
                return seat
    return -1


@compilable
def score(state: State, points: Row) -> None:
    """Write each seat's points in a settled hand."""
    shot, moon = shooter(state), state[at.MOON_WORTH]
    if shot >= 0 and state[at.SUN] and taken_by_side(state, shot) == state[at.DECK]:
        moon *= 2
    for seat in range(state[at.PLAYERS]):
        taken = taken_by_side(state, seat)
        if shot >= 0:
            added = 0 if taken & state[at.PENALTIES] else moon
            points[seat] = cost(state, taken & state[at.PRIZE]) + added
        else:
            idle = int(state[at.TAKEN + seat] == 0)
            idle += state[at.TEAMS] * (state[at.TAKEN + partner(state, seat)] == 0)
            points[seat] = cost(state, taken) + idle * state[at.NO_TRICKS_BONUS]
    if shot >= 0 and state[at.MOON] != at.ADD:
        subtract = state[at.MOON] == at.SUBTRACT or chance(state, points, shot) == 0
        for seat in range(state[at.PLAYERS]):
            points[seat] -= moon * subtract


@compilable
def highest_total(state: State) -> int:
    """Or 0, if that is more: a seat that the table lacks has a total of 0."""
    first = at.TOTAL
    return max(state[first], state[first + 1], state[first + 2], state[first + 3], state[first + 4])


@compilable
def may_end(state: State) -> bool:
    """Whether this hand can be the game's last."""
    if state[at.TARGET]:
        return bool(highest_total(state) + state[at.MOON_WORTH] >= state[at.TARGET])
    return bool(state[at.HANDS_LEFT] == 0)


@compilable
def hands_left(state: State, most: float) -> float:
    """After this hand, if the highest total is then `most`."""
    if not state[at.TARGET]:
        return float(state[at.HANDS_LEFT])
    room = max(0.0, state[at.TARGET] - most) / state[at.MOON_WORTH]
    return float(room * HANDS_PER_MOON * state[at.PLAYERS] / 4 / (1 + state[at.TEAMS]))


@compilable
def spread(state: State, most: float) -> float:
    moons = sqrt(LAST_HAND + PER_HAND * hands_left(state, most))
    return float(moons * state[at.MOON_WORTH] * (TEAM_SPREAD if state[at.TEAMS] else 1.0))


@compilable
def usual_spread(state: State) -> float:
    """After a hand in which each side takes its share."""
    share = state[at.MOON_WORTH] * (1 + state[at.TEAMS]) / state[at.PLAYERS]
    return spread(state, highest_total(state) + share)


@compilable
def prospect(state: State, seat: int) -> float:
    """The seat's chance to win the game, roughly, as this hand begins."""
    width, odds = usual_spread(state), 0.0
    for other in range(state[at.PLAYERS]):
        odds += exp(min(20.0, (state[at.TOTAL + seat] - state[at.TOTAL + other]) / width))
    return float((1 + state[at.TEAMS]) / odds)


@compilable
def _total_after(state: State, points: Row, seat: int) -> float:
    total = float(state[at.TOTAL + seat] + points[seat])
    return float(state[at.TARGET] // 2) if state[at.HALVES] and total == state[at.TARGET] else total


@compilable
def chance(state: State, points: Row, seat: int) -> float:
    """The seat's chance to win the game after these points: exactly 0 or 1 if they end it."""
    least = most = mine = _total_after(state, points, seat)
    for other in range(state[at.PLAYERS]):
        total = _total_after(state, points, other)
        least, most = min(least, total), max(most, total)
    width, odds, leaders, side = spread(state, most), 0.0, 0, 1 + state[at.TEAMS]
    for other in range(state[at.PLAYERS]):
        total = _total_after(state, points, other)
        odds += exp((least - total) / width)
        leaders += total == least
    due = most >= state[at.TARGET] if state[at.TARGET] else state[at.HANDS_LEFT] == 0
    if due and (leaders == side or state[at.SHARES_TIE]):
        return 1.0 if mine == least else 0.0
    return float(side * exp((least - mine) / width) / odds)
