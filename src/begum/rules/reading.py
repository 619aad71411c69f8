"""Reads JSON and hand records as people save or type them."""

import codecs
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from begum.rules.errors import RuleError
from begum.rules.record import Record

LONGEST_RECORD = 32_768  # characters
DEEPEST_NESTING = 16

# Each stands for one character, so that offsets stay true.
_TYPOGRAPHY = str.maketrans("“”„＂\u00a0\u202f\u3000\u200b\ufeff", '""""     ')
_BETWEEN_RECORDS = re.compile(r"[\s,\ufeff\u200b\x1a]*")
_ARRAY_OF_RECORDS = re.compile(r"\[\s*(?=\{)")
_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')
_LINE = re.compile(r"[^\n]*\n?")
_REST_OF_PRETTY_RECORD = re.compile(r'(?:[^\S\n]*(?:["“\[\]}\d][^\n]*)?\n)*+')


@dataclass(frozen=True, slots=True)
class Entry:
    """One record of a file: where it starts, and what it replays to or why it does not."""

    line: int
    record: Record | None = None
    error: RuleError | None = None


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    encoding = json.detect_encoding(data)
    try:
        text = codecs.decode(data, encoding)
    except UnicodeDecodeError:
        # Only notes and curly quotes can be affected: all that matters in a record is ASCII.
        has_utf8 = not data.decode("utf-8", "ignore").isascii()
        text = data.decode(
            "cp1252" if encoding == "utf-8" and not has_utf8 else encoding, "replace"
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str, code: str = "bad_record") -> object:
    """One JSON value, within the limits of size and nesting. A refusal has the given code."""
    text = text.strip().strip("\ufeff")
    value, end = _read_value(text, 0, code)
    if end < len(text):
        raise RuleError(code, "This is not JSON: more text follows the value.")
    return value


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
            fields, at = _read_value(text, at, "bad_record", line)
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


def _read_value(text: str, at: int, code: str, line: int = 1) -> tuple[object, int]:
    """The JSON value that starts at `at`, and where it ends."""
    window = text[at : at + LONGEST_RECORD]
    decoder = json.JSONDecoder()
    try:
        try:
            value, length = decoder.raw_decode(window)
        except json.JSONDecodeError:
            window = window.translate(_TYPOGRAPHY) if not window.isascii() else window
            value, length = decoder.raw_decode(window)
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(window) - 8 or error.msg.startswith("Unterminated")
        if cut_short and at + LONGEST_RECORD < len(text):
            raise RuleError(code, f"This is longer than {LONGEST_RECORD} characters.") from None
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        raise RuleError(code, f"This is not JSON: {cause} at {place}.") from None
    except RecursionError:
        raise _too_deep(code) from None
    except ValueError:
        raise RuleError(code, "A number here has too many digits.") from None
    if nests_deeper(window[:length], DEEPEST_NESTING):
        raise _too_deep(code)
    return value, at + length


def nests_deeper(text: str, limit: int) -> bool:
    """Whether JSON text has more than `limit` levels of arrays and objects."""
    if text.count("[") + text.count("{") <= limit:
        return False
    depth = 0
    for token in _STRINGS_AND_BRACKETS.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > limit:
            return True
    return False


def _too_deep(code: str) -> RuleError:
    return RuleError(code, f"This is nested more than {DEEPEST_NESTING} levels deep.")
