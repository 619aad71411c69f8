"""`python -m training.win_chance`: fit the constants of `sim.scoring` to self-play games."""

from itertools import product

import numpy as np

from begum.bots.neural import policy, rollout
from begum.bots.sim import batch, scoring
from begum.bots.sim.layout import Doubles, Ints
from begum.bots.sim.load import undealt
from begum.rules import Rules
from training.match import first_hands

HANDS, GAMES, LONGEST_GAME = 8000, 6000, 40


def standings(rng: np.random.Generator) -> tuple[Doubles, Ints]:
    """The totals between the hands of many games, each with the seat that went on to win."""
    states = first_hands(Rules(), HANDS, rng)
    rollout.play_on(policy.shipped(), states)
    points = batch.outcomes(states)[:, batch.POINTS, : Rules().players]
    totals = points[rng.integers(HANDS, size=(GAMES, LONGEST_GAME))].cumsum(axis=1)
    alone = (totals == totals.min(axis=2, keepdims=True)).sum(axis=2) == 1
    last = ((totals.max(axis=2) >= Rules().target) & alone).argmax(axis=1)
    winners = totals[np.arange(GAMES), last].argmin(axis=1)
    return totals[np.arange(LONGEST_GAME) < last[:, None]], winners.repeat(last)


def main() -> None:
    totals, winners = standings(np.random.default_rng(0))
    behind = (totals - totals.min(axis=1, keepdims=True)) / Rules().moon_worth
    state = undealt(Rules())
    hands_left = np.array([scoring.hands_left(state, most) for most in totals.max(axis=1)])

    def surprise(constants: tuple[float, float]) -> float:
        logs = -behind / np.sqrt(constants[0] + constants[1] * hands_left)[:, None]
        return float(np.mean(np.log(np.exp(logs).sum(axis=1)) - logs[range(len(logs)), winners]))

    best = min(product(np.arange(0.01, 0.2, 0.01), np.arange(0.02, 0.1, 0.005)), key=surprise)
    print(f"LAST_HAND, PER_HAND = {best[0]:.2f}, {best[1]:.3f}  # surprise {surprise(best):.3f}")


if __name__ == "__main__":
    main()
