"""A record's keys as people type them, so that no misspelt part of it is dropped in silence."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from begum.rules.cards import Card, split_cards
from begum.rules.errors import RuleError, quote
from begum.rules.json_fields import Fields, read_rules
from begum.rules.passing import Direction
from begum.rules.rule_set import OPTIONS, PRESETS
from begum.rules.typed import read_key, read_number, read_numbers

_ALIKE = 0.8  # one slip in five letters
_MOST_MENDED = 64  # comparing is slow, and nobody types a record with more keys


def _holds_cards(value: object, depth: int = 2) -> bool:
    if isinstance(value, str):
        return any(isinstance(item, Card) for item in split_cards(value))
    items = list(value.values()) if isinstance(value, dict) else value
    return depth > 0 and isinstance(items, list) and any(_holds_cards(i, depth - 1) for i in items)


def _is_rules(value: object) -> bool:
    if isinstance(value, dict):
        return any(key in OPTIONS for key in value)
    return isinstance(value, str) and read_key(value) in PRESETS


def _allows(read: Callable[[object], object], value: object) -> bool:
    try:
        read(value)
    except ValueError:
        return False
    return value is not None


class _Key(NamedTuple):
    fits: Callable[[object], bool]  # whether a value could be this key's
    same: tuple[str, ...] = ()  # words that mean it, whatever their value
    similar: tuple[str, ...] = ()  # words that mean it if their value fits


_KEYS = {
    "rules": _Key(_is_rules, ("rule", "house_rules"), ("ruleset", "variant", "preset", "नियम")),
    "number": _Key(lambda value: read_number(value) is not None, (), ("hand_number",)),
    "totals": _Key(lambda value: bool(read_numbers(value)), ("total",), ("कुल",)),
    "pass": _Key(lambda value: _allows(Direction.parse, value), (), ("direction",)),
    "deal": _Key(_holds_cards, (), ("hands",)),
    "passed": _Key(_holds_cards),
    "plays": _Key(_holds_cards, ("play", "tricks", "trick"), ("played", "moves", "चालें")),
    "proof": _Key(lambda value: isinstance(value, dict) and "seed" in value, ("proofs",)),
    "names": _Key(lambda value: isinstance(value, list), (), ("players",)),
}
_SPELLINGS = {word: key for key, of in _KEYS.items() for word in (key, *of.same, *of.similar)}
# A short rule's name is too like other words: "hand", "player".
_LONG_RULES = [rule for rule in OPTIONS if "_" in rule]


def respell(fields: Fields) -> tuple[Fields, Mapping[str, str]]:
    """The fields under their right keys, and for each key that was mended, how it was typed."""
    mended, typed = dict(fields), dict[str, str]()
    house_rules: dict[str, object] = {}
    unknown = [
        (given, value)
        for given, value in fields.items()
        if given not in _KEYS and isinstance(given, str) and value is not None
    ]
    for given, value in unknown[:_MOST_MENDED]:
        word = read_key(given)
        if rule := _house_rule(word, value):
            house_rules[rule], typed[rule] = value, given
        elif key := _missing_key(word, value, fields):
            if key in typed and key != "names" and mended[key] != value:
                both = f"{quote(typed[key])} and {quote(given)}"
                raise RuleError("bad_record", f'{both} both stand for "{key}".', field=given)
            mended[key], typed[key] = value, given
    if house_rules:
        mended["rules"] = _with_house_rules(mended, house_rules, typed)
    return mended, typed


def _house_rule(word: str, value: object) -> str | None:
    close = [word] if word in OPTIONS else get_close_matches(word, _LONG_RULES, 1, 0.9)
    return next((rule for rule in close if _allows(OPTIONS[rule].read, value)), None)


def _missing_key(word: str, value: object, fields: Fields) -> str | None:
    for spelling in get_close_matches(word, _SPELLINGS, 3, _ALIKE):
        key = _SPELLINGS[spelling]
        if key not in fields and word in (key, *_KEYS[key].same):
            return key
        if not fields.get(key) and _KEYS[key].fits(value):
            return key
    return None


def _with_house_rules(fields: Fields, house_rules: Fields, typed: Mapping[str, str]) -> object:
    rules = fields.get("rules")
    if not isinstance(rules, dict):
        rules = read_rules(fields).to_json()
    for rule, value in house_rules.items():
        read = OPTIONS[rule].read
        if _allows(read, rules.get(rule)) and read(rules[rule]) != read(value):
            message = f'{quote(typed[rule])} is in "rules" too, with another value.'
            raise RuleError("bad_rules", message, field=typed[rule])
    return {**house_rules, **rules}
