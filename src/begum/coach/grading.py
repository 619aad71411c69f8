"""Grading one decision on what the seat knew at the time.

A first search finds the best choice. The best of many noisy figures always looks too good, so the
gap to the choice that was made is then measured afresh, in worlds that had no say in picking it.
"""

from random import Random

from begum.coach.decisions import Decision
from begum.coach.reasons import explain
from begum.coach.results import Grade, Measure, Verdict
from begum.rules import STANDARD, Rules, names

# Changes whenever the same decision might be graded differently, so that kept reviews go stale.
VERSION = 1

SURVEY_WORLDS = 64
# Each further batch is spent only on a gap that may be a mistake but is not yet clearly one.
RETRY_WORLDS = (96, 160, 256)
# A mistake is at least this large, in points of the standard game or in chance to win...
MISTAKE: dict[Measure, float] = {"points": 1.0, "win": 0.03}
# ...and at least this many standard errors. A blunder is this many mistakes' worth.
CLEARLY = 3.0
BLUNDER = 4.0


def review_decision(decision: Decision, seed: int = 0) -> Verdict:
    """Grade a decision. The same decision and seed give the same verdict."""
    from begum.coach.comparison import Comparison, rounded

    position, cards = decision.position, tuple(sorted(decision.chosen))
    # Each decision has worlds of its own, so that a hand's errors do not all lean one way.
    moment = "pass" if position.must_pass else len(position.plays)
    seeds = Random(f"{seed} {moment}")
    comparison = Comparison(position, seeds.getrandbits(32), SURVEY_WORLDS, chosen=cards)
    measure, least = comparison.measure, _least_mistake(comparison.measure, position.rules)

    for worlds in () if comparison.best == cards else RETRY_WORLDS:
        comparison.retry(cards, seeds.getrandbits(32), worlds)
        loss, noise = comparison.gap(cards, measure)
        if loss + noise < least or loss - noise > max(least, CLEARLY * noise):
            break

    loss, noise = comparison.gap(cards, measure)
    made, ideal = comparison.choice(cards), comparison.choice(comparison.best)
    return {
        "kind": "pass" if position.must_pass else "play",
        "at": None if position.must_pass else len(position.plays),
        "trick": 0 if position.must_pass else len(position.tricks.finished) + 1,
        "chosen": names(cards),
        "best": ideal["cards"],
        "grade": "best" if comparison.best == cards else _grade(loss, noise, least),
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
        "choices": comparison.choices(),
        "reason": explain(position, comparison.best, [cards]) if loss > 0 else None,
    }


def _least_mistake(measure: Measure, rules: Rules) -> float:
    scale = rules.moon_worth / STANDARD.moon_worth if measure == "points" else 1
    return MISTAKE[measure] * scale


def _grade(loss: float, noise: float, least: float) -> Grade:
    if loss < least or loss <= CLEARLY * noise:
        return "good"
    return "blunder" if loss >= BLUNDER * least else "mistake"
