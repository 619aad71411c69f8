"""Links to hands."""

from sqlalchemy import Column, Double, Integer, Table, Text

from begum.infra.database import metadata

# What a link opens: one finished hand of a table, or uploaded records.
replays = Table(
    "replays",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
    Column("table_id", Text),
    Column("number", Integer),
    Column("records", Text),  # an upload's, one a line
    Column("made_at", Double, nullable=False),
)
