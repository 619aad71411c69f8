"""Sends chat messages to those who may read them."""

from typing import Any, Literal

import orjson

from begum.features.chat import queries
from begum.features.chat.queries import Message
from begum.people import blocks, standing
from begum.people.text import clean_text
from begum.play.live_table import LiveTable
from begum.play.services import Services
from begum.table import Refusal, Seat, kinds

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
Json = dict[str, object]

_LONGEST_MESSAGE = 200  # letters as a reader counts them
_SHOWN = 50
KEPT_FOR = 7 * 24 * 3600


class Chat:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        services.bus.subscribe("remark", self._deliver)
        services.background.every(600, self._delete_old_messages)

    async def send(
        self, live: LiveTable, person: str, address: str, phrase: Phrase | None, typed: str | None
    ) -> Json:
        table = live.table
        table.require_seat(person)
        text = None
        if phrase is None:
            if kinds.policy(table).among_strangers:
                raise Refusal("phrases_only", "Only the set phrases can be said at a public table.")
            text = clean_text(typed or "", _LONGEST_MESSAGE, "bad_remark")
            if not text:
                raise Refusal("bad_remark", "There is nothing to say in this text.")
            self._services.limiter.spend_storage(person, address, len(text.encode()))
        await self._services.limiter.spend_everywhere("remarks_per_person", person)
        speaker, now = await self._database.read(standing.of, person), self._services.clock()
        speaker.require_voice(now)
        blocked = await self._database.read(blocks.among, table.seniority)
        message = Message(table.id, 0, person, phrase, text, now, table.seq, speaker.is_moderator)
        sent = _shown(live, await self._database.write(queries.add, message))
        readers = [other for other in table.seniority if (other, person) not in blocked]
        self._services.bus.publish(
            "remark", (table.id, readers, {"type": "remark", **sent}), table.id
        )
        return sent

    async def latest(self, live: LiveTable, person: str) -> list[Json]:
        table = live.table
        seat = table.seats[table.require_seat(person)]
        has_text = not kinds.policy(table).among_strangers
        blocked = {other.id for other in await self._database.read(blocks.blocked_by, person)}
        return [
            _shown(live, message)
            for message in await self._database.read(queries.latest, table.id, _SHOWN)
            if _was_there(seat, message)
            and message.person_id not in blocked
            and (message.phrase or has_text)
        ]

    def _deliver(self, news: tuple[str, list[str], dict[str, Any]]) -> None:
        table_id, readers, message = news
        if live := self._services.tables.live.get(table_id):
            encoded = orjson.dumps(message)
            for listener in live.listeners:
                if listener.person in readers:
                    listener.tell(encoded)

    async def _delete_old_messages(self) -> None:
        await self._database.write(queries.delete_older, self._services.clock() - KEPT_FOR)


def _was_there(seat: Seat, message: Message) -> bool:
    """A message is for those who could read it when it was sent."""
    seq, at = seat.since
    return message.at >= at if message.seq is None else message.seq >= seq


def _shown(live: LiveTable, message: Message) -> Json:
    return {
        "number": message.number,
        "person": message.person_id,
        "seat": live.table.seat_of(message.person_id),
        "phrase": message.phrase,
        "text": message.text,
        "at": round(message.at * 1000),
        "moderator": message.by_moderator,
    }
