"""Hands to learn from: rule sets, totals and cards, all drawn at random."""

from functools import cache
from random import Random

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim.layout import Ints
from begum.bots.sim.load import dealt, shuffled, undealt
from begum.rules import Rules

# The house rules, each with its share of hands. Some of those get variations as well.
SHARES: tuple[tuple[dict[str, object], int], ...] = (
    ({"players": 3}, 2),
    ({"players": 5}, 3),
    ({"teams": True}, 2),
    ({"jack_of_diamonds": True}, 2),
    ({"scoring": "black_maria"}, 2),
    ({"scoring": "spot"}, 1),
)
HOUSES = [fields for fields, share in SHARES for _ in range(share)]
VARIATIONS: tuple[dict[str, object], ...] = (
    {"opening": "any_club"},
    {"points_on_first_trick": True},
    {"must_break_hearts": False},
    {"queen_breaks_hearts": True},
    {"hearts_instead_of_queen": True},
    {"no_tricks_bonus": True},
    {"sun": True},
    {"moon": "subtract"},
    {"moon": "auto"},
    {"moon": "off", "sun": False},
    {"tie": "share"},
    {"jack_of_diamonds": True},
    {"scoring": "black_maria"},
    {"scoring": "spot"},
)
RULE_SETS = 960
LEVEL_TOTALS = 0.4  # the share of hands that open a game
SEEKER_HANDS = 0.2
LONGEST_GAME = 20


@cache
def _tables() -> tuple[Ints, Ints]:
    """Undealt states of the standard game and of house rules, with every pass."""
    rng, houses = Random(0), []
    for index in range(RULE_SETS):
        fields = dict(HOUSES[index % len(HOUSES)])
        if rng.random() < 0.3:
            fields = {} if rng.random() < 0.3 else fields
            for variation in VARIATIONS:
                fields |= variation if rng.random() < 0.2 else {}
        number, worth = rng.randint(1, 12), Rules.parse(fields).moon_worth
        fields["target"] = rng.choice([100, 100, 2 * worth, 4 * worth]) if worth < 100 else 500
        if rng.random() < 0.05:
            fields["hands"] = number + rng.randrange(4)
        houses.append(undealt(Rules.parse(fields), number=number))
    return np.array([undealt(Rules(), number=number) for number in range(1, 5)]), np.array(houses)


def _totals(states: Ints, rng: np.random.Generator) -> Ints:
    """As they stand at some moment of a game of made-up hands."""
    shape, seats = (len(states), LONGEST_GAME, at.MOST_SEATS), np.arange(at.MOST_SEATS)
    seated = (seats < states[:, at.PLAYERS, None])[:, None]
    hearts = rng.exponential(size=shape) ** 1.5 * seated
    queen = seats == (rng.random(shape) * seated).argmax(axis=2)[..., None]
    points = (hearts / hearts.sum(axis=2, keepdims=True) + queen) / 2
    points += states[:, at.TEAMS, None, None] * points[..., [2, 3, 0, 1, 4]]
    totals = (points.cumsum(axis=1) * states[:, at.MOON_WORTH, None, None]).round()
    going = (totals.max(axis=2) < states[:, at.TARGET, None]).sum(axis=1)
    played = rng.integers(np.where(states[:, at.TARGET] > 0, np.maximum(1, going), 8))
    found: Ints = totals[np.arange(len(states)), played].astype(np.int64)
    return found


def with_seekers(states: Ints, greed: Ints | int, rng: np.random.Generator) -> None:
    """Make the seat with the high cards want the moon."""
    high = states[:, at.HOLDING : at.HOLDING + at.MOST_SEATS] & at.HIGH_CARDS
    strength = np.bitwise_count(high) + np.bitwise_count(high & at.HEARTS) + rng.random(high.shape)
    states[np.arange(len(states)), at.GREED + strength.argmax(axis=1)] = greed


def deal(hands: int, standard: float, rng: np.random.Generator) -> Ints:
    """Fresh states, that share of them of the standard game."""
    plain, houses = (some[rng.integers(len(some), size=hands)] for some in _tables())
    states = np.where(rng.random((hands, 1)) < standard, plain, houses)
    under_way = rng.random((hands, 1)) > LEVEL_TOTALS
    states[:, at.TOTAL : at.TOTAL + at.MOST_SEATS] = _totals(states, rng) * under_way
    states = dealt(states, shuffled(states, rng))
    sought = (rng.random(hands) < SEEKER_HANDS) & (states[:, at.MOON] != at.OFF)
    with_seekers(states, sought * rng.integers(60, 101, hands), rng)
    return states
