"""The shuffle that anyone can repeat. `docs/fair-deals.md` specifies it."""

import hashlib
import hmac
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from begum.rules.cards import Cards
from begum.rules.errors import RuleError, quote
from begum.rules.rule_set import Rules

VERSION = 1
_WORDS = 2**32


def commitment_to(seed: str) -> str:
    """What the server publishes before a deal, to bind itself to a secret seed."""
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Proof:
    seed: str
    values: tuple[str, ...] = ()  # the players' random values, in any order

    @property
    def commitment(self) -> str:
        return commitment_to(self.seed)

    def deal(self, rules: Rules) -> tuple[Cards, ...]:
        """Shuffles by Fisher–Yates, then deals one card at a time from seat 0."""
        deck = list(rules.deck)
        words = self._words()
        for last in range(len(deck) - 1, 0, -1):
            choices = last + 1
            # Words past the last whole multiple of `choices` would favour the low ones.
            fair_below = _WORDS - _WORDS % choices
            while (word := next(words)) >= fair_below:
                pass
            other = word % choices
            deck[last], deck[other] = deck[other], deck[last]
        return tuple(tuple(sorted(deck[seat :: rules.players])) for seat in rules.seats)

    def _words(self) -> Iterator[int]:
        values = ",".join(sorted(self.values))
        for block in count():
            message = f"begum-deal-{VERSION}|{values}|{block}".encode()
            yield from struct.unpack(">8I", hmac.digest(self.seed.encode(), message, "sha256"))

    @staticmethod
    def parse(value: object) -> "Proof":
        if not isinstance(value, dict):
            raise _bad("A proof is an object with a version, a seed and values.")
        if value.get("version") != VERSION:
            raise _bad(f"The proof's version is {quote(value.get('version'))}, not {VERSION}.")
        seed, values = value.get("seed"), value.get("values", [])
        if not _is_token(seed):
            raise _bad("The proof's seed must be a string of letters and digits.")
        if not isinstance(values, list) or not all(map(_is_token, values)):
            raise _bad("The proof's values must be a list of strings of letters and digits.")
        proof = Proof(str(seed), tuple(values))
        if value.get("commitment", proof.commitment) != proof.commitment:
            raise _bad("The proof's seed does not match the hash published before the deal.")
        return proof

    def to_json(self) -> dict[str, object]:
        return {
            "version": VERSION,
            "commitment": self.commitment,
            "seed": self.seed,
            "values": sorted(self.values),
        }


def _is_token(value: object) -> bool:
    return isinstance(value, str) and value.isascii() and value.isalnum()


def _bad(message: str) -> RuleError:
    return RuleError("bad_proof", message)
