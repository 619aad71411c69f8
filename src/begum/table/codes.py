"""A table's id: too long to guess, short enough to read aloud."""

import unicodedata
from random import Random

from begum.table.refusal import Refusal

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LENGTH = 10  # 50 bits
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_table_id(chance: Random) -> str:
    return "".join(chance.choice(_ALPHABET) for _ in range(_LENGTH))


def read_table_id(typed: str) -> str:
    """Forgives case, spaces, dashes, look-alike letters and the digits of other scripts."""
    letters = unicodedata.normalize("NFKC", typed[: 4 * _LENGTH]).upper().translate(_LOOK_ALIKES)
    code = "".join(str(unicodedata.digit(sign, sign)) for sign in letters if sign.isalnum())
    if len(code) != _LENGTH or code.strip(_ALPHABET):
        raise no_table()
    return code


def no_table() -> Refusal:
    return Refusal("no_table", "There is no table with this code.")
