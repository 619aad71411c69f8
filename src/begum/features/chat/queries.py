"""What has been said at the tables."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, select

from begum.infra.database.schema import remarks
from begum.infra.database.upserts import insert_if_new


class Remark(NamedTuple):
    table_id: str
    number: int  # from 1 at each table
    person_id: str
    phrase: str | None
    text: str | None
    at: float


def add(connection: Connection, remark: Remark) -> Remark:
    """Gives the remark its number."""
    last = select(func.max(remarks.c.number)).where(remarks.c.table_id == remark.table_id)
    while True:
        remark = remark._replace(number=(connection.scalar(last) or 0) + 1)
        if insert_if_new(connection, remarks, **remark._asdict()):
            return remark


def latest(
    connection: Connection, table_id: str, limit: int, speaker: str | None = None
) -> list[Remark]:
    """Oldest first."""
    conditions: list[ColumnElement[bool]] = [remarks.c.table_id == table_id]
    if speaker:
        conditions.append(remarks.c.person_id == speaker)
    query = select(remarks).where(*conditions).order_by(remarks.c.number.desc()).limit(limit)
    return [Remark(*row) for row in connection.execute(query)][::-1]


def made_by(connection: Connection, person: str) -> list[Remark]:
    query = select(remarks).where(remarks.c.person_id == person).order_by("at", "number")
    return [Remark(*row) for row in connection.execute(query)]


def forget(connection: Connection, before: float) -> None:
    connection.execute(delete(remarks).where(remarks.c.at < before))
