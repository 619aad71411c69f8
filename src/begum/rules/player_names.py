"""What a record calls its players."""

import unicodedata
from collections.abc import Sequence

Names = tuple[str | None, ...]

_LONGEST_NAME = 300  # code points: more than any name at a table has


def read_names(value: object, players: int) -> Names:
    """A name or None for each seat. Empty if nobody is named, or if `value` is no such list."""
    if not isinstance(value, list | tuple) or len(value) != players:
        return ()
    names = tuple(clean_name(name) if isinstance(name, str) else None for name in value)
    return names if any(names) else ()


def clean_name(typed: str) -> str | None:
    """One line, with nothing that a terminal would obey or that turns the text around."""
    shown = "".join(filter(_is_shown, " ".join(typed.split())[: 2 * _LONGEST_NAME]))
    return " ".join(unicodedata.normalize("NFC", shown)[:_LONGEST_NAME].split()) or None


def _is_shown(letter: str) -> bool:
    # Joiners shape Devanagari and emoji, and tag characters spell flags.
    if letter in "\u200c\u200d" or "\U000e0020" <= letter <= "\U000e007f":
        return True
    return unicodedata.category(letter) not in ("Cc", "Cf", "Cs")


def player_name(names: Sequence[str | None], seat: int) -> str:
    """As the pages have it: the name, with a number for namesakes, or "Player 2" for seat 1."""
    name = names[seat] if names else None
    if name is None:
        return f"Player {seat + 1}"
    return name if names.count(name) == 1 else f"{name} ({seat + 1})"
