"""JSON as people type it, within limits of size and nesting."""

import json
import re

from begum.rules import RuleError

LONGEST_RECORD = 32_768  # characters
DEEPEST_NESTING = 16

# Each stands for one character, so that offsets stay true.
_TYPOGRAPHY = str.maketrans("“”„＂\u00a0\u202f\u3000\u200b\ufeff", '""""     ')
_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')


def parse_json(text: str, code: str = "bad_record") -> object:
    """One JSON value, within the limits of size and nesting. A refusal has the given code."""
    text = text.strip().strip("\ufeff")
    value, end = read_value(text, 0, code)
    if end < len(text):
        raise RuleError(code, "This is not JSON: more text follows the value.")
    return value


def read_value(text: str, at: int, code: str, line: int = 1) -> tuple[object, int]:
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
        line, column = line + error.lineno - 1, error.colno
        message = f"This is not JSON: {cause} at line {line}, column {column}."
        raise RuleError(code, message, line=line, column=column) from None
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
