"""From a position and the ruling on its choices to a puzzle."""

from typing import Any

from begum.bots.neural.policy import priors
from begum.bots.search.rollouts import PASSES_TRIED
from begum.coach.comparison import rounded
from begum.coach.explanations import explain_choice
from begum.coach.results import Why
from begum.coach.thresholds import least_mistake
from begum.puzzles.difficulty import Attempts
from begum.puzzles.equivalence import legal_choices, stand_in
from begum.puzzles.judging import Ruling
from begum.puzzles.puzzle import Puzzle, theme_of
from begum.rules import Cards, Position

PASSES_EXPLAINED = 4
TEMPTING_WORLDS, OTHER_WORLDS = 160, 96


def make_puzzle(position: Position, ruling: Ruling, seed: int) -> Puzzle:
    """Explain the wrong choices. The most tempting of them gives the theme."""
    attempts = Attempts(position, priors(position, PASSES_TRIED))
    wrong = list(dict.fromkeys([*attempts.tempting(ruling.wrong), *ruling.wrong]))
    explanations = {
        other: explain_choice(
            position, ruling.right[0], other, seed, OTHER_WORLDS if place else TEMPTING_WORLDS
        )
        for place, other in enumerate(wrong[:PASSES_EXPLAINED] if position.must_pass else wrong)
    }

    def stored(other: Cards) -> dict[str, Any]:
        loss = ruling.wrong[other] * least_mistake(ruling.measure, position.rules)
        why = {key: fact for key, fact in explanations[other].items() if key in Why.__annotations__}
        return {"loss": rounded(loss, ruling.measure), **why}

    same = {cards: stand_in(position, cards) for cards in reversed(legal_choices(position))}
    return Puzzle(
        position,
        theme_of(position, ruling.measure, explanations[wrong[0]]),
        attempts.rating(ruling.right, ruling.wrong),
        tuple(cards for right in ruling.right for cards in same if same[cards] == right),
        ruling.measure,
        {other: stored(other) for other in explanations},
    )
