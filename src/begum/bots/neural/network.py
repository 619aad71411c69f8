"""The network that scores each card on offer, run with numpy alone.

Each suit goes through one shared layer. The four results and the table make a summary of the
position. Each card is then scored from its own features, its suit's result and that summary.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from begum.bots.sim import batch
from begum.bots.sim.features import Features, describe
from begum.bots.sim.layout import Floats, Ints
from begum.rules.rule_set import Rules

WEIGHTS = Path(__file__).parent / "weights"
CHUNK = 256  # states at a time, so that every layer stays in the processor's cache

# The matrices are small: more threads would only take cores from other tables.
threadpool_limits(1, user_api="blas")


class Layers:
    """Named linear layers, kept in an .npz file: plain arrays, so loading runs no code."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = {
            name: np.array(array.T, np.float32, order="C") for name, array in weights.items()
        }

    def linear(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{name}.weight"]
        outputs += self._weights[f"{name}.bias"]
        return outputs

    def rectified(self, name: str, inputs: Floats) -> Floats:
        return _rectify(self.linear(name, inputs))


def _rectify(values: Floats) -> Floats:
    # Against a row of zeros numpy takes its vector path; against the number 0 it does not.
    return np.maximum(values, np.zeros(values.shape[1], np.float32), out=values)


def read_weights(path: Path) -> dict[str, Floats]:
    with np.load(path, allow_pickle=False) as arrays:
        return dict(arrays)


class Network(Layers):
    def logits(self, features: Features) -> Floats:
        suits = self.rectified("suit", features.suits)
        position = np.hstack([suits.reshape(len(features.table), -1), features.table])
        summary = self.linear("summary", self.rectified("deep", self.rectified("wide", position)))
        cards = self.linear("card", np.hstack([features.cards, suits.take(features.owners, 0)]))
        cards += summary.take(features.owners >> 2, 0)
        return self.linear("score", self.rectified("judge", _rectify(cards)))[:, 0]

    def rate(self, states: Ints, rows: Ints, options: Ints) -> Floats:
        """A logit for each option of each row in turn, lowest card first."""
        chunks = (slice(start, start + CHUNK) for start in range(0, len(rows), CHUNK))
        return np.concatenate([self.logits(describe(states, rows[c], options[c])) for c in chunks])

    def choose(self, states: Ints, rows: Ints, options: Ints) -> Ints:
        return batch.pick(options, self.rate(states, rows, options))[0]

    def play_out(self, states: Ints, params: Ints) -> None:
        """Play every seat of every state until its score is settled."""
        rows, options = batch.advance(states, params, np.arange(len(states)))
        while len(rows):
            rows, options = batch.advance(states, params, rows, self.choose(states, rows, options))


@cache
def shipped() -> Network:
    return Network(read_weights(WEIGHTS / "policy.npz"))


def knows(rules: Rules) -> bool:
    """Whether a hand is worth what it was in training. Bans only change the cards on offer."""
    return (
        rules.players == 4
        and rules.scoring == "standard"
        and rules.moon != "off"
        and not (rules.teams or rules.jack_of_diamonds or rules.no_tricks_bonus)
    )
