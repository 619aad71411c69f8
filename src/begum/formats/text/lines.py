"""What one line of a typed hand says."""

import json
import re
from difflib import get_close_matches
from enum import Enum, auto
from typing import NamedTuple

from begum.formats.json_text import LONGEST_RECORD
from begum.formats.text.rules_line import is_rules
from begum.rules import Card, Direction, RuleError
from begum.rules.cards import split_cards
from begum.rules.player_names import clean_name
from begum.rules.typed import fold, read_number, read_numbers


class Kind(Enum):
    HAND = auto()
    DIRECTION = auto()
    RULES = auto()
    TOTALS = auto()
    PROOF = auto()
    HOLDING = auto()
    PASS = auto()
    TRICK = auto()
    CARDS = auto()  # with no label
    NUMBERS = auto()  # with a label that is not understood
    NOTE = auto()


class Player(NamedTuple):
    name: str | None = None
    number: int | None = None  # in "Player 2"
    is_me: bool = False


class Line(NamedTuple):
    kind: Kind
    rest: str = ""
    number: int | None = None  # of the hand or the trick
    player: Player = Player()


# "[26/12/26, 8:37 pm] Asha: " and "26/12/2026, 20:37 - Asha: ", as WhatsApp copies and exports.
_STAMP = r"\d{1,4}[/.:-]\d{1,2}[\d/.:,\s\-apmAPM]{0,24}?"
CHAT_PREFIX = re.compile(
    rf"\u200e?(?:\[{_STAMP}\]|(?=[^\n]{{0,18}}\d:\d\d){_STAMP} [-–]) [^:\n{{\"]{{1,60}}:[^\S\n]"
)
FENCE = re.compile(r"(?:```|~~~)(?:jsonl|json5|json|ndjson|plaintext|text|txt)?", re.IGNORECASE)
_MARGIN = re.compile(r"[\s>•\u200b\u200e\u200f\ufeff\x1a]*(?:[-–*+]\s+)?")
_QUOTED = re.compile(r'["“”]((?:[^"“”\\]|\\.)*+)["“”]')
_PUNCTUATION = str.maketrans("：，；（）ः", ":,;():", "*`\x1a")
_REMARK = re.compile(r"\([^()]*\)|(?:#(?!\s?\d)|//).*")

_NUMBER = r"(?:\s?(?:no\.?|number|नंबर|#))?\s?(\d{1,9})?(?!\d)"
_HAND = re.compile(rf"(hand|round|deal|दौर|बाजी|हाथ|राउंड){_NUMBER}(?![a-z\u0900-\u0963])(.*)")
_TRICK = re.compile(
    rf"(?:tricks?|plays?|played|चालें|चाल|हाथ|सर|ट्रिक){_NUMBER}(?:\s?[:.)=–—-]|\s|$)(.*)"
)
_NUMBERED = re.compile(r"t?(\d{1,2})(?:st|nd|rd|th)?(?: trick)?\s?[:.)](.*)")
_PASSED = re.compile(r"(.*)\b(?:passed|passes|pass|gave|gives)\b(.*)", re.IGNORECASE)
_PASSED_IN_HINDI = re.compile(r"(.*\s|मैं|आप|)ने(?=[\s:])(.*)")
_GAVE = "पत्ते|पास|दिए|दिये|दिया|दीं?|किए|किये|किया"
_GAVE_IN_HINDI = re.compile(rf"^.*\sको\s|(?<!\S)(?:{_GAVE})(?![^\s:।.])")
_RECEIVER = re.compile(r"^\s*(?:to\s[^:]*:|(?:to the )?(?:left|right|across))|\sto\s.*", re.I)
_ME = ("me", "i", "you", "मैं", "आप")
_MINE = re.compile(rf"\(({'|'.join(_ME)})\)$", re.IGNORECASE)
_UNNAMED = re.compile(r"(?:player|खिलाडी) ?(\d)")
_HEADINGS = {
    **dict.fromkeys(("rules", "house rules", "नियम", "घर के नियम"), Kind.RULES),
    **dict.fromkeys(("totals", "totals before", "कुल", "कुल अंक"), Kind.TOTALS),
    **dict.fromkeys(("proof", "सबूत"), Kind.PROOF),
}
_MOST_PLAYERS = 5
_FEWEST_CARDS = 3  # in a line that is mostly other words, and is still no note


def read_line(typed: str) -> Line:
    text = FENCE.sub("", _after(CHAT_PREFIX, _after(_MARGIN, typed[:LONGEST_RECORD])))
    text = _after(_MARGIN, text).strip()
    quoted = _QUOTED.match(text)
    name, text = (_unquote(quoted[1]), text[quoted.end() :]) if quoted else (None, text)
    text = " ".join(text.translate(_PUNCTUATION).split())
    if quoted:
        return _about_a_player(text, name) or _unlabelled(text)
    if text.startswith(("#", "//")):
        return _hand(text.lstrip("# ")) or Line(Kind.NOTE)
    if not any(map(str.isalnum, text)):
        return Line(Kind.NOTE)
    return (
        _hand(text) or _trick(text) or _heading(text) or _about_a_player(text) or _unlabelled(text)
    )


