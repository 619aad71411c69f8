"""A hint: the suggested cards, what each choice costs, and one true reason."""

from begum.coach.reasons import explain
from begum.coach.shapes import Hint
from begum.rules import Position, names, parse_cards

WORLDS = 160


def hint(position: Position, seed: int = 0) -> Hint:
    """Advise the seat that is to pass or play. The same position and seed give the same hint."""
    from begum.coach.outlook import Outlook

    outlook = Outlook(position, seed, WORLDS)
    choices = outlook.choices()
    worse = [parse_cards(choice["cards"]) for choice in reversed(choices) if choice["loss"]]
    return {
        "kind": "pass" if position.must_pass else "play",
        "cards": names(outlook.best),
        "measure": outlook.measure,
        "choices": choices,
        "reason": explain(position, outlook.best, worse),
    }
