"""What one command does to a table, before it is stored."""

from random import Random

from begum.table.events import Event
from begum.table.state import Ending, Phase, Table

# Seconds by which a stored time may lie ahead. Any more, and the clock has been set back since.
CLOCK_SLACK = 2


class Change:
    """A command reads `table`, and adds events. If it raises, the change is thrown away whole."""

    __slots__ = ("before", "chance", "endings", "events", "now", "spawned", "table")

    def __init__(self, table: Table, now: float, chance: Random) -> None:
        self.before = table
        self.table = table
        self.now = now
        self.chance = chance
        self.events: list[Event] = []
        self.endings: list[Ending] = []  # the hands that this change finishes
        self.spawned: list[Change] = []  # new tables, stored with it or not at all

    def add(self, event: Event) -> None:
        previous = self.table.previous
        self.table = event.happen(self.table, self.now)
        self.events.append(event)
        if self.table.previous and self.table.previous is not previous:
            self.endings.append(self.table.previous)

    @property
    def ends_game(self) -> bool:
        return self.table.phase is Phase.OVER and self.before.phase is not Phase.OVER

    def secret(self, size: int) -> str:
        """`size` random bytes, in hexadecimal."""
        return self.chance.randbytes(size).hex()
