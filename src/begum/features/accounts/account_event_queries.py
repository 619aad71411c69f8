"""News of a person, posted in the transaction that makes it true and read by every server."""

import secrets
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from begum.infra.database.schema import bulletins


class News(StrEnum):
    SIGNED_OUT = "signed_out"
    RENAMED = "renamed"
    GONE = "gone"  # banned or deleted


class Bulletin(NamedTuple):
    id: str
    person: str
    news: str


def post(connection: Connection, person: str, news: News) -> None:
    row = {"id": secrets.token_hex(8), "person_id": person, "news": news.value}
    connection.execute(bulletins.insert(), row)


def posted(connection: Connection) -> list[Bulletin]:
    return [Bulletin(*row) for row in connection.execute(select(bulletins))]


def take_down(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(delete(bulletins).where(bulletins.c.id.in_(ids)))
