"""Reads a file of hand records, each written as JSON or as text."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from begum.formats.encoding import decode
from begum.formats.json_lines import lines_down
from begum.formats.json_text import LONGEST_RECORD, read_value
from begum.formats.text.lines import CHAT_PREFIX, FENCE, Kind, Line, count_cards, read_line
from begum.formats.text.reading import read_hand
from begum.rules import PASS_SIZE, Record, RuleError
from begum.rules.errors import facts_of, restated

MOST_LINES = 200  # of a hand as text, or of the notes above a record

_BETWEEN_RECORDS = re.compile(rf"(?:[\s,\ufeff\u200b\x1a]++|(?i:{FENCE.pattern}))*+")
_ARRAY_OF_RECORDS = re.compile(r"\[\s*(?=\{)")
_LINE = re.compile(r"[^\n]*\n?")
_REST_OF_PRETTY_RECORD = re.compile(r'(?:[^\S\n]*(?:["“\[\]}\d][^\n]*)?\n)*+')
_JSON = re.compile(r'[{}\]]|\[(?!\w[^\n]*\] *\w)|["“][^\n:]*["”]\s*(?:,|:\s*["“\[{]|\n)')
_NEXT_RECORD = re.compile(r"^[^\S\n]*(?:\{|(?i:hand|दौर) ?\d)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Entry:
    """One record of a file: where it starts, and what it replays to or why it does not."""

    line: int
    record: Record | None = None
    error: RuleError | None = None


def read_records(data: bytes, most_typed_lines: float = math.inf) -> Iterator[Entry]:
    """The records of a file, in order. Goes on past a bad one.

    A line that is not JSON is slow to read. Past so many, the last entry is a refusal."""
    return _Reader(decode(data), most_typed_lines).entries()


def refusal(line: int, error: RuleError) -> Entry:
    """For a record that starts at `line`, with the place of its fault put first in the message."""
    facts = facts_of(error)
    fault_line = facts.get("line", line)
    place = f"Line {fault_line}" + (f", trick {facts['trick']}" if "trick" in facts else "")
    return Entry(line, error=restated(error, f"{place}: {error.message}", line=fault_line))


class _Reader:
    def __init__(self, text: str, most_typed_lines: float) -> None:
        self._typed_lines, self._most_typed_lines = 0, most_typed_lines
        self._text = text
        self._at = 0
        self._line, self._counted = 1, 0
        self._in_array = False
        self._rules: list[tuple[int, Line]] = []  # given above the first hand, and so for all

    def entries(self) -> Iterator[Entry]:
        """Where there is one record a line, every line gets an answer. Around a record that takes
        several lines, a line of words is a title or a note."""
        notes: list[int] = []
        was_long = False
        while self._find_next():
            start, line = self._at, self._line_number()
            if self._typed_lines >= self._most_typed_lines:
                message = f"At most {self._most_typed_lines} typed lines are read at once."
                yield refusal(line, RuleError("too_many_hands", message))
                return
            entry = self._read_json() if self._is_json() else self._read_text()
            if entry is None:
                notes.append(line)
                if len(notes) < MOST_LINES:
                    continue
            is_long = "\n" in self._text[start : self._at].strip()
            if not is_long and not (was_long and entry):
                yield from map(_no_record, notes)
            notes, was_long = [], is_long
            if entry:
                yield entry
        if not was_long:
            yield from map(_no_record, notes)

    def _skip(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self._text, self._at)
        self._at = match.end() if match else self._at
        return match[0] if match else ""

    def _read_line(self) -> Line:
        self._typed_lines += 1
        return read_line(self._skip(_LINE))

    def _line_number(self) -> int:
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def _find_next(self) -> bool:
        while True:
            self._skip(_BETWEEN_RECORDS)
            if self._in_array and self._text.startswith("]", self._at):
                self._at, self._in_array = self._at + 1, False
            elif not self._in_array and self._skip(_ARRAY_OF_RECORDS):
                self._in_array = True
            elif not self._skip(CHAT_PREFIX):
                return self._at < len(self._text)

    def _is_json(self) -> bool:
        return self._in_array or bool(_JSON.match(self._text, self._at, self._at + 400))

    def _read_json(self) -> Entry:
        start, line = self._at, self._line_number()
        try:
            fields, self._at = read_value(self._text, start, "bad_record", line)
        except RuleError as error:
            if self._skip(_LINE).strip() != "{":
                # One record a line: where the parser gave up, it may have been in the next one.
                return refusal(line, error if facts_of(error).get("line", line) == line else _CUT)
            self._skip(_REST_OF_PRETTY_RECORD)
            if self._text[self._at : self._at + 8].strip() in ("}", "]"):
                self._at = len(self._text)
            return refusal(line, error)
        if not isinstance(fields, dict) and not self._in_array:
            self._skip(_LINE)
        try:
            return Entry(line, Record.parse(fields))
        except RuleError as error:
            down = lines_down(self._text[start : self._at], error)
            return refusal(line, restated(error, error.message, line=line + down))

    def _read_text(self) -> Entry | None:
        """The hand that starts at this line, or None if the line is a note."""
        start, first = self._at, self._line_number()
        lines = [(first, self._read_line())]
        if not _opens_hand(lines[0][1]):
            return None if lines[0][1].kind in _NOTES else _no_record(first)
        while self._find_next() and not self._is_json():
            before, number = self._at, self._line_number()
            line = self._read_line()
            if line.kind is Kind.HAND and any(each.kind is not Kind.RULES for _, each in lines):
                self._at = before
                break
            if line.kind is Kind.HAND:
                self._rules, lines, first = lines, [], number
            if line.kind is not Kind.NOTE:
                lines.append((number, line))
            if number - first >= MOST_LINES or self._at - start > LONGEST_RECORD:
                following = _NEXT_RECORD.search(self._text, self._at)
                self._at = following.start() if following else len(self._text)
                return refusal(first, _TOO_LONG)
        head = lines[0][1]
        is_title = head.kind is Kind.HAND and (self._is_json() or not head.rest)
        if len(lines) == 1 and is_title and self._at < len(self._text):
            return None  # "Round 2", above a record
        if all(line.kind is not Kind.RULES for _, line in lines):
            lines[1:1] = self._rules
        try:
            return Entry(first, read_hand(lines))
        except RuleError as error:
            return refusal(first, error)


_NOTES = (Kind.NOTE, Kind.HOLDING)
_CUT = RuleError("bad_record", "This is not JSON: the record is cut short.")
_TOO_LONG = RuleError(
    "bad_record", f"A hand takes at most {MOST_LINES} lines and {LONGEST_RECORD} characters."
)


def _opens_hand(line: Line) -> bool:
    if line.kind in (Kind.HOLDING, Kind.CARDS):
        return count_cards(line.rest) > 2 * PASS_SIZE
    return line.kind in (Kind.HAND, Kind.DIRECTION, Kind.RULES, Kind.TOTALS)


def _no_record(line: int) -> Entry:
    message = 'This is not a hand record, which starts with "{" or "Hand 1, pass left".'
    return refusal(line, RuleError("bad_record", message))
