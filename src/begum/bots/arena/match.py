"""A match and its schedule: who sits where, and which cards they get.

Everything follows from the seed and the round's index, so rounds may be played in any order,
by any number of workers, across any number of runs.
"""

from dataclasses import dataclass
from hashlib import blake2b
from itertools import combinations
from random import Random

from begum.rules import Card, Rules

SIDES = "AB"
DEFAULT_TIMEOUT = 60.0


@dataclass(frozen=True)
class Match:
    """Player A against player B, for a number of rounds.

    A *round* is one deal, or one whole game, played twice with the seats swapped.
    """

    a: str
    b: str
    rules: Rules
    seed: int
    rounds: int
    whole_games: bool = False
    #: Seconds that an external player may take over one answer.
    timeout: float = DEFAULT_TIMEOUT

    def player(self, side: str) -> str:
        """Return the player on side A or B, as it was named."""
        return self.a if side == "A" else self.b

    def seatings(self, index: int) -> tuple[str, str]:
        """Return each seat's side in a round's two plays, such as `ABAB` and `BABA`."""
        splits = _splits(self.rules)
        # The split moves on once the pass cycle has come round, so each meets every direction.
        split = splits[(index if self.whole_games else index // self._cycle) % len(splits)]
        first = "".join("A" if seat in split else "B" for seat in self.rules.seats)
        return first, first.translate(str.maketrans("AB", "BA"))

    def first_number(self, index: int) -> int:
        """Return the number of a round's first hand, which sets its pass direction."""
        return 1 if self.whole_games else index % self._cycle + 1

    def deal(self, index: int, number: int) -> list[list[Card]]:
        """Return each seat's cards for a hand of a round."""
        deck = list(self.rules.deck)
        Random(f"deal {self.seed} {index} {number}").shuffle(deck)
        return [sorted(deck[seat :: self.rules.players]) for seat in self.rules.seats]

    def decision_seed(self, index: int, number: int, seat: int, played: int) -> int:
        """Return a seed that is the same in both plays, so that equal players finish level."""
        text = f"decision {self.seed} {index} {number} {seat} {played}"
        return int.from_bytes(blake2b(text.encode(), digest_size=4).digest()) >> 1

    @property
    def _cycle(self) -> int:
        return len(self.rules.pass_cycle)


def _splits(rules: Rules) -> list[tuple[int, ...]]:
    """List the ways to share the seats between two sides, counting a swap as the same way."""
    if rules.teams:
        return [rules.side(0)]
    halves = combinations(rules.seats, rules.players // 2)
    return [half for half in halves if rules.players % 2 or 0 in half]
