"""The games that puzzles are mined from: `hard` in every seat, under the standard rules.

The network is run through the compiled kernel, which is several times as fast as `hard` itself.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np

from begum.bots.neural import blunders, policy, rollout
from begum.bots.search.rollouts import PASSES_TRIED
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Ints
from begum.bots.sim.load import bits, cards_in, state_of
from begum.bots.sim.play import choices, play
from begum.rules import PASS_SIZE, STANDARD, Cards, Hand, Position

# In points. Ranking passes is slow, so one is skipped if its last pick has two rivals this near.
NEAR_PICK = 0.8

Priors = dict[Cards, float]  # the network's gaps to its best choice, that one first


class Moment(NamedTuple):
    position: Position
    priors: Priors


def hands(seed: int, game: int) -> Iterator[list[Moment]]:
    """For each hand of a whole game, the moments at which a seat had a choice."""
    totals = (0,) * STANDARD.players
    for number in count(1):
        deck = Random(f"puzzles {seed} {game} {number}").sample(STANDARD.deck, len(STANDARD.deck))
        dealt = [deck[seat :: STANDARD.players] for seat in STANDARD.seats]
        hand, moments = _play(Hand.deal(dealt, STANDARD.direction(number)), number, totals)
        yield moments
        score = hand.score(totals, number)
        if score.winners:
            return
        totals = score.totals


def _play(hand: Hand, number: int, totals: tuple[int, ...]) -> tuple[Hand, list[Moment]]:
    state = np.array(state_of(Position.of(hand, hand.turn or 0, number, totals)))
    state[at.HOLDING : at.HOLDING + STANDARD.players] = [bits(cards) for cards in hand.dealt]
    moments = []
    for seat in filter(hand.must_pass, STANDARD.seats):
        position = Position.of(hand, seat, number, totals)
        picks: Cards = ()
        for _ in range(PASS_SIZE):
            priors = _choose(state)
            picks += next(iter(priors))
        if sum(prior > -NEAR_PICK for prior in priors.values()) < 3:
            moments.append(Moment(position, policy.priors(position, PASSES_TRIED)))
        hand = hand.pass_cards(seat, picks)
    while (turn := hand.turn) is not None:
        priors = _choose(state)
        if len(priors) > 1:
            moments.append(Moment(Position.of(hand, turn, number, totals), priors))
        hand = hand.play(next(iter(priors))[0])
    return hand, moments


def _choose(state: Ints) -> Priors:
    """Rate the cards on offer, and play or pick the best."""
    known, row = state.tolist(), np.zeros(1, np.int64)
    options = choices(known)
    offered, merits = cards_in(options), np.zeros(1)
    if len(offered) > 1:
        logits = rollout.rate(policy.shipped(), state[None], row, np.array([options]))
        charges = [blunders.charge(known, int(card)) for card in offered]
        merits = logits * policy.POINTS_PER_LOGIT - np.array(charges)
    ranked = np.argsort(-merits, kind="stable")
    play(known, int(offered[ranked[0]]))
    state[:] = known
    return {(offered[index],): float(merits[index] - merits.max()) for index in ranked}
