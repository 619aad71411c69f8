"""Who in the queue should play with whom."""

from collections.abc import Collection, Iterator, Sequence

from begum.features.matchmaking.queries import Ticket

Blocks = Collection[tuple[str, str]]

# The gap in rating that is accepted at once, and how much it widens with each second of waiting.
_FIRST_REACH = 150
_REACH_A_SECOND = 50

_FREE_QUITS = 1
_FIRST_DELAY = 60  # seconds; it doubles with each further quit
_LONGEST_DELAY = 16 * 60


def delay_after(quits: int) -> int:
    """How long someone who left this many games lately waits before they can be matched."""
    if quits <= _FREE_QUITS:
        return 0
    return min(_FIRST_DELAY << (quits - _FREE_QUITS - 1), _LONGEST_DELAY)


def company_for(
    first: Ticket, others: Sequence[Ticket], blocks: Blocks, seats: int
) -> list[Ticket]:
    """`first`, and the nearest in rating who want the same game and have blocked none of them."""
    group = [first]
    for other in sorted(others, key=lambda other: abs(other.rating - first.rating)):
        if len(group) == seats:
            break
        if other.game == first.game and all(_may_meet(other, member, blocks) for member in group):
            group.append(other)
    return group


def full_tables(
    waiting: Sequence[Ticket], blocks: Blocks, seats: int, now: float
) -> Iterator[list[Ticket]]:
    """The groups to seat now. Whoever has waited longest, the first of `waiting`, picks first."""
    free = {ticket.person_id: ticket for ticket in waiting}
    for first in waiting:
        if first.person_id not in free:
            continue
        reach = _FIRST_REACH + _REACH_A_SECOND * (now - first.ready_at)
        near = [other for other in free.values() if abs(other.rating - first.rating) <= reach]
        group = company_for(first, near, blocks, seats)
        if len(group) == seats:
            for ticket in group:
                del free[ticket.person_id]
            yield group


def _may_meet(one: Ticket, other: Ticket, blocks: Blocks) -> bool:
    pair = (one.person_id, other.person_id)
    return pair[0] != pair[1] and pair not in blocks and pair[::-1] not in blocks
