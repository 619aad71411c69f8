"""Everyone who played one day, as sums, and how one player compares with them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from begum.duplicate.scoring import against
from begum.features.daily.deals import NUMBERS


@dataclass
class Field:
    totals: Counter[int] = field(default_factory=Counter)  # how many players took each
    hands: list[int] = field(default_factory=lambda: [0] * len(NUMBERS))  # their points, summed
    expert: list[int] = field(default_factory=list)  # its points, once it has played

    @property
    def players(self) -> int:
        return self.totals.total()

    def place(self, points: int) -> int:
        """All four hands have the same holders, so scores are in the order of the points."""
        return 1 + sum(players for total, players in self.totals.items() if total < points)

    def score(self, points: int, is_in: bool = True) -> Fraction:
        """`is_in` is false for an unranked try, which is compared with a field that lacks it."""
        return self._against(points, sum(self.hands) + sum(self.expert), is_in)

    def hand_scores(self, hands: Sequence[int], is_in: bool) -> list[Fraction]:
        experts = self.expert or [0] * len(hands)
        return [
            self._against(points, players + expert, is_in)
            for points, players, expert in zip(hands, self.hands, experts, strict=True)
        ]

    def has_others(self, is_in: bool) -> bool:
        return self._holders > is_in

    @property
    def _holders(self) -> int:
        return self.players + bool(self.expert)

    def _against(self, points: int, total: int, is_in: bool) -> Fraction:
        if is_in:
            return against(points, total, self._holders)
        return against(points, total + points, self._holders + 1)
