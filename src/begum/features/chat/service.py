"""Chat among the people seated at a table, and what they can do about a rude one."""

from collections.abc import Callable
from typing import Any, Literal

import orjson

from begum.features.chat import queries as remarks
from begum.features.chat.queries import Remark
from begum.features.moderation import queries as reports
from begum.features.moderation.queries import Report
from begum.infra.background import BackgroundTasks
from begum.infra.bus import Bus
from begum.infra.database import Database
from begum.infra.limits import Limiter
from begum.people import blocks
from begum.people import queries as people
from begum.people.text import clean_text
from begum.play.live_table import LiveTable
from begum.play.tables import Tables
from begum.table import Refusal

# Only the key travels, so that each reader sees a phrase in their own language.
Phrase = Literal[
    "hello",
    "good_luck",
    "well_played",
    "thanks",
    "oops",
    "close",
    "one_moment",
    "good_game",
    "again",
    "bye",
    "thumbs_up",
    "clap",
    "laugh",
    "wow",
    "cry",
    "namaste",
]
Reason = Literal["abuse", "name", "cheating", "stalling"]
Json = dict[str, object]

LONGEST_REMARK = 200  # letters as a reader counts them
LONGEST_NOTE = 500
_SHOWN = 50
_QUOTED_IN_A_REPORT = 20
_KEPT_FOR = 7 * 24 * 3600


class Chat:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        bus: Bus,
        background: BackgroundTasks,
        limiter: Limiter,
        clock: Callable[[], float],
    ) -> None:
        self._database = database
        self._tables = tables
        self._bus = bus
        self._limiter = limiter
        self._clock = clock
        bus.subscribe("remark", self._deliver)
        background.every(600, self._forget_old_remarks)

    async def say(
        self, live: LiveTable, person: str, phrase: Phrase | None, typed: str | None
    ) -> Json:
        table = live.table
        table.require_seat(person)
        text = None
        if phrase is None:
            if table.settings.public:
                raise Refusal("phrases_only", "Only the set phrases can be said at a public table.")
            text = clean_text(typed or "", LONGEST_REMARK, "bad_remark")
            if not text:
                raise Refusal("bad_remark", "There is nothing to say in this text.")
        await self._limiter.spend_everywhere("remarks_per_person", person)
        blocked = await self._database.read(blocks.among, table.seniority)
        remark = Remark(table.id, 0, person, phrase, text, self._clock())
        said = _shown(live, await self._database.write(remarks.add, remark))
        hearers = [other for other in table.seniority if (other, person) not in blocked]
        self._bus.publish("remark", (table.id, hearers, {"type": "remark", **said}))
        return said

    async def said_lately(self, live: LiveTable, person: str) -> list[Json]:
        table = live.table
        table.require_seat(person)
        blocked = {other.id for other in await self._database.read(blocks.blocked_by, person)}
        return [
            _shown(live, remark)
            for remark in await self._database.read(remarks.latest, table.id, _SHOWN)
            # What friends typed in private is not for strangers who are let in later.
            if remark.person_id not in blocked and (remark.phrase or not table.settings.public)
        ]

    async def block(self, person: str, other: str) -> None:
        if other == person or not await self._database.read(people.by_id, other):
            raise Refusal("no_person", "There is no other player with this id.")
        most = self._limiter.limits.blocks_per_person
        if await self._database.read(blocks.count, person) >= most:
            raise Refusal("not_allowed", f"At most {most} players can be blocked.")
        await self._database.write(blocks.add, person, other)

    async def report(
        self, live: LiveTable, reporter: str, person: str, reason: Reason, note: str
    ) -> None:
        """The server quotes what was said, so a report cannot make it up."""
        table = live.table
        table.require_seat(reporter)
        note = clean_text(note, LONGEST_NOTE, "bad_remark")
        said = await self._database.read(remarks.latest, table.id, _QUOTED_IN_A_REPORT, person)
        accused = await self._database.read(people.by_id, person)
        if not accused or person == reporter or not (said or person in table.seniority):
            raise Refusal("no_person", "No other player with this id has been at this table.")
        await self._limiter.spend_everywhere("reports_per_person", reporter)
        quotes = [remark.text or f"[{remark.phrase}]" for remark in said]
        now = self._clock()
        report = Report(person, table.id, reporter, accused.name, reason, note, quotes, now)
        await self._database.write(reports.add, report)

    def _deliver(self, news: tuple[str, list[str], dict[str, Any]]) -> None:
        table_id, hearers, message = news
        if live := self._tables.live.get(table_id):
            encoded = orjson.dumps(message)
            for listener in live.listeners:
                if listener.person in hearers:
                    listener.tell(encoded)

    async def _forget_old_remarks(self) -> None:
        await self._database.write(remarks.forget, self._clock() - _KEPT_FOR)


def _shown(live: LiveTable, remark: Remark) -> Json:
    return {
        "number": remark.number,
        "person": remark.person_id,
        "seat": live.table.seat_of(remark.person_id),
        "phrase": remark.phrase,
        "text": remark.text,
        "at": round(remark.at * 1000),
    }
