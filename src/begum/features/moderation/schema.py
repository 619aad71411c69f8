"""Reports."""

from sqlalchemy import Column, Double, Table, Text

from begum.infra.database import metadata

reports = Table(
    "reports",
    metadata,
    Column("person_id", Text, primary_key=True),  # who is reported
    Column("table_id", Text, primary_key=True),
    Column("reporter_id", Text, primary_key=True, index=True),
    Column("name", Text),  # as it was then
    Column("reason", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("said", Text, nullable=False),  # a JSON list: their last messages at that table
    Column("at", Double, nullable=False),
)
