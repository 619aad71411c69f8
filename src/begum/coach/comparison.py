"""The search's results for a position, reduced to what each choice costs against the best.

This is the only part of the coach that loads numpy, so the others import it late.
"""

from math import sqrt
from typing import NamedTuple

import numpy as np

from begum.bots.search import choices as search
from begum.bots.sim.layout import Doubles
from begum.coach.results import Choice, Measure
from begum.rules import Cards, Position, names

# A game whose winner is this sure leaves only points to play for.
DECIDED = 0.02
PASSES_SHOWN = 5


class Gap(NamedTuple):
    """How much worse a choice did than the best, in the same worlds."""

    mean: float
    noise: float  # the mean's standard error


# The rows of a choice's results. Each has one column a world.
OWN_POINTS = 0
OVER_PAR = 1  # less the table's mean, so that a moon counts for what it does to the others
WIN = 2


class Comparison:
    """Every choice in a position against the best one. `chosen` is sure to be among them."""

    def __init__(
        self, position: Position, seed: int, worlds: int, chosen: Cards | None = None
    ) -> None:
        self._position = position
        self._chosen = chosen
        found = search.evaluate(position, seed, worlds, [chosen] if chosen else [])
        results = {
            tuple(sorted(cards)): self._results(points, chances)
            for cards, points, chances in zip(
                found.choices, found.points, found.chances, strict=True
            )
        }
        self.best = tuple(sorted(found.best))
        if chosen and np.array_equal(results[chosen], results[self.best]):
            self.best = chosen
        self._of_best = results[self.best]
        self._differences = {cards: each - self._of_best for cards, each in results.items()}
        self._retried = False

        chances = found.chances.mean(axis=1)
        undecided = chances.max() > DECIDED and chances.min() < 1 - DECIDED
        self.measure: Measure = "win" if found.may_end and undecided else "points"

    def retry(self, cards: Cards, seed: int, worlds: int) -> None:
        """Try a choice against the best in fresh worlds, which take the place of the first ones."""
        both = search.compare(self._position, seed, [cards, self.best], worlds)
        tried, best = map(self._results, *both)
        difference = tried - best
        if self._retried:
            difference = np.hstack([self._differences[cards], difference])
            best = np.hstack([self._of_best, best])
        self._differences[cards], self._of_best, self._retried = difference, best, True

    def gap(self, cards: Cards, measure: Measure) -> Gap:
        """Return how far a choice is behind the best."""
        difference = self._differences[cards]
        gaps = -difference[WIN] if measure == "win" else difference[OVER_PAR]
        return Gap(float(gaps.mean()), float(gaps.std(ddof=1)) / sqrt(len(gaps)))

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

    def choices(self) -> list[Choice]:
        """Return every legal card or the leading passes, the best first."""
        ranked = sorted(
            self._differences,
            key=lambda cards: (cards != self.best, self.gap(cards, self.measure).mean),
        )
        return [
            self.choice(cards)
            for place, cards in enumerate(ranked)
            if not self._position.must_pass or place < PASSES_SHOWN or cards == self._chosen
        ]

    def _results(self, points: Doubles, chances: Doubles) -> Doubles:
        own = points[:, self._position.seat]
        return np.stack([own, own - points.mean(axis=1), chances])


def rounded(figure: float, measure: Measure) -> float:
    return round(figure, 4 if measure == "win" else 2)
