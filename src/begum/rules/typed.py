"""Numbers and words, read as people type them."""

import re

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}")


def read_number(value: object) -> int | None:
    """The whole number that `value` is or spells, in the digits of any script."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value if abs(value) < 10**9 else None
    if isinstance(value, float):
        return read_number(int(value)) if value.is_integer() else None
    if isinstance(value, str):
        text = value.strip().replace("−", "-")
        return int(text) if _WHOLE_NUMBER.fullmatch(text) else None
    return None


def read_word(value: object) -> str | None:
    return value.strip().lower() if isinstance(value, str) else None
