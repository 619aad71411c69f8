"""Reads the records that someone pastes or uploads."""

import re

import orjson

from begum.formats.encoding import decode
from begum.formats.records import Entry, read_records
from begum.rules import RuleError

LARGEST_UPLOAD = 256_000  # bytes
MOST_HANDS = 50
_FAULTS_NAMED = 5
# A record that is copied out of a chat brings its code fence along.
_FENCE = re.compile(r"^```(?:jsonl?|ndjson)?|```$", re.MULTILINE)


def read_upload(data: bytes) -> tuple[list[str], list[Entry]]:
    """Each good record as a line of JSON with only the known fields, and the first few faults."""
    lines: list[str] = []
    faults: list[Entry] = []
    for entry in read_records(_FENCE.sub("", decode(data)).encode(errors="replace")):
        if entry.record is None:
            faults.append(entry)
        elif len(lines) == MOST_HANDS:
            error = RuleError("too_many_hands", f"An upload holds at most {MOST_HANDS} hands.")
            return lines, [*faults, Entry(entry.line, error=error)]
        else:
            lines.append(orjson.dumps(entry.record.to_json()).decode())
        if len(faults) == _FAULTS_NAMED:
            break
    if not lines and not faults:
        faults.append(Entry(1, error=RuleError("bad_record", "There is no hand record here.")))
    return lines, faults
