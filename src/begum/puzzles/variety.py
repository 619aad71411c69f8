"""What a stock still wants, so that it has every theme and tier and does not repeat itself."""

from collections import Counter

from begum.bots.counting import Count
from begum.puzzles.puzzle import Theme
from begum.rules import QUEEN_OF_SPADES, Card, Cards, Position, Suit, points_taken

TIER_SHARES = (0.28, 0.3, 0.3, 0.12)  # of a theme's puzzles
ALIKE_SHARE = 0.05  # of a theme's size: the most puzzles that may have one pattern
LEAST_ALIKE = 2


class Variety:
    def __init__(self, size: int) -> None:
        """`size` is the most puzzles of one theme."""
        self._size = size
        self._tiers: Counter[tuple[Theme, int]] = Counter()
        self._patterns: Counter[str] = Counter()

    def wants(self, themes: list[Theme], tier: int, pattern: str | None = None) -> bool:
        most_alike = max(LEAST_ALIKE, ALIKE_SHARE * self._size)
        if pattern and self._patterns[pattern] >= most_alike:
            return False
        return any(self._tiers[theme, tier] < TIER_SHARES[tier] * self._size for theme in themes)

    def add(self, theme: Theme, tier: int, pattern: str) -> None:
        self._tiers[theme, tier] += 1
        self._patterns[pattern] += 1


def likely_themes(position: Position, best: Cards, other: Cards) -> list[Theme]:
    """A guess that costs no search."""
    if position.must_pass:
        return ["pass"]
    if special := _special_themes(position):
        return special
    trick = position.tricks.current
    if QUEEN_OF_SPADES in trick.cards or (
        QUEEN_OF_SPADES not in position.plays and max(*best, *other) >= QUEEN_OF_SPADES
    ):
        return ["queen"]
    if not trick.cards:
        return ["exits"]
    return ["ducking"] if best[0].suit is trick.suit and best < other else ["high_cards"]


def pattern_of(position: Position, best: Cards, other: Cards) -> str:
    """Puzzles of one pattern look alike: the situation, the right choice and the tempting one."""
    if position.must_pass:
        kept = {card.suit for card in position.holding if card not in best}
        return f"pass {sorted(map(_kind, best))} {len(kept)}"
    tricks = position.tricks
    led = _kind(tricks.current.cards[0]) if tricks.current.cards else "lead"
    queen = QUEEN_OF_SPADES in position.holding, QUEEN_OF_SPADES in position.plays
    relation = best[0].suit is other[0].suit, best[0].rank > other[0].rank
    situation = _special_themes(position), led, queen, len(tricks.finished) > 6
    return f"{situation} {_kind(best[0])} {_kind(other[0])} {relation}"


def _special_themes(position: Position) -> list[Theme]:
    rules, taken = position.rules, points_taken(position.tricks)
    themes: list[Theme] = []
    if collectors := Count(position).collectors():
        scoring_tricks = sum(cost > 0 for cost in position.tricks.costs)
        if scoring_tricks > 1:
            themes.append("shoot_moon" if position.seat in collectors else "stop_moon")
    left = rules.moon_worth - sum(taken)
    if max(map(sum, zip(position.totals, taken, strict=True))) + left >= rules.target:
        themes.append("endgame")
    return themes


def _kind(card: Card) -> str:
    if card.suit is Suit.SPADES:
        return "queen" if card == QUEEN_OF_SPADES else "top" if card > QUEEN_OF_SPADES else "spade"
    return "heart" if card.suit is Suit.HEARTS else "plain"
