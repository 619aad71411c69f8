"""Days played in a row."""

from collections.abc import Collection
from datetime import date, timedelta


def streaks(
    played: Collection[date], today: date, excused: Collection[date] = ()
) -> tuple[int, int]:
    """The streak that is going, which today's game may yet continue, and the longest."""
    counted = dict.fromkeys(excused, 0) | dict.fromkeys(played, 1)
    runs: dict[date, int] = {}  # by their last day
    for day in sorted(counted):
        runs[day] = runs.get(day - timedelta(1), 0) + counted[day]
    return runs.get(today) or runs.get(today - timedelta(1), 0), max(runs.values(), default=0)
