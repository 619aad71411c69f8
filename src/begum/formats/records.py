"""Reads a file of hand records."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from begum.formats.encoding import decode
from begum.formats.json_text import read_value
from begum.rules import Record, RuleError

_BETWEEN_RECORDS = re.compile(r"[\s,\ufeff\u200b\x1a]*")
_ARRAY_OF_RECORDS = re.compile(r"\[\s*(?=\{)")
_LINE = re.compile(r"[^\n]*\n?")
_REST_OF_PRETTY_RECORD = re.compile(r'(?:[^\S\n]*(?:["“\[\]}\d][^\n]*)?\n)*+')


@dataclass(frozen=True, slots=True)
class Entry:
    """One record of a file: where it starts, and what it replays to or why it does not."""

    line: int
    record: Record | None = None
    error: RuleError | None = None


def read_records(data: bytes) -> Iterator[Entry]:
    """The records of a file: one a line, pretty-printed, or in an array. Goes on past a bad one."""
    text = decode(data)
    line, counted, at, in_array = 1, 0, 0, False
    while (at := _skip(_BETWEEN_RECORDS, text, at)) < len(text):
        if not in_array and (opening := _ARRAY_OF_RECORDS.match(text, at)):
            at, in_array = opening.end(), True
        elif in_array and text[at] == "]":
            at, in_array = at + 1, False
            continue
        line, counted = line + text.count("\n", counted, at), at
        try:
            fields, at = read_value(text, at, "bad_record", line)
        except RuleError as error:
            yield Entry(line, error=error)
            at = _past_bad_record(text, at)
            continue
        if not isinstance(fields, dict) and not in_array:
            at = _skip(_LINE, text, at)
        try:
            yield Entry(line, Record.parse(fields))
        except RuleError as error:
            yield Entry(line, error=error)


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _past_bad_record(text: str, at: int) -> int:
    end = _skip(_LINE, text, at)
    if text[at:end].strip() == "{":
        end = _skip(_REST_OF_PRETTY_RECORD, text, end)
        return len(text) if text[end : end + 8].strip() in ("}", "]") else end
    return end
