"""Writes a record as text that reads back as the same record."""

import json
import re
from enum import StrEnum
from typing import NamedTuple

from begum.formats.text.lines import Kind, Player, read_line
from begum.formats.text.rules_line import write_rules
from begum.rules import Cards, Direction, Record


class Language(StrEnum):
    ENGLISH = "en"
    HINDI = "hi"

    @staticmethod
    def of(code: str) -> "Language":
        """The one to use on a page in any language."""
        return next((each for each in Language if each == code), Language.ENGLISH)


class _Words(NamedTuple):
    hand: str
    directions: tuple[str, str, str, str]  # in the order of `Direction`
    rules: str
    totals: str
    player: str
    me: str
    passed: str
    trick: str
    proof: str


# These are the format's own words, and so do not follow the pages' catalogue.
_WORDS = {
    Language.ENGLISH: _Words(
        "Hand",
        ("pass left", "pass right", "pass across", "no pass"),
        *("Rules", "Totals", "Player", "me", "passed", "Trick", "Proof"),
    ),
    Language.HINDI: _Words(
        "दौर",
        ("पत्ते बाएँ", "पत्ते दाएँ", "पत्ते सामने", "अदला-बदली नहीं"),
        *("नियम", "कुल", "खिलाड़ी", "मैं", "ने दिए", "चाल", "सबूत"),
    ),
}


def write_hand(record: Record, language: Language = Language.ENGLISH) -> str:
    hand, words = record.hand, _WORDS[language]
    number = "" if record.number is None else f" {record.number}"
    lines = [f"{words.hand}{number}, {words.directions[list(Direction).index(hand.direction)]}"]
    if rules := write_rules(hand.rules):
        lines.append(f"{words.rules}: {rules}")
    if any(record.totals):
        lines.append(f"{words.totals}: {' '.join(map(str, record.totals))}")
    labels = [_label(record, seat, words) for seat in hand.rules.seats]
    for seat, (label, cards) in enumerate(zip(labels, hand.dealt, strict=True)):
        lines.append(f"{label}{f' ({words.me})' * (seat == record.seat)}: {_cards(cards)}")
    for label, cards in zip(labels, hand.passed, strict=True):
        if cards:
            lines.append(f"{label} {words.passed} {_cards(cards)}")
    players = hand.rules.players
    for trick, at in enumerate(range(0, len(hand.plays), players), 1):
        lines.append(f"{words.trick} {trick}: {_cards(hand.plays[at : at + players])}")
    if proof := record.proof:
        parts = f"seed {proof.seed}", " ".join(("values", *proof.values))
        version = f"version {proof.to_json()['version']}"
        lines.append(f"{words.proof}: {version}, {', '.join(parts)}, commitment {proof.commitment}")
    return "\n".join(lines) + "\n"


def _cards(cards: Cards) -> str:
    return " ".join(map(str, cards)).replace("T", "10")


def _label(record: Record, seat: int, words: _Words) -> str:
    """A name, in quotes if without them it would be read as anything else."""
    name = record.names[seat] if record.names else None
    if name is None:
        return f"{words.player} {seat + 1}"
    dealt, passed = _cards(record.hand.dealt[seat]), _cards(record.hand.passed[seat]) or "2C 3C 4C"
    trials = {
        f"{name}: {dealt}": (Kind.HOLDING, dealt, Player(name)),
        f"{name} ({words.me}): {dealt}": (Kind.HOLDING, dealt, Player(name, is_me=True)),
        f"{name} {words.passed} {passed}": (Kind.PASS, passed, Player(name)),
    }
    lines = map(read_line, trials)
    found = [(line.kind, line.rest.strip(), line.player) for line in lines]
    if name[0].isalpha() and found == list(trials.values()):
        return name
    quoted = json.dumps(name, ensure_ascii=False)
    return re.sub("[“”`~]", lambda mark: f"\\u{ord(mark[0]):04x}", quoted)
