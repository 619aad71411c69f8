"""A rule set on one line: `omnibus, target 50, must break hearts no`."""

import re

from begum.rules import PRESETS, RuleError, Rules
from begum.rules.errors import quote
from begum.rules.options import Switch
from begum.rules.rule_set import OPTIONS
from begum.rules.typed import read_key

_SWITCHES = {
    **dict.fromkeys(("", "yes", "on", "true", read_key("हाँ")), True),
    **dict.fromkeys(("no", "off", "false", "नहीं"), False),
}
_LONGEST_FIRST = sorted(OPTIONS, key=len, reverse=True)
_ALSO_CALLED = {"ईंट_का_गुलाम": "jack_of_diamonds", "पारंपरिक_खेल": "standard", "none": "standard"}


def write_rules(rules: Rules) -> str:
    words = {True: "", False: " no"}
    parts = (
        key + (words[value] if isinstance(value, bool) else f" {value}")
        for key, value in rules.to_json().items()
    )
    return ", ".join(parts).replace("_", " ")


def read_rules(text: str) -> dict[str, object]:
    """The rules that a line names. Their values are for `Rules.parse` to check."""
    rules: dict[str, object] = {}
    for part in re.split(r"[,;]|\sand\s|\sऔर\s", text.rstrip(".।")):
        if words := read_key(re.sub(r'[:={}"“”]', " ", part)):
            rules |= _read_rule(_ALSO_CALLED.get(words, words), part.strip())
    return rules


def is_rules(text: str) -> bool:
    """Whether a line with no label is nothing but rules."""
    try:
        rules = read_rules(text)
        Rules.parse(rules)
    except RuleError:
        return False
    return bool(rules)


def _read_rule(words: str, typed: str) -> dict[str, object]:
    if words in PRESETS:
        return PRESETS[words].to_json()
    if counted := re.fullmatch(r"(\d+)_(players|hands)", words):
        words = f"{counted[2]}_{counted[1]}"
    elif words.startswith("no_") and words[3:] in OPTIONS:
        words = f"{words[3:]}_{'none' if words == 'no_passing' else 'off'}"
    for key in _LONGEST_FIRST:
        if f"{words}_".startswith(f"{key}_"):
            value = words[len(key) + 1 :]
            return {key: _SWITCHES.get(value, value) if isinstance(OPTIONS[key], Switch) else value}
    known = ", ".join(dict.fromkeys([*PRESETS, *OPTIONS])).replace("_", " ")
    message = f"There is no rule {quote(typed)}. The games and rules are: {known}."
    raise RuleError("bad_rules", message, field=quote(typed).strip('"'))
