"""The search's results for a position, reduced to what each choice costs against the best.

This, `contrasts` and `topics` load numpy, so the rest of the coach imports them late.
"""

from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from begum.bots.search.choices import evaluate
from begum.bots.search.events import Events, follow
from begum.bots.sim.layout import Doubles
from begum.coach import thresholds
from begum.coach.results import Choice, Measure
from begum.rules import Cards, Position, names

# A game whose winner is this sure leaves only points to play for.
DECIDED = 0.02
PASSES_SHOWN = 5


class Gap(NamedTuple):
    """How much worse a choice did than the best, in the same worlds."""

    mean: float
    noise: float  # the mean's standard error

    @staticmethod
    def of(gaps: Doubles) -> "Gap":
        return Gap(float(gaps.mean()), float(gaps.std(ddof=1)) / sqrt(len(gaps)))


# The rows of a choice's results. Each has one column a world.
OWN_POINTS = 0
OVER_PAR = 1  # less the table's mean, so that a moon counts for what it does to the others
WIN = 2


class Comparison:
    """Every choice in a position against the best one.

    The best hangs on the position and the seed alone, so a hint and a review name the same.
    """

    def __init__(self, position: Position, seed: int) -> None:
        self._position = position
        # Each decision has worlds of its own, so that a hand's errors do not all lean one way.
        self._seeds = Random(f"{seed} {'pass' if position.must_pass else len(position.plays)}")
        found = evaluate(
            position,
            self._seeds.getrandbits(32),
            thresholds.SURVEY_WORLDS,
            deciders=thresholds.DECIDING_WORLDS,
        )
        results = {
            tuple(sorted(cards)): results_of(position, points, chances)
            for cards, points, chances in zip(
                found.choices, found.points, found.chances, strict=True
            )
        }
        self.best = tuple(sorted(found.best))
        self.measure = measure_of(found.chances, found.may_end)
        merits = dict(zip(results, found.merits, strict=True))
        #: The likeliest first.
        self.surveyed = sorted(merits, key=lambda cards: -merits[cards])
        #: For each choice that was retried: what came of the best, and of it.
        self.events: dict[Cards, Events] = {}
        self._of_best = results[self.best]
        self._differences = {cards: each - self._of_best for cards, each in results.items()}

    def equals_best(self, cards: Cards) -> bool:
        """Say whether a choice has scored the same as the best in every world."""
        return cards in self._differences and not self._differences[cards].any()

    def retry(self, cards: Cards, worlds: int) -> Gap:
        """Try a choice against the best in fresh worlds, which take the place of the first ones."""
        events = follow(self._position, self._seeds.getrandbits(32), [self.best, cards], worlds)
        if cards in self.events:
            events = self.events[cards].joined(events)
        self.events[cards] = events
        self._of_best, tried = results_of(self._position, events.points, events.chances)
        self._differences[cards] = tried - self._of_best
        return self.gap(cards, self.measure)

    def gap(self, cards: Cards, measure: Measure) -> Gap:
        """Return how far a choice is behind the best."""
        return Gap.of(losses(self._differences[cards], measure))

    def choice(self, cards: Cards) -> Choice:
        """Sum up a choice. One that came out ahead of the best is shown as level with it.

        The best is picked on the network's judgement as well as on the worlds, so such a lead is
        more likely noise than news.
        """
        loss = self.gap(cards, self.measure).mean
        means = self._of_best.mean(axis=1)
        if loss > 0:
            means += self._differences[cards].mean(axis=1)
        return {
            "cards": names(cards),
            "points": round(float(means[OWN_POINTS]), 2),
            "win": round(float(means[WIN].clip(0, 1)), 4),
            "loss": rounded(max(0.0, loss), self.measure),
        }

    def choices(self, including: Cards | None) -> list[Choice]:
        """Return every legal card or the leading passes, the best first."""
        ranked = sorted(
            self._differences,
            key=lambda cards: (cards != self.best, self.gap(cards, self.measure).mean),
        )
        return [
            self.choice(cards)
            for place, cards in enumerate(ranked)
            if not self._position.must_pass or place < PASSES_SHOWN or cards == including
        ]


def results_of(position: Position, points: Doubles, chances: Doubles) -> Doubles:
    """As [row, world] for one choice, or [choice, row, world] for several."""
    own = points[..., position.seat]
    return np.stack([own, own - points.mean(axis=-1), chances], axis=-2)


def losses(difference: Doubles, measure: Measure) -> Doubles:
    """In each world, from a choice's results less the best one's."""
    found: Doubles = -difference[WIN] if measure == "win" else difference[OVER_PAR]
    return found


def measure_of(chances: Doubles, may_end: bool) -> Measure:
    means = chances.mean(axis=1)
    return "win" if may_end and means.max() > DECIDED and means.min() < 1 - DECIDED else "points"


def rounded(figure: float, measure: Measure) -> float:
    return round(figure, 4 if measure == "win" else 2)
