"""The same steps for many states at once, so that Python is crossed once for all of them."""

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim.bits import count, lowest
from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Floats, Ints
from begum.bots.sim.play import choices, is_settled, play, score


@compiled
def _advance(states: Ints, params: Ints, rows: Ints, cards: Ints, options: Ints) -> None:
    for index in range(len(rows)):
        state, card = states[rows[index]], cards[index]
        while True:
            if card >= 0:
                play(state, params, card)
            options[index] = 0 if is_settled(state, params) else choices(state, params)
            if count(options[index]) != 1:
                break
            card = lowest(options[index])


def advance(states: Ints, params: Ints, rows: Ints, cards: Ints | None = None) -> tuple[Ints, Ints]:
    """Play a card in each row, then all that is forced. Return the unsettled rows and choices."""
    options = np.empty_like(rows)
    _advance(states, params, rows, np.full_like(rows, -1) if cards is None else cards, options)
    unsettled = options != 0
    return rows[unsettled], options[unsettled]


@compiled
def _pick(options: Ints, scores: Floats, cards: Ints, places: Ints) -> None:
    place = 0
    for index in range(len(options)):
        rest, best = options[index], place
        while rest:
            if place == best or scores[place] > scores[best]:
                best, cards[index] = place, lowest(rest)
            rest &= rest - 1
            place += 1
        places[index] = best


def pick(options: Ints, scores: Floats) -> tuple[Ints, Ints]:
    """Each row's best card and its place in `scores`, which lists every row's options in turn."""
    cards, places = np.empty_like(options), np.empty_like(options)
    _pick(options, scores, cards, places)
    return cards, places


@compiled
def _scores(states: Ints, params: Ints, points: Ints, moons: Ints) -> None:
    for row in range(len(states)):
        moons[row] = score(states[row], params, points[row])


def scores(states: Ints, params: Ints) -> tuple[Ints, Ints]:
    """The points of settled states, a column for each seat, and the worth of each one's moon."""
    points = np.empty((len(states), params[at.PLAYERS]), np.int64)
    moons = np.empty(len(states), np.int64)
    _scores(states, params, points, moons)
    return points, moons
