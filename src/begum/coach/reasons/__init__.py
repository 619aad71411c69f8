"""Why one choice is better than another, told only in facts that were checked in the position."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from begum.bots.counting import Count
from begum.coach.reasons.passing import PASS_REASONS
from begum.coach.reasons.playing import PLAY_REASONS
from begum.coach.reasons.trick_facts import TrickFacts
from begum.coach.results import Reason
from begum.rules import Cards, Position

_Known = TypeVar("_Known")
_Choice = TypeVar("_Choice")


def explain(position: Position, choice: Cards, worse: Sequence[Cards]) -> Reason | None:
    """Return the most important fact for `choice` and against one of `worse`, if any."""
    if position.must_pass:
        return _first(PASS_REASONS, Count(position), choice, worse)
    if len(position.legal_plays()) == 1:
        return {"code": "only_card"}
    return _first(PLAY_REASONS, TrickFacts(position), choice[0], [other for (other,) in worse])


def _first(
    reasons: Sequence[Callable[[_Known, _Choice, _Choice], Reason | None]],
    known: _Known,
    choice: _Choice,
    worse: Sequence[_Choice],
) -> Reason | None:
    found = (reason(known, choice, other) for reason in reasons for other in worse)
    return next(filter(None, found), None)
