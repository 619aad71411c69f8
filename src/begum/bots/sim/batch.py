"""The same steps for many states at once, so that Python is crossed once for all of them."""

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim import scoring
from begum.bots.sim.bits import count, lowest
from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Doubles, Floats, Ints
from begum.bots.sim.play import choices, is_settled, partner, play

ALL_TRICKS = 17
POINTS, MOONS, CHANCES = range(3)  # the parts of an outcome; a chance is that of winning the game
GAME_SHARE = 0.8  # of `worths` is the chance to win, and the rest is points
LEAST_SLOPE = 0.15  # below this the game is all but won or lost, and points take its place
NUDGE = 0.05


@compiled
def _advance(states: Ints, rows: Ints, cards: Ints, stops: Ints, options: Ints) -> None:
    for index in range(len(rows)):
        state, card = states[rows[index]], cards[index]
        while True:
            if card >= 0:
                play(state, card)
            stopped = state[at.TRICKS] >= stops[rows[index]] and not state[at.TO_PASS]
            options[index] = 0 if stopped or is_settled(state) else choices(state)
            if count(options[index]) != 1:
                break
            card = lowest(options[index])


def advance(
    states: Ints, rows: Ints, cards: Ints | int = -1, stops: Ints | int = ALL_TRICKS
) -> tuple[Ints, Ints]:
    """Play a card in each row, then all that is forced. Return the rows that go on, and choices.

    A state stops when it is settled, or when as many tricks are finished as its entry in `stops`.
    """
    options = np.empty_like(rows)
    _advance(states, rows, np.full_like(rows, cards), np.full(len(states), stops), options)
    going = options != 0
    return rows[going], options[going]


@compiled
def _pick(options: Ints, scores: Floats, cards: Ints) -> None:
    place = 0
    for index in range(len(options)):
        rest, best = options[index], place
        while rest:
            if place == best or scores[place] > scores[best]:
                best, cards[index] = place, lowest(rest)
            rest &= rest - 1
            place += 1


def pick(options: Ints, scores: Floats) -> Ints:
    """Each row's best card by `scores`, which lists every row's options in turn."""
    cards = np.empty_like(options)
    _pick(options, scores, cards)
    return cards


def unsettled(states: Ints) -> Ints:
    """The rows in which a card still to be played can change the score."""
    return np.flatnonzero(states[:, at.AT_STAKE] & ~(states[:, at.GONE] ^ states[:, at.TRICK]))


@compiled
def _outcomes(states: Ints, found: Doubles) -> None:
    for row in range(len(states)):
        state, points = states[row], found[row, POINTS]
        if is_settled(state):
            scoring.score(state, points)
            shot = scoring.shooter(state)
            for seat in range(state[at.PLAYERS]):
                found[row, MOONS, seat] = shot in (seat, partner(state, seat))
                found[row, CHANCES, seat] = scoring.chance(state, points, seat)


def outcomes(states: Ints) -> Doubles:
    """How each state ended, as [state, POINTS or MOONS or CHANCES, seat]. Zeros if it has not."""
    found = np.zeros((len(states), 3, at.MOST_SEATS))
    _outcomes(states, found)
    return found


@compiled
def _worths(states: Ints, results: Doubles, seats: Ints, near: Doubles, found: Doubles) -> None:
    for row in range(len(states)):
        state, seat, points = states[row], seats[row], results[row, POINTS]
        players, moon = state[at.PLAYERS], state[at.MOON_WORTH]
        sides, mean = players / (1 + state[at.TEAMS]), 0.0
        for other in range(players):
            mean += points[other] / players
        gain = results[row, CHANCES, seat]
        if not scoring.may_end(state):
            # Far from the end the chance moves in step with the points, so means will do for them.
            for other in range(players):
                near[other] = moon / sides
            gain = -scoring.chance(state, near, seat) / NUDGE
            for other in range(players):
                near[other] += NUDGE * (points[other] - mean)
            gain += scoring.chance(state, near, seat) / NUDGE
        # The chance moves less for a seat far ahead or behind, whose choices matter as much to it.
        prospect = scoring.prospect(state, seat)
        slope = prospect * (1 - prospect) / (1 - 1 / sides) * sides
        share = GAME_SHARE * slope / max(slope, LEAST_SLOPE)
        gain *= GAME_SHARE * scoring.usual_spread(state) * sides / max(slope, LEAST_SLOPE)
        found[row] = (gain + (1 - share) * (mean - points[seat])) * sides / (sides - 1) * 26 / moon


def worths(states: Ints, results: Doubles, seats: Ints | int) -> Doubles:
    """What outcomes, true or expected, do for each row's seat. Only differences have a meaning.

    With level totals it is the rivals' mean points less the seat's own, in 26ths of a moon.
    """
    found = np.empty(len(states))
    _worths(states, results, np.full(len(states), seats), np.empty(at.MOST_SEATS), found)
    return found
