"""Stored chat messages."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, select

from begum.features.chat.schema import messages
from begum.infra.database.upserts import insert_if_new
from begum.people.personal_data import Json


class Message(NamedTuple):
    table_id: str
    number: int  # from 1 at each table
    person_id: str
    phrase: str | None
    text: str | None
    at: float
    seq: int | None
    by_moderator: bool = False


def add(connection: Connection, message: Message) -> Message:
    """Gives the message its number."""
    last = select(func.max(messages.c.number)).where(messages.c.table_id == message.table_id)
    while True:
        message = message._replace(number=(connection.scalar(last) or 0) + 1)
        if insert_if_new(connection, messages, **message._asdict()):
            return message


def latest(
    connection: Connection, table_id: str, limit: int, sender: str | None = None
) -> list[Message]:
    """Oldest first."""
    conditions: list[ColumnElement[bool]] = [messages.c.table_id == table_id]
    if sender:
        conditions.append(messages.c.person_id == sender)
    query = select(messages).where(*conditions).order_by(messages.c.number.desc()).limit(limit)
    return [Message(*row) for row in connection.execute(query)][::-1]


def delete_older(connection: Connection, before: float) -> None:
    connection.execute(delete(messages).where(messages.c.at < before))


def export(connection: Connection, person: str) -> Json:
    query = select(messages).where(messages.c.person_id == person).order_by("at", "number")
    return {
        "remarks": [
            {"table": sent.table_id, "phrase": sent.phrase, "text": sent.text}
            for sent in connection.execute(query)
        ]
    }
