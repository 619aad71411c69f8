"""What plays out imagined hands: the network, or the heuristic where the network is untrained."""

from typing import Protocol

import numpy as np

from begum.bots.neural import network
from begum.bots.sim import batch, heuristic
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Floats, Ints
from begum.bots.sim.load import cards_in, params_of, state_of
from begum.bots.sim.play import choices, play
from begum.rules import Cards, Position, Rules
from begum.rules.passing import PASS_SIZE


class Policy(Protocol):
    def rate(self, states: Ints, rows: Ints, options: Ints) -> Floats:
        """A logit for each option of each row in turn, lowest card first."""

    def play_out(self, states: Ints, params: Ints) -> None:
        """Play every seat of every state until its score is settled."""


class Heuristic:
    def __init__(self, params: Ints) -> None:
        self._params = params

    def rate(self, states: Ints, rows: Ints, options: Ints) -> Floats:
        merits = np.empty(int(np.bitwise_count(options).sum()), np.float32)
        heuristic.merits(states, self._params, rows, options, merits)
        merits /= self._params[at.COST + heuristic.AVERAGE_HEART]
        return merits

    def play_out(self, states: Ints, params: Ints) -> None:
        # The seed comes from the world, so all choices tried in it meet much the same jitter.
        seeds = states[:, at.HOLDING : at.HOLDING + 5] | states[:, at.PLAYED : at.PLAYED + 5]
        heuristic.play_out(states, params, seeds[:, 0] * 31 + seeds[:, 1], np.empty(1, np.int64))


def policy_for(rules: Rules) -> Policy:
    return network.shipped() if network.knows(rules) else Heuristic(params_of(rules))


def pass_for_others(policy: Policy, states: Ints, params: Ints) -> None:
    """Let every seat but the last on turn pick its pass."""
    rows, options = batch.advance(states, params, np.arange(len(states)))
    for _ in range(PASS_SIZE * (params[at.PLAYERS] - 1)):
        cards, _places = batch.pick(options, policy.rate(states, rows, options))
        rows, options = batch.advance(states, params, rows, cards)


def log_chances(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    logs: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return logs


def likely_passes(policy: Policy, state: Ints, params: Ints, width: int) -> dict[Cards, float]:
    """The policy's likeliest passes, best first, each with its log-chance over all orders."""
    seat = state[at.TURN]
    holding = int(state[at.HOLDING + seat])
    beam = {0: 0.0}
    for _ in range(PASS_SIZE):
        states = np.tile(state, (len(beam), 1))
        for picked, row in zip(beam, states, strict=True):
            for card in cards_in(picked):
                play(row, params, int(card))
        options = states[:, at.HOLDING + seat].copy()
        logits = policy.rate(states, np.arange(len(beam)), options).reshape(len(beam), -1)
        longer: dict[int, float] = {}
        for (picked, so_far), logs in zip(beam.items(), log_chances(logits).tolist(), strict=True):
            for card, log in zip(cards_in(holding ^ picked), logs, strict=True):
                cards = picked | 1 << card
                known = longer.get(cards)
                longer[cards] = so_far + log if known is None else np.logaddexp(known, so_far + log)
        beam = dict(sorted(longer.items(), key=lambda item: -item[1])[:width])
    return {cards_in(cards): float(log) for cards, log in beam.items()}


def priors(position: Position, passes: int) -> dict[Cards, float]:
    """The choices worth telling apart, each with the log of the policy's chance to make it."""
    policy, params, state = (
        policy_for(position.rules),
        params_of(position.rules),
        state_of(position),
    )
    if position.must_pass:
        return likely_passes(policy, state, params, passes)
    options = choices(state, params)
    logs = log_chances(policy.rate(state[None], np.zeros(1, np.int64), np.array([options])))
    return {(card,): log for card, log in zip(cards_in(options), logs.tolist(), strict=True)}
