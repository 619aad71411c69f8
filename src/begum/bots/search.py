"""Search: try each choice in the same sampled worlds, and let a policy play every seat to the end.

A few dozen worlds give a noisy verdict, while the network's own liking for a choice sums up
millions of hands. So the liking is the prior and the worlds are the evidence. A choice is tried in
more worlds only while that may still change which is best.
"""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from begum.bots import network, winning
from begum.bots.policies import likely_passes, log_chances, policy_for
from begum.bots.sim import batch
from begum.bots.sim.dealing import Doubles
from begum.bots.sim.load import book_of, cards_in, state_of
from begum.bots.sim.play import choices
from begum.bots.worlds import Worlds
from begum.rules import Cards, Position


class Habits(NamedTuple):
    """How a search goes about it with one kind of policy."""

    liking: float  # the points that one logit stands for
    doubt: float  # how far off, in points, the liking may be
    passes: int  # how many passes are tried
    worlds_at_once: int


WITH_NETWORK = Habits(liking=0.08, doubt=0.5, passes=8, worlds_at_once=24)
WITH_THUMB = Habits(liking=0.1, doubt=2.0, passes=20, worlds_at_once=64)
DOUBT_AT_THE_END = 4  # times as much when the game may end: the policies know nothing of totals
NEGLIGIBLE = 0.004  # points that more worlds may be expected to gain
POINT = 0.001  # of a win, so that a seat whose game is won or lost still plays its cards well


@dataclass(frozen=True)
class Evaluation:
    """Each choice's results in the same worlds, so that differences can be paired."""

    choices: tuple[Cards, ...]
    points: Doubles  # [choice, world, seat]: this hand's points
    chances: Doubles  # [choice, world]: the deciding seat's chance to win the game
    merits: Doubles  # [choice]: the verdict, in points, liking included. Higher is better.

    @property
    def best(self) -> Cards:
        return self.choices[int(self.merits.argmax())]


def likings(position: Position, passes: int) -> dict[Cards, float]:
    """The choices worth telling apart, each with the log of the policy's chance to make it."""
    policy, book, state = policy_for(position.rules), book_of(position.rules), state_of(position)
    if position.must_pass:
        return likely_passes(policy, state, book, passes)
    options = choices(state, book)
    logs = log_chances(policy.rate(state[None], np.zeros(1, np.int64), np.array([options])))
    return {(card,): log for card, log in zip(cards_in(options), logs.tolist(), strict=True)}


class _Trials:
    def __init__(self, position: Position, seed: int) -> None:
        rules = position.rules
        self.position, self.book, self.policy = position, book_of(rules), policy_for(rules)
        self.worlds, self.rng = Worlds(position), np.random.default_rng(seed % 2**64)
        self.habits = WITH_NETWORK if network.knows(rules) else WITH_THUMB
        self.likings = likings(position, self.habits.passes)
        self.unit = rules.moon_worth / 26
        self.doubt = self.habits.doubt * (DOUBT_AT_THE_END if winning.may_end(position) else 1)

    def run(self, tried: list[Cards], worlds: int) -> tuple[Doubles, Doubles]:
        """The points and the chance to win after each choice, in that many new worlds."""
        states = np.tile(self.worlds.sample(worlds, self.rng), (len(tried), 1))
        for cards in np.array(tried, np.int64).T:
            batch.advance(states, self.book, np.arange(len(states)), cards.repeat(worlds))
        self.policy.play_out(states, self.book)
        points = winning.with_moon_rule(self.position, *batch.scores(states, self.book))
        chances = winning.chances(self.position, points)
        return points.reshape(len(tried), worlds, -1), chances.reshape(len(tried), worlds)

    def weigh(
        self, tried: list[Cards], points: Doubles, chances: Doubles
    ) -> tuple[Doubles, Doubles]:
        """Each choice's merit, and how far more worlds may yet move it against the best one's."""
        margins = (points.mean(axis=2) - points[:, :, self.position.seat]) * 4 / 3 / self.unit
        worth = chances + POINT * margins
        worth *= (margins.std() + 1e-9) / (worth.std() + 1e-9)
        least = min(self.likings.values())
        prior = self.habits.liking * np.array([self.likings.get(cards, least) for cards in tried])
        evidence = worth - worth.mean(axis=0) - (prior - prior.mean())[:, None]
        # A rare disaster may not have come up yet, so the noise is never taken to be nil.
        worlds, choices = worth.shape[1], len(tried)
        noise = (evidence.var(axis=1).sum() / max(1, choices - 1) + 20 / worlds) / worlds
        merits = prior + evidence.mean(axis=1) * self.doubt**2 / (self.doubt**2 + noise)
        gaps = ((worth - worth[merits.argmax()]).var(axis=1) + 40 / worlds) / worlds
        return merits, np.sqrt(1 / (1 / gaps + 0.5 / self.doubt**2))


