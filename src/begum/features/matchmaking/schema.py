"""The queue."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text

from begum.infra.database import metadata

# A place in the queue for a quick match. It stays once matched, so nobody is seated twice.
tickets = Table(
    "tickets",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("people_only", Boolean, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("ready_at", Double, nullable=False),  # later than joining, for someone who keeps leaving
    Column("seen_at", Double, nullable=False),
    Column("table_id", Text, index=True),
)
