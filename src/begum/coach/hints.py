"""A hint: the suggested cards, what each choice costs, and why the best beats a likely other."""

from collections import Counter
from typing import TYPE_CHECKING

from begum.coach import thresholds
from begum.coach.explanations import explain_comparison
from begum.coach.results import Hint, Why
from begum.coach.thresholds import LEVEL, is_level, least_mistake
from begum.rules import Cards, Position, names

if TYPE_CHECKING:
    from begum.coach.comparison import Comparison


def hint(position: Position, seed: int = 0) -> Hint:
    """Advise the seat that is to pass or play. The same position and seed give the same hint."""
    from begum.coach.comparison import Comparison

    comparison = Comparison(position, seed)
    other = _other(position, comparison)
    why: Why = {"reason": {"code": "only_card"}, "contrast": []}
    if other:
        why = explain_comparison(position, comparison, other)
    choices = comparison.choices(including=other)
    least = least_mistake(comparison.measure, position.rules)
    all_level = why["reason"] == {"code": "level"} and choices[-1]["loss"] < LEVEL * least
    if all_level and not position.must_pass:
        other = None
    return {
        "kind": "pass" if position.must_pass else "play",
        "cards": names(comparison.best),
        "other": names(other) if other else None,
        "measure": comparison.measure,
        "choices": choices,
        **why,
    }


def _other(position: Position, comparison: "Comparison") -> Cards | None:
    """The first rival that fresh worlds show to be worse, or else the last that was tried."""
    least, rival = least_mistake(comparison.measure, position.rules), None
    for rival in _rivals(position, comparison, least):
        for worlds in thresholds.RETRY_WORLDS[:2]:
            loss, noise = comparison.retry(rival, worlds)
            if not is_level(loss - noise, noise, least) or loss + noise < LEVEL * least:
                break
        if not is_level(*comparison.gap(rival, comparison.measure), least):
            break
    return rival


def _rivals(position: Position, comparison: "Comparison", least: float) -> list[Cards]:
    """The most tempting choice that looks clearly worse, then the one that looks worst."""
    best = comparison.best
    gaps = {
        cards: comparison.gap(cards, comparison.measure)
        for cards in comparison.surveyed
        if cards != best
    }
    if not gaps:
        return []
    if not position.must_pass:
        tempting = [cards for cards, gap in gaps.items() if not is_level(*gap, least)][:1]
        return list(dict.fromkeys([*tempting, max(gaps, key=lambda cards: gaps[cards].mean)]))
    # The leading passes differ in the card that matters least. Keeping the one that they all
    # give away shows what the pass is for, and failing that, keeping all three does.
    votes = Counter(card for cards in gaps for card in cards)
    liked = sorted(position.dealt, key=lambda card: (-votes[card], -card.rank))
    key = next(card for card in liked if card in best)
    spares = [card for card in liked if card not in best][: len(best)]
    return [tuple(sorted({*best, spares[0]} - {key})), tuple(sorted(spares))]
