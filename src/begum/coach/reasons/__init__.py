"""Why one choice is better than another, told only in facts that were checked in the position."""

from collections.abc import Iterator

from begum.bots.counting import Count
from begum.coach.reasons.passing import PASS_REASONS
from begum.coach.reasons.playing import PLAY_REASONS
from begum.coach.reasons.trick_facts import TrickFacts
from begum.coach.results import Reason
from begum.rules import Cards, Position


def facts_for(position: Position, best: Cards, other: Cards) -> Iterator[Reason]:
    """Yield each fact that speaks for `best` and against `other`, the most important first."""
    if position.must_pass:
        count = Count(position)
        return filter(None, (reason(count, best, other) for reason in PASS_REASONS))
    facts = TrickFacts(position)
    return filter(None, (reason(facts, best[0], other[0]) for reason in PLAY_REASONS))
