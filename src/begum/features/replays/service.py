"""Finds, shares, keeps and removes replays."""

import asyncio
import re
from typing import Any

import orjson

from begum.features.replays import queries
from begum.features.replays.queries import Replay, StoredHand
from begum.features.replays.uploads import read_upload
from begum.formats.records import Entry
from begum.play import seal
from begum.play.live_table import LiveTable
from begum.play.services import Services
from begum.table import Refusal
from begum.table.view import profile_of

_ID_BYTES = 12
_ID = re.compile(f"[0-9a-f]{{{2 * _ID_BYTES}}}")
_LINKS_LISTED = 100


class BadRecords(Exception):
    def __init__(self, faults: list[Entry]) -> None:
        self.faults = faults


class Replays:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._limiter = services.limiter
        self._seal = services.seal

    async def of_table(self, live: LiveTable, person: str, number: int | None = None) -> Replay:
        own = live.require_reader(person)
        replay = await self._database.read(queries.of_table, live.table.id, number)
        if own is None:
            return replay
        seat = live.table.seats[own]
        # The hands that were played on another device are this person's too.
        theirs = {seat.person, *seat.former}
        hands = [
            hand._replace(
                people=tuple(
                    person if at == own and who in theirs else who
                    for at, who in enumerate(hand.people or ())
                )
            )
            for hand in replay.hands
        ]
        name = profile_of(live.profiles, person).name or profile_of(live.profiles, seat.person).name
        names = {**replay.names, person: name}
        return replay._replace(
            hands=hands,
            names=names,
            on_device=live.table.device is not None,
            may_share=not await self._is_sealed(live, replay, person),
        )

    async def _is_sealed(self, live: LiveTable, replay: Replay, person: str) -> bool:
        if replay.dealt_here:
            return await self._seal.covers(live.table)
        return await self._seal.covers_copy(person, replay.holdings)

    async def of_link(self, replay_id: str, person: str | None) -> Replay:
        found = await self._database.read(queries.of_link, _read_id(replay_id))
        if found is None:
            raise _no_replay()
        if person and found.table_id and found.is_duplicate:
            number = orjson.loads(found.hands[0].record)["number"]
            await self._seal.refuse_link(person, found.table_id, number)
        return found

    async def links_of(self, person: str) -> list[dict[str, Any]]:
        return await self._database.read(queries.links_of, person, _LINKS_LISTED)

    async def share(self, live: LiveTable, person: str, number: int) -> str:
        """The id of a link to one finished hand."""
        live.table.require_own_seat(person)
        replay = await self.of_table(live, person, number)
        if not replay.may_share:
            raise seal.sealed()
        if not replay.hands:
            raise no_hand()
        self._limiter.spend("arrangements_per_person", person)
        return await self._add_link(person, table_id=live.table.id, number=number)

    async def upload(self, person: str, address: str, data: bytes) -> str:
        """The id of a link to these records. Raises BadRecords, and then keeps nothing."""
        await self._limiter.spend_everywhere("uploads_per_person", person)
        await self._limiter.spend_everywhere("uploads_per_address", address)
        lines, faults = await asyncio.to_thread(read_upload, data)
        if faults:
            raise BadRecords(faults)
        holdings = (holding for line in lines for holding in StoredHand(line, None).deal)
        if await self._seal.covers_copy(person, holdings):  # an upload is a link
            raise seal.sealed()
        records = "\n".join(lines)
        self._limiter.spend_storage(person, address, len(records.encode()))
        return await self._add_link(person, records=records)

    async def remove(self, replay_id: str, person: str) -> None:
        if not await self._database.write(queries.remove_link, _read_id(replay_id), person):
            raise _no_replay()

    async def _add_link(self, person: str, **what: Any) -> str:
        new_id, now = self._services.chance.randbytes(_ID_BYTES).hex(), self._services.clock()
        return await self._database.write(queries.add_link, new_id, person, now, **what)


def no_hand() -> Refusal:
    return Refusal("no_hand", "There is no such finished hand.")


def _read_id(typed: str) -> str:
    if not _ID.fullmatch(replay_id := typed.strip().lower()):
        raise _no_replay()
    return replay_id


def _no_replay() -> Refusal:
    return Refusal("no_replay", "There is no replay at this link. It may have been removed.")
