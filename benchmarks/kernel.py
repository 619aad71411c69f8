"""`python benchmarks/kernel.py`: random hands a second, the kernel against OpenSpiel from Python.

Both shuffle, pass, play all 52 cards at random and score. They take turns, on one core, and are
timed by the processor time that they use.
"""

import random
import time
from collections.abc import Callable
from statistics import median

import pyspiel

from begum.bots.sim.random_play import random_hands
from begum.rules import Rules

ROUNDS = 5


def kernel(hands: int) -> None:
    random_hands(hands, Rules(), seed=1)


def open_spiel(hands: int) -> None:
    game, rng = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}), random.Random(1)
    for _ in range(hands):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        state.returns()


def hands_a_second(player: Callable[[int], None], hands: int) -> float:
    began = time.process_time()
    player(hands)
    return hands / (time.process_time() - began)


def main() -> None:
    kernel(1)  # Compiling is not playing.
    rounds = [
        (hands_a_second(kernel, 300_000), hands_a_second(open_spiel, 3_000)) for _ in range(ROUNDS)
    ]
    ratios = [ours / theirs for ours, theirs in rounds]
    print(f"kernel     {median(ours for ours, _ in rounds):>10,.0f} hands a second")
    print(f"OpenSpiel  {median(theirs for _, theirs in rounds):>10,.0f} hands a second")
    print(f"ratio      {median(ratios):>10.0f} ({min(ratios):.0f} to {max(ratios):.0f})")


if __name__ == "__main__":
    main()
