"""The one part of a game that servers tell each other. All else they read from the store."""

from typing import NamedTuple

from begum.table import Change, Phase, Table, kinds
from begum.table.events.play import Moved


class PlayedCard(NamedTuple):
    table_id: str
    seq: int
    at: float
    seat: int
    card: str
    by: str
    move_id: str | None

    def happen(self, table: Table) -> Table:
        return Moved(self.seat, [self.card], self.by, self.move_id).happen(table, self.at)


def played_card(change: Change) -> PlayedCard | None:
    """If that is all that happened, and nobody is still to play the same deal."""
    match change.events:
        case [Moved(seat, [card], by, move_id)] if change.before.phase is Phase.PLAYING:
            table = change.table
            if not kinds.policy(table).is_duplicate:
                return PlayedCard(table.id, table.seq, change.now, seat, card, by, move_id)
    return None
