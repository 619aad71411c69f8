"""Rollouts: make each choice in the same sampled worlds, play on, and weigh what comes of it.

A few dozen worlds give a noisy verdict, while the network's own preference for a choice sums up
millions of hands. So that preference is the prior, and the worlds are the evidence.
"""

from typing import NamedTuple

import numpy as np

from begum.bots.neural import critic, network
from begum.bots.search import win_chance
from begum.bots.search.policies import policy_for, priors
from begum.bots.search.worlds import Worlds
from begum.bots.sim import batch
from begum.bots.sim.dealing import Doubles
from begum.bots.sim.layout import Ints
from begum.bots.sim.load import params_of
from begum.rules import Cards, Position


class SearchSettings(NamedTuple):
    """How a search goes about one kind of decision."""

    logit_points: float  # the points that one logit stands for
    prior_error: float  # how far off, in points, the prior may be
    first_worlds: int  # before any choice is dropped
    horizon: int = 0  # decisions played before the critic judges a world; 0 plays it to the end
    passes: int = 0  # how many are tried


NETWORK_PLAY = SearchSettings(logit_points=0.05, prior_error=0.8, first_worlds=24, horizon=16)
NETWORK_PASS = SearchSettings(
    logit_points=0.1, prior_error=0.4, first_worlds=24, horizon=4, passes=8
)
HEURISTIC = SearchSettings(logit_points=0.1, prior_error=2.0, first_worlds=64, passes=20)
PRIOR_ERROR_AT_THE_END = (
    3  # times as much when the game may end: the policies know nothing of totals
)
POINT = 0.001  # of a win, so that a seat whose game is won or lost still plays its cards well
EXTRA_VARIANCE = (
    20.0  # variance added to a sample's, for a rare disaster that has not come up in it
)


class Rollouts:
    def __init__(self, position: Position, seed: int) -> None:
        rules = position.rules
        self._position, self._params, self._policy = position, params_of(rules), policy_for(rules)
        self._worlds, self._rng = Worlds(position), np.random.default_rng(seed % 2**64)
        self.settings = HEURISTIC
        if network.knows(rules):
            self.settings = NETWORK_PASS if position.must_pass else NETWORK_PLAY
        self.priors = priors(position, self.settings.passes)
        self._slopes = None
        if win_chance.may_end(position):
            # Exact scores now matter, and the critic knows only averages.
            self.settings = self.settings._replace(
                horizon=0, prior_error=self.settings.prior_error * PRIOR_ERROR_AT_THE_END
            )
        else:
            self._slopes = win_chance.slopes(position)

    def play_out(self, tried: list[Cards], worlds: int) -> Doubles:
        """This hand's points, as [choice, world, seat], in that many new worlds."""
        states, _, _ = self._begin(tried, worlds)
        self._policy.play_out(states, self._params)
        return self._points(states).reshape(len(tried), worlds, -1)

    def estimate(self, tried: list[Cards], worlds: int) -> Doubles:
        """The same as an estimate, which is cheaper and less noisy where the critic can give it."""
        if not self.settings.horizon:
            return self.play_out(tried, worlds)
        states, rows, options = self._begin(tried, worlds)
        for _ in range(self.settings.horizon):
            if len(rows):
                cards = network.shipped().choose(states, rows, options)
                rows, options = batch.advance(states, self._params, rows, cards)
        points = self._points(states)
        if len(rows):
            points[rows] = critic.shipped().points(states[rows])
        return points.reshape(len(tried), worlds, -1)

    def chances(self, points: Doubles) -> Doubles:
        chances = win_chance.chances(self._position, points.reshape(-1, points.shape[2]))
        return chances.reshape(points.shape[:2])

    def weigh(self, tried: list[Cards], points: Doubles) -> tuple[Doubles, Doubles]:
        """Each choice's merit in points, and the uncertainty of its gap to the best one's."""
        worth, prior_error = self._worth(points), self.settings.prior_error**2
        least, worlds = min(self.priors.values()), worth.shape[1]
        prior = self.settings.logit_points * np.array(
            [self.priors.get(cards, least) for cards in tried]
        )
        evidence = worth - worth.mean(axis=0) - (prior - prior.mean())[:, None]
        noise = (
            evidence.var(axis=1).sum() / max(1, len(tried) - 1) + EXTRA_VARIANCE / worlds
        ) / worlds
        merits = prior + evidence.mean(axis=1) * prior_error / (prior_error + noise)
        gaps = ((worth - worth[merits.argmax()]).var(axis=1) + 2 * EXTRA_VARIANCE / worlds) / worlds
        return merits, np.sqrt(1 / (1 / gaps + 0.5 / prior_error))

    def _begin(self, tried: list[Cards], worlds: int) -> tuple[Ints, Ints, Ints]:
        states = np.tile(self._worlds.sample(worlds, self._rng), (len(tried), 1))
        for cards in np.array(tried, np.int64).T:
            open_ = batch.advance(
                states, self._params, np.arange(len(states)), cards.repeat(worlds)
            )
        return states, *open_

    def _points(self, states: Ints) -> Doubles:
        return win_chance.with_moon_rule(self._position, *batch.scores(states, self._params))

    def _worth(self, points: Doubles) -> Doubles:
        """What each result does for winning the game, on the scale of standard points."""
        margins = (points.mean(axis=2) - points[:, :, self._position.seat]) * 4 / 3
        margins *= 26 / self._position.rules.moon_worth
        # Far from the end, the chance to win moves in step with each seat's points.
        worth = self.chances(points) if self._slopes is None else points @ self._slopes
        worth += POINT * margins
        scaled: Doubles = worth * (margins.std() + 1e-9) / (worth.std() + 1e-9)
        return scaled
