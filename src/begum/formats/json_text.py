"""JSON as people type it, within limits of size and nesting."""

import json
import re
from collections.abc import Iterator

import pyjson5

from begum.rules import RuleError

LONGEST_RECORD = 32_768  # characters
DEEPEST_NESTING = 16

# Each stands for one character, so that offsets stay true.
_TYPOGRAPHY = str.maketrans("“”„＂‘’\u00a0\u202f\u3000\u200b\ufeff", '""""\'\'     ')
_TOKEN = re.compile(
    r"""
    "(?:[^"\\]|\\.)*+"? | '(?:[^'\\]|\\.)*+'?  # a string, which may have no end
    | //[^\n]* | /\*.*?(?:\*/|\Z)
    | [\[\]{}:,] | [^\s"'\[\]{}:,/]+ | /
    """,
    re.VERBOSE | re.DOTALL,
)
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
    try:
        try:
            value, length = json.JSONDecoder().raw_decode(window)
        except json.JSONDecodeError:
            window = plain_quotes(window)
            value, length = _read_json5(window) or json.JSONDecoder().raw_decode(window)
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


def plain_quotes(text: str) -> str:
    return text if text.isascii() else text.translate(_TYPOGRAPHY)


def tokens(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """The tokens of the array or object that starts `text`, each with the depth after it."""
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if not token[0].startswith(("//", "/*")):
            yield depth, token
        if not 0 < depth <= DEEPEST_NESTING:
            return


def _read_json5(text: str) -> tuple[object, int] | None:
    """With comments, trailing commas and bare keys. JSON5 adds nothing to what is cut short."""
    if not text.startswith(("{", "[")):
        return None
    found = list(tokens(text))
    depth, last = found[-1]
    if depth:
        return None
    # People also break a long string across lines, which JSON5 does not allow.
    joined = " ".join(token[0] for _, token in found).replace("\n", " ")
    try:
        return pyjson5.decode(joined), last.end()
    except pyjson5.Json5Exception:
        return None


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
