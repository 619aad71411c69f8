"""The policy: a logit for each card on offer. One position needs only Python and numpy.

Each suit goes through one shared layer. The four results and the table make a summary of the
position. Each card is then scored from its own features, its suit's result and that summary.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from begum.bots.neural import blunders, features
from begum.bots.neural.layers import WEIGHTS, Layers, read_weights, rectify
from begum.bots.sim.layout import Floats, Ints
from begum.bots.sim.load import cards_in, state_of
from begum.bots.sim.play import choices, play
from begum.rules import Card, Cards, Position
from begum.rules.passing import PASS_SIZE

POINTS_PER_LOGIT = 0.06  # training fits the gap between two close choices to this scale
# In points. Processors sum in different orders, which in 32 bits moves a gap by a few millionths.
_NEAR_TIE = 1e-4


class Features(NamedTuple):
    suits: Floats
    table: Floats
    cards: Floats
    owners: Ints  # for each card, its row of `suits`: 4 * state + suit


class Policy(Layers):
    def logits(self, shown: Features) -> Floats:
        suits = self.rectified("suit", shown.suits)
        position = np.hstack([suits.reshape(len(shown.table), -1), shown.table])
        summary = self.linear("summary", self.rectified("deep", self.rectified("wide", position)))
        cards = self.linear("card", np.hstack([shown.cards, suits.take(shown.owners, 0)]))
        cards += summary.take(shown.owners >> 2, 0)
        return self.linear("score", self.rectified("judge", rectify(cards)))[:, 0]


@cache
def shipped() -> Policy:
    return Policy(read_weights(WEIGHTS / "policy.npz"))


def describe(state: list[int], offered: Cards) -> Features:
    view = features.view_of(state)
    suits = [[0.0] * features.SUIT_WIDTH for _ in range(4)]
    table = [0.0] * features.TABLE_WIDTH
    cards = [[0.0] * features.CARD_WIDTH for _ in offered]
    for suit, row in enumerate(suits):
        features.describe_suit(state, view, suit, row)
    features.describe_table(state, view, table)
    for card, row in zip(offered, cards, strict=True):
        features.describe_card(state, view, int(card), row)
    return Features(
        np.array(suits, np.float32),
        np.array([table], np.float32),
        np.array(cards, np.float32),
        np.array(offered, np.int64) // 13,
    )


def _gaps(state: list[int]) -> dict[Card, float]:
    offered = cards_in(choices(state))
    shown = describe(state, offered)
    charges = [blunders.charge(state, int(card)) for card in offered]
    merits = shipped().logits(shown) * POINTS_PER_LOGIT - charges
    if np.count_nonzero(merits > merits.max() - _NEAR_TIE) > 1:
        # Again in 64 bits, since the daily deals need the same choice from every server.
        precise = Features._make([*(each.astype(np.float64) for each in shown[:3]), shown.owners])
        merits = shipped().logits(precise) * POINTS_PER_LOGIT - charges
    return dict(zip(offered, (merits - merits.max()).tolist(), strict=True))


def priors(position: Position, passes: int) -> dict[Cards, float]:
    """The choices worth telling apart, the best first, each with its gap to the best in points.

    Of cards that cannot differ only the highest is listed. A pass is three picks, and after each
    only the best `passes` are kept. The points are the standard game's: 26ths of a moon.
    """
    known = state_of(position)
    beam: dict[Cards, float] = {(): 0.0}
    for _ in range(PASS_SIZE if position.must_pass else 1):
        longer: dict[Cards, float] = {}
        for picked, so_far in beam.items():
            state = known.copy()
            for card in picked:
                play(state, int(card))
            for card, gap in _gaps(state).items():
                cards = tuple(sorted((*picked, card)))
                longer[cards] = max(so_far + gap, longer.get(cards, -np.inf))
        ranked = sorted(longer.items(), key=lambda item: -item[1])
        beam = dict(ranked[:passes] if position.must_pass else ranked)
    return beam


def choose(position: Position) -> Cards:
    """What the network alone plays or passes."""
    return next(iter(priors(position, passes=1)))
