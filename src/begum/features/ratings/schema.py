"""Which accounts have met. A rating itself is part of its account's row."""

from sqlalchemy import Column, Table, Text

from begum.infra.database import metadata

meetings = Table(
    "meetings",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("other_id", Text, primary_key=True, index=True),
)
