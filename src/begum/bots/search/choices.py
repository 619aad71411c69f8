"""Search over sampled worlds: `decide` for a bot at the table, `evaluate` for the coach."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from begum.bots.search.rollouts import Rollouts
from begum.bots.sim.batch import CHANCES, POINTS
from begum.bots.sim.layout import Doubles
from begum.rules import Cards, Position

NEGLIGIBLE = 0.002  # points that more worlds may be expected to gain
LOWEST_PRIOR = -1.5  # in points: a choice whose prior is below this is not tried
FIRST_WORLDS = 24  # before any choice is dropped
# For `evaluate`: how many choices may get more worlds, and the gain that each must promise.
CONTENDERS, WORTH_DECIDING = 3, 0.05


@dataclass(frozen=True)
class Evaluation:
    """Each choice's results in the same worlds, so that differences can be paired."""

    choices: tuple[Cards, ...]
    points: Doubles  # [choice, world, seat]: this hand's points
    chances: Doubles  # [choice, world]: the deciding seat's chance to win the game
    merits: Doubles  # [choice]: the verdict, in points, prior included. Higher is better.
    may_end: bool  # whether this hand can be the game's last

    @property
    def best(self) -> Cards:
        return self.choices[int(self.merits.argmax())]


def decide(position: Position, seed: int, worlds: int, deadline: float | None = None) -> Cards:
    """The best choice after at most `worlds` worlds, or by `deadline` on `time.monotonic()`.

    A choice is tried in more worlds only while that may still change which is best. One that
    looks a blunder is not tried at all, unless the network puts it first.
    """
    rollouts = Rollouts(position, seed)
    tried = [
        cards
        for cards, prior in rollouts.priors.items()
        if prior == 0 or (prior > LOWEST_PRIOR and not rollouts.charge(cards))
    ]
    worths = np.empty((len(tried), 0))
    while len(tried) > 1 and (done := worths.shape[1]) < worlds:
        if deadline is not None and time.monotonic() >= deadline:
            break
        more = min(max(FIRST_WORLDS, done), 6 * FIRST_WORLDS, worlds - done)
        worths = np.hstack([worths, rollouts.worths(rollouts.estimate(tried, more))])
        merits, spreads = rollouts.weigh(tried, worths)
        still_open = _gain(merits.max() - merits, spreads) > NEGLIGIBLE
        best, *rest = np.argsort(-merits, kind="stable")
        kept = [best, *(index for index in rest if still_open[index])]
        tried, worths = [tried[index] for index in kept], worths[kept]
    return tried[0]


def _gain(behind: Doubles, spread: Doubles) -> Doubles:
    """What is to be gained by learning the truth of a choice that seems this far behind."""
    distance = behind / spread
    gain: Doubles = (
        0.4 * spread * np.exp(-1.2 * distance - 0.35 * distance**2)
    )  # normal tail, nearly
    return gain


def evaluate(
    position: Position,
    seed: int,
    worlds: int = 96,
    include: Iterable[Cards] = (),
    deciders: int = 0,
) -> Evaluation:
    """Play out every legal card, or the likeliest passes and those of `include`, in all worlds.

    If several may still be the best, `deciders` more worlds go into the merits of those.
    Cards that cannot differ, such as the 7 and 8 of a suit, are played out once and share results.
    """
    rollouts = Rollouts(position, seed)
    if position.must_pass:
        tried = list(
            dict.fromkeys([*rollouts.priors, *(tuple(sorted(cards)) for cards in include)])
        )
        stand_ins = {cards: cards for cards in tried}
    else:
        tried = list(rollouts.priors)
        legal = [(card,) for card in sorted(position.legal_plays(), reverse=True)]
        stand_ins = {cards: min(same for same in tried if same >= cards) for cards in legal}
    outcomes = rollouts.play_out(tried, worlds)
    merits = _merits(rollouts, tried, rollouts.worths(outcomes), deciders)
    rows = [tried.index(cards) for cards in stand_ins.values()]
    points = outcomes[rows, :, POINTS, : position.rules.players]
    chances = outcomes[rows, :, CHANCES, position.seat]
    return Evaluation(tuple(stand_ins), points, chances, merits[rows], rollouts.may_end)


def _merits(rollouts: Rollouts, tried: list[Cards], worths: Doubles, deciders: int) -> Doubles:
    merits, spreads = rollouts.weigh(tried, worths)
    leading = np.argsort(-merits, kind="stable")[:CONTENDERS]
    close = leading[_gain(merits.max() - merits, spreads)[leading] > WORTH_DECIDING]
    if deciders and len(close) > 1:
        contenders = [tried[index] for index in close]
        more = rollouts.worths(rollouts.play_out(contenders, deciders))
        again, _ = rollouts.weigh(contenders, np.hstack([worths[close], more]))
        merits[close] = merits.max() + again - again.max()
    return merits
