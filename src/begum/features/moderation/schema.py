"""Reports, and the log of what was done about players."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text, false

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
    # If so, `table_id` is the tournament's, and `said` quotes its name.
    Column("of_tournament", Boolean, nullable=False, server_default=false()),
)

log_entries = Table(
    "moderation_log",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("action", Text, nullable=False, index=True),
    Column("source", Text, nullable=False),
    Column("moderator_id", Text),
    Column("person_id", Text, index=True),
    Column("name", Text),  # as it was then
    Column("new_name", Text),
    Column("until", Double),
    Column("reasons", Text, nullable=False),  # a JSON list: those of the reports that it closed
    Column("texts", Text, nullable=False),  # a JSON object: an announcement in each language
)
