"""A hint: the suggested cards, what each choice costs, and one true reason."""

from begum.coach.reasons import explain
from begum.coach.results import Hint
from begum.rules import Position, names, parse_cards

WORLDS = 160


def hint(position: Position, seed: int = 0) -> Hint:
    """Advise the seat that is to pass or play. The same position and seed give the same hint."""
    from begum.coach.comparison import Comparison

    comparison = Comparison(position, seed, WORLDS)
    choices = comparison.choices()
    worse = [parse_cards(choice["cards"]) for choice in reversed(choices) if choice["loss"]]
    return {
        "kind": "pass" if position.must_pass else "play",
        "cards": names(comparison.best),
        "measure": comparison.measure,
        "choices": choices,
        "reason": explain(position, comparison.best, worse),
    }
