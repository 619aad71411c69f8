"""Every move id that a table has accepted, in 16 bytes each, so that a resend is recognised."""

from hashlib import blake2b
from typing import NamedTuple

_HALF = 8


def _digest(*words: str) -> bytes:
    return blake2b("\n".join(words).encode(), digest_size=_HALF).digest()


class MoveMemory(NamedTuple):
    entries: bytes = b""  # pairs of digests: who and which id, then what was chosen

    def remember(self, person: str, move_id: str, choice: str) -> "MoveMemory":
        return MoveMemory(self.entries + _digest(person, move_id) + _digest(choice))

    def matches(self, person: str, move_id: str, choice: str) -> bool | None:
        """Whether this id was used for this very choice, or None if it is new."""
        at = self.entries.find(_digest(person, move_id))
        return None if at < 0 else self.entries.startswith(_digest(choice), at + _HALF)
