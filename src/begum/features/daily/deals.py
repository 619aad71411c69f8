"""What a day's seed deals, and to whom. `docs/daily.md` specifies it."""

import hmac
from datetime import date

from begum.rules import STANDARD
from begum.table.duplicate import fixed_rules

NUMBERS = (1, 2, 3, 4)  # one hand for each way of passing
RULES = fixed_rules(STANDARD, len(NUMBERS))
SEAT = 0
OPPONENTS = "hard"


def hand_seeds(seed: str, day: date) -> list[str]:
    """A hand's record shows its own seed, from which neither the day's nor another's follows."""
    return [
        hmac.new(seed.encode(), f"begum-daily-1|{day}|{number}".encode(), "sha256").hexdigest()
        for number in NUMBERS
    ]
