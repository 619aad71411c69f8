"""`python -m training.match A.npz B.npz`: two policies, with all the deals side by side."""

from itertools import count
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from begum.bots.neural import rollout
from begum.bots.neural.layers import read_weights
from begum.bots.neural.policy import Policy
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Doubles, Ints
from begum.bots.sim.load import dealt, shuffled, undealt
from begum.rules import PRESETS, Rules
from training.deals import with_seekers


def play(ours: Policy, theirs: Policy, states: Ints, our_seats: Ints) -> Doubles:
    """The outcomes of these hands. `our_seats` is 1 for each that `ours` plays."""
    rows, options = batch.advance(states, np.arange(len(states)))
    while len(rows):
        cards, our_turn = np.empty_like(rows), our_seats[rows, states[rows, at.TURN]] > 0
        for policy, its in ((ours, our_turn), (theirs, ~our_turn)):
            if its.any():
                cards[its] = rollout.choose(policy, states, rows[its], options[its])
        rows, options = batch.advance(states, rows, cards)
    return batch.outcomes(states)


def first_hands(rules: Rules, deals: int, rng: np.random.Generator) -> Ints:
    """With level totals, and every pass in turn."""
    cycle = np.array([undealt(rules, number=1 + n) for n in range(len(rules.pass_cycle))])
    states = cycle[np.arange(deals) % len(cycle)]
    return dealt(states, shuffled(states, rng))


def _seatings(rules: Rules, deals: int, rng: np.random.Generator) -> Ints:
    """1 for our seats: a row for each deal, and then the same with the sides swapped."""
    split = np.tile(np.arange(rules.players) % 2, (deals, 1))
    if not rules.teams:
        split = rng.permuted(split, axis=1)
    return np.vstack([split, 1 - split])


def _summary(results: Doubles) -> tuple[float, float]:
    """The mean, and the half-width of its 95% interval."""
    return float(results.mean()), float(1.96 * results.std() / len(results) ** 0.5)


def lead(
    ours: Policy, theirs: Policy, rules: Rules, deals: int, seed: int = 0
) -> tuple[float, float]:
    """How many points a hand and seat `ours` is ahead."""
    rng = np.random.default_rng(seed)
    states, seats = first_hands(rules, deals, rng), _seatings(rules, deals, rng)
    points = play(ours, theirs, np.vstack([states, states]), seats)[:, batch.POINTS]
    leads = (points[:, : rules.players] * (1 - 2 * seats)).reshape(2, deals, -1)
    return _summary(leads.sum(axis=0).mean(axis=1))


def wins(ours: Policy, theirs: Policy, games: int, seed: int = 0) -> tuple[float, float]:
    """The share of whole standard games that `ours` wins, each played twice."""
    rules, rng = Rules(), np.random.default_rng(seed)
    seats, won = _seatings(rules, games, rng), np.zeros(2 * games)
    totals, going = np.zeros((2 * games, at.MOST_SEATS), np.int64), np.arange(2 * games)
    for number in count(1):
        states = np.tile(undealt(rules, number=number), (games, 1))
        states = dealt(states, shuffled(states, rng))[going % games]
        states[:, at.TOTAL : at.TOTAL + at.MOST_SEATS] = totals[going]
        outcomes = play(ours, theirs, states, seats[going])
        totals[going] += outcomes[:, batch.POINTS].astype(np.int64)
        chances = outcomes[:, batch.CHANCES, : rules.players]
        won[going] = (chances * seats[going]).sum(axis=1)
        going = going[chances.max(axis=1) < 1]
        if not len(going):
            break
    return _summary(won.reshape(2, games).mean(axis=0))


def moons(ours: Policy, seeker: Policy, deals: int, seed: int = 0) -> tuple[float, float]:
    """How often the seeker shoots the moon, from the strongest seat and with all its greed."""
    rng = np.random.default_rng(seed)
    states = first_hands(Rules(), deals, rng)
    with_seekers(states, 100, rng)
    seeks = states[:, at.GREED : at.GREED + at.MOST_SEATS] > 0
    return _summary(play(ours, seeker, states, 1 - seeks)[:, batch.MOONS][seeks])


def main(
    a: Path,
    b: Path,
    deals: Annotated[int, typer.Option(min=1)] = 4000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Print A's lead under each preset, its share of whole games, and B's moons against it."""
    ours, theirs = Policy(read_weights(a)), Policy(read_weights(b))
    for name, rules in PRESETS.items():
        print("{:14} {:+.2f} ± {:.2f}".format(name, *lead(ours, theirs, rules, deals, seed)))
    print("games won      {:.1%} ± {:.1%}".format(*wins(ours, theirs, -(-deals // 10), seed)))
    print("moons allowed  {:.1%} ± {:.1%}".format(*moons(ours, theirs, deals, seed)))


if __name__ == "__main__":
    typer.run(main)
