"""How hard a puzzle is, as told by the bots that get it wrong."""

from collections.abc import Collection
from math import log2

from begum.bots.easy import easy
from begum.bots.medium import medium
from begum.puzzles.equivalence import stand_in
from begum.rules import Cards, Position

EASY_TRIES = 8
HARDEST = 3
PLAIN_GAP = 6.0  # in points: a choice that the network puts this far behind does not tempt


class Attempts:
    """What the bots choose without a search. `priors` are the network's, the best first."""

    def __init__(self, position: Position, priors: dict[Cards, float]) -> None:
        self._priors: dict[Cards, float] = {}
        for cards, prior in priors.items():
            self._priors.setdefault(stand_in(position, cards), prior)
        self._hard = next(iter(self._priors))
        self._medium = stand_in(position, medium(position))
        self._easy = [stand_in(position, easy(position, seed)) for seed in range(EASY_TRIES)]

    def tier(self, right: Collection[Cards]) -> int:
        """0 if `easy` mostly solves it too, 1 if `medium` does, 2 if only `hard` does, else 3."""
        if self._hard not in right:
            return HARDEST
        if self._medium not in right:
            return 2
        return 1 if self._easy_misses(right) > 0.5 else 0

    def tempting(self, wrong: Collection[Cards]) -> list[Cards]:
        """The wrong choices that a bot makes, and then those that the network likes best."""
        chosen = [self._hard, self._medium, *sorted(self._easy, key=self._easy.count, reverse=True)]
        return [cards for cards in dict.fromkeys([*chosen, *self._priors]) if cards in wrong]

    def rating(self, right: Collection[Cards], wrong: Collection[Cards]) -> int:
        """A first guess on the Elo scale, which players' answers then correct."""
        nearest = max(self._priors.get(cards, -PLAIN_GAP) for cards in wrong)
        rating = (
            750
            + 300 * self._easy_misses(right)
            + 350 * (self._medium not in right)
            + 350 * (self._hard not in right)
            + 300 * max(0, 1 + nearest / PLAIN_GAP)
            + 100 * min(3, log2(1 + len(wrong) / len(right)))
        )
        return int(round(rating, -1))

    def _easy_misses(self, right: Collection[Cards]) -> float:
        return sum(cards not in right for cards in self._easy) / EASY_TRIES
