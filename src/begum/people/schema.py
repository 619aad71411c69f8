"""People, their sessions and their blocks."""

from sqlalchemy import Column, Double, Table, Text

from begum.infra.database import metadata

people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created_at", Double, nullable=False),
    Column("banned_at", Double, index=True),
    Column("portrait", Text),
    Column("banned_until", Double),  # when `banned_at` is cleared; null if never
    Column("muted_until", Double, index=True),
    Column("name_fixed_at", Double, index=True),
    Column("moderator_since", Double, index=True),
    Column("former_name_key", Text, index=True),  # of the name that a moderator took away
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("blocked_id", Text, primary_key=True, index=True),
)
