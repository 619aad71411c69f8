"""Grading one decision on what the seat knew at the time.

A first search finds the best choice. The best of many noisy figures always looks too good, so the
gap to the choice that was made is then measured afresh, in worlds that had no say in picking it.
"""

from begum.coach import thresholds
from begum.coach.decisions import Decision
from begum.coach.explanations import explain_comparison
from begum.coach.results import Grade, Verdict, Why
from begum.coach.thresholds import BLUNDER, CLEARLY, least_mistake
from begum.rules import names

# Changes whenever the same decision might be graded differently.
VERSION = 2


def review_decision(decision: Decision, seed: int = 0) -> Verdict:
    """Grade a decision. The same decision and seed give the same verdict."""
    from begum.coach.comparison import Comparison, rounded

    position, cards = decision.position, tuple(sorted(decision.chosen))
    comparison = Comparison(position, seed)
    measure, least = comparison.measure, least_mistake(comparison.measure, position.rules)
    is_best = comparison.equals_best(cards)

    for worlds in () if is_best else thresholds.RETRY_WORLDS:
        loss, noise = comparison.retry(cards, worlds)
        if loss + noise < least or loss - noise > max(least, CLEARLY * noise):
            break

    loss, noise = comparison.gap(cards, measure)
    made, ideal = comparison.choice(cards), comparison.choice(comparison.best)
    why: Why = {"reason": None, "contrast": []}
    if not is_best:
        why = explain_comparison(position, comparison, cards)
    return {
        "kind": "pass" if position.must_pass else "play",
        "at": None if position.must_pass else len(position.plays),
        "trick": 0 if position.must_pass else len(position.tricks.finished) + 1,
        "lead": not position.must_pass and not position.tricks.current.cards,
        "chosen": names(cards),
        "best": ideal["cards"],
        "grade": "best" if is_best else _grade(loss, noise, least),
        "measure": measure,
        "loss": made["loss"],
        "noise": rounded(noise, measure),
        "severity": round(max(0.0, loss) / least, 2),
        "points_lost": round(max(0.0, comparison.gap(cards, "points").mean), 2)
        if loss > 0
        else 0.0,
        "expected": made["points"],
        "expected_best": ideal["points"],
        "win": made["win"],
        "choices": comparison.choices(including=cards),
        **why,
    }


def _grade(loss: float, noise: float, least: float) -> Grade:
    if loss < least or loss <= CLEARLY * noise:
        return "good"
    return "blunder" if loss >= BLUNDER * least else "mistake"
