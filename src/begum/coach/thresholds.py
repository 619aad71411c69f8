"""How many worlds the coach searches, and how large a gap must be to count."""

from begum.coach.results import Measure
from begum.rules import STANDARD, Rules

SURVEY_WORLDS = 64
DECIDING_WORLDS = 64
# Each further batch is spent only on a gap that may count but does not yet clearly do so.
RETRY_WORLDS: tuple[int, ...] = (96, 160, 256)
# A mistake is at least this large, in points of the standard game or in chance to win...
MISTAKE: dict[Measure, float] = {"points": 1.0, "win": 0.03}
# ...and at least this many standard errors. A blunder is this many mistakes' worth.
CLEARLY = 3.0
BLUNDER = 4.0
# Two choices are level unless they are this many mistakes' worth and standard errors apart.
LEVEL, LIKELY = 0.5, 2.0


def least_mistake(measure: Measure, rules: Rules) -> float:
    scale = rules.moon_worth / STANDARD.moon_worth if measure == "points" else 1
    return MISTAKE[measure] * scale


def is_level(loss: float, noise: float, least: float) -> bool:
    return loss < LEVEL * least or loss <= LIKELY * noise
