"""Adds up a stretch of a log, without playing the cards of hands that are long over."""

from collections.abc import Iterator, Sequence

from begum.table.events import Event
from begum.table.events.play import (
    BY_PERSON,
    BY_TABLE,
    BY_TIMER,
    Dealt,
    Moved,
    Scored,
    TookBack,
    choice_made,
)
from begum.table.state import Table


def read_on(table: Table, log: Sequence[tuple[int, float, Event]]) -> Iterator[Table]:
    """Yields now and then, so that other work can run. Only the last table is to be used.

    `log` has the seq, the time and the event. The result is that of letting each `happen`."""
    scored = [at for at, (_, _, event) in enumerate(log) if isinstance(event, Scored)]
    start = 0
    # A table keeps the cards of its last finished hand, so that one is played.
    for end in scored[:-1]:
        hand = log[start : end + 1]
        if any(isinstance(event, Dealt) for _, _, event in hand):
            yield (table := _skim(table, hand))
        else:  # it was dealt before this stretch
            for _, at, event in hand:
                table = event.happen(table, at)
        start = end + 1
    for seq, at, event in log[start:]:
        table = event.happen(table, at)
        if seq % 64 == 0:
            yield table
    yield table


def _skim(table: Table, hand: Sequence[tuple[int, float, Event]]) -> Table:
    """Keeps of each move only what `Moved` leaves behind once the hand is over."""
    asked, passers = 0, set[int]()
    ahead, memory = None, table.moves
    for seq, at, event in hand:
        if isinstance(event, Moved):
            ahead = ahead or list(table.moves_ahead)
            seat = table.seats[event.seat]
            if seat.person and event.by != BY_TABLE:
                ahead[event.seat] += 1 if event.by == BY_PERSON else -1
                timeouts = seat.timeouts + (event.by == BY_TIMER)
                if event.move_id is not None:
                    choice = choice_made(f"{asked}-{event.seat}", event.cards)
                    memory, timeouts = memory.remember(seat.person, event.move_id, choice), 0
                if timeouts != seat.timeouts:
                    table = table.with_seat(event.seat, seat._replace(timeouts=timeouts))
            if len(event.cards) > 1:
                passers.add(event.seat)
            if len(event.cards) == 1 or len(passers) == len(table.seats):
                asked = seq
        elif isinstance(event, TookBack):
            table, asked = table._replace(assisted=True, askers=()), seq
            if event.plays_kept is None:
                passers.discard(event.seat)
        else:
            moves_ahead = tuple(ahead or table.moves_ahead)
            table = table._replace(seq=seq - 1, moves=memory, moves_ahead=moves_ahead)
            table, ahead = event.happen(table, at), None
            memory = table.moves
            if isinstance(event, Dealt):
                asked = seq
    return table