def count_cards(text: str) -> int:
    return sum(isinstance(item, Card) for item in split_cards(text))


def is_direction(text: str) -> bool:
    try:
        Direction.parse(text)
    except RuleError:
        return False
    return True


def read_player(label: str, name: str | None = None) -> Player:
    """Who is meant by a label, or by a name that stood in quotes before it."""
    is_me = bool(_MINE.search(label := label.strip(" _")))
    label = _MINE.sub("", label).strip()
    if name is None and fold(label) in _ME:
        return Player(is_me=True)
    if name is None and (unnamed := _UNNAMED.fullmatch(fold(label))):
        return Player(clean_name(label), read_number(unnamed[1]), is_me)
    return Player(clean_name(label if name is None else name), None, is_me)


def _after(pattern: re.Pattern[str], text: str) -> str:
    match = pattern.match(text)
    return text[match.end() :] if match else text


def _unquote(text: str) -> str:
    try:
        return str(json.loads(f'"{text}"'))
    except ValueError:
        return text


def _without_remarks(text: str) -> str:
    return _REMARK.sub(" ", text).strip(" _")


def _has_cards(text: str) -> bool:
    cards = count_cards(text)
    return cards >= _FEWEST_CARDS or 0 < len(split_cards(text)) <= 2 * cards


def _hand(text: str) -> Line | None:
    match = _HAND.fullmatch(fold(_without_remarks(text)))
    if match is None:
        return None
    word, number, rest = match[1], read_number(match[2]), match[3].strip(" ,;:.।–—-")
    parts = re.split("[,;]", rest)
    is_heading = any(map(is_direction, parts)) or (not rest and word != "deal")
    if is_heading or (number is not None and not _has_cards(rest)):
        return Line(Kind.HAND, rest, number)
    return None


def _trick(text: str) -> Line | None:
    folded = fold(_without_remarks(text))
    if match := _TRICK.fullmatch(folded):
        return Line(Kind.TRICK, match[2], read_number(match[1]))
    match = _NUMBERED.fullmatch(folded)
    if match and 0 < count_cards(match[2]) <= _MOST_PLAYERS:
        return Line(Kind.TRICK, match[2], read_number(match[1]))
    return None


def _heading(text: str) -> Line | None:
    text = _without_remarks(text)
    label, _, rest = text.partition(":" if ":" in text else " ")
    if is_direction(text):
        return Line(Kind.DIRECTION, text)
    if is_rules(text):
        return Line(Kind.RULES, text)
    for word in get_close_matches(fold(label), _HEADINGS, 1, 0.8):
        if count_cards(rest) < _FEWEST_CARDS or "seed" in rest:
            return Line(_HEADINGS[word], rest.strip())
    return None


def _about_a_player(text: str, name: str | None = None) -> Line | None:
    label, colon, rest = text.partition(":")
    if match := _PASSED_IN_HINDI.fullmatch(text):
        giver, given = match[1], _GAVE_IN_HINDI.sub(" ", _without_remarks(match[2]))
    elif match := _PASSED.fullmatch(text):
        giver, given = match[1], _RECEIVER.sub(" ", _without_remarks(match[2]))
    if match and _has_cards(given):
        return Line(Kind.PASS, given, player=read_player(giver.strip(" :"), name))
    if not colon:
        label, rest = _split_before_cards(text)
    rest = _without_remarks(rest)
    if (label or name) and (_has_cards(rest) or (colon and not rest)):
        if name is None and _has_cards(f"{label} {rest}") and _is_all_cards(f"{label} {rest}"):
            return None  # "♠: A K Q"
        return Line(Kind.HOLDING, rest, player=read_player(label, name))
    return None


def _split_before_cards(text: str) -> tuple[str, str]:
    """A holding with no colon after its name: "Asha - 2C 5C …"."""
    words = text.split(" ", 4)
    for at in range(len(words) if _has_cards(text) else 0):
        rest = " ".join(words[at:])
        if _is_all_cards(rest) and count_cards(rest) > _MOST_PLAYERS:
            return " ".join(words[:at]).strip(" =–—-"), rest
    return "", ""


def _is_all_cards(text: str) -> bool:
    return all(isinstance(item, Card) for item in split_cards(text))


def _unlabelled(text: str) -> Line:
    text = _without_remarks(text)
    if _has_cards(text):
        return Line(Kind.CARDS, text)
    if "/" not in text and len(read_numbers(text.rpartition(":")[2])) >= _FEWEST_CARDS:
        return Line(Kind.NUMBERS, text)
    return Line(Kind.NOTE)
