"""Numbers and words, read as people type them."""

import re
import unicodedata

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}")
# Chats and keyboards add invisible marks, and Hindi is typed with or without its nukta.
_SPELLING = str.maketrans(
    "ँ−",
    "ं-",
    "़\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2068\u2069\ufe0e\ufe0f\ufeff",
)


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


def fold(text: str) -> str:
    """The same for texts that differ only in case, width, spacing or what cannot be seen."""
    # In pieces, because the time to normalise a run of accents grows with its square.
    pieces = (unicodedata.normalize("NFKC", text[at : at + 512]) for at in range(0, len(text), 512))
    return " ".join("".join(pieces).translate(_SPELLING).lower().split())


def read_numbers(value: object) -> tuple[int, ...]:
    """A list of whole numbers, or one string of them. Empty if it holds anything else."""
    items = re.findall(r"[^\s,;/|]+", value) if isinstance(value, str) else value
    numbers = [read_number(item) for item in items] if isinstance(items, list) else []
    return () if None in numbers else tuple(number for number in numbers if number is not None)


def read_key(text: str) -> str:
    """`jack_of_diamonds`, however its words were cased and joined."""
    return re.sub(r"[ _-]+", "_", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))).strip("_:")
