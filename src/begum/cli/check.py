"""`begum check`: replays hand records."""

import json
import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from begum.cli.failure import Failure
from begum.cli.files import read_file
from begum.formats.records import Entry, read_records
from begum.rules import Record, names


def check(
    file: Annotated[str, typer.Argument(help="Hand records, or - for standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON line for each record.")
    ] = False,
) -> None:
    """Replay hand records, and verify their shuffles."""
    count = bad = 0
    for entry in read_records(read_file(file)):
        count += 1
        bad += entry.error is not None
        if as_json:
            print(json.dumps(_json_line(entry)))
        elif entry.record:
            print(f"line {entry.line}: {_summary(entry.record)}")
        elif error := entry.error:
            play = "" if error.at is None else f", play {error.at + 1}"
            print(f"line {entry.line}{play}: {error.message} ({error.code})", file=sys.stderr)
    if not count:
        raise Failure(f"{'Standard input' if file == '-' else file} holds no hand records.")
    if not as_json:
        print(f"{count - bad} of {count} {'record is' if count == 1 else 'records are'} good.")
    raise typer.Exit(1 if bad else 0)


def _json_line(entry: Entry) -> dict[str, object]:
    if entry.record is None:
        return {"ok": False, **(entry.error.to_json() if entry.error else {}), "line": entry.line}
    hand, score = entry.record.hand, entry.record.score
    if score is None:
        return {"ok": True, "turn": hand.turn, "legal": names(hand.legal_plays())}
    return {"ok": True, "points": score.points, "totals": score.totals, "winners": score.winners}


def _summary(record: Record) -> str:
    if score := record.score:
        parts = [f"points {_listed(score.points)}", f"totals {_listed(score.totals)}"]
        if score.moon:
            parts.append(f"{'sun' if score.sun else 'moon'} by {_seats(score.moon)}")
        if score.winners:
            parts.append(f"game won by {_seats(score.winners)}")
    else:
        parts = [
            f"unfinished, seat {record.hand.turn} may play {_listed(record.hand.legal_plays())}"
        ]
    if record.proof:
        parts.append("shuffle verified")
    return "; ".join(parts)


def _listed(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _seats(seats: tuple[int, ...]) -> str:
    return f"{'seat' if len(seats) == 1 else 'seats'} {' and '.join(map(str, seats))}"
