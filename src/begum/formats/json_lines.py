"""Finds the line of a fault in a record that is written as JSON."""

import re

from begum.formats.json_text import plain_quotes, tokens
from begum.rules import RuleError
from begum.rules.cards import split_cards
from begum.rules.errors import facts_of
from begum.rules.typed import fold

_Tokens = list[tuple[int, re.Match[str]]]


def lines_down(source: str, error: RuleError) -> int:
    """How many lines below the record's first its fault stands."""
    if "\n" not in source:
        return 0
    facts, found = facts_of(error), list(tokens(plain_quotes(source)))
    keys = [
        (depth, at)
        for at, (depth, token) in enumerate(found[:-1])
        if found[at + 1][1][0] == ":" and _text(token) == facts.get("field")
    ]
    if not keys:
        return 0
    depth, key = min(keys)
    end = next(
        at
        for at in range(key + 2, len(found))
        if found[at][0] < depth or (found[at][0] == depth and found[at][1][0] == ",")
    )
    value, offset = found[key + 2 : end], None
    if error.at is not None:
        offset = _play(value, error.at)
    elif "seat" in facts:
        offset = _seat(value, int(facts["seat"]), str(facts.get("name")))
    return source.count("\n", 0, offset or found[key][1].start())


def _text(token: re.Match[str]) -> str:
    return token[0].strip("\"'")


def _play(value: _Tokens, index: int) -> int | None:
    for _, token in value:
        if token[0] not in "[],":
            offset = token.start()
            for line in _text(token).split("\n"):
                index -= len(split_cards(line.replace("\\n", " ")))
                if index < 0:
                    return offset + 1
                offset += len(line) + 1
    return None


def _seat(value: _Tokens, seat: int, name: str) -> int | None:
    """Where a seat's cards start, in a list or under its player's name."""
    inside = value[0][0]
    starts = [
        value[at + 1][1]
        for at, (depth, token) in enumerate(value[:-1])
        if not at or (depth == inside and token[0] == ",")
    ]
    if value[0][1][0] == "{":
        return next((key.start() for key in starts if fold(_text(key)) == fold(name)), None)
    return starts[seat].start() if seat < len(starts) else None
