"""The figures of a match, gathered round by round."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean, median, stdev
from typing import Any

from begum.bots.arena.match import SIDES, Match
from begum.bots.arena.referee import PlayedHand, Round


class Standings:
    """Keeps a few numbers of each round, and none of its cards."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.hands = 0
        #: For each round: B's mean points a hand and seat, less A's.
        self.leads: list[float] = []
        self._lead_sum = 0.0
        self._win_shares: list[float] = []
        self._points: dict[str, list[float]] = {side: [] for side in SIDES}
        self._places: dict[str, list[float]] = {side: [] for side in SIDES}
        self._times: dict[str, list[int]] = {side: [] for side in SIDES}
        self._moons: Counter[str] = Counter()

    def add(self, played: Round) -> None:
        """Count a round."""
        self.hands += len(played.hands)
        for side in SIDES:
            self._points[side].append(
                fmean(
                    hand.score.points[seat] for hand in played.hands for seat in _seats(hand, side)
                )
            )
            for hand in played.hands:
                self._times[side] += hand.times[side]
                self._moons[side] += any(hand.seating[seat] == side for seat in hand.score.moon)
        self.leads.append(self._points["B"][-1] - self._points["A"][-1])
        self._lead_sum += self.leads[-1]
        if self._match.whole_games:
            self._add_games([hand for hand in played.hands if hand.score.winners])

    @property
    def lead(self) -> float:
        """A's lead so far."""
        return self._lead_sum / len(self.leads)

    def to_json(self) -> dict[str, Any]:
        """Return the result. Intervals take a whole round as the unit."""
        match = self._match
        result: dict[str, Any] = {
            "games" if match.whole_games else "deals": len(self.leads),
            "hands": self.hands,
            "seed": match.seed,
            "rules": match.rules.to_json(),
            "lead": round(fmean(self.leads), 4),
            "ci95": ci95(self.leads),
        }
        if match.whole_games:
            result["win_share"] = round(fmean(self._win_shares), 4)
            result["win_share_ci95"] = ci95(self._win_shares)
        return result | {side.lower(): self._side(side) for side in SIDES}

    def _add_games(self, endings: Sequence[PlayedHand]) -> None:
        self._win_shares.append(
            fmean(fmean(end.seating[seat] == "A" for seat in end.score.winners) for end in endings)
        )
        for side in SIDES:
            self._places[side].append(
                fmean(self._place(end, seat) for end in endings for seat in _seats(end, side))
            )

    def _place(self, ending: PlayedHand, seat: int) -> float:
        """Return a seat's place from 1. Partners count as one, and a tie shares its places."""
        rules, totals = self._match.rules, ending.score.totals
        rivals = {rules.side(other)[0] for other in rules.seats if other not in rules.side(seat)}
        ahead = sum(totals[rival] < totals[seat] for rival in rivals)
        level = sum(totals[rival] == totals[seat] for rival in rivals)
        return 1 + ahead + level / 2

    def _side(self, side: str) -> dict[str, Any]:
        times = sorted(self._times[side])
        figures: dict[str, Any] = {
            "player": self._match.player(side),
            "points": round(fmean(self._points[side]), 4),
            "moons": self._moons[side],
            "decisions": len(times),
            "mean_ms": round(fmean(times) / 1000, 3) if times else None,
            "median_ms": round(median(times) / 1000, 3) if times else None,
            "p99_ms": times[ceil(len(times) * 0.99) - 1] / 1000 if times else None,
        }
        if self._match.whole_games:
            figures["place"] = round(fmean(self._places[side]), 4)
        return figures


def ci95(samples: Sequence[float]) -> float | None:
    """Return the half-width of the 95% interval of a mean; one sample has none."""
    freedom = len(samples) - 1
    if freedom < 1:
        return None
    return round(_student_t(freedom) * stdev(samples) / sqrt(len(samples)), 4)


def _student_t(freedom: int) -> float:
    """Return Student's t at 97.5%: exactly for the fewest samples, then by its series."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.822 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4


def _seats(hand: PlayedHand, side: str) -> list[int]:
    return [seat for seat, seated in enumerate(hand.seating) if seated == side]
