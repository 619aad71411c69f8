"""What a hand is worth, and when the game ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from begum.rules.rule_set import Rules
from begum.rules.tricks import Tricks

NO_TRICKS_BONUS = -5

Seats = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Score:
    points: tuple[int, ...]  # of this hand, for each seat
    totals: tuple[int, ...]
    winners: Seats  # empty while the game goes on
    moon: Seats  # the side that shot the moon, if any did
    sun: bool


def points_taken(tricks: Tricks) -> tuple[int, ...]:
    """What the cards in each side's tricks are worth so far, before any moon or bonus."""
    points = [0] * tricks.rules.players
    for taker, cost in zip(tricks.takers, tricks.costs, strict=True):
        points[taker] += cost
    return _by_side(tricks.rules, points)


def score_hand(tricks: Tricks, totals: Sequence[int], number: int) -> Score:
    """Scores a finished hand, the `number`th of a game that stood at `totals`."""
    rules = tricks.rules
    points = points_taken(tricks)
    moon = _moon(tricks)
    sun = _has_every_trick(tricks, moon)

    def with_changes(changes: Sequence[int]) -> Score:
        hand = tuple(taken + change for taken, change in zip(points, changes, strict=True))
        after = tuple(_total(rules, sum(pair)) for pair in zip(totals, hand, strict=True))
        return Score(hand, after, winners(rules, after, number), moon, sun)

    if not moon:
        bonuses = [NO_TRICKS_BONUS * (seat in _trickless(tricks)) for seat in rules.seats]
        return with_changes(_by_side(rules, bonuses))

    forgiven = -rules.moon_worth
    worth = rules.moon_worth * (2 if sun else 1)
    added = with_changes([forgiven if seat in moon else worth for seat in rules.seats])
    adding_loses = added.winners and moon[0] not in added.winners
    if rules.moon == "subtract" or (rules.moon == "auto" and adding_loses):
        return with_changes([forgiven - worth if seat in moon else 0 for seat in rules.seats])
    return added


def winners(rules: Rules, totals: Sequence[int], number: int) -> Seats:
    """Who has won when the totals stand so after hand `number`: nobody, if the game goes on."""
    due = max(totals) >= rules.target if rules.hands is None else number >= rules.hands
    lowest = tuple(seat for seat in rules.seats if totals[seat] == min(totals))
    decided = lowest == rules.side(lowest[0]) or rules.tie == "share"
    return lowest if due and decided else ()


def is_settled(tricks: Tricks) -> bool:
    """Whether the cards already played show that nothing more can change the score."""
    counted = len(tricks.plays) - len(tricks.current.cards)
    if not frozenset(tricks.plays[:counted]).issuperset(tricks.rules.card_points):
        return False
    if moon := _moon(tricks):
        return not _has_every_trick(tricks, moon)
    return not _trickless(tricks)


def _moon(tricks: Tricks) -> Seats:
    """The side that holds every penalty card taken. A moon is judged by cards, never by points."""
    rules = tricks.rules
    sides = {
        rules.side(taker)
        for trick, taker in zip(tricks.finished, tricks.takers, strict=True)
        if not rules.penalties.keys().isdisjoint(trick.cards)
    }
    return sides.pop() if len(sides) == 1 and rules.moon != "off" else ()


def _has_every_trick(tricks: Tricks, side: Seats) -> bool:
    return tricks.rules.sun and set(tricks.takers) <= set(side)


def _trickless(tricks: Tricks) -> set[int]:
    """The seats in line for the no-tricks bonus."""
    rules = tricks.rules
    return set(rules.seats) - set(tricks.takers) if rules.no_tricks_bonus else set()


def _by_side(rules: Rules, points: Sequence[int]) -> tuple[int, ...]:
    if not rules.teams:
        return tuple(points)
    return tuple(sum(points[partner] for partner in rules.side(seat)) for seat in rules.seats)


def _total(rules: Rules, total: int) -> int:
    return total // 2 if rules.exact_target_halves and total == rules.target else total
