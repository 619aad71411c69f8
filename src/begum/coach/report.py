"""Reviews as text for a terminal."""

from collections.abc import Sequence

from begum.coach.results import GameReview, HandReview, Verdict
from begum.coach.summary import FLAGGED, summarise_game
from begum.coach.wording import in_english, with_pips

BAR_WIDTH = 20
MARKS = {"best": "", "good": "", "mistake": "?", "blunder": "??"}


def hand_report(hand: HandReview, line: int) -> str:
    """Return a chart of the hand's decisions, its costliest moments, and luck against play."""
    name = f"Line {line}" if hand["number"] is None else f"Hand {hand['number']} (line {line})"
    result = "unfinished" if hand["points"] is None else _count(hand["points"], "point")
    lines = [f"{name}, seat {hand['seat']}: {result}"]
    verdicts = hand["decisions"]
    if verdicts:
        tallest = max(1.0, *(verdict["expected"] for verdict in verdicts))
        lines.append(f"  {'trick':>5}  {'chose':<14} {'grade':<8} expected points")
        lines += [_row(verdict, tallest) for verdict in verdicts]
    lines += [f"  {_moment(verdicts[index])}" for index in hand["costliest"]]
    return "\n".join([*lines, f"  {_totals(hand)}"])


def game_report(seat: int, hands: Sequence[HandReview]) -> str:
    """Return one seat's costliest moments and luck against play over all of its hands."""
    game = summarise_game(hands)
    lines = [f"All {game['hands']} hands, seat {seat}: {_count(game['points'], 'point')}"]
    for moment in game["costliest"]:
        hand = hands[moment["hand"]]
        number = hand["number"] or moment["hand"] + 1
        lines.append(f"  Hand {number}. {_moment(hand['decisions'][moment['decision']])}")
    return "\n".join([*lines, f"  {_totals(game)}"])


def _row(verdict: Verdict, tallest: float) -> str:
    chose = f"{with_pips(verdict['chosen'])} {MARKS[verdict['grade']]}"
    bar = "█" * round(BAR_WIDTH * verdict["expected"] / tallest)
    trick = verdict["trick"] or "pass"
    return (
        f"  {trick:>5}  {chose:<14} {verdict['grade']:<8} {verdict['expected']:5.1f} {bar}".rstrip()
    )


def _moment(verdict: Verdict) -> str:
    when = f"Trick {verdict['trick']}" if verdict["trick"] else "Pass"
    if verdict["measure"] == "win":
        cost = f"{verdict['loss']:.0%} of a win"
    else:
        cost = f"{verdict['loss']:.1f} points"
    chosen, best = with_pips(verdict["chosen"]), with_pips(verdict["best"])
    return f"{when}: {chosen} cost {cost}. Better: {best}. {in_english(verdict)}".rstrip()


def _totals(review: HandReview | GameReview) -> str:
    grades = review["grades"]
    flagged = ", ".join(_count(grades[grade], grade) for grade in FLAGGED)
    counts = f"{_count(sum(grades.values()), 'decision')}: {flagged}."
    if review["luck"] is None:
        return counts
    luck = f"luck {'cost' if review['luck'] > 0 else 'saved'} {abs(review['luck']):.1f}"
    par, play = review["par"], review["play"]
    return f"{counts} The table's mean was {par:.1f} points; play cost {play:.1f}, and {luck}."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"
