"""From a hand's points to the chance of winning the game."""

import numpy as np
from numpy.typing import NDArray

from begum.bots.sim.dealing import Doubles
from begum.bots.sim.layout import Ints
from begum.rules import Position, Rules

# A lead of one `spread` multiplies a seat's odds by e. In moons, the spread's square is
# LAST_HAND + PER_HAND * (hands still to come): `python -m training.win_chance` fits both.
LAST_HAND, PER_HAND = 0.06, 0.055
HANDS_PER_MOON = 3.0  # how many hands it takes the highest total to rise by a moon's worth
TEAM_SPREAD = 1.6  # what one side takes the other does not, so their gap moves faster


def _after(rules: Rules, totals: tuple[int, ...], points: Doubles) -> Doubles:
    after = points + totals
    if rules.exact_target_halves:
        after[after == rules.target] = rules.target // 2
    return after


def _winners(rules: Rules, totals: Doubles, number: int) -> NDArray[np.bool_]:
    lowest = totals == totals.min(axis=1, keepdims=True)
    due = totals.max(axis=1) >= rules.target if rules.hands is None else number >= rules.hands
    decided = (lowest.sum(axis=1) == len(rules.side(0))) | (rules.tie == "share")
    winners: NDArray[np.bool_] = lowest & (due & decided)[:, None]
    return winners


def with_moon_rule(position: Position, points: Ints, moons: Ints) -> Doubles:
    """The kernel adds a moon to the others. Take it from the shooter where the rules say so."""
    rules, added = position.rules, points.astype(np.float64)
    if rules.moon not in ("subtract", "auto"):
        return added
    if rules.moon == "auto":
        winners = _winners(rules, _after(rules, position.totals, added), position.number)
        shooter_wins = winners[np.arange(len(points)), points.argmin(axis=1)]
        moons = moons * (winners.any(axis=1) & ~shooter_wins)
    return added - moons[:, None]


def hands_left(rules: Rules, totals: Doubles, number: int) -> Doubles:
    if rules.hands is not None:
        return np.full(len(totals), max(0.0, rules.hands - number))
    room = np.maximum(0, rules.target - totals.max(axis=1)) / rules.moon_worth
    hands: Doubles = room * HANDS_PER_MOON * rules.players / 4 / len(rules.side(0))
    return hands


def chances(position: Position, points: Doubles) -> Doubles:
    """The seat's chance to win the game after each row of this hand's points."""
    rules = position.rules
    totals = _after(rules, position.totals, points)
    spread = np.sqrt(LAST_HAND + PER_HAND * hands_left(rules, totals, position.number))
    spread *= rules.moon_worth * (TEAM_SPREAD if rules.teams else 1)
    odds = np.exp((totals.min(axis=1, keepdims=True) - totals) / spread[:, None])
    open_chance = odds[:, rules.side(position.seat)].sum(axis=1) / odds.sum(axis=1)
    winners = _winners(rules, totals, position.number)
    return np.where(winners.any(axis=1), winners[:, position.seat], open_chance)


def slopes(position: Position) -> Doubles:
    """How the seat's chance to win changes with a point to each seat, in an ordinary hand."""
    rules = position.rules
    usual = np.full((rules.players + 1, rules.players), rules.moon_worth / rules.players)
    usual[1:] += np.eye(rules.players)
    found = chances(position, usual)
    changes: Doubles = found[1:] - found[0]
    changes -= changes.mean()  # Only the gaps between the seats count.
    return changes


def may_end(position: Position) -> bool:
    """Whether this hand can be the game's last."""
    rules = position.rules
    if rules.hands is not None:
        return position.number >= rules.hands
    return max(position.totals) + rules.moon_worth >= rules.target
