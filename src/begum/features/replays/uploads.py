"""Reads the records that someone pastes or uploads."""

from dataclasses import replace

import orjson
import regex

from begum.formats.records import Entry, read_records, refusal
from begum.people.text import LONGEST_NAME, clean_name
from begum.rules import Proof, RuleError
from begum.table import Refusal

LARGEST_UPLOAD = 256_000  # bytes
MOST_HANDS = 50
MOST_TYPED_LINES = 3000  # a typed hand has about 25
LONGEST_PROOF = 512  # characters of seed and values; a table's own have at most 224
_FAULTS_NAMED = 5


def read_upload(data: bytes) -> tuple[list[str], list[Entry]]:
    """Each good record as a line of JSON with only the known fields, and the first few faults."""
    lines: list[str] = []
    faults: list[Entry] = []
    for entry in read_records(data, MOST_TYPED_LINES):
        if entry.record is None:
            faults.append(entry)
        elif len(lines) == MOST_HANDS:
            error = RuleError("too_many_hands", f"An upload holds at most {MOST_HANDS} hands.")
            return lines, [*faults, refusal(entry.line, error)]
        elif _is_padded(entry.record.proof):
            message = f"A proof's seed and values have at most {LONGEST_PROOF} characters in all."
            faults.append(refusal(entry.line, RuleError("bad_proof", message, field="proof")))
        else:
            record = replace(entry.record, names=tuple(map(_as_at_a_table, entry.record.names)))
            lines.append(orjson.dumps(record.to_json()).decode())
        if len(faults) == _FAULTS_NAMED:
            break
    if not lines and not faults:
        faults.append(refusal(1, RuleError("bad_record", "There is no hand record here.")))
    return lines, faults


def _is_padded(proof: Proof | None) -> bool:
    return proof is not None and len(proof.seed) + sum(map(len, proof.values)) > LONGEST_PROOF


def _as_at_a_table(name: str | None) -> str | None:
    """A name that a seat could have. No hand is refused for its names."""
    try:
        return clean_name("".join(regex.findall(r"\X", name or "")[:LONGEST_NAME]))
    except Refusal:
        return None