def _gain(behind: Doubles, spread: Doubles) -> Doubles:
    """About what is to be gained by learning the truth of a choice that seems this far behind."""
    distance = behind / spread
    gain: Doubles = 0.4 * spread * np.exp(-1.2 * distance - 0.35 * distance**2)
    return gain


def decide(position: Position, seed: int, worlds: int, deadline: float | None = None) -> Cards:
    """The best choice after at most `worlds` worlds, or by `deadline` on `time.monotonic()`."""
    trials = _Trials(position, seed)
    tried = sorted(trials.likings, key=lambda cards: -trials.likings[cards])
    behind = np.array([trials.likings[tried[0]] - trials.likings[cards] for cards in tried])
    gains = _gain(behind * trials.habits.liking, np.full(len(tried), trials.doubt * 2**0.5))
    tried = [cards for cards, gain in zip(tried, gains, strict=True) if gain > NEGLIGIBLE]
    points, chances = np.empty((len(tried), 0, position.rules.players)), np.empty((len(tried), 0))
    while len(tried) > 1 and (done := chances.shape[1]) < worlds:
        if deadline is not None and time.monotonic() >= deadline:
            break
        more = trials.run(tried, min(max(trials.habits.worlds_at_once, done // 2), worlds - done))
        points, chances = np.hstack([points, more[0]]), np.hstack([chances, more[1]])
        merits, spreads = trials.weigh(tried, points, chances)
        open_still = _gain(merits.max() - merits, spreads) > _worth_going_on(
            chances.shape[1], worlds
        )
        kept = [i for place, i in enumerate(np.argsort(-merits)) if not place or open_still[i]]
        tried, points, chances = [tried[i] for i in kept], points[kept], chances[kept]
    return tried[0]


def _worth_going_on(done: int, worlds: int) -> float:
    """The more worlds have been spent on a choice, the less the next ones tell."""
    return NEGLIGIBLE * (1 + 8 * done / worlds)


def evaluate(
    position: Position, seed: int, worlds: int = 96, include: Iterable[Cards] = ()
) -> Evaluation:
    """Try every legal card, or the likeliest passes and those of `include`, in all the worlds.

    Cards that cannot differ, such as the 7 and 8 of a suit, are played out once and share results.
    """
    trials = _Trials(position, seed)
    if position.must_pass:
        tried = list(dict.fromkeys([*trials.likings, *(tuple(sorted(cards)) for cards in include)]))
        stand_ins = {cards: cards for cards in tried}
    else:
        tried = list(trials.likings)
        legal = [(card,) for card in sorted(position.legal_plays(), reverse=True)]
        stand_ins = {cards: min(same for same in tried if same >= cards) for cards in legal}
    points, chances = trials.run(tried, worlds)
    merits, _ = trials.weigh(tried, points, chances)
    rows = [tried.index(cards) for cards in stand_ins.values()]
    return Evaluation(tuple(stand_ins), points[rows], chances[rows], merits[rows])


def compare(
    position: Position, seed: int, tried: list[Cards], worlds: int
) -> tuple[Doubles, Doubles]:
    """The points and chances, as in an `Evaluation`, of these choices alone."""
    return _Trials(position, seed).run(tried, worlds)
