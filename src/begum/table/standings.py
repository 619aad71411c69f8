"""Who comes where when a game ends."""

from collections.abc import Collection, Sequence

from begum.rules import Rules
from begum.table import kinds
from begum.table.state import Absence, Standings, Table


def places(rules: Rules, totals: Sequence[int], quitters: Collection[int] = ()) -> list[int]:
    """Equal totals share a place. Quitters come last, and the others move up."""
    last = len({rules.side(seat) for seat in rules.seats})
    stayers = [seat for seat in rules.seats if seat not in quitters]

    def place(seat: int) -> int:
        return 1 + len({rules.side(other) for other in stayers if totals[other] < totals[seat]})

    return [last if seat in quitters else place(seat) for seat in rules.seats]


def with_quitters_last(table: Table, totals: Sequence[int]) -> Standings:
    """The rule of a rated game. Never change it: a log that gives no places means these."""
    quitters = tuple(
        number
        for number, seat in enumerate(table.seats)
        if seat.player and (seat.absence or table.moves_ahead[number] < 0)
    )
    return Standings(tuple(places(table.rules, totals, quitters)), quitters)


def final(table: Table, totals: Sequence[int]) -> Standings:
    if kinds.policy(table).is_rated:
        return with_quitters_last(table, totals)
    left = (
        at for at, seat in enumerate(table.seats) if seat.player and seat.absence is Absence.LEFT
    )
    return Standings(tuple(places(table.rules, totals)), tuple(left))
