"""`begum check`: replays hand records."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from begum.cli.failure import Failure
from begum.cli.files import read_file
from begum.formats.records import Entry, read_records
from begum.formats.text.writing import Language, write_hand
from begum.rules import Record, names


def check(
    file: Annotated[str, typer.Argument(help="Hand records, or - for standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON line for each record.")
    ] = False,
    as_text: Annotated[
        bool, typer.Option("--text", help="Print each good record as a hand in text.")
    ] = False,
    language: Annotated[Language, typer.Option(help="The language of --text.")] = Language.ENGLISH,
) -> None:
    """Replay hand records, and verify their shuffles."""
    if as_json and as_text:
        raise Failure("Give --json or --text, not both.")
    count = bad = 0
    for entry in read_records(read_file(file)):
        count += 1
        bad += entry.error is not None
        if as_json:
            print(json.dumps(_json_line(entry)))
        elif entry.record and as_text:
            # As bytes, so that a console's code page cannot spoil the names in a saved file.
            typer.echo(write_hand(entry.record, language).encode())
        elif entry.record:
            print(f"line {entry.line}: {_summary(entry.record)}")
        elif error := entry.error:
            print(f"{error.message} ({error.code})", file=sys.stderr)
    if not count:
        raise Failure(f"{'Standard input' if file == '-' else file} holds no hand records.")
    if not as_json and not as_text:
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
            parts.append(f"{'sun' if score.sun else 'moon'} by {_who(record, score.moon)}")
        if score.winners:
            parts.append(f"game won by {_who(record, score.winners)}")
    else:
        player = _who(record, [record.hand.turn or 0])
        parts = [f"unfinished, {player} may play {_listed(record.hand.legal_plays())}"]
    if record.proof:
        parts.append("shuffle verified")
    return "; ".join(parts)


def _listed(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _who(record: Record, seats: Sequence[int]) -> str:
    if record.names:
        return " and ".join(map(record.player, seats))
    return f"{'seat' if len(seats) == 1 else 'seats'} {' and '.join(map(str, seats))}"
