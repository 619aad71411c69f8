"""The fields that records and positions share: where a hand stands in its game."""

from collections.abc import Mapping

from begum.rules.errors import RuleError, quote
from begum.rules.passing import Direction
from begum.rules.rule_set import PRESETS, STANDARD, Rules
from begum.rules.typed import read_key, read_number, read_numbers

Fields = Mapping[str, object]


def read_rules(fields: Fields) -> Rules:
    value = fields.get("rules")
    if not isinstance(value, str):
        return STANDARD if value is None else Rules.parse(value)
    if read_key(value) not in PRESETS:
        message = f"There is no game {quote(value)}. The named games are: {', '.join(PRESETS)}."
        raise RuleError("bad_rules", message, field="rules")
    return PRESETS[read_key(value)]


def read_hand_number(fields: Fields, code: str) -> int | None:
    value = fields.get("number")
    if value is None:
        return None
    number = read_number(value)
    if number is None or number < 1:
        raise RuleError(
            code, f'"number" counts hands from 1, so it cannot be {quote(value)}.', field="number"
        )
    return number


def read_totals(fields: Fields, rules: Rules, code: str) -> tuple[int, ...]:
    value = fields.get("totals")
    if value is None:
        return (0,) * rules.players
    totals = read_numbers(value)
    if len(totals) != rules.players:
        message = f'"totals" must be {rules.players} whole numbers, not {quote(value)}.'
        raise RuleError(code, message, field="totals")
    if any(totals[seat] != totals[rules.side(seat)[0]] for seat in rules.seats):
        raise RuleError(
            code, 'Partners share a total, but in "totals" theirs differ.', field="totals"
        )
    return totals


def read_direction(fields: Fields, rules: Rules, number: int | None) -> Direction:
    possible = rules.pass_cycle if number is None else (rules.direction(number),)
    if fields.get("pass") is None:
        if len(possible) > 1:
            raise RuleError(
                "bad_pass", '"pass" is missing: give left, right, across or none.', field="pass"
            )
        return possible[0]
    direction = Direction.parse(fields["pass"])
    if direction not in possible:
        when = "under these rules" if number is None else f"in hand {number}"
        raise RuleError(
            "bad_pass",
            f"The pass {when} is {' or '.join(possible)}, not {direction}.",
            field="pass",
        )
    return direction


def write_heading(
    rules: Rules, number: int | None, totals: tuple[int, ...], direction: Direction
) -> dict[str, object]:
    numbered = {} if number is None else {"number": number}
    return {"rules": rules.to_json(), **numbered, "totals": list(totals), "pass": direction.value}
