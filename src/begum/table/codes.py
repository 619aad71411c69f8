"""A table's id: too long to guess, short enough to read aloud."""

import unicodedata
from random import Random

from begum.table.refusal import Refusal

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LENGTH = 10  # 50 bits
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_table_id(chance: Random) -> str:
    return "".join(chance.choice(ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """Forgives case, spaces, dashes, look-alike letters and the digits of other scripts."""
    letters = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    return "".join(str(unicodedata.digit(sign, sign)) for sign in letters if sign.isalnum())


def read_table_id(typed: str) -> str:
    code = read_code(typed[: 4 * _LENGTH])
    if len(code) != _LENGTH or code.strip(ALPHABET):
        raise no_table()
    return code


def no_table() -> Refusal:
    return Refusal("no_table", "There is no table with this code.")
