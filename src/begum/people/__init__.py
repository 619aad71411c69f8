"""Who is asking: guests, their sessions, their names and portraits, and whom they have blocked."""

from sqlalchemy import Connection

from begum.people import blocks, queries, schema
from begum.people.personal_data import Json, PersonalData


def _export(connection: Connection, person: str) -> Json:
    blocked = blocks.blocked_by(connection, person)
    return {
        "id": person,
        **queries.profiles_of(connection, [person])[person]._asdict(),
        "blocked": [{"id": other.id, "name": other.name} for other in blocked],
    }


PERSONAL_DATA = PersonalData(
    deleted=[
        schema.people.c.id,
        schema.sessions.c.person_id,
        schema.blocks.c.person_id,
        schema.blocks.c.blocked_id,
    ],
    export=_export,
)
