"""What can happen at a table. A table's log of these is the game; its state is only their sum.

Stored logs must open for ever: never rename a kind or a field. A new field needs a default, and
any other change needs a new `version` that `read_event` upgrades the old one to. A field that has
its default is not stored, so an older server refuses only the tables that use something new.
"""

from begum.table.events import device, duplicate, play, restoring, seating
from begum.table.events.event import Event, read_event

__all__ = ["Event", "device", "duplicate", "play", "read_event", "restoring", "seating"]
