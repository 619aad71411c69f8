"""Blocking and reporting, and the way to moderators and announcements."""

from typing import Literal

from begum.features.chat import queries as chat
from begum.features.moderation import log, queries
from begum.features.moderation.announcements import Announcements
from begum.features.moderation.moderators import Moderators
from begum.features.moderation.queries import Report
from begum.people import blocks
from begum.people import queries as people
from begum.people.queries import Person
from begum.people.text import clean_text
from begum.play.live_table import LiveTable
from begum.play.services import Services
from begum.table import Refusal

Reason = Literal["abuse", "name", "cheating", "stalling"]

LONGEST_NOTE = 500
_QUOTED_IN_A_REPORT = 20
# From when it was made. Deleting oneself must not erase a report before the host has read it.
KEPT_ABOUT_THE_DELETED = 30 * 24 * 3600
LOG_KEPT_FOR = 365 * 24 * 3600


class Moderation:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._limiter = services.limiter
        self._clock = services.clock
        self.announcements = Announcements(services)
        self.moderators = Moderators(services, self.announcements)
        services.background.every(3600, self._drop_lapsed_reports)
        services.background.every(3600, self._shorten_log)

    async def _shorten_log(self) -> None:
        await self._database.write(log.delete_older, self._clock() - LOG_KEPT_FOR)

    async def _drop_lapsed_reports(self) -> None:
        made_before = self._clock() - KEPT_ABOUT_THE_DELETED
        await self._database.write(queries.drop_those_about_the_deleted, made_before)

    async def blocked_by(self, person: str) -> list[Person]:
        return await self._database.read(blocks.blocked_by, person)

    async def block(self, person: str, other: str) -> None:
        self._limiter.spend("arrangements_per_person", person)
        if other == person or not await self._database.read(people.by_id, other):
            raise Refusal("no_person", "There is no other player with this id.")
        most = self._limiter.limits.blocks_per_person
        if await self._database.read(blocks.count, person) >= most:
            raise Refusal("not_allowed", f"At most {most} players can be blocked.")
        await self._database.write(blocks.add, person, other)

    async def unblock(self, person: str, other: str) -> None:
        self._limiter.spend("arrangements_per_person", person)
        await self._database.write(blocks.remove, person, other)

    async def report(
        self, live: LiveTable, reporter: str, address: str, person: str, reason: Reason, note: str
    ) -> None:
        """The server quotes what was said, so a report cannot make it up."""
        table = live.table
        table.require_seat(reporter)
        note = clean_text(note, LONGEST_NOTE, "bad_remark")
        said = await self._database.read(chat.latest, table.id, _QUOTED_IN_A_REPORT, person)
        accused = await self._database.read(people.by_id, person)
        if not accused or person == reporter or not (said or person in table.seniority):
            raise Refusal("no_person", "No other player with this id has been at this table.")
        await self._limiter.spend_everywhere("reports_per_person", reporter)
        quotes = [message.text or f"[{message.phrase}]" for message in said]
        self._limiter.spend_storage(reporter, address, len("".join([note, *quotes]).encode()))
        now = self._clock()
        report = Report(person, table.id, reporter, accused.name, reason, note, quotes, now)
        await self._database.write(queries.add, report)
