"""Rollouts: make each choice in the same sampled worlds, play on, and weigh what comes of it.

A few dozen worlds give a noisy verdict, while the network's own preference for a choice sums up
millions of hands. So that preference is the prior, and the worlds are the evidence.
"""

from typing import NamedTuple

import numpy as np

from begum.bots.neural import blunders, critic, policy, rollout
from begum.bots.search.worlds import Worlds
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.layout import Doubles, Ints
from begum.bots.sim.scoring import may_end
from begum.rules import Cards, Position


class SearchSettings(NamedTuple):
    """How a search goes about one kind of decision."""

    prior_error: float  # how far off, in points, the prior may be
    horizon: range  # the critic judges a world after each of these numbers of tricks


PLAY = SearchSettings(prior_error=0.7, horizon=range(3, 6))
PASS = SearchSettings(prior_error=0.4, horizon=range(2, 4))
PASSES_TRIED = 8
PRIOR_ERROR_AT_THE_END = 2  # times as much when the game may end, as more hangs on a point
MODEL_ERROR = 0.2  # in points: what no number of worlds removes, so the prior settles near ties
EXTRA_VARIANCE = 20.0  # added to a sample's, for a rare disaster that has not come up in it


class Rollouts:
    """Its outcomes are those of `batch.outcomes`, as [choice, world, part, seat]."""

    def __init__(self, position: Position, seed: int) -> None:
        self._worlds, self._rng = Worlds(position), np.random.default_rng(seed % 2**64)
        self.priors = policy.priors(position, PASSES_TRIED)
        self.known: list[int] = self._worlds.known.tolist()
        self.may_end = may_end(self.known)
        self._prior_error, self._horizon = PASS if position.must_pass else PLAY
        if self.may_end:
            self._prior_error *= PRIOR_ERROR_AT_THE_END

    def play_out(self, tried: list[Cards], worlds: int) -> Doubles:
        """The outcomes in that many new worlds, played to the end."""
        states = self.begin(tried, worlds)
        self.play_on(states)
        return batch.outcomes(states).reshape(len(tried), worlds, -1, at.MOST_SEATS)

    def estimate(self, tried: list[Cards], worlds: int) -> Doubles:
        """The mean of the critic's verdicts a few tricks on: cheaper, and less noisy."""
        states, verdicts = self.begin(tried, worlds), []
        for tricks in self._horizon:
            self.play_on(states, self.known[at.TRICKS] + tricks)
            verdicts.append(critic.shipped().outcomes(states))
        found: Doubles = np.mean(verdicts, axis=0)
        return found.reshape(len(tried), worlds, -1, at.MOST_SEATS)

    def worths(self, outcomes: Doubles) -> Doubles:
        """As [choice, world]: what each does for winning the game, in standard points."""
        known, flat = self._worlds.known, outcomes.reshape(-1, *outcomes.shape[2:])
        found = batch.worths(np.tile(known, (len(flat), 1)), flat, known[at.TURN])
        return found.reshape(outcomes.shape[:2])

    def charge(self, cards: Cards) -> float:
        return blunders.charge(self.known, cards[0])

    def weigh(self, tried: list[Cards], worths: Doubles) -> tuple[Doubles, Doubles]:
        """Each choice's merit in points, and the uncertainty of its gap to the best one's."""
        least, worlds, error = min(self.priors.values()), worths.shape[1], self._prior_error**2
        prior = np.array([self.priors.get(cards, least) for cards in tried])
        worths = worths - np.array([[self.charge(cards)] for cards in tried])
        evidence = worths - worths.mean(axis=0) - (prior - prior.mean())[:, None]
        variance = evidence.var(axis=1).sum() / max(1, len(tried) - 1)
        noise = (variance + EXTRA_VARIANCE / worlds) / worlds + MODEL_ERROR**2
        merits = prior + evidence.mean(axis=1) * error / (error + noise)
        gaps = (worths - worths[merits.argmax()]).var(axis=1) + 2 * EXTRA_VARIANCE / worlds
        return merits, np.sqrt(1 / (worlds / gaps + 0.5 / error))

    def play_on(self, states: Ints, tricks: int = batch.ALL_TRICKS) -> None:
        """Until the score is settled, or that many of the hand's tricks are finished."""
        rollout.play_on(policy.shipped(), states, tricks)

    def begin(self, tried: list[Cards], worlds: int) -> Ints:
        """The states just after each choice in turn, in the same new worlds."""
        states = np.tile(self._worlds.sample(worlds, self._rng), (len(tried), 1))
        for cards in np.array(tried, np.int64).T:
            batch.advance(states, np.arange(len(states)), cards.repeat(worlds), stops=0)
        return states
