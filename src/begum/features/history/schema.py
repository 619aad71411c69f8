"""The results of finished games."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from begum.infra.database import metadata

results = Table(
    "results",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("person_id", Text),  # null for a bot, and for someone who has been deleted
    Column("bot", Text),  # its level
    Column("ended_at", Double, nullable=False),
    Column("total", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("quit", Boolean, nullable=False),
    Column("rating_before", Integer),
    Column("rating", Integer),
    Index("ix_results_history", "person_id", "ended_at", "table_id"),
)

# Running sums, so that someone's statistics cost the same after any number of games.
tallies = Table(
    "tallies",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("places", Integer, nullable=False),
    Column("hands", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("queens", Integer, nullable=False),
    Column("moons", Integer, nullable=False),
)

# Where a server of the first release notes a finished game. `service` turns each into a job.
uncounted = Table("uncounted", metadata, Column("table_id", Text, primary_key=True))
