"""Acts on bans, deletions and sign-outs, from this server, another one or `begum admin`.

They go through the store, since the bus may lose a message and a command has no bus.
"""

from collections.abc import Callable
from contextlib import suppress

from begum.features.accounts import account_event_queries as bulletins
from begum.features.accounts.account_event_queries import Bulletin, News
from begum.infra.background import BackgroundTasks
from begum.infra.bus import Bus
from begum.infra.database import Database
from begum.people.service import People
from begum.play import projections
from begum.play.tables import Tables
from begum.table import Refusal, attendance

_STAYS_UP_FOR = 120  # seconds
_MOST_TABLES_LEFT = 200


class AccountEvents:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        people: People,
        bus: Bus,
        background: BackgroundTasks,
        clock: Callable[[], float],
    ) -> None:
        self._database = database
        self._tables = tables
        self._people = people
        self._bus = bus
        self._clock = clock
        self._read_at: dict[str, float] = {}
        background.every(1, self.read)

    async def read(self) -> None:
        now, posted = self._clock(), await self._database.read(bulletins.posted)
        for bulletin in posted:
            if bulletin.id not in self._read_at:
                await self._act_on(bulletin)
                self._read_at[bulletin.id] = now
        if old := [key for key, at in self._read_at.items() if at < now - _STAYS_UP_FOR]:
            await self._database.write(bulletins.take_down, old)
            self._read_at = {key: at for key, at in self._read_at.items() if key not in old}

    async def _act_on(self, bulletin: Bulletin) -> None:
        """Every server does this, so it must be harmless to repeat."""
        person = bulletin.person
        if bulletin.news == News.SIGNED_OUT:
            self._bus.publish("person", person)
            return
        await self._people.note_change(person)
        if bulletin.news == News.GONE:
            ids = await self._database.read(projections.unfinished, person, _MOST_TABLES_LEFT)
            for table_id in ids:
                with suppress(Refusal):  # another server has already freed the seat
                    live = await self._tables.open(table_id)
                    await self._tables.change(live, attendance.leave, person)
