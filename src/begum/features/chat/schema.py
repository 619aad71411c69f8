"""Chat messages."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text, false

from begum.infra.database import metadata

messages = Table(
    "remarks",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("person_id", Text, nullable=False, index=True),
    Column("phrase", Text),
    Column("text", Text),
    Column("at", Double, nullable=False, index=True),
    Column("seq", Integer),  # the table's at the time; null if the first release stored it
    Column("by_moderator", Boolean, nullable=False, server_default=false()),
)
