"""`python -m training.win_chance`: fit the constants of `search.win_chance` to self-play games."""

from itertools import product

import numpy as np

from begum.bots.neural.network import shipped
from begum.bots.search import win_chance
from begum.bots.sim import batch
from begum.bots.sim.dealing import Doubles
from begum.bots.sim.layout import Ints
from begum.bots.sim.load import fresh_states, shuffled
from begum.rules import Rules
from training.selfplay import PARAMS

HANDS, GAMES, LONGEST_GAME = 8000, 6000, 40


def standings(rng: np.random.Generator) -> tuple[Doubles, Ints]:
    """The totals between the hands of many games, each with the seat that went on to win."""
    states = fresh_states(shuffled(HANDS, PARAMS, rng), np.arange(HANDS) % 4, PARAMS)
    shipped().play_out(states, PARAMS)
    points, _ = batch.scores(states, PARAMS)
    totals = points[rng.integers(HANDS, size=(GAMES, LONGEST_GAME))].cumsum(axis=1)
    alone = (totals == totals.min(axis=2, keepdims=True)).sum(axis=2) == 1
    last = ((totals.max(axis=2) >= Rules().target) & alone).argmax(axis=1)
    winners = totals[np.arange(GAMES), last].argmin(axis=1)
    return totals[np.arange(LONGEST_GAME) < last[:, None]].astype(float), winners.repeat(last)


def main() -> None:
    totals, winners = standings(np.random.default_rng(0))
    behind = (totals - totals.min(axis=1, keepdims=True)) / Rules().moon_worth
    hands_left = win_chance.hands_left(Rules(), totals, number=0)

    def surprise(constants: tuple[float, float]) -> float:
        logs = -behind / np.sqrt(constants[0] + constants[1] * hands_left)[:, None]
        return float(np.mean(np.log(np.exp(logs).sum(axis=1)) - logs[range(len(logs)), winners]))

    best = min(product(np.arange(0.01, 0.2, 0.01), np.arange(0.02, 0.1, 0.005)), key=surprise)
    print(f"LAST_HAND, PER_HAND = {best[0]:.2f}, {best[1]:.3f}  # surprise {surprise(best):.3f}")


if __name__ == "__main__":
    main()
