"""The heuristic: a fast policy for any rule set, which sees only what the seat on turn knows.

A card's merit is the relief of being rid of it, less what the trick may cost if the card takes it.
All is in points, and a `unit` is what an average heart costs.
"""

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim.bits import above, below, count, lowest, random_below, suit_of
from begum.bots.sim.compiled import compiled, inner
from begum.bots.sim.layout import Floats, Ints
from begum.bots.sim.play import choices, cost, is_settled, play, taken_by_side

JACK_CARD = 22  # of diamonds
AVERAGE_HEART = 32  # the eight
# MISSES[k, n]: the chance that one of k seats holds none of n cards dealt among them.
MISSES = np.array([[(1 - 1 / max(k, 1)) ** n for n in range(14)] for k in range(5)])


@inner
def _relief(params: Ints, card: int, mine: int, out: int, unit: float) -> float:
    suit, worth = suit_of(card), params[at.COST + card]
    under, over = count(out & below(card)), count(out & above(card))
    guards = count(mine & below(card))
    relief = unit * 2.0 * under / (under + over + 1) / (1 + 0.35 * guards)
    if under + over:
        relief += unit * 0.5 / count(mine & suit)
    if suit == at.SPADES:
        heavy = params[at.PENALTIES] & suit
        if worth:
            relief += worth * 0.8 / (1 + 0.4 * guards)
        elif heavy & out & below(card):
            relief += params[at.COST + at.QUEEN_CARD] * 0.45 / (1 + 0.5 * guards)
        elif heavy & mine or (heavy & out and mine & at.OVER_QUEEN):
            relief -= unit * 4.0 / count(mine & suit)
    elif suit == at.HEARTS:
        relief += 0.3 * worth
    elif params[at.COST + JACK_CARD] and suit == at.DIAMONDS and card >= JACK_CARD:
        relief -= (4.0 if worth else 2.5) * ((mine | out) >> JACK_CARD & 1)
    return float(relief)


@inner
def _outlook(state: Ints, params: Ints, card: int, out: int, unit: float) -> tuple[float, float]:
    """The chance that a card which tops the trick stands, and what the rest will add to it."""
    seat, players, suit = state[at.TURN], params[at.PLAYERS], suit_of(card)
    under, over = count(out & below(card)), count(out & above(card))
    holders = 0
    for other in range(players):
        holders += other != seat and not state[at.VOID + other] & suit
    heavy = cost(out & params[at.PENALTIES] & at.SPADES & ~suit, params) / (players - 1)
    thrown = heavy + (0.6 * unit if out & at.HEARTS else 0.0)
    if state[at.GONE] == state[at.TRICK] and params[at.FIRST_BAN]:
        thrown = 0.0
    stands, added = 1.0, 0.0
    for step in range(1, players - state[at.PLACE]):
        other = seat + step if seat + step < players else seat + step - players
        if state[at.VOID + other] & suit:
            added += thrown
        else:
            stands *= 1 - MISSES[holders, under] * (1 - MISSES[holders, over])
            added += thrown * MISSES[holders, under + over]
            if suit == at.HEARTS:
                added += unit
            elif out & below(card) & params[at.PENALTIES]:
                added += cost(out & below(card), params) / holders
            elif out & below(card) & 1 << JACK_CARD:
                added += 0.3 * params[at.COST + JACK_CARD] / holders
    return stands, added


@inner
def _merit(state: Ints, params: Ints, card: int) -> float:
    seat, place, worth = state[at.TURN], state[at.PLACE], params[at.COST + card]
    mine = state[at.HOLDING + seat]
    out = params[at.DECK] & ~state[at.GONE] & ~mine
    unit = float(params[at.COST + AVERAGE_HEART])
    relief = _relief(params, card, mine, out, unit)
    if state[at.TO_PASS]:
        return relief

    taken = (state[at.GONE] ^ state[at.TRICK]) & params[at.PENALTIES]
    moon_near = params[at.MOON_WORTH] > 0 and count(taken) >= 6
    shooting = moon_near and not taken & ~taken_by_side(state, params, seat)
    if place and not (suit_of(card) >> state[at.BEST] & 1 and card > state[at.BEST]):
        if shooting:
            return float(-relief - worth)
        if moon_near and not taken & ~taken_by_side(state, params, state[at.TAKER]):
            return float(
                -relief - worth if state[at.TAKER] != seat ^ 2 * params[at.TEAMS] else worth
            )
        if params[at.TEAMS] and state[at.TAKER] == seat ^ 2:
            return float(relief - worth * (1.0 if place == 3 else 0.7))
        return float(relief + 0.3 * worth)

    stands, added = _outlook(state, params, card, out, unit)
    stake = cost(state[at.TRICK] & params[at.AT_STAKE], params) + worth + added
    if shooting:
        return stands * unit
    if moon_near and stake > 0:
        for other in range(params[at.PLAYERS]):
            if not taken & ~taken_by_side(state, params, other):
                stake = -0.3 * params[at.MOON_WORTH]
    if params[at.TEAMS] and place and state[at.TAKER] == seat ^ 2:
        stake *= 0.4  # The partner might have taken it anyway.
    if not place and out & at.QUEEN & above(card) and not mine & at.OVER_QUEEN:
        relief += 1.5 * unit  # Flush out the queen.
    return float(relief - stands * (stake + 0.4 * unit) + (1 - stands) * 0.3 * worth)


@compiled
def merits(states: Ints, params: Ints, rows: Ints, options: Ints, found: Floats) -> None:
    """Write the merit of each option of each row in turn, lowest card first."""
    place = 0
    for index in range(len(rows)):
        rest = options[index]
        while rest:
            found[place] = _merit(states[rows[index]], params, lowest(rest))
            rest &= rest - 1
            place += 1


@compiled
def play_out(states: Ints, params: Ints, seeds: Ints, rng_state: Ints) -> None:
    """Play each state until it is settled, with a little jitter, so that no one line dominates."""
    jitter = params[at.COST + AVERAGE_HEART] * 0.006
    for row in range(len(states)):
        state, rng_state[0] = states[row], seeds[row]
        while not is_settled(state, params):
            rest = choices(state, params)
            best, most = lowest(rest), -1e9
            if count(rest) > 1:
                while rest:
                    merit = _merit(state, params, lowest(rest)) + jitter * random_below(
                        rng_state, 100
                    )
                    if merit > most:
                        best, most = lowest(rest), merit
                    rest &= rest - 1
            play(state, params, best)
