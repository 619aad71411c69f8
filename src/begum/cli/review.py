"""`begum review`: grades the decisions in hand records."""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from begum.cli.failure import Failure
from begum.cli.files import read_file
from begum.coach import HandReview, decisions, review_decision, summarise_game, summarise_hand
from begum.coach.report import game_report, hand_report
from begum.formats.records import read_records
from begum.rules import Record, RuleError


def review(
    file: Annotated[str, typer.Argument(help="Hand records, or - for standard input.")],
    seat: Annotated[
        int | None, typer.Option(min=0, help="Whose play to review.", show_default="every seat")
    ] = None,
    seed: Annotated[int, typer.Option(help="Seeds the search.")] = 0,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line for each hand and seat.")
    ] = False,
) -> None:
    """Grade each decision on what that seat knew, and tell luck from play."""
    # The search's matrices are small: more threads only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    reviews: dict[int, list[HandReview]] = defaultdict(list)
    count = bad = 0
    for entry in read_records(read_file(file)):
        count += 1
        try:
            if entry.record is None:
                raise entry.error or RuleError("bad_record", "This is not a hand record.")
            seats = _seats(entry.record, seat, entry.line)
        except RuleError as error:
            bad += 1
            _print_error(entry.line, error, as_json)
            continue
        for each in seats:
            hand = _review(entry.record, each, seed, f"line {entry.line}, seat {each}")
            reviews[each].append(hand)
            if as_json:
                print(json.dumps({"ok": True, "line": entry.line, **hand}), flush=True)
            else:
                print(hand_report(hand, entry.line), end="\n\n", flush=True)
    if not count:
        raise Failure(f"{'Standard input' if file == '-' else file} holds no hand records.")
    for each, hands in reviews.items():
        if len(hands) == 1:
            continue
        if as_json:
            print(json.dumps({"ok": True, "seat": each, "game": summarise_game(hands)}))
        else:
            print(game_report(each, hands), end="\n\n")
    raise typer.Exit(1 if bad else 0)


def _seats(record: Record, wanted: int | None, line: int) -> Sequence[int]:
    seats = record.hand.rules.seats
    if wanted is None:
        return seats
    if wanted not in seats:
        message = f"Line {line}: This hand has seats 0 to {seats[-1]}, and no seat {wanted}."
        raise RuleError("bad_seat", message)
    return [wanted]


def _review(record: Record, seat: int, seed: int, label: str) -> HandReview:
    console = Console(stderr=True)
    tracked = track(
        decisions(record, seat),
        label,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    return summarise_hand(record, seat, [review_decision(decision, seed) for decision in tracked])


def _print_error(line: int, error: RuleError, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"ok": False, **error.to_json(), "line": line}))
    else:
        print(f"{error.message} ({error.code})", file=sys.stderr)
