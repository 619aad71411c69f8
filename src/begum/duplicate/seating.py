"""The draw for a round: new opponents and a new seat for everyone, as far as that can be done.

It is a search that swaps players, not a fixed movement as in bridge, since people come and go
between rounds.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from math import ceil, exp
from random import Random

Seating = Sequence[str | None]  # of one table; None is a bot
Round = Sequence[Seating]

# What a draw avoids, worst first. All but the second cost so much for each earlier time.
_MET = 400
_KEEPS_SEAT = 100
_FACED = 8  # where opposite seats are partners, this changes partners
_MET_BOT = 4
_SAT_HERE = 1

_MOST_SWAPS = 4000
_TEMPERATURE = 60  # a swap that costs this much is taken one time in e, to get out of a dead end


class _History:
    def __init__(self, earlier: Sequence[Round]) -> None:
        self._met = Counter[tuple[str | None, str | None]]()
        self._faced = Counter[tuple[str | None, str | None]]()
        self._sat = Counter[tuple[str, int]]()
        self._last_seat: dict[str, int] = {}
        for table in (table for played in earlier for table in played):
            self._met.update(permutations(table, 2))
            for seat, player in enumerate(table):
                if player is not None:
                    self._faced[player, _opposite(table, seat)] += 1
                    self._sat[player, seat] += 1
                    self._last_seat[player] = seat

    def cost(self, table: Seating) -> int:
        cost = 0
        for one, other in combinations(table, 2):
            if one is not None or other is not None:
                each = _MET_BOT if one is None or other is None else _MET
                cost += each * self._met.get((one, other), 0)
        for seat, player in enumerate(table):
            if player is not None:
                cost += _KEEPS_SEAT * (self._last_seat.get(player) == seat)
                cost += _SAT_HERE * self._sat.get((player, seat), 0)
                if (opposite := _opposite(table, seat)) is not None:
                    cost += _FACED * self._faced.get((player, opposite), 0)
        return cost


def _opposite(table: Seating, seat: int) -> str | None:
    return None if len(table) % 2 else table[seat - len(table) // 2]


def draw(
    players: Sequence[str], seats: int, earlier: Sequence[Round], random: Random
) -> list[list[str | None]]:
    """Seats everybody at as few tables as hold them, with the bots spread evenly."""
    shuffled = random.sample(players, len(players))
    count = ceil(len(players) / seats)
    tables: list[list[str | None]] = []
    for first in range(count):
        table: list[str | None] = [*shuffled[first::count]]
        tables.append(random.sample(table + [None] * (seats - len(table)), seats))
    history = _History(earlier)
    if count > 1:
        tables = _improved(tables, history, random)
    return [list(min(permutations(table), key=history.cost)) for table in tables]


def _improved(
    tables: list[list[str | None]], history: _History, random: Random
) -> list[list[str | None]]:
    costs = [history.cost(table) for table in tables]
    best, lowest = list(tables), sum(costs)
    for _ in range(_MOST_SWAPS):
        if not lowest:
            break
        (here,) = random.choices(range(len(tables)), costs)
        there = random.randrange(len(tables))
        seat, other_seat = (random.randrange(len(tables[here])) for _ in range(2))
        one, other = tables[here][seat], tables[there][other_seat]
        if here != there and (one is None or other is None):
            continue  # it would gather the bots
        swapped = {here: list(tables[here]), there: list(tables[there])}
        swapped[here][seat], swapped[there][other_seat] = other, one
        after = {at: history.cost(table) for at, table in swapped.items()}
        rise = sum(cost - costs[at] for at, cost in after.items())
        if rise <= 0 or random.random() < exp(-rise / _TEMPERATURE):
            for at, cost in after.items():
                tables[at], costs[at] = swapped[at], cost
            if sum(costs) < lowest:
                best, lowest = list(tables), sum(costs)
    return best
