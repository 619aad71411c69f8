"""How each part of the server erases and exports what it keeps about one person."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson
from sqlalchemy import Column, Connection, delete

from begum.infra.database import Database

Json = dict[str, Any]


@dataclass(frozen=True)
class PersonalData:
    """A test fails unless each column that holds a person's id is in one of the first three."""

    # The rows go with the person.
    deleted: Sequence[Column[str]] = ()
    # The rows are other people's too. The id is cleared, with the columns named beside it.
    cleared: Mapping[Column[str], Sequence[str]] = field(default_factory=dict)
    # The bare id stays, and names nobody once the person has gone.
    kept: Sequence[Column[str]] = ()
    # Members of the file that a person downloads.
    export: Callable[[Connection, str], Json] | None = None
    # Long lists in that file, read a page at a time: each is given the `id` of the last item.
    export_pages: Mapping[str, Callable[[Connection, str, str | None], list[Json]]] = field(
        default_factory=dict
    )


def erase(connection: Connection, parts: Sequence[PersonalData], person: str) -> None:
    for part in parts:
        for column in part.deleted:
            connection.execute(delete(column.table).where(column == person))
        for column, others in part.cleared.items():
            blanks = dict.fromkeys([column.name, *others])
            connection.execute(column.table.update().where(column == person).values(blanks))


async def export(
    database: Database, parts: Sequence[PersonalData], person: str
) -> AsyncIterator[bytes]:
    """One JSON object, which is never whole in memory."""
    members: Json = {}
    for part in parts:
        if part.export:
            for name, value in (await database.read(part.export, person)).items():
                # Two features may each know some of one thing, as of an account.
                members[name] = members[name] | value if members.get(name) else value
    # SQLAlchemy names a row's columns with a subclass of str.
    yield orjson.dumps(members, option=orjson.OPT_NON_STR_KEYS)[:-1]
    for part in parts:
        for name, read_page in part.export_pages.items():
            yield b",%b:[" % orjson.dumps(name)
            last, comma = None, b""
            while page := await database.read(read_page, person, last):
                yield comma + b",\n".join(map(orjson.dumps, page))
                last, comma = page[-1]["id"], b",\n"
            yield b"]"
    yield b"}\n"
