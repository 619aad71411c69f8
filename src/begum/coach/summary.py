"""A hand's and a game's verdicts put together: the chart, the worst moments, luck against play."""

from collections.abc import Sequence
from functools import reduce
from statistics import fmean
from typing import get_args

from begum.coach.decisions import decisions
from begum.coach.grading import VERSION, review_decision
from begum.coach.results import ChartPoint, GameReview, Grade, HandReview, Moment, Verdict
from begum.rules import Record, Tricks, points_taken

GRADES: tuple[Grade, ...] = get_args(Grade)
FLAGGED: tuple[Grade, ...] = ("mistake", "blunder")
COSTLIEST_SHOWN = 3


def review_hand(record: Record, seat: int, seed: int = 0) -> HandReview:
    """Grade each of a seat's decisions in a hand, and sum them up."""
    verdicts = [review_decision(decision, seed) for decision in decisions(record, seat)]
    return summarise_hand(record, seat, verdicts)


def summarise_hand(record: Record, seat: int, verdicts: Sequence[Verdict]) -> HandReview:
    """Split a seat's points into the table's mean, what its choices cost, and the rest: luck."""
    score = record.score
    play = round(sum(verdict["points_lost"] for verdict in verdicts), 2)
    par = round(fmean(score.points), 2) if score else 0.0
    return {
        "version": VERSION,
        "seat": seat,
        "number": record.number,
        "decisions": list(verdicts),
        "costliest": _costliest(verdicts),
        "chart": _chart(record, seat, verdicts),
        "grades": {
            grade: sum(verdict["grade"] == grade for verdict in verdicts) for grade in GRADES
        },
        "points": score.points[seat] if score else None,
        "par": par if score else None,
        "play": play,
        "luck": round(score.points[seat] - par - play, 2) if score else None,
    }


def summarise_game(hands: Sequence[HandReview]) -> GameReview:
    """Add up one seat's hands. An unfinished hand has grades, but no points or luck yet."""
    finished = [hand for hand in hands if hand["points"] is not None]
    verdicts = [verdict for hand in hands for verdict in hand["decisions"]]
    moments: list[Moment] = [
        {"hand": index, "decision": decision}
        for index, hand in enumerate(hands)
        for decision in range(len(hand["decisions"]))
    ]
    return {
        "hands": len(hands),
        "points": sum(hand["points"] or 0 for hand in finished),
        "par": round(sum(hand["par"] or 0 for hand in finished), 2),
        "play": round(sum(hand["play"] for hand in finished), 2),
        "luck": round(sum(hand["luck"] or 0 for hand in finished), 2),
        "grades": {grade: sum(hand["grades"][grade] for hand in hands) for grade in GRADES},
        "costliest": [moments[index] for index in _costliest(verdicts)],
    }


def _costliest(verdicts: Sequence[Verdict]) -> list[int]:
    flagged = [index for index, verdict in enumerate(verdicts) if verdict["grade"] in FLAGGED]
    return sorted(flagged, key=lambda index: -verdicts[index]["severity"])[:COSTLIEST_SHOWN]


def _chart(record: Record, seat: int, verdicts: Sequence[Verdict]) -> list[ChartPoint]:
    hand = record.hand
    chart: list[ChartPoint] = [
        {
            "at": verdict["at"],
            "trick": verdict["trick"],
            "expected": verdict["expected"],
            "expected_best": verdict["expected_best"],
            "taken": _taken(record, seat, verdict["at"] or 0),
            "grade": verdict["grade"],
        }
        for verdict in verdicts
    ]
    if score := record.score:
        chart.append(
            {
                "at": len(hand.plays),
                "trick": hand.rules.hand_size,
                "expected": score.points[seat],
                "expected_best": score.points[seat],
                "taken": _taken(record, seat, len(hand.plays)),
                "grade": None,
            }
        )
    return chart


def _taken(record: Record, seat: int, at: int) -> int:
    tricks = record.hand.tricks
    if tricks is None:
        return 0
    start = Tricks.start(tricks.rules, tricks.leader)
    return points_taken(reduce(Tricks.after, tricks.plays[:at], start))[seat]
