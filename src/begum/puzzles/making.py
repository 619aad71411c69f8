"""From a position and the ruling on its choices to a puzzle. The search is imported late."""

from typing import TYPE_CHECKING, Any

from begum.coach import Decision, results
from begum.coach.explanations import explain_choice
from begum.coach.mistakes import mistake_kind
from begum.coach.thresholds import least_mistake
from begum.puzzles.difficulty import Attempts
from begum.puzzles.equivalence import legal_choices, stand_in
from begum.puzzles.puzzle import Puzzle, Theme
from begum.rules import Cards, Position

if TYPE_CHECKING:
    from begum.puzzles.judging import Ruling

PASSES_EXPLAINED = 4
TEMPTING_WORLDS, OTHER_WORLDS = 192, 96
_WHY = results.Why.__annotations__


def from_mistake(decision: Decision, seed: int = 0) -> Puzzle | None:
    """A player's decision as a puzzle, if it has a clear answer and their choice is not one."""
    from begum.puzzles.judging import confirm, screen

    position = decision.position
    chosen = stand_in(position, decision.chosen)
    proposed = screen(position, 2 * seed)
    ruling = proposed and confirm(position, proposed, 2 * seed + 1)
    if not ruling or chosen not in ruling.wrong:
        return None
    return make_puzzle(position, ruling, seed, chosen)


def make_puzzle(
    position: Position, ruling: "Ruling", seed: int, chosen: Cards | None = None
) -> Puzzle:
    """Explain the wrong choices. The first, `chosen` or the most tempting, gives the theme."""
    from begum.bots.neural.policy import priors
    from begum.bots.search.rollouts import PASSES_TRIED
    from begum.coach.comparison import rounded

    attempts = Attempts(position, priors(position, PASSES_TRIED))
    first = [chosen] if chosen else []
    wrong = list(dict.fromkeys([*first, *attempts.tempting(ruling.wrong), *ruling.wrong]))
    explanations = {
        other: explain_choice(
            position, ruling.right[0], other, seed, OTHER_WORLDS if place else TEMPTING_WORLDS
        )
        for place, other in enumerate(wrong[:PASSES_EXPLAINED] if position.must_pass else wrong)
    }

    def stored(other: Cards) -> dict[str, Any]:
        loss = ruling.wrong[other] * least_mistake(ruling.measure, position.rules)
        why = {key: value for key, value in explanations[other].items() if key in _WHY}
        return {"loss": rounded(loss, ruling.measure), **why}

    same = {cards: stand_in(position, cards) for cards in reversed(legal_choices(position))}
    return Puzzle(
        position,
        theme_of(position, explanations[wrong[0]]),
        attempts.rating(ruling.right, ruling.wrong),
        tuple(cards for right in ruling.right for cards in same if same[cards] == right),
        ruling.measure,
        {other: stored(other) for other in explanations},
    )


def theme_of(position: Position, explanation: results.Explanation) -> Theme:
    is_lead = not position.must_pass and not position.tricks.current.cards
    kind = mistake_kind(explanation, is_lead)
    return "high_cards" if kind == "jack" else kind
