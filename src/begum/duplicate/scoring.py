"""A seat's score is its points less the mean of the others who held its cards. Lower is better.

Scores are exact, so that players who are level share a place in whatever order deals are added.
"""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest

# Just worse than the middle of the field: staying away gains nothing, and coming late costs little.
_FOR_A_MISSED_DEAL = 1


def against(points: int | Fraction, total: int | Fraction, count: int) -> Fraction:
    """The score of one of `count` holders of some cards, who took `total` points between them.

    With nobody to compare with, it is the plain points.
    """
    return points - Fraction(total - points, count - 1) if count > 1 else Fraction(points)


def leveled(points: Sequence[int]) -> list[Fraction]:
    """One table's points for a deal, less their mean.

    Only a moon makes the mean differ between tables. Left as it is, its 78 points would drown
    the differences that come of skill, and shooting it would score like any clean hand.
    """
    mean = Fraction(sum(points), len(points))
    return [own - mean for own in points]


def scores(tables: Sequence[Sequence[Sequence[int]]]) -> list[list[list[Fraction]]]:
    """Turns points by table, deal and seat into scores. A table may have played fewer deals."""
    scored: list[list[list[Fraction]]] = [[] for _ in tables]
    for deal in zip_longest(*tables):
        played = {table: points for table, points in enumerate(deal) if points is not None}
        if len(played) > 1:
            played = {table: leveled(points) for table, points in played.items()}
        totals = [sum(holders) for holders in zip(*played.values(), strict=True)]
        for table, points in played.items():
            seats = zip(points, totals, strict=True)
            scored[table].append([against(own, total, len(played)) for own, total in seats])
    return scored


def missed(deal_scores: Sequence[Fraction]) -> Fraction:
    """The score for missing a deal, given the score of every seat that played it."""
    return sum(deal_scores, Fraction()) / max(len(deal_scores), 1) + _FOR_A_MISSED_DEAL


def places(totals: Sequence[Fraction]) -> list[int]:
    """Each one's place. Those who are level share it: 1, 2, 2, 4."""
    ordered = sorted(totals)
    return [bisect_left(ordered, total) + 1 for total in totals]
